// app/cockpit/monitor.h: one instrument screen, or the span of MFDs, in a window of its own.
//
// It is painted by the processor, and only when it changes. So it works on any adapter, and never
// makes the main view wait for a second display's refresh.
#pragma once

#include <SDL.h>

#include "store/window_places.h"

typedef struct {
    SDL_Window *window; // NULL if it is closed.
    int surface;
    int half;           // Of a span: 0 or 1, or NONE for the whole.
    bool is_on_display; // It fills a pod's display, and has no place to remember.
    uint64_t painted;   // A hash of what it last showed.
} Monitor;

typedef struct {
    const Planes *planes; // NULL leaves it dark.
    const Plane *shown;
    SpanOrder order;
    int turn;
    bool is_mirrored;
} MonitorPicture;

bool monitor_open(Monitor *monitor, Rect area, Error *error);
void monitor_close(Monitor *monitor);

// `revision` must change whenever the picture's planes do.
void monitor_paint(Monitor *monitor, const MonitorPicture *picture, uint64_t revision);

// Lets a window with no border be dragged by its middle, and resized by its edges.
void window_make_draggable(SDL_Window *window, bool is_on);
