// res/mod_tree.h: making sense of the files in a mod's folder or zip, as people really lay them
// out.
//
// List the paths, find the root among them, and then sort each path that lies below the root.
// Paths have forward slashes.
#pragma once

#include "res/keys.h"
#include "res/types.h"

enum { MOD_MAX_FILES = 20000 };

// The files in a folder and below it. A folder that was not entered ends in a slash.
bool mod_tree_list(const char *folder, Names skipped, Arena *arena, Names *out, Error *error);

// Where the type folders or containers are: "", or folders that wrap them, as in "Mod/Mod/".
const char *mod_tree_root(Names paths, Arena *arena);

typedef enum {
    USE_RESOURCE,
    USE_CONTAINER,
    USE_PAPER, // For people or for the system, such as a README or Thumbs.db.
    USE_NONE,
} FileUse;

typedef struct {
    FileUse use;
    Key key;             // Of a resource.
    const char *culprit; // Of what has no use: its path, or that of the folder that is to blame,
    const char *advice;  // and what to do about it.
} SortedFile;

SortedFile mod_tree_sort(const char *path, const char *root, Arena *arena);
