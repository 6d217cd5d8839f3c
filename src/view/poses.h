// view/poses.h: where every body is, which is all that drawing between two ticks needs.
//
//     world_poses(world, &previous_tick);       // Before each step (game/mission_view.h).
//     view_blend(view, &previous_tick, blend);  // In each frame.
//     poses_nudge(&view->poses, nudges);        // After that, in a pod that predicts.
#pragma once

#include "sim/pilots.h"
#include "view/mech/pose.h"
#include "view/vtv/pose.h"

// By pilot. The other game's list is empty.
typedef struct {
    int mech_count, vtv_count;
    MechPose mechs[MAX_PILOTS];
    VtvPose vtvs[MAX_PILOTS];
} Poses;

// Moves `poses` back toward `previous`: all the way at a `blend` of 0, and not at all at 1.
void poses_blend(Poses *poses, const Poses *previous, float blend);

// How far a body is drawn from where the world has it, so that a correction glides.
typedef struct {
    Vec3 position;
    float heading_deg, twist_deg, elevation_deg;
} Nudge;

// Adds what it takes to keep each body of `corrected` where `shown` had it.
void nudges_add(Nudge nudges[MAX_PILOTS], const Poses *shown, const Poses *corrected);
void nudges_fade(Nudge nudges[MAX_PILOTS], float elapsed_s);
void poses_nudge(Poses *poses, const Nudge nudges[MAX_PILOTS]);
