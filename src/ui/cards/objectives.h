// ui/cards/objectives.h: a mission's objectives, for the briefing, the pause page and the debrief.
#pragma once

#include "ui/cards/card.h"

// Those that are not hidden.
int objectives_count(const TasksView *tasks);

// In a box on a card, as many as it has room for. A wide box may have two columns.
void objectives_draw(const Card *card, Box box, const TasksView *tasks);
