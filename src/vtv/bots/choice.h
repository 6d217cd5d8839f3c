// vtv/bots/choice.h: the vehicle that a bot takes.
#pragma once

#include "vtv/state.h"

// For the next pilot to join. It can fly the course, and suits the role. The seed chooses among
// those that do.
int vtv_bot_choose_vehicle(const Race *race, Role role);
