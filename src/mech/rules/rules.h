// mech/rules/rules.h: the game types: how each scores, and what it does in a tick.
//
// Each has a file here. They keep their state in MechWorld.contest, and tell bots what to do by
// giving every pilot a Duty. Their numbers are in content/tuning/rules.txt.
#pragma once

#include "mech/step.h"

enum { WAVE_DEFENDERS = 1, WAVE_ATTACKERS = 2 }; // Teams.

// Call it once the tick's deaths are known.
void rules_step(MechStep *step);

Scoring rules_scoring(const Battle *battle);

// What it counts against a spawn point that a mech would drop straight onto the prize, in metres.
float rules_spawn_cost_m(const Battle *battle, Vec3 point);

// Whether the pilot carries the beacon.
static inline bool rules_is_laden(const Battle *battle, int pilot) {
    return battle->sim->rules == RULES_BEACON && battle->world->contest.holder == pilot;
}

// Whether a round of survival has gone on for so long that no one may hide.
bool rules_reveal_all(const Battle *battle);

// The rest is for the files of this folder.
void hill_step(MechStep *step);
void beacon_step(MechStep *step);
void survival_step(MechStep *step);
void waves_step(MechStep *step);

// A place for the hill or the beacon. It counts the spawn points outward from the middle of them
// all, from `rank`, and takes the first that no one is near.
Vec3 rules_central_place(const Battle *battle, int rank);

// The living pilot who is nearest to a point and within `reach_m` of it, or NONE. With a `side`
// that is not NONE, only that pilot's team-mates count.
int rules_nearest_pilot(const Battle *battle, Vec3 point, float reach_m, int side);

// Gives the prize to a pilot, or to no one.
void rules_hand_to(MechStep *step, int pilot);

// A point for each second that it is held.
void rules_pay_holder(MechStep *step);

// Whether duties are to be handed out in this tick.
static inline bool rules_is_time_for_duties(const SimState *sim) {
    return sim->tick % (TICKS_PER_SECOND / 2) == 0;
}
