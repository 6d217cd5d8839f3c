// game/review.h: one pilot's part in a mission, as the debrief tells it.
#pragma once

#include "game/outcome.h"

enum { ADVICE_SIZE = 240 };

typedef struct {
    char callsign[CALLSIGN_SIZE];
    int32_t scores[CHRONICLE_SAMPLES + 1]; // The last is the final one.
} ScoreLine;

// It points at nothing, so it outlasts its mission.
typedef struct {
    PilotRecord record;
    int ticks;                      // That the mission lasted.
    int sample_ticks, sample_count; // Of each line.
    ScoreLine own, rival;           // The best of the others; with no callsign if there is none.
    char advice[ADVICE_SIZE];       // One thing to do better. Empty in a race, but for a lesson.
} Review;

Review review_of(Outcome outcome, int pilot);
