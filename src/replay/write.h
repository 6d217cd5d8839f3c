// replay/write.h: turns a mission's Views into the blocks of a replay. It does no I/O.
//
//     head_write(&head, &out);                              // 1. replay/head.h
//     ReplayWriter *writer = replay_writer_open(pilot, arena);
//     if (replay_wants_tick(writer, tick, count))           // 2. For each tick,
//         replay_write_tick(writer, &shared, &out);
//     if (replay_wants_cockpit(writer, &shared, i))         //    and then for each pilot.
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

    // The longest between two samples: of a host's field, a person's cockpit, and a bot's.
    REPLAY_HOST_TICKS = 3,
    REPLAY_COCKPIT_TICKS = 12,
    REPLAY_BOT_COCKPIT_TICKS = 30,
};

typedef struct ReplayWriter ReplayWriter;

// It lives in the arena. The field and the cockpit of `own_pilot` are kept at every tick. With NONE
// it is a host's, which has less time to spare.
ReplayWriter *replay_writer_open(int own_pilot, Arena *arena);

bool replay_wants_tick(const ReplayWriter *writer, int tick, int pilot_count);

// Ticks must rise, but some may be missing. Its events are those since the last, and the writer
// sets its `event_total`.
void replay_write_tick(ReplayWriter *writer, SharedView *shared, Writer *out);

// The fewer the pilots, the more often each is kept.
bool replay_wants_cockpit(const ReplayWriter *writer, const SharedView *shared, int pilot);
void replay_write_cockpit(ReplayWriter *writer, const SharedView *shared,
                          const CockpitView *cockpit);

void replay_write_flush(ReplayWriter *writer, Writer *out);
