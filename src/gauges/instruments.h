// gauges/instruments.h: one pilot's six screens, kept up to date.
//
//     Instruments *instruments = instruments_load(&content, catalog, error);  // Once.
//     instruments_update(instruments, view, ALL_SCREENS);                     // In each frame.
//     Image radar = screen_picture(&instruments->planes, instruments->shown[SCREEN_RADAR], arena);
//
// Gauges move between the active and the inactive list only when the mode mask changes. Only
// active ones run, and only those that would look different are drawn again.
#pragma once

#include "gauges/gauge.h"
#include "gauges/screens.h"

typedef struct {
    const Gauge *gauge;
    uint64_t signature;
    bool is_drawn;
} ActiveGauge;

typedef struct {
    Panel *panels; // One for each vehicle.
    Font font;
    GaugeAssets assets;

    const Panel *panel; // Those that the active list was made for.
    uint32_t mode_mask;
    ActiveGauge *active;
    int active_count;

    Planes planes;
    Plane shown[SCREEN_COUNT];
    uint32_t revisions[SCREEN_COUNT]; // Each goes up when its screen changes.
} Instruments;

// Loads every vehicle's panel. NULL on failure.
Instruments *instruments_load(Content *content, const Catalog *catalog, Error *error);

// Runs the active gauges of the screens whose bits are set, and gives how many it drew. After a
// change of mode mask or of pilot's vehicle it runs them all.
int instruments_update(Instruments *instruments, const View *view, uint32_t screens);

enum { ALL_SCREENS = (1 << SCREEN_COUNT) - 1 };

// The part of a screen that has changed since the last call.
Rect instruments_take_dirty(Instruments *instruments, Screen screen);
