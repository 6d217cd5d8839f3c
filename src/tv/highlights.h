// tv/highlights.h: the best minute of a replay.
#pragma once

#include "replay/read.h"

enum { HIGHLIGHTS_TICKS = 60 * TICKS_PER_SECOND, MOST_HIGHLIGHTS = 12 };

typedef struct {
    int first_tick, last_tick;
    const Moment *moment; // The replay's; or NULL, where nothing stood out.
} Highlight;

typedef struct {
    Highlight items[MOST_HIGHLIGHTS]; // In the order that they happened. There is at least one.
    int count;
} Highlights;

Highlights highlights_choose(const ReplayFacts *facts);
