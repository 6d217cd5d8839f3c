// A time trial in the window: the ghost that it is flown against, and its restart.
#include "app/window/state.h"

#include "base/str.h"
#include "store/ghosts.h"

bool trial_read_guest_ghost(App *app, Error *error) {
    const Options *options = app->options;
    Place place;
    if (!options->ghost)
        return true;
    Ghost *ghost = app->guest_ghost = ARENA_NEW(app->program->arena, Ghost, 1);
    if (!ghost_file_read(options->ghost, ghost, error))
        return false;
    if (options->map && !str_same_folded(options->map, ghost->course))
        return FAIL(error, "%s: this ghost flew '%s', and not '%s'", options->ghost, ghost->course,
                    options->map);
    return mounts_find(&app->program->mounts, "course", ghost->course, &place, error) ||
           FAIL(error, "%s: this ghost flew '%s', a course that is not mounted here",
                options->ghost, ghost->course);
}

static bool is_trial_alone(const App *app) {
    return app->stage.show == SHOW_FLIGHT && !app_pod(app) && !stage_is_from_bay(&app->stage) &&
           world_is_trial(&app->stage.mission->world);
}

// A guest's, on its own course; or else the pilot's best.
static bool choose_ghost(const App *app, Ghost *out, Error *error) {
    const Stage *stage = &app->stage;
    const Defs *defs = &stage->mission->defs;
    BestTime like = {.mode = stage->player.mode};
    if (app->guest_ghost && str_same_folded(app->guest_ghost->course, defs->place.name)) {
        *out = *app->guest_ghost;
        return true;
    }
    str_copy(like.course, sizeof like.course, defs->place.name);
    str_copy(like.vehicle, sizeof like.vehicle, defs->vehicles[stage->player.vehicle].name);
    return ghosts_load_best(stage->player.callsign, &app->user.career.racing, &like, out, error);
}

// The trial goes on without a ghost that cannot be had.
void trial_begin(App *app) {
    Mission *mission = app->stage.mission;
    Arena scratch = {0};
    Error error;
    if (!is_trial_alone(app))
        return;
    Ghost *ghost = ARENA_NEW(&scratch, Ghost, 1);
    if (!choose_ghost(app, ghost, &error) ||
        (ghost->seconds > 0 && !mission_race_ghost(mission, ghost, &error))) {
        error_set(&error, "No ghost. %s", error.text);
        app_tell(app, &error);
    } else if (ghost->seconds > 0 && fabsf(ghost->course_m - mission->defs.course.length_m) > 1) {
        notice_show(&app->ui.notice, "The course has been changed since this ghost flew it.");
    }
    arena_free(&scratch);
}

void trial_keep_time(App *app) {
    Mission *mission = app->stage.mission;
    if (!is_trial_alone(app) || !mission_flown_ghost(mission))
        return;
    SessionResult result = {.outcome = mission_outcome(mission), .pilot = app->stage.seat};
    Settlement settlement = {
        .result = &result, .mounts = &app->program->mounts, .ghost = mission_flown_ghost(mission)};
    scorekeeper_keep_time(&app->scores, &settlement, &app->user, &app->ui.notice);
}

void trial_restart(App *app) {
    if (is_trial_alone(app))
        stage_want(&app->stage, SHOW_FLIGHT);
}
