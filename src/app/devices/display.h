// app/devices/display.h: a window, or a surface that needs no display, with a drawing device on it.
#pragma once

#include <SDL.h>

#include "gfx/gfx.h"

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
    Gfx *gfx;
    SDL_Rect windowed; // Where it returns from full screen.
    bool is_unseen;    // A browser's tab is hidden, or has lost its context.
} Display;

typedef struct {
    int width, height;
    bool is_fullscreen;
    bool is_offscreen;
    Smoothing smoothing; // For Direct3D 9.
    bool fills_display;  // If there is one of this number;
    int display;         // and then that is full screen.
    Renderer renderer;
} DisplayDesc;

// The Display must stay where it is. Close it whether or not this succeeds.
bool display_open(Display *display, DisplayDesc desc, Error *error);
void display_close(Display *display);

// For an OpenGL context that was lost and is back. Let go of all that was on the old device first.
bool display_renew(Display *display, Error *error);

void display_set_fullscreen(Display *display, bool is_fullscreen);

// In pixels, which on a dense display are more than the window's own units.
Rect display_bounds(const Display *display);

// False while it is minimised, or its device is lost.
bool display_begin_frame(Display *display);
