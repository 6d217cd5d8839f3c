// mech/heat.h: heat flows from each subsystem through its loop's condenser to the sink bank.
//
// The bank and the flush are the only ways out. Everywhere else heat is conserved.
#pragma once

#include "mech/step.h"

// From 0 to 1: how near to cutting out the hottest weapon is. Says too whether any has.
float heat_worst_weapon(const Battle *battle, int pilot, bool *has_cut_out);

// Moves one tick's heat along every cooled link, then radiates from the bank.
void heat_step(const MechUnit *unit);

void heat_add(Mech *mech, const MechDef *def, int subsystem, float heat);
