#include "app/network/site.h"

#include "base/str.h"
#include "store/key_file.h"

#define LOOK_EVERY_S 0.25

static void warn(const Site *site, const Error *trouble) {
    Error line;
    error_set(&line, "Warning: %s", trouble->text);
    site->log(site->context, line.text);
}

Registry *site_prepare(Site *site, void (*log)(void *context, const char *line), void *context) {
    *site = (Site){.log = log, .context = context};
    regulars_open(&site->regulars, &site->writer);
    return &site->regulars.registry;
}

static void tell_what_is_recalled(const Site *site) {
    const HostRecall *recall = &site->memory.recall;
    Arena scratch = {0};
    HostStatus status = host_status(site->host, &scratch);
    int customers = status.queue_count;
    FOR_EACH(const PodStatus, pod, status.pods, status.pod_count)
        customers += pod->booked != NULL;
    if (recall->has_orders && !recall->is_same_start)
        site->log(site->context,
                  "The options or the bay file have changed, so the last run's orders are dropped");
    else if (recall->has_orders)
        site->log(
            site->context,
            arena_format(
                &scratch,
                "The last run's orders stand, and mission %d is next; --fresh would forget them",
                status.mission_number + 1));
    if (customers > 0)
        site->log(site->context,
                  arena_format(&scratch, "Customers who are waiting: %d", customers));
    arena_free(&scratch);
}

// One that a player has opened from the menu, for friends, starts from that player's set-up.
static void recall(Site *site, const Options *options) {
    Error error;
    if (!options->is_dedicated && !options->bay && !options->console)
        return;
    if (host_file_open(&site->memory, site->host, options->port, options->is_fresh, &error)) {
        tell_what_is_recalled(site);
    } else if (options->port != 0) { // Any number of hosts may be on free ports at once.
        error_set(&error, "this host will not remember its orders: %s", error.text);
        warn(site, &error);
    }
}

static bool open_console(Site *site, const Program *program, Error *error) {
    Seed seed;
    if (!key_file_load_console(&seed, error))
        return false;
    KeyText secret = key_text(seed.bytes);
    site->console = web_console_open(&(WebConsoleDesc){.address = program->options->console,
                                                       .secret = secret.text,
                                                       .host = site->host,
                                                       .mounts = &program->mounts,
                                                       .regulars = &site->regulars,
                                                       .ledger = &site->ledger,
                                                       .log = site->log,
                                                       .context = site->context},
                                     error);
    return site->console;
}

bool site_open(Site *site, Host *host, const Program *program, const char *results, Error *error) {
    const Options *options = program->options;
    site->host = host;
    after_open(&site->after,
               options->after ? NAMES_IN(&options->after, 1) : host_after_command(host));
    ledger_open(&site->ledger, results);
    if (options->console && !open_console(site, program, error))
        return FAIL(error, "--console: %s", error->text);
    recall(site, options);
    return true;
}

static void total_league(void *context) {
    Site *site = context;
    Arena scratch = {0};
    os_thread_lower_priority();
    ledger_take(&site->ledger, &(Error){""});
    League league = league_total(&site->ledger, (LeagueFilter){.game = NONE}, &scratch);
    for (int game = 0; game < GAME_COUNT; game++) {
        const Division *division = &league.divisions[game];
        LeagueLeaders *leaders = &site->leaders[game];
        leaders->count = int_min(division->count, LEADERS_SHOWN);
        for (int i = 0; i < leaders->count; i++) {
            const LeagueRow *row = &division->rows[i];
            leaders->rows[i] = (struct LeagueLeader){
                .rating = league_row_rating(row), .missions = row->missions, .wins = row->wins};
            str_copy(leaders->rows[i].callsign, CALLSIGN_SIZE, row->callsign);
        }
    }
    ledger_release(&site->ledger);
    arena_free(&scratch);
}

static void follow_league(Site *site) {
    if (os_job_is_running(&site->league_job))
        return;
    for (int game = 0; site->is_totalling && game < GAME_COUNT; game++)
        host_set_leaders(site->host, (GameId)game, &site->leaders[game]);
    site->is_totalling = !site->has_totalled && host_lobby(site->host).watchers > 0;
    site->has_totalled |= site->is_totalling;
    if (site->is_totalling)
        os_job_start(&site->league_job, total_league, site);
}

void site_update(Site *site, double now_s) {
    Error error;
    web_console_update(site->console);
    host_file_update(&site->memory, &site->writer);
    if (!write_behind_update(&site->writer, &error))
        warn(site, &error);
    if (now_s < site->next_look_s)
        return;
    site->next_look_s = now_s + LOOK_EVERY_S;
    follow_league(site);
    if (!after_update(&site->after, &error))
        warn(site, &error);
}

void site_end_mission(Site *site, const char *sheet) {
    Error error;
    site->has_totalled = false;
    web_console_note_sheet(site->console);
    if (!after_start(&site->after, sheet, &error))
        warn(site, &error);
}

void site_save(Site *site) {
    host_file_update(&site->memory, &site->writer);
}

void site_close(Site *site) {
    Error error;
    if (!write_behind_finish(&site->writer, &error))
        warn(site, &error);
    host_file_close(&site->memory);
    web_console_close(site->console);
    site->console = NULL;
    if (!after_finish(&site->after, &error))
        warn(site, &error);
    os_job_wait(&site->league_job);
    ledger_close(&site->ledger);
    regulars_close(&site->regulars);
    *site = (Site){0};
}
