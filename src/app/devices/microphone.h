// app/devices/microphone.h: the system's usual microphone. It is opened for each press of the talk
// button and closed again, so that the system's own light tells the truth.
#pragma once

#include <SDL.h>

#include "audio/mouthpiece.h"

// A zeroed one is closed, and closing twice is safe.
typedef struct {
    SDL_AudioDeviceID device;
    Mouthpiece mouthpiece;
} Microphone;

// SDL's audio must be running, as it is while a Speaker has a device.
bool microphone_open(Microphone *microphone);
void microphone_close(Microphone *microphone);

// False until a whole frame has been captured. With `is_last`, any part of one will do.
bool microphone_take_frame(Microphone *microphone, bool is_last, TalkFrame *out);
