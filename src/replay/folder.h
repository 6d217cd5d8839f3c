// replay/folder.h: the replays in a results folder.
#pragma once

#include "replay/note.h"

#define REPLAY_SUFFIX ".replay"

typedef struct {
    const char *path;
    uint64_t size, modified_unix_s;
} ReplayFile;

typedef struct {
    ReplayFile *items; // The newest first.
    int count;
} ReplayFiles;

ReplayFiles replays_list(const char *folder, Arena *arena);

// Reads only its note.
bool replay_peek(const char *path, ReplayNote *out, Error *error);

// The path of the replay that lies beside a score sheet's page; or false, and an empty one.
bool replay_beside(const char *sheet, char out[OS_MAX_PATH]);

// Deletes the oldest until the rest are within the limit. It leaves alone the one beside `sheet`,
// and any whose name does not begin with a date and a time, as the game's own do.
void replays_prune(const char *folder, int limit_mb, const char *sheet);
