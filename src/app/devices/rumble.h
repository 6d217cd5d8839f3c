// app/devices/rumble.h: a pad's two motors, from what the pilot's vehicle does and suffers.
#pragma once

#include "app/devices/user_input.h"
#include "view/view.h"

// From 0 to 1. The heavy motor thuds, and the light one buzzes.
typedef struct {
    float heavy, light;
} Rumble;

Rumble rumble_of(const View *view);

// A zeroed one is still.
typedef struct {
    Rumble sent;
    double sent_s;
} RumbleMotors;

// Call it in every frame. Only a pad that is being played with rumbles, and it stops by itself
// unless this goes on.
void rumble_play(RumbleMotors *motors, const UserInput *input, Rumble rumble, double now_s);
