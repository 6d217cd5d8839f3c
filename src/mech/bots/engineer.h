// mech/bots/engineer.h: a bot's work at the panel: valves, the flush, power, and the lamps.
#pragma once

#include "mech/state.h"

// Presses at most a few buttons, turning an MFD's page first if it must. It keeps no memory, and
// reads only what the gauges show.
void mech_bot_manage_heat(const Battle *battle, int pilot, PilotInput *out);

// In the dark, switches on the thermal sight, or for a bot that knows no better, the searchlight.
void mech_bot_see_in_the_dark(const Battle *battle, int pilot, bool is_stealthy, PilotInput *out);
