// app/devices/sdl_joystick.h: opening and reading the SDL device behind a Joystick.
#pragma once

#include <SDL.h>

#include "controls/joysticks.h"

typedef struct {
    SDL_Joystick *joystick;
    SDL_GameController *pad; // If SDL knows it as one.
} JoystickHandles;

// Into the first free place of both. It does nothing if the device cannot be opened, or is open.
void sdl_joystick_open(JoystickHandles handles[MAX_JOYSTICKS], Joysticks *all, int device_index);
void sdl_joystick_close(JoystickHandles *handles, Joystick *joystick);

// SDL corrects a first reading with no event, so call this in every frame. Gives whether it had.
bool sdl_joystick_correct(const JoystickHandles *handles, Joystick *joystick);

// Reads an SDL hat into the four directions' values.
void sdl_joystick_set_hat(Joystick *joystick, int hat, int bits);
