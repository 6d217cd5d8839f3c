// game/script_state.h: what the parts of the script runner share.
#pragma once

#include "game/script.h"
#include "game/script_memory.h"

typedef struct {
    const ScriptHost *host;
    Arena arena;
    Mounts mounts; // The host's, with what `set` lines have changed.
    const char *map;
    const char *own_setting; // The first set-up line that a mission would overrule, or NULL.
    WorldSetup setup;
    int game;         // A GameId once a line has settled it; until then NONE.
    Mission *mission; // Opened by the first line that is not set-up.
    Bindings bindings;
    Binder *binders; // One for each pilot.
    ScriptMemory *memory;
} Script;

// script_setup.c has the lines that set a mission up and put pilots in it.
LineHandler script_game, script_map, script_seed, script_time, script_rules, script_light,
    script_mission, script_difficulty, script_teams, script_advanced_damage, script_set,
    script_pilot;

// Opens the mission, if it is not open yet.
bool script_start(Line *line, Script *script);
