// mech/bots/engineer.h: a bot's work at the panel: coolant, power, lamps, its target and its
// groups.
#pragma once

#include "mech/state.h"

// Presses at most a few buttons, turning an MFD's page first if it must. It keeps no memory, and
// reads only what the gauges show.
void mech_bot_manage_heat(const Battle *battle, int pilot, PilotInput *out);

// In the dark, switches on the thermal sight, or for a bot that knows no better, the searchlight.
void mech_bot_see_in_the_dark(const Battle *battle, int pilot, bool is_stealthy, PilotInput *out);

void mech_bot_toggle_crouch(const Battle *battle, int pilot, PilotInput *out);

// Puts an enemy on the target screen, if they have one of its buttons.
void mech_bot_pick_target(const Battle *battle, int pilot, int enemy, PilotInput *out);

// For each fire button, a bit for each of the mech's weapons that it fires.
void mech_bot_read_groups(const Battle *battle, int pilot, uint32_t groups[GROUP_COUNT]);

// One step toward giving each kind of weapon a button of its own, as each needs another lead and
// heats at another rate. Gives whether it changed a group.
bool mech_bot_sort_a_weapon(const Battle *battle, int pilot, const uint32_t groups[GROUP_COUNT],
                            PilotInput *out);
