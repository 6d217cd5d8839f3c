// ui/rows/missions.h: the rows that choose a lesson or a mission of the campaign.
#pragma once

#include "ui/page.h"

// Chooses the mission at this place among the model's, and goes to its briefing.
Reply mission_brief(const UiModel *model, int index);

// The place of the first in a series that is open and has not been won; or NONE.
int mission_first_unwon(const UiModel *model, Series series);

// The place of the one that is chosen, or NONE.
int mission_chosen(const UiModel *model);

// For a bay's operator: none, or any of the campaign that is open to them.
void rows_add_mission(Menu *menu, const UiModel *model);
void rows_add_difficulty(Menu *menu, const UiModel *model);

// "Easy", "Normal" or "Hard", of a Difficulty.
const char *difficulty_title(int difficulty);
