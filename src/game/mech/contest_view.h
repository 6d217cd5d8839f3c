// game/mech/contest_view.h: what a game type shows: its markers, and a line on how it stands.
#pragma once

#include "mech/state.h"
#include "view/tasks.h"

void contest_fill_view(const Battle *battle, TasksView *out);

// How a game of waves ended, as in "Overrun in wave 4". Empty under other rules, or until then.
void contest_tell_ending(const Battle *battle, char out[TASK_TEXT_SIZE]);
