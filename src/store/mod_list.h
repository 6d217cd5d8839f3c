// store/mod_list.h: what is in the user's mods/, and mods.txt, which says which of it is off.
//
//     off NAME
#pragma once

#include "res/mounts.h"

// What is wrong with the content. Each names a file, the fault, and what to do or what was done.
typedef struct {
    const char **texts;
    int count;
    int files_read;
} Defects;

#define LOOSE_MOD_NAME "Loose files" // The type folders that are directly in mods/.

typedef struct {
    const char *name;  // Printable. mods.txt knows it by this.
    Names files;       // What it is, in mods/: one name, or the loose files' folders.
    bool is_own_mount; // A folder or a zip. The rest are part of mods/ itself, below those.
    bool is_on;
} Mod;

typedef struct {
    const char *folder; // NULL if the user has none.
    Mod *items;         // By their names.
    int count;
} ModList;

// `news` is as for user_file_report.
ModList mod_list_read(Arena *arena, Error *news);

// Those that are on. One that cannot be mounted is left out, and added to `defects`.
void mod_list_mount(const ModList *list, Mounts *mounts, Defects *defects, Arena *arena);

// Whether a defect names a file of this mod.
bool mod_list_blames(const ModList *list, const Mod *mod, const char *defect);

bool mod_list_switch(const Mod *mod, bool is_on, Error *error);
