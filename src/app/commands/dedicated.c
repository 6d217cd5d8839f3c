// `podbay host --dedicated` and `podbay find`.
#include <time.h>

#include "app/cli/terminal.h"
#include "app/reports/results.h"
#include "app/shell/network.h"
#include "base/str.h"

#define FIND_S 1.0

static void print_line(void *context MAYBE_UNUSED, const char *line) {
    char stamp[16];
    Error clean;
    strftime(stamp, sizeof stamp, "%H:%M:%S", localtime(&(time_t){time(NULL)}));
    error_set(&clean, "%s", line);
    printf("%s %s\n", stamp, clean.text);
    fflush(stdout);
}

static void report_mission(void *context, const Mission *mission) {
    const Options *options = ((Program *)context)->options;
    const SimState *sim = &mission->world.sim;
    int order[MAX_PILOTS];
    char path[OS_MAX_PATH];
    Error line;
    for (int i = 0, count = score_ranking(sim, order); i < count; i++) {
        const Pilot *pilot = &sim->pilots[order[i]];
        error_set(&line, "%4d. %s: score %d, kills %d, deaths %d", i + 1, pilot->callsign,
                  pilot->score, pilot->kills, pilot->deaths);
        print_line(NULL, line.text);
    }
    if (results_save(mission, options->results, path, &line))
        error_set(&line, "Score sheet: %s", path);
    print_line(NULL, line.text);
    print_final_hash(mission);
}

static void serve(Server *server) {
    Terminal terminal = {0};
    char address[ADDRESS_TEXT_SIZE];
    Error line;
    address_text(&server->outlet.own, address);
    error_set(&line, "Listening on %s; 'help' lists the commands", address);
    print_line(NULL, line.text);
    while (server_turn(server)) {
        Bytes order; // One in each turn, so that the next finds its effects.
        if (terminal_take_line(&terminal, &order) && !host_order(server->host, "", order, &line))
            terminal_complain(&line);
        if (os_is_asked_to_stop())
            host_order(server->host, "", str_bytes("quit"), &line);
    }
}

bool command_host(Program *program, Error *error) {
    const Options *options = program->options;
    if (!options->is_dedicated)
        return command_play(program, error);
    Server server = {0};
    HostDesc desc = {&program->mounts,
                     .password = options->password ? options->password : "",
                     .wait_for = 1,
                     .log = print_line,
                     .mission_ended = report_mission,
                     .context = program};
    os_is_asked_to_stop();
    bool ok = plan_from_flags(options, &program->mounts, &desc.plan, error) &&
              (!options->results || os_make_folder(options->results, error)) &&
              server_open(&server, desc, options, error);
    if (ok)
        serve(&server);
    server_close(&server);
    return ok;
}

bool command_find(Program *program, Error *error) {
    Outlet outlet = {0};
    Finder finder;
    if (!search_open(&outlet, &finder, program->options, error))
        return false;
    for (double end_s = os_clock_s() + FIND_S + program->options->impairment.lag_ms / 500;
         os_clock_s() < end_s; os_sleep(0.01))
        finder_update(&finder, os_clock_s());
    outlet_close(&outlet);
    FOR_EACH(const Found, found, finder.found, finder.count) {
        char address[ADDRESS_TEXT_SIZE];
        char words[200];
        address_text(&found->address, address);
        found_describe(found, words, sizeof words);
        printf("%-21s %s: %s\n", address, found->lobby.name, words);
    }
    if (finder.count == 0)
        log_line("podbay: no host answered on the local network");
    return true;
}
