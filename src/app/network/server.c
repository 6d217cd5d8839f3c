#include "app/network/server.h"

#include <string.h>

#include "base/str.h"
#include "os/os.h"

#define IMPAIRED_TURN_S 0.002 // Delayed datagrams go out only when the transport is used.

static bool read_bay(Host *host, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes text;
    bool ok = os_read_file(path, TEXT_MAX_FILE, &scratch, &text, error) &&
              host_read_bay(host, path, text, error);
    arena_free(&scratch);
    return ok;
}

static void note_line(void *context, const char *line) {
    const Server *server = context;
    web_console_note_line(server->site.console, line);
    if (server->print)
        server->print(line);
    else if (str_after(line, "Warning: "))
        log_line("podbay: %s", str_after(line, "Warning: "));
}

static bool open_page(Server *server, const Program *program, Error *error) {
    Arena scratch = {0};
    PodPageDesc desc = {.address = program->options->web,
                        .folder = program_web_folder(&scratch, error),
                        .mounts = &program->mounts,
                        .others = server->endpoint.transport};
    server->page = desc.folder ? pod_page_open(&desc, error) : NULL;
    arena_free(&scratch);
    return server->page || FAIL(error, "--web: %s", error->text);
}

bool server_open(Server *server, HostDesc desc, Program *program, Error *error) {
    const Options *options = program->options;
    char name[BAY_NAME_SIZE];
    Error deaf;
    if (!archive_open(&server->archive, options->results, program->settings.replay_limit_mb, error))
        return false;
    os_host_name(name, sizeof name);
    str_copy(server->password, sizeof server->password, desc.password);
    desc.name = options->name ? options->name : name;
    desc.password = server->password;
    desc.most_pilots = options->most_pilots;
    desc.missions = options->missions;
    desc.identity = program_identity(program);
    desc.operator_password = options->operator_password;
    desc.registry = site_prepare(&server->site, note_line, server);
    desc.log = note_line;
    desc.context = server;
    if (!endpoint_open(&server->endpoint, options, options->port, error))
        return FAIL(error, "%s%s", error->text,
                    strstr(error->text, "in use") ? " with --port" : "");
    if (!udp_listen_for_broadcasts(&server->endpoint.udp, &server->endpoint.own, &deaf))
        log_line("podbay: 'find' will not list this host: %s", deaf.text);
    if (options->web && !open_page(server, program, error))
        return false;
    server->host = host_open(
        &desc, server->page ? pod_page_transport(server->page) : server->endpoint.transport, error);
    if (!server->host || (options->bay && !read_bay(server->host, options->bay, error)))
        return false;
    if (options->has_intercom != NONE) // These flags beat the bay file.
        host_switch_intercom(server->host, options->has_intercom);
    if (options->wait_for != NONE)
        host_wait_for(server->host, options->wait_for);
    return site_open(&server->site, server->host, program, server->archive.folder, error);
}

void server_print_links(const Server *server, void (*print)(const char *line)) {
    Arena scratch = {0};
    Names links = web_console_links(server->site.console, &scratch);
    for (int i = 0; i < links.count; i++)
        print(arena_format(&scratch, "The console is at %s", names_at(links, i)));
    links = pod_page_links(server->page, &scratch);
    for (int i = 0; i < links.count; i++)
        print(arena_format(&scratch, "Browsers can join at %s", names_at(links, i)));
    arena_free(&scratch);
}

bool server_turn(Server *server) {
    double now_s = os_clock_s();
    bool is_open = host_update(server->host, now_s);
    site_update(&server->site, now_s);
    double wait_s = host_next_due_s(server->host) - os_clock_s();
    os_sleep(impairment_is_any(server->endpoint.impaired.how) ? fmin(wait_s, IMPAIRED_TURN_S)
                                                              : wait_s);
    return is_open;
}

bool server_draft(Server *server, Error *error) {
    return host_phase(server->host) != PHASE_MISSION ||
           archive_draft(&server->archive, host_outcome(server->host), error);
}

static void post_news(Server *server, const SheetNews *news) {
    if (server->has_news)
        return;
    server->news = *news;
    server->has_news = true;
}

bool server_take_news(Server *server, SheetNews *out) {
    if (!server->has_news)
        return false;
    *out = server->news;
    server->has_news = false;
    return true;
}

static void close_parts(Server *server) {
    archive_close(&server->archive);
    site_save(&server->site);
    host_close(server->host, os_clock_s());
    server->host = NULL;
    pod_page_close(server->page);
    server->page = NULL;
    endpoint_close(&server->endpoint);
    site_close(&server->site);
}

// A mission that is running ends in good order, so that the pods have their score sheets.
static void serve(void *context) {
    Server *server = context;
    SheetNews news = {0};
    Error unused;
    while (server_turn(server)) {
        if (!server_draft(server, &news.trouble))
            post_news(server, &news);
        if (server->must_stop)
            host_order(server->host, str_bytes("quit"), &unused);
    }
    close_parts(server);
}

static void record_step(void *context, const Step *step) {
    Server *server = context;
    Error error;
    if (!archive_record(&server->archive, step, NONE, &error))
        post_news(server, &(SheetNews){.trouble = error});
}

static void save_sheet(void *context, Outcome outcome) {
    Server *server = context;
    SheetNews news = {0};
    Error error;
    if (!archive_end_recording(&server->archive, outcome, &error))
        news.trouble = error;
    if (!archive_save(&server->archive, outcome, news.path, &error))
        news.trouble = error;
    site_end_mission(&server->site, news.path);
    post_news(server, &news);
}

static void print_at_once(const char *line) {
    puts(line);
    fflush(stdout);
}

bool server_start_thread(Server *server, HostDesc desc, Program *program, Error *error) {
    desc.mounts = &program->mounts;
    desc.mission_stepped = record_step;
    desc.mission_ended = save_sheet;
    if (!server_open(server, desc, program, error))
        return false;
    server_print_links(server, print_at_once);
    server->must_stop = false;
    server->thread = os_thread_start(serve, server, error);
    return server->thread;
}

void server_close(Server *server) {
    server->must_stop = true;
    os_thread_join(server->thread);
    server->thread = NULL;
    close_parts(server);
}
