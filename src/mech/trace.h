// mech/trace.h: what a shot, or a look, would meet.
#pragma once

#include "mech/crowd.h"

typedef struct {
    bool has_hit;
    float distance_m; // All of the reach if it meets nothing.
    int pilot, zone;  // Or NONE.
} Trace;

// Which of the living mechs, other than the shooter's. To be quick, it gives any zone of that one
// which is in line, and not the first.
Trace trace_mechs(const Battle *battle, const Crowd *crowd, int shooter, Ray ray, float reach_m);

// Cuts a trace short if a wreck, a prop or the ground comes first.
Trace trace_obstacles(const Battle *battle, Ray ray, Trace trace);

// Against mechs and obstacles, to the first zone. With a spread, a near miss counts, and finds no
// zone.
Trace trace_all(const Battle *battle, const Crowd *crowd, int shooter, Ray ray, float reach_m,
                float spread_m);

// Against one mech alone: the zone that a ray meets first, or NONE.
int trace_first_zone(const MechPose *stance, const MechDef *def, Ray ray);

// Where a zone above the legs is in the world.
Vec3 trace_zone_center(const MechPose *stance, const MechDef *def, int zone);
