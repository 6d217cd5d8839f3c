// mech/crowd.h: where all the mechs stand, packed so that one look at them all is a few
// instructions.
#pragma once

#include "mech/state.h"

// The dead are far away.
typedef struct {
    int count; // Rounded up to a whole number of vectors.
    float x[MAX_PILOTS], y[MAX_PILOTS];
    float reach_m[MAX_PILOTS]; // Nothing of it is farther out, even lying down.
} Crowd;

void crowd_gather(Crowd *crowd, const Battle *battle);
void crowd_place(Crowd *crowd, const Battle *battle, int pilot);

// Living pilots who are worth a closer look, in order.
typedef struct {
    int count;
    int pilots[MAX_PILOTS];
} Candidates;

// All but `pilot` who may be within `radius_m` of a point, or within `spread_m` of a ray.
void crowd_find_near(const Crowd *crowd, int pilot, Vec3 point, float radius_m, Candidates *out);
void crowd_find_along(const Crowd *crowd, int pilot, Ray ray, float reach_m, float spread_m,
                      Candidates *out);

// Each one's level distance from `pilot`, and how well it lines up with `aim`: 1 at best.
void crowd_survey(const Crowd *crowd, int pilot, Vec3 aim, float *restrict distances_m,
                  float *restrict alignments);
