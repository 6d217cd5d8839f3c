// net/input_queue.h: a pilot's input on its way from the pod to the host's tick.
//
// The host and the pod's prediction take from such a queue by the same rule.
#pragma once

#include "controls/input.h"

// A pod runs at most MOST_LEAD_TICKS past the last tick that the host has confirmed.
enum { INPUT_QUEUE_SIZE = 256, MOST_LEAD_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    int tick; // That it is meant for.
    PilotInput input;
} InputFrame;

// A zeroed one is empty.
typedef struct {
    InputFrame ring[INPUT_QUEUE_SIZE];
    int first, count;
} InputQueue;

// False if it is full.
bool input_queue_push(InputQueue *frames, InputFrame frame);
void input_queue_drop(InputQueue *frames, int count);

// Merges into `input` the frames that are due by `tick`, after the first `skipped`, and gives
// their number. Late ones keep their button edges, in order. With none, the axes stay as they are.
int input_queue_merge(const InputQueue *frames, int skipped, int tick, PilotInput *input);

// Axes travel as their change since the input before. The second refuses one beyond its travel.
void axes_to_change(PilotInput *input, const PilotInput *before);
bool axes_from_change(PilotInput *input, const PilotInput *before);
