// mech/heat.h: heat flows from each subsystem through its loop's condenser to the sink bank.
//
// The bank and the flush are the only ways out. Everywhere else heat is conserved.
#pragma once

#include "mech/step.h"

// From 0, cold, to 1, where a subsystem cuts out, trips or cooks off. 0 if it is past harm.
float heat_strain(const Battle *battle, int pilot, int subsystem);

// The member of a loop that is nearest to its limit.
typedef struct {
    int subsystem; // NONE if all are cold.
    float strain;
} Hottest;

// For each loop, from loop 1. Gives the worst strain of all.
float heat_find_hottest(const Battle *battle, int pilot, Hottest loops[LOOP_COUNT]);

// The one that the pilot has selected, or else the hottest. It counts from 0.
int heat_selected_loop(const Battle *battle, int pilot);

// From 0 to 1: how near to cutting out the hottest weapon is. Says too whether any has.
float heat_worst_weapon(const Battle *battle, int pilot, bool *has_cut_out);

// Moves one tick's heat along every cooled link, then radiates from the bank.
void heat_step(const MechUnit *unit);

void heat_add(Mech *mech, const MechDef *def, int subsystem, float heat);
