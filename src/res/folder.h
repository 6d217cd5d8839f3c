// res/folder.h: the entries that a folder of files stands for, as res/entry_paths.h lays them out.
#pragma once

#include "res/draft.h"

typedef struct {
    EntryDesc desc;
    PayloadSource source;
    bool has_revision;
} FolderEntry;

typedef struct {
    FolderEntry *entries;
    int count;
} Folder;

// The files that the folder's index names come first, in its order, and then the rest by path.
// Names that start with a dot are skipped, and so, with a note, are files outside any type's
// folder.
bool folder_read(const char *path, Arena *arena, Folder *out, Error *error);

// Adds them all to a draft, wrapped where need be. One with no revision takes the usual one of its
// type in `known`, or else that of the last entry of its type that has one.
bool folder_add_to(const Folder *folder, const Container *known, int known_count, Draft *draft,
                   Error *error);
