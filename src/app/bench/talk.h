// app/bench/talk.h: what the intercom costs, between two pods of a bay within the program.
#pragma once

#include "game/plan.h"

typedef struct {
    double worst_delay_ms; // From the microphone's buffer to the end of the speaker's.
    double kb_s;           // That one speaker adds to what a pod receives.
} TalkCosts;

bool bench_talk(const Mounts *mounts, const Plan *plan, TalkCosts *out, Error *error);
