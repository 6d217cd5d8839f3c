// app/mods/checker.h: finding what is wrong with the mounted content, and leaving it out.
#pragma once

#include "res/mounts.h"

// Each names a file, what is wrong, and what to do or what was done.
typedef struct {
    const char **texts;
    int count;
    int files_read;
} Defects;

// Loads every file, and every map as a mission does. A broken file is left out of the mounts, so
// that it is named once and hides no other.
Defects checker_check_all(Mounts *mounts, Arena *arena);

// For the start of a program, so it loads only what mods bring or can break. A broken file is left
// out of the mounts, and so is whatever then cannot load. But one that the command line put in
// place of the game's own stays, to fail when it is used: the game's would give a wrong result.
Defects checker_vet_mods(Mounts *mounts, Arena *arena);
