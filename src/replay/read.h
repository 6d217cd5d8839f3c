// replay/read.h: a replay's Views, at any tick and from any seat.
//
//     Replay *replay = replay_open(path, mounts, error);
//     desktop_open(&desktop, replay_catalog(replay), error);
//     replay_view(replay, tick, pilot, view);  // Quickest when the tick is a little after the
//     last. replay_close(replay);
//
// It needs no rules, and none of the user's mods. It keeps the file open and reads as it goes, so
// its memory does not grow with the length. Whatever the file holds, a View from it is safe to
// draw.
#pragma once

#include "replay/moments.h"
#include "replay/note.h"

typedef struct Replay Replay;

typedef struct {
    ReplayNote note;
    int first_tick, last_tick;
    Moment *moments; // In the order of their ticks.
    int moment_count;
    int unknown_names; // That it has, and this program does not.
    Error trouble;     // Empty, unless it is cut off or a part of it is damaged.
} ReplayFacts;

// NULL if nothing of it can be played. The mounts must outlast it.
Replay *replay_open(const char *path, const Mounts *mounts, Error *error);
Replay *replay_open_bytes(const char *name, Bytes bytes, const Mounts *mounts, Error *error);
void replay_close(Replay *replay); // Closing NULL does nothing.

const ReplayFacts *replay_facts(const Replay *replay);
const Catalog *replay_catalog(const Replay *replay);

// The nearest tick that can be played, from this one on; or with a `way` of -1, back from it. It is
// another only beyond the ends, or where a part is missing.
int replay_playable_tick(const Replay *replay, int tick, int way);

// All of the View, with the standard palette. A pilot who has yet to join gives way to the first.
void replay_view(Replay *replay, int tick, int pilot, View *out);

// All but its events. It has its own place in the file, so it does not slow replay_view down.
void replay_glance(Replay *replay, int tick, SharedView *out);
