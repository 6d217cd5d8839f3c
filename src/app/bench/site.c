#include "app/bench/site.h"

#include <civetweb.h>
#include <stdlib.h>
#include <string.h>

#include "app/bench/folder.h"
#include "app/bench/rig.h"
#include "base/str.h"
#include "os/file.h"
#include "reports/league.h"
#include "reports/results.h"
#include "web/console.h"

enum { PODS = 16, SETTLING_S = 2, MEASURED_S = 10, PEOPLE = 8, NAMES_FOR_EACH = 250 };

static struct mg_connection *open_stream(const char *link, Error *error) {
    char *path;
    int port = (int)strtol(strrchr(link, ':') + 1, &path, 10);
    return mg_download("127.0.0.1", port, 0, error->text, sizeof error->text,
                       "GET %sapi/live HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n", path);
}

// Gives the time that this thread has spent on the console.
static double run_in_real_time(BenchRig *rig, WebConsole *console, int seconds) {
    double start_s = os_clock_s();
    double spent_s = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        rig_run(rig, 1);
        double before_s = os_clock_s();
        web_console_update(console);
        spent_s += os_clock_s() - before_s;
        os_sleep(start_s + (double)(tick + 1) / TICKS_PER_SECOND - os_clock_s());
    }
    return spent_s;
}

// They wait in the socket until now. Each ends in an empty line.
static int count_events(struct mg_connection *stream) {
    char text[4096];
    int line_ends = 0;
    for (int size; (size = mg_read(stream, text, sizeof text)) > 0;)
        for (int i = 0; i < size; i++)
            line_ends += text[i] == '\n';
    return line_ends / 2;
}

static double other_threads_time_s(void) {
    return os_process_time_s() - os_thread_time_s();
}

static bool time_consoles(BenchRig *rig, const WebConsoleDesc *desc, Arena *arena, double *out_ms,
                          Error *error) {
    struct mg_connection *streams[BENCH_CONSOLES] = {0};
    WebConsole *console = web_console_open(desc, error);
    bool ok = console;
    for (int i = 0; ok && i < BENCH_CONSOLES; i++) {
        streams[i] = open_stream(names_at(web_console_links(console, arena), 0), error);
        ok = streams[i];
    }
    if (ok) {
        run_in_real_time(rig, console, SETTLING_S);
        double before_s = other_threads_time_s();
        double own_s = run_in_real_time(rig, console, MEASURED_S);
        *out_ms = (own_s + other_threads_time_s() - before_s) * 1000 / MEASURED_S;
    }
    web_console_close(console);
    for (int i = 0; i < BENCH_CONSOLES && streams[i]; i++) {
        ok = ok && (count_events(streams[i]) >= MEASURED_S ||
                    FAIL(error, "a console did not get a state each second"));
        mg_close_connection(streams[i]);
    }
    return ok;
}

bool bench_consoles(const Mounts *mounts, const Plan *plan, double *out_ms, Error *error) {
    Arena arena = {0};
    BenchRig *rig = ARENA_NEW(&arena, BenchRig, 1);
    KeyText secret = key_text(seed_random().bytes);
    Ledger ledger;
    ledger_open(&ledger, bench_folder_name(&arena));
    bool ok = rig_open(rig, mounts, plan, PODS, &arena, error);
    for (int i = 0; ok && i < PODS; i++)
        ok = host_order(rig->host, str_bytes(arena_format(&arena, "queue Customer %d", 20 + i)),
                        error);
    if (ok) {
        rig_run(rig, SETTLING_S * TICKS_PER_SECOND);
        WebConsoleDesc desc = {.address = "0",
                               .secret = secret.text,
                               .host = rig->host,
                               .mounts = mounts,
                               .regulars = ARENA_NEW(&arena, Regulars, 1),
                               .ledger = &ledger};
        ok = time_consoles(rig, &desc, &arena, out_ms, error);
    }
    rig_close(rig);
    ledger_close(&ledger);
    arena_free(&arena);
    return ok;
}

// Bots fly it, and are then called people. Each callsign has three digits to be filled in.
static bool make_sheet(const Mounts *mounts, const Plan *plan, Writer *out, Error *error) {
    Mission *mission = mission_open(mounts, plan->map, &plan->setup, error);
    if (!mission)
        return false;
    SimState *sim = &mission->world.sim;
    mission_add_bots(mission, PEOPLE, BOT_SKILLS);
    while (!sim_is_over(sim))
        mission_step(mission);
    for (int i = 0; i < sim->pilot_count; i++) {
        snprintf(sim->pilots[i].callsign, CALLSIGN_SIZE, "Pilot~%c000", 'A' + i);
        mission->chronicle.records[i].is_bot = false;
    }
    Results results = results_gather(mission_outcome(mission), "2027-01-31 20:00", out->arena);
    results_write_json(&results, out);
    mission_close(mission);
    return true;
}

// No two sheets have the same people.
static void fill_in_callsigns(Writer *sheet, int number) {
    uint8_t *end = sheet->data + sheet->size;
    for (uint8_t *at = sheet->data; (at = memchr(at, '~', (size_t)(end - at))); at++) {
        int own = (at[1] % 2 ? number : number / NAMES_FOR_EACH + number) % NAMES_FOR_EACH;
        for (int digit = 4; digit > 1; digit--, own /= 10)
            at[digit] = (uint8_t)('0' + own % 10);
    }
}

static bool write_sheets(const char *folder, Writer *sheet, Error *error) {
    bool ok = os_make_folder(folder, error);
    for (int i = 0; ok && i < BENCH_SHEETS; i++) {
        OsFile file = {0};
        fill_in_callsigns(sheet, i);
        ok = os_file_create(&file, arena_format(sheet->arena, "%s/%d.json", folder, i), error) &&
             os_file_write(&file, 0, writer_bytes(sheet), error);
        os_file_close(&file);
    }
    return ok;
}

static bool time_league(const char *folder, GameId game, Arena *arena, double *out_s,
                        Error *error) {
    Ledger ledger;
    double start_s = os_clock_s();
    ledger_open(&ledger, folder);
    bool ok = ledger_take(&ledger, error);
    League league = league_total(&ledger, (LeagueFilter){.game = NONE}, arena);
    league_write_text(&league, &(Writer){.arena = arena});
    *out_s = os_clock_s() - start_s;
    ledger_release(&ledger);
    ledger_close(&ledger);
    return ok && (league.divisions[game].missions == BENCH_SHEETS ||
                  FAIL(error, "not every sheet was counted"));
}

bool bench_league(const Mounts *mounts, const Plan *plan, LeagueCosts *out, Error *error) {
    Arena arena = {0};
    Writer sheet = {.arena = &arena};
    const char *folder = bench_folder_name(&arena);
    bool ok = make_sheet(mounts, plan, &sheet, error) && write_sheets(folder, &sheet, error) &&
              time_league(folder, plan->setup.game, &arena, &out->total_s, error);
    out->sheet_kb = (double)sheet.size / 1000;
    bench_folder_empty(folder, &arena);
    os_remove_empty_folder(folder);
    arena_free(&arena);
    return ok;
}
