// sim/vehicles.h: which game each mounted vehicle belongs to.
#pragma once

#include "controls/bindings.h"
#include "res/content.h"

// By its last `game` line; with none it is a mech. This reads past any manifest, so one game's
// vehicles need not be preloaded for the other's maps.
bool vehicle_find_game(const Mounts *mounts, const char *vehicle, GameId *out, Error *error);

// The ids of one game's vehicles, sorted: at most MAX_VEHICLES.
bool vehicles_list(Content *content, GameId game, Names *out, Error *error);
