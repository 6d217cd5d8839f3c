#include "app/shell/network.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/str.h"
#include "os/os.h"
#include "store/key_file.h"

#define IMPAIRED_TURN_S 0.002 // Delayed datagrams go out only when the port is used.

static bool own_address(const Options *options, Address *out, Error *error) {
    Addresses found = {0};
    if (options->bind && !address_resolve(options->bind, 0, &found, error))
        return FAIL(error, "--bind: %s", error->text);
    *out = found.items[0];
    for (int i = found.count - 1; i >= 0; i--) // Of a name's addresses, more pods can reach IPv4.
        *out = address_is_ipv4(&found.items[i]) ? found.items[i] : *out;
    return out->port == 0 || FAIL(error, "--bind takes no port; a host has --port for that");
}

bool outlet_open(Outlet *outlet, const Options *options, int port, Error *error) {
    if (!own_address(options, &outlet->own, error))
        return false;
    outlet->own.port = port;
    if (!udp_open(&outlet->udp, &outlet->own, error))
        return false;
    outlet->own.port = os_socket_port(&outlet->udp.socket);
    outlet->port = impair_open(&outlet->impaired, &outlet->udp.base, options->impairment,
                               (uint32_t)os_random());
    return true;
}

void outlet_close(Outlet *outlet) {
    impair_close(&outlet->impaired);
    udp_close(&outlet->udp);
    outlet->port = NULL;
}

bool search_open(Outlet *outlet, Discovery *discovery, const Options *options, Error *error) {
    if (!outlet_open(outlet, options, 0, error))
        return false;
    *discovery = (Discovery){outlet->port, os_broadcast_addresses(&outlet->own, FIND_PORT),
                             .nonce = os_random()};
    return true;
}

Ticket ticket_from_flags(const Options *options) {
    Ticket ticket = {.is_watcher = options->command == COMMAND_WATCH};
    str_copy(ticket.address, sizeof ticket.address,
             options->operand_count ? options->operands[0] : "");
    str_copy(ticket.callsign, sizeof ticket.callsign, options->callsign ? options->callsign : "");
    str_copy(ticket.password, sizeof ticket.password, options->password ? options->password : "");
    return ticket;
}

// Without the folder's key the program can still fly, as a stranger.
static Identity own_identity(Program *program) {
    Error error;
    if (program->run == 0 && !key_file_load(&program->identity, &error)) {
        log_line("podbay: %s; until this program ends, it has a key that no one knows", error.text);
        program->identity = identity_from_seed(seed_random());
    }
    if (program->run == 0)
        program->run = os_random() | 1;
    return program->identity;
}

// Another callsign in the same window is another pilot.
static uint64_t run_of(const Program *program, const Ticket *ticket) {
    uint64_t run = hash_word(program->run, ticket->is_watcher);
    for (const char *c = ticket->callsign; *c; c++)
        run = hash_word(run, (uint8_t)str_lower(*c));
    return run;
}

bool visit_open(Visit *visit, const Ticket *ticket, Program *program, Error *error) {
    visit->ticket = *ticket;
    ticket = &visit->ticket;
    PodDesc desc = {.mounts = &program->mounts,
                    .host_name = ticket->address,
                    .callsign = ticket->callsign,
                    .password = ticket->password,
                    .identity = own_identity(program),
                    .is_watcher = ticket->is_watcher,
                    .operator_key = ticket->operator_key};
    desc.run = run_of(program, ticket);
    if (ticket->operator_key)
        desc.host_key = &program->identity.key;
    else if (program->options->has_host_key)
        desc.host_key = &program->options->host_key;
    if (!address_resolve(ticket->address, program->options->port, &desc.host, error) ||
        !outlet_open(&visit->outlet, program->options, 0, error))
        return false;
    visit->pod = pod_open(&desc, visit->outlet.port, os_clock_s());
    return visit->pod || FAIL(error, "out of memory");
}

