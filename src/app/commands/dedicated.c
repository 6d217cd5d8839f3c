// `podbay host --dedicated`, `podbay find` and `podbay key`.
#include <time.h>

#include "app/cli/printer.h"
#include "app/cli/terminal.h"
#include "app/network/final_hash.h"
#include "app/network/server.h"
#include "base/str.h"
#include "replay/folder.h"
#include "store/key_file.h"

#define FIND_S 1.0

typedef struct {
    char text[16];
} Stamp;

static Stamp stamp(void) {
    Stamp now;
    strftime(now.text, sizeof now.text, "%H:%M:%S", localtime(&(time_t){time(NULL)}));
    return now;
}

#define LOG(format, ...) printer_print("%s " format, stamp().text, __VA_ARGS__)

static void print_stamped(const char *line) {
    LOG("%s", line);
}

static void log_ranking(Outcome outcome) {
    const SimState *sim = &outcome.world->sim;
    int order[MAX_PILOTS];
    TeamScore teams[MAX_TEAMS];
    for (int i = 0, ranked = ranking_order(sim, order); i < ranked; i++) {
        const Pilot *pilot = &sim->pilots[order[i]];
        char notes[32] = "";
        if (sim_has_teams(sim) && !sim_has_scenario(sim))
            str_append(notes, sizeof notes, ", team %d", pilot->team);
        LOG("%4d. %s: score %d, kills %d, deaths %d%s%s", i + 1, pilot->callsign, pilot->score,
            pilot->kills, pilot->deaths, notes, pilot->is_present ? "" : ", left");
    }
    for (int i = 0, count = ranking_teams(sim, teams); i < count; i++)
        LOG("  Team %d: score %d", teams[i].team, teams[i].score);
    LOG("%s", outcome_verdict(outcome).text);
}

static void record_step(void *context, const Step *step) {
    Server *server = context;
    Error error;
    if (!archive_record(&server->archive, step, NONE, &error))
        LOG("Warning: %s", error.text);
}

static void report_mission(void *context, Outcome outcome) {
    Server *server = context;
    char path[OS_MAX_PATH];
    Error error;
    log_ranking(outcome);
    if (!archive_end_recording(&server->archive, outcome, &error))
        LOG("Warning: %s", error.text);
    if (archive_save(&server->archive, outcome, path, &error))
        LOG("Score sheet: %s", path);
    else
        LOG("Warning: %s", error.text);
    site_end_mission(&server->site, path);
    if (replay_beside(path, path))
        LOG("Replay: %s", path);
    printer_print("%s", final_hash_line(outcome.world).text);
}

static void serve(Server *server, const PublicKey *key) {
    Terminal terminal = {0};
    char address[ADDRESS_TEXT_SIZE];
    char path[OS_MAX_PATH];
    Error error;
    while (archive_recover(&server->archive, path))
        LOG("%s: %s", archive_recovery_words(path), path);
    address_text(&server->endpoint.own, address);
    LOG("Host key: %s", key_text(key->bytes).text);
    server_print_links(server, print_stamped);
    LOG("Listening on %s; 'help' lists the commands", address);
    while (server_turn(server)) {
        Bytes order; // One in each turn, so that the next finds its effects.
        if (terminal_take_line(&terminal, &order) && !host_order(server->host, order, &error))
            log_line("podbay: %s", error.text);
        if (os_is_asked_to_stop())
            host_order(server->host, str_bytes("quit"), &error);
        if (!server_draft(server, &error))
            LOG("Warning: %s", error.text);
        printer_update();
    }
}

bool command_host(Program *program, Error *error) {
    const Options *options = program->options;
    if (!options->is_dedicated)
        return command_play(program, error);
    Server server = {.print = print_stamped};
    HostDesc desc = {.mounts = &program->mounts,
                     .password = options->password ? options->password : "",
                     .wait_for = 1,
                     .mission_stepped = record_step,
                     .mission_ended = report_mission};
    os_catch_stop_requests();
    printer_start();
    bool ok =
        program_plan(program, &desc.plan, error) && server_open(&server, desc, program, error);
    if (ok)
        serve(&server, &program->identity.key);
    server_close(&server);
    printer_finish();
    return ok && archive_has_all(&server.archive, error);
}

bool command_key(Program *program MAYBE_UNUSED, Error *error) {
    Identity identity;
    if (!key_file_load(&identity, error))
        return false;
    puts(key_text(identity.key.bytes).text);
    return true;
}

bool command_find(Program *program, Error *error) {
    Endpoint endpoint = {0};
    Discovery discovery;
    if (!endpoint_open_search(&endpoint, &discovery, program->options, error))
        return false;
    for (double end_s = os_clock_s() + FIND_S + program->options->impairment.lag_ms / 500;
         os_clock_s() < end_s; os_sleep(0.01))
        discovery_update(&discovery, os_clock_s());
    endpoint_close(&endpoint);
    FOR_EACH(const FoundHost, found, discovery.found, discovery.count) {
        char address[ADDRESS_TEXT_SIZE];
        char words[200];
        address_text(&found->address, address);
        found_host_describe(found, words, sizeof words);
        printf("%-21s %s: %s\n", address, found->lobby.name, words);
    }
    if (discovery.count == 0)
        log_line("podbay: no host answered on the local network");
    return true;
}
