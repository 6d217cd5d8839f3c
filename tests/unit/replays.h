// Recording a mission into a scratch file, and opening that.
#pragma once

#include <unistd.h>

#include "support.h"

#include "replay/read.h"
#include "reports/recording.h"

static inline const char *scratch_replay(void) {
    static char path[OS_MAX_PATH];
    Arena scratch = {0};
    snprintf(path, sizeof path, "%s/podbay-test-%d.replay", os_temporary_folder(&scratch),
             getpid());
    arena_free(&scratch);
    return path;
}

static inline int remove_scratch_replay(void **state MAYBE_UNUSED) {
    return !os_remove_file(scratch_replay(), &(Error){""});
}

static inline Mission *open_with_bots(GameId game, const char *map, int bots, float time_s) {
    Mission *mission;
    WorldSetup setup = {.seed = 3, .game = game, .time_s = time_s};
    assert_ok(mission = mission_open(game_content(), map, &setup, &error));
    mission_add_bots(mission, bots, BOT_SKILLS);
    return mission;
}

// To its end. `after_step` may be NULL.
static inline void record_mission(Mission *mission, int own_pilot, void (*after_step)(Mission *)) {
    Recording *recording;
    assert_ok(recording = recording_open(scratch_replay(), own_pilot, &error));
    while (!sim_is_over(&mission->world.sim)) {
        mission_step(mission);
        Step step = mission_last_step(mission);
        assert_ok(recording_add(recording, &step, &error));
        if (after_step)
            after_step(mission);
    }
    Outcome outcome = mission_outcome(mission);
    assert_ok(recording_close(recording, &outcome, &error));
}

static inline Replay *open_replay(const char *path) {
    Replay *replay;
    assert_ok(replay = replay_open(path, game_content(), &error));
    return replay;
}
