// mech/settings.h: the valves, routing and fire groups that a pilot carries from mech to mech.
//
// They are what the pilot chose: a subsystem that has found another generator by itself starts its
// next life on the chosen one.
#pragma once

#include "mech/step.h"

static inline PanelSettings *mech_settings(const MechUnit *unit) {
    return &unit->mech->cockpit.panels.panels[0];
}

// The subsystem that one of PanelSettings' routes is for, and the other way round. Or NONE.
int mech_route_subsystem(const MechDef *def, int route);
int mech_subsystem_route(const MechDef *def, int subsystem);

// A mapping's bit in PanelSettings.regrouped; 0 if it cannot be regrouped.
uint32_t mech_group_bit(const MechDef *def, const Mapping *mapping);

// Sets a new mech's valves and routing. A rookie's stay as built, as a rookie could not undo them.
void mech_settings_apply(const MechUnit *unit);

// Sets the fire groups, which outlast a mech. No fire button may be down.
void mech_settings_apply_groups(const MechUnit *unit);
