// tv/overhead.h: a replay's map from above, with the track that everyone has left in the last
// minute.
#pragma once

#include "desktop/chart.h"
#include "replay/read.h"

enum { TRAIL_STEP_TICKS = TICKS_PER_SECOND / 2, TRAIL_STEPS = 120 };

typedef struct {
    int tick;          // 0 until it has been read.
    uint64_t is_alive; // A bit for each pilot.
    int deaths[MAX_PILOTS];
    Vec3 places[MAX_PILOTS];
} TrailStep;

// A zeroed one is ready. Close its chart.
typedef struct {
    MapChart chart;
    TrailStep steps[TRAIL_STEPS]; // A ring, by tick.
    View glance;
} Overhead;

// Outside overlay_begin and overlay_end. It reads what it lacks of the tracks.
void overhead_prepare(Overhead *overhead, Replay *replay, const View *view, Gfx *gfx);

// The box is square. The View's own pilot stands out.
void overhead_draw(const Overhead *overhead, const View *view, Overlay *overlay, Box box);
