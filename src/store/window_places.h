// store/window_places.h: screens.txt, which remembers each screen's own window.
//
//     radar on|off [at X Y] [size W H] [turn 0|90|180|270] [mirror]
#pragma once

#include "gauges/screens.h"

// What a window can show. The six screens come first, numbered as in Screen.
enum { SURFACE_SPAN = SCREEN_COUNT, SURFACE_MAIN, SURFACE_COUNT };
extern const char *const SURFACE_NAMES[SURFACE_COUNT];

typedef struct {
    bool is_on, is_placed, is_mirrored;
    Rect area; // On the desktop.
    int turn;  // In quarters, clockwise.
} WindowPlace;

// Of the picture, upright.
Rect surface_size(int surface);

void window_places_load(WindowPlace out[SURFACE_COUNT], Error *news);

// Leaves the rest of the file alone.
bool window_places_save(int surface, const WindowPlace *place, Error *error);
