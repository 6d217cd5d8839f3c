// app/cockpit/monitors.h: all the windows of a cockpit: those on a pod's displays, and screens'
// own.
//
// The main view's own window is the game's window itself, as the menus go where it goes.
#pragma once

#include "app/cockpit/monitor.h"
#include "app/devices/display.h"
#include "gauges/instruments.h"
#include "store/settings.h"

// Each surface's own window, and then a pod's radar and the one or two of its MFDs.
enum { POD_RADAR = SURFACE_MAIN, POD_MFDS, MONITOR_COUNT = POD_MFDS + 2 };

typedef struct {
    Display *display;
    WindowPlace places[SURFACE_COUNT];
    bool is_open[SURFACE_COUNT]; // A flag may open one whose place is off.
    bool has_moved[SURFACE_COUNT];
    double moved_s;
    Monitor items[MONITOR_COUNT];
    SpanOrder order;
    int radar_turn;

    Arena arena;
    Planes *pattern;
    Plane pattern_planes[SCREEN_COUNT];
} Monitors;

// `asked` has a bit for each surface. What cannot be had is logged and put in `news`.
void monitors_open(Monitors *monitors, Display *display, const Settings *settings, uint32_t asked,
                   Error *news);
void monitors_close(Monitors *monitors);

// After a change to a surface's place. It is saved.
bool monitors_apply(Monitors *monitors, int surface, Error *error);

// Gives whether the event was another window's, and so of no use to the game's.
bool monitors_take(Monitors *monitors, const SDL_Event *event);

// With no instruments they are dark.
void monitors_paint(Monitors *monitors, const Instruments *instruments, bool shows_pattern);

// Whether the game's window need show only the main view.
bool monitors_leave_view_alone(const Monitors *monitors);

bool monitors_has_any(const Monitors *monitors);
