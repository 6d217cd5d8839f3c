// `podbay join --headless` and `podbay watch --headless`: a pod with no window.
#include "app/network/client.h"
#include "app/network/final_hash.h"
#include "os/os.h"
#include "reports/archive.h"
#include "sim/vehicles.h"

#define TURN_S 0.004
#define RETRY_S 2.0
#define PARTING_S 0.3 // For the host to hear that the pod has the result.

typedef struct {
    const Options *options;
    Client client;
    Archive archive; // Open only with --results.
    Mission *mission;
    bool has_finished; // The mission that it last entered.
    double part_s;     // When it leaves.
} Headless;

// The operator's choice comes before the flag's. It is empty if neither has one.
static const char *wanted_vehicle(const Headless *headless) {
    const char *booked = headless->client.remote.pod->booking.vehicle;
    return *booked || !headless->options->vehicle ? booked : headless->options->vehicle;
}

// A vehicle of the other game gives way to this one's usual.
static Join choose_player(const Options *options, const char *vehicle, const Defs *defs) {
    const Game *game = game_of(defs->game);
    Join player = {.stream = int_max(options->stream, 0),
                   .mode = options->mode,
                   .experience = options->experience,
                   .role = options->role};
    Error news;
    if (options->bot_skill && !(options->mode_word && game->bots->flies_any_mode))
        player.mode = game->bots->mode_for_skill[options->bot_skill];
    player.vehicle =
        int_max(names_find(NAMES_IN(defs->vehicles, defs->vehicle_count), game->usual_vehicle), 0);
    if (*vehicle && !defs_find_vehicle(defs, vehicle, &player.vehicle, &news))
        log_line("podbay: %s, so you fly %s", news.text, defs->vehicles[player.vehicle].name);
    return player;
}

static void enter(Headless *headless) {
    RemoteSession *remote = &headless->client.remote;
    const Mounts *mounts = &remote->pod->mounts;
    const Plan *plan = &remote->pod->plan;
    Error error;
    if (!headless->mission || !mission_is_on(headless->mission, mounts, plan->map, &plan->setup)) {
        mission_close(headless->mission);
        headless->mission = mission_open(mounts, plan->map, &plan->setup, &error);
    }
    if (!headless->mission) {
        pod_fail(remote->pod, "%s", error.text);
        return;
    }
    Join player =
        choose_player(headless->options, wanted_vehicle(headless), &headless->mission->defs);
    remote_session_enter(remote, headless->mission, &player);
    headless->has_finished = false;
}

// Unless it stays, it flies only one mission.
static bool is_parting(const Headless *headless) {
    return headless->has_finished && !headless->options->stays;
}

static void on_event(void *context, Session *session MAYBE_UNUSED, SessionEvent event) {
    if (event == SESSION_NEEDS_MISSION && !is_parting(context))
        enter(context);
}

// A bot's, with --bot. Otherwise the controls lie idle.
static void read_input(void *context, PilotInput *out) {
    Headless *headless = context;
    int pilot = headless->client.remote.session.pilot;
    if (pilot != NONE && headless->options->bot_skill)
        *out = mission_bot_input(headless->mission, pilot, headless->options->bot_skill);
}

static void on_step(void *context, const Step *step, int pilot) {
    Headless *headless = context;
    Error error;
    if (headless->options->results && !archive_record(&headless->archive, step, pilot, &error))
        log_line("podbay: %s", error.text);
}

static void on_result(void *context, const SessionResult *result) {
    Headless *headless = context;
    char path[OS_MAX_PATH];
    Error error;
    if (!archive_end_recording(&headless->archive, result->outcome, &error))
        log_line("podbay: %s", error.text);
    if (headless->options->results &&
        !archive_save(&headless->archive, result->outcome, path, &error))
        log_line("podbay: %s", error.text);
    if (result->outcome.is_unfinished)
        return;
    puts(final_hash_line(result->outcome.world).text);
    fflush(stdout);
    headless->has_finished = true;
    headless->part_s = is_parting(headless) ? os_clock_s() + PARTING_S : INFINITY;
}

// Until the pod is gone, or has parted.
static bool follow_host(Headless *headless, Error *error) {
    const Options *options = headless->options;
    Session *session = &headless->client.remote.session;
    Pod *pod = headless->client.remote.pod;
    SessionClient client = {.context = headless,
                            .read_input = read_input,
                            .on_step = on_step,
                            .on_result = on_result,
                            .on_event = on_event};
    headless->has_finished = false;
    headless->part_s = INFINITY;
    while (pod->phase != POD_GONE && os_clock_s() < headless->part_s && !os_is_asked_to_stop()) {
        session_run(session, os_clock_s(), &client);
        if (*pod->notices)
            log_line("podbay: %s", pod->notices);
        pod->notices[0] = '\0';
        pod_choose(pod, wanted_vehicle(headless), options->team, options->role,
                   !is_parting(headless));
        os_sleep(TURN_S);
    }
    *error = pod->reason;
    bool ok = pod->phase != POD_GONE || is_parting(headless);
    session_leave(session, &client);
    return ok;
}

bool command_join(Program *program, Error *error) {
    const Options *options = program->options;
    GameId unused;
    if (options->vehicle && !vehicle_find_game(&program->mounts, options->vehicle, &unused, error))
        return false;
    if (!options->is_headless)
        return command_play(program, error);
    Headless headless = {.options = options};
    Login login = login_from_flags(options);
    if (options->results && !archive_open(&headless.archive, options->results,
                                          program->settings.replay_limit_mb, error))
        return false;
    os_catch_stop_requests();
    bool ok;
    for (;;) {
        ok = client_open(&headless.client, &login, program, error) && follow_host(&headless, error);
        client_close(&headless.client);
        archive_close(&headless.archive);              // Of a flight that had no result.
        ok |= options->stays && os_is_asked_to_stop(); // That is how such a pod ends.
        if (ok || !options->stays)
            break;
        log_line("podbay: %s; trying again", error->text);
        os_sleep(RETRY_S);
    }
    mission_close(headless.mission);
    return ok && archive_has_all(&headless.archive, error);
}