void visit_close(Visit *visit) {
    pod_close(visit->pod);
    visit->pod = NULL;
    outlet_close(&visit->outlet);
}

static bool read_bay(Host *host, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes text;
    bool ok = os_read_file(path, TEXT_MAX_FILE, &scratch, &text, error) &&
              host_read_bay(host, path, text, error);
    arena_free(&scratch);
    return ok;
}

bool server_open(Server *server, HostDesc desc, Program *program, Error *error) {
    const Options *options = program->options;
    char name[BAY_NAME_SIZE];
    Error deaf;
    if (!archive_open(&server->archive, options->results, error))
        return false;
    os_host_name(name, sizeof name);
    str_copy(server->password, sizeof server->password, desc.password);
    desc.name = options->name ? options->name : name;
    desc.password = server->password;
    desc.most_pilots = options->most_pilots;
    desc.missions = options->missions;
    desc.identity = own_identity(program);
    if (!outlet_open(&server->outlet, options, options->port, error))
        return FAIL(error, "%s%s", error->text,
                    strstr(error->text, "in use") ? " with --port" : "");
    if (!udp_listen_for_broadcasts(&server->outlet.udp, &server->outlet.own, &deaf))
        log_line("podbay: 'find' will not list this host: %s", deaf.text);
    server->host = host_open(&desc, server->outlet.port, error);
    if (!server->host || (options->bay && !read_bay(server->host, options->bay, error)))
        return false;
    if (options->wait_for != NONE) // The flag beats the bay file.
        host_wait_for(server->host, options->wait_for);
    return true;
}

bool server_turn(Server *server) {
    bool is_open = host_update(server->host, os_clock_s());
    double wait_s = host_next_due_s(server->host) - os_clock_s();
    os_sleep(impairment_is_any(server->outlet.impaired.how) ? fmin(wait_s, IMPAIRED_TURN_S)
                                                            : wait_s);
    return is_open;
}

bool server_draft(Server *server, Error *error) {
    return host_phase(server->host) != PHASE_MISSION ||
           archive_draft(&server->archive, mission_outcome(host_mission(server->host)), error);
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
    host_close(server->host, os_clock_s());
    server->host = NULL;
    outlet_close(&server->outlet);
}

static void save_sheet(void *context, const Mission *mission) {
    Server *server = context;
    SheetNews news = {0};
    Error error;
    if (!archive_save(&server->archive, mission_outcome(mission), news.path, &error))
        news.trouble = error;
    post_news(server, &news);
}

bool server_start_thread(Server *server, HostDesc desc, Program *program, Error *error) {
    desc.mounts = &program->mounts;
    desc.mission_ended = save_sheet;
    desc.context = server;
    if (!server_open(server, desc, program, error))
        return false;
    server->must_stop = false;
    server->thread = os_thread_start(serve, server, error);
    return server->thread;
}

void server_close(Server *server) {
    server->must_stop = true;
    os_thread_join(server->thread);
    archive_close(&server->archive);
    host_close(server->host, os_clock_s());
    outlet_close(&server->outlet);
    server->thread = NULL;
    server->host = NULL;
}

bool plan_from_flags(const Options *options, const Mounts *mounts, Plan *out, Error *error) {
    GameId id;
    if (!options_choose_game(options, mounts, &id, error))
        return false;
    const Game *game = game_of(id);
    *out =
        (Plan){.setup = {options->has_seed ? options->seed : (uint32_t)time(NULL), options->rules,
                         options->time_s < 0 ? game->usual_time_s : options->time_s, options->light,
                         options->has_simple_damage, id, 0},
               .bots = options->bots == NONE ? game->usual_bots : options->bots,
               .skill = options->skill};
    str_copy(out->map, sizeof out->map, options->map ? options->map : game->usual_map);
    return true;
}

FinalHash final_hash_line(const World *world) {
    FinalHash line = {""};
    str_append(line.text, sizeof line.text, "final_hash=%016" PRIx64, world_hash(world));
    return line;
}
