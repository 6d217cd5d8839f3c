// replay/write.h: turns a mission's Views into the blocks of a replay. It does no I/O.
//
//     head_write(&head, &out);                              // 1. replay/head.h
//     ReplayWriter *writer = replay_writer_open(pilot, arena);
//     replay_write_tick(writer, &shared, &out);             // 2. For each tick,
//     if (replay_wants_cockpit(writer, &shared, i))         //    and in it for each pilot.
//         replay_write_cockpit(writer, &shared, &cockpit);
//     replay_write_flush(writer, &out);                     // 3. At the end,
//     note_write(&note, &out);                              //    with the result.
//
// What is added to `out` can go to the file at any time. The writer holds back at most one block.
#pragma once

#include "replay/chunk.h"
#include "view/view.h"

enum {
    REPLAY_BLOCK_TICKS = 2 * TICKS_PER_SECOND,
    REPLAY_KEYFRAME_TICKS = 30 * TICKS_PER_SECOND,
    REPLAY_COCKPIT_TICKS = TICKS_PER_SECOND / 5, // The longest between two samples of a cockpit.
};

typedef struct ReplayWriter ReplayWriter;

// It lives in the arena. The cockpit of `own_pilot`, unless that is NONE, is kept at every tick.
ReplayWriter *replay_writer_open(int own_pilot, Arena *arena);

// Ticks must rise, but some may be missing. Its events are only those that are new, and the writer
// sets its `event_total`.
void replay_write_tick(ReplayWriter *writer, SharedView *shared, Writer *out);

// Cockpits take turns: the fewer the pilots, the more often each is kept.
bool replay_wants_cockpit(const ReplayWriter *writer, const SharedView *shared, int pilot);
void replay_write_cockpit(ReplayWriter *writer, const SharedView *shared,
                          const CockpitView *cockpit);

void replay_write_flush(ReplayWriter *writer, Writer *out);
