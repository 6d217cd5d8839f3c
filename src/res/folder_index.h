// res/folder_index.h: the text file that keeps what extracted files cannot: their order, fields
// and dependencies, and the names that their paths do not spell. docs/podres.md has its grammar.
#pragma once

#include "res/draft.h"
#include "res/entry_paths.h"

// Adds the chosen entries to the folder's index. Those of earlier extractions stay.
bool folder_index_write(const char *folder, const Container *container, const char *const *paths,
                        const bool *is_chosen, bool is_raw, Error *error);

typedef struct {
    const char *path; // In the folder.
    EntryDesc desc;
    bool has_revision; // As opposed to leaving it to what is usual.
} IndexedFile;

typedef struct {
    IndexedFile *files; // In the order of their first lines, with the fields of their last.
    int count;
    KeyTable by_path;
} FolderIndex;

// A folder with no index has an empty one.
bool folder_index_read(const char *folder, Arena *arena, FolderIndex *out, Error *error);
