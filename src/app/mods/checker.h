// app/mods/checker.h: finding what is wrong with the mounted content, and leaving it out.
#pragma once

#include "store/mod_list.h"

// Loads every file, and every map as a mission does. A broken file is left out of the mounts, so
// that it is named once and hides no other.
Defects checker_check_all(Mounts *mounts, Arena *arena);

// For the start of a program, so it loads only what mods bring or can break. A broken file is left
// out of the mounts, and so is whatever then cannot load. But one that the command line put in
// place of the game's own stays, to fail when it is used: the game's would give a wrong result.
Defects checker_vet_mods(Mounts *mounts, Arena *arena);
