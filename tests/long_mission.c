// Writes the score sheet of a long and crowded mission: long_mission mech|vtv FOLDER
#include <stdio.h>

#include "base/str.h"
#include "reports/archive.h"

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    Arena arena = {0};
    Mounts mounts = {0};
    Error error;
    char path[OS_MAX_PATH];
    GameId game = str_same(argv[1], "vtv") ? GAME_VTV : GAME_MECH;
    WorldSetup setup = {.seed = 1,
                        .rules = game == GAME_MECH,
                        .time_s = game == GAME_MECH ? 240 : 1200,
                        .game = game};
    Mission *mission = mounts_add(&mounts, (MountSource){.path = CONTENT_FOLDER}, &arena, &error)
                           ? mission_open(&mounts, game_of(game)->usual_map, &setup, &error)
                           : NULL;
    if (mission) {
        mission_add_bots(mission, 24, 0);
        for (int i = 0; i < 24; i += 3)
            snprintf(mission->world.sim.pilots[i].callsign, CALLSIGN_SIZE,
                     "<b>&\"WWWWWWWWWWWWWWWWWWWWWWWW%02d", i);
        while (!sim_is_over(&mission->world.sim))
            mission_step(mission);
    }
    static Archive archive;
    bool ok = mission && archive_open(&archive, argv[2], 0, &error) &&
              archive_save(&archive, mission_outcome(mission), path, &error);
    archive_close(&archive);
    if (!ok)
        log_line("%s", error.text);
    mission_close(mission);
    mounts_close(&mounts);
    arena_free(&arena);
    return !ok;
}
