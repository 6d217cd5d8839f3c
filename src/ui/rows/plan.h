// ui/rows/plan.h: the rows that set up a mission, which the set-up page and the lobby share.
//
// Each answers with the pilot's whole profile, changed.
#pragma once

#include "ui/page.h"

// What a bay's operator chooses for everyone.
void rows_add_game(Menu *menu, const UiModel *model);
void rows_add_place(Menu *menu, const UiModel *model);      // The map, and its light.
void rows_add_rules(Menu *menu, const UiModel *model);      // And teams, if they may have some.
void rows_add_opposition(Menu *menu, const UiModel *model); // Bots, their skill, and the time.

// What each pilot chooses.
void rows_add_vehicle(Menu *menu, const UiModel *model);
void rows_add_role(Menu *menu, const UiModel *model, const Game *game, int rules); // If it has any.
void rows_add_handling(Menu *menu, const UiModel *model); // The control mode, and experience.
void rows_add_callsign(Menu *menu, const UiModel *model);

// Whether the vehicle that is on show can get round the map that it is on.
bool model_vehicle_suits_map(const UiModel *model);

// Starts the profile of a reply as it stands, for the caller to change.
Profile *reply_edit_profile(Reply *reply, const UiModel *model);

// These two choose what the pilot is to fly, and put it on show.
Reply reply_choose_vehicle(const UiModel *model, int vehicle);
Reply reply_choose_map(const UiModel *model, const char *map);
