// game/mission_view.h: fills a View from a mission.
//
// To draw at the rate of the display:
//
//     world_poses(&mission->world, &previous_tick);  // Before each step.
//     mission_step(mission);
//     ...
//     mission_view(mission, pilot, view);            // In each frame.
//     view_blend(view, &previous_tick, blend);
//     poses_nudge(&view->poses, nudges);             // Only in a pod that predicts.
//
// For sound or a screenshot, mission_view alone will do.
#pragma once

#include "game/mission.h"
#include "view/view.h"

// It is made when first asked for, and lasts until the mission is closed.
const Catalog *mission_catalog(Mission *mission);

// Fills all of the View as of the world's tick, with the standard palette.
void mission_view(Mission *mission, int pilot, View *out);

// The two parts of that, for a replay. The shared part must come zeroed as far as its events, and
// gets only the step's new ones.
void step_view_shared(const Step *step, SharedView *out);
void step_view_cockpit(const Step *step, int pilot, CockpitView *out);

void world_poses(const World *world, Poses *out);

// The catalog of any definitions, even of vehicles with no map. It points to their map.
Catalog catalog_describe(const Defs *defs, Arena *arena);

// One vehicle, without its captions, into a spec of zeros. What it does not need stays untouched,
// and so takes none of a host's memory.
void vehicle_describe(const Defs *defs, int vehicle, VehicleSpec *spec);

// A catalog of only the weapons that have sounds of their own: those of every mounted mech and
// machine.
bool catalog_load_weapons(const Mounts *mounts, Arena *arena, Catalog *out, Error *error);
