// `podbay join --headless` and `podbay watch --headless`: a pod with no window.
#include "app/shell/network.h"
#include "base/str.h"
#include "sim/vehicles.h"

#define TURN_S 0.004
#define RETRY_S 2.0
#define PARTING_S 0.3 // For the host to hear that the pod has the result.

typedef struct {
    Program *program;
    Visit visit;
    Archive archive; // Open only with --results.
    Mission *mission;
    bool is_reported;
} Headless;

// A vehicle of the other game gives way to this one's usual.
static void enter(Headless *headless) {
    const Options *options = headless->program->options;
    Pod *pod = headless->visit.pod;
    Error error;
    if (!headless->mission ||
        !mission_is_on(headless->mission, &pod->mounts, pod->plan.map, &pod->plan.setup)) {
        mission_close(headless->mission);
        headless->mission = mission_open(&pod->mounts, pod->plan.map, &pod->plan.setup, &error);
    }
    if (!headless->mission) {
        pod_fail(pod, "%s", error.text);
        return;
    }
    const Defs *defs = &headless->mission->defs;
    Join wish = {.mode = options->mode, .experience = options->experience, .role = options->role};
    if (options->bot_skill && defs->game == GAME_MECH)
        wish.mode = MECH_MODE_ADVANCED; // The one that bots know.
    wish.vehicle = int_max(names_find(NAMES_IN(defs->vehicles, defs->vehicle_count),
                                      game_of(defs->game)->usual_vehicle),
                           0);
    if (options->vehicle && !defs_find_vehicle(defs, options->vehicle, &wish.vehicle, &error))
        log_line("podbay: %s, so you fly %s", error.text, defs->vehicles[wish.vehicle].name);
    pod_enter(pod, headless->mission, &wish);
    headless->is_reported = false;
}

static void fly(Headless *headless) {
    Pod *pod = headless->visit.pod;
    Mission *mission = headless->mission;
    int pilot = pod->prediction.pilot;
    int skill = headless->program->options->bot_skill;
    while (pod_wants_tick(pod)) {
        PilotInput *input = &mission->input.pilots[int_max(pilot, 0)];
        if (pilot != NONE && skill && !mission_is_bot(mission, pilot))
            mission_seat_bot(mission, pilot, skill);
        input->event_count = 0;
        mission_think(mission);
        pod_tick(pod, input);
    }
}

// Gives whether a mission has just been finished.
static bool report(Headless *headless) {
    Pod *pod = headless->visit.pod;
    Outcome outcome;
    char path[OS_MAX_PATH];
    Error error;
    if (*pod->notices)
        log_line("podbay: %s", pod->notices);
    pod->notices[0] = '\0';
    if (!pod_take_outcome(pod, &outcome))
        return false;
    if (headless->program->options->results &&
        !archive_save(&headless->archive, outcome, path, &error))
        log_line("podbay: %s", error.text);
    if (outcome.is_unfinished)
        return false;
    puts(final_hash_line(outcome.world).text);
    fflush(stdout);
    return true;
}

// Until the pod is gone; or, unless it stays, until one mission has ended.
static bool follow(Headless *headless, Error *error) {
    const Options *options = headless->program->options;
    Pod *pod = headless->visit.pod;
    double part_s = INFINITY;
    headless->is_reported = false;
    while (pod->phase != POD_GONE && os_clock_s() < part_s && !os_is_asked_to_stop()) {
        pod_update(pod, os_clock_s());
        if (report(headless)) {
            headless->is_reported = true;
            part_s = options->stays ? INFINITY : os_clock_s() + PARTING_S;
        }
        bool is_parting = headless->is_reported && !options->stays;
        if (pod->phase == POD_LOADING && !is_parting)
            enter(headless);
        fly(headless);
        pod_choose(pod, options->vehicle ? options->vehicle : "", options->team,
                   options->stays || !headless->is_reported);
        pod_flush(pod);
        os_sleep(TURN_S);
    }
    *error = pod->reason;
    bool ok = pod->phase != POD_GONE || (headless->is_reported && !options->stays);
    pod_leave(pod);
    report(headless);
    return ok;
}

bool command_join(Program *program, Error *error) {
    const Options *options = program->options;
    GameId unused;
    if (options->vehicle && !vehicle_find_game(&program->mounts, options->vehicle, &unused, error))
        return false;
    if (!options->is_headless)
        return command_play(program, error);
    Headless headless = {.program = program};
    Ticket ticket = ticket_from_flags(options);
    if (options->results && !archive_open(&headless.archive, options->results, error))
        return false;
    os_catch_stop_requests();
    bool ok;
    for (;;) {
        ok = visit_open(&headless.visit, &ticket, program, error) && follow(&headless, error);
        visit_close(&headless.visit);
        if (ok || !options->stays || os_is_asked_to_stop())
            break;
        log_line("podbay: %s; trying again", error->text);
        os_sleep(RETRY_S);
    }
    archive_close(&headless.archive);
    mission_close(headless.mission);
    return ok && archive_has_all(&headless.archive, error);
}
