// game/script_memory.h: what a script knows that the world does not. Its snapshots keep this too.
#pragma once

#include "controls/binder.h"
#include "sim/pilots.h"

typedef struct {
    char name[CALLSIGN_SIZE]; // Empty if no pilot is on it.
} TeamName;

typedef struct {
    TeamName teams[MAX_TEAMS];
    int32_t binder_count;
    BinderMemory binders[MAX_PILOTS];
} ScriptMemory;

extern const FieldTable SCRIPT_MEMORY_FIELDS;

// A number from 1 to 8 is that team, and "none" is 0. Any other word gets the first free number.
bool script_memory_find_team(ScriptMemory *memory, const char *name, int *team, Error *error);
