// view/query.h: what a script's `print` would say, answered from a View alone.
//
//     int pilot;                                        // NONE for `world.NAME`.
//     view_query_pilot(view, "Ace.score", &pilot, error);
//     ...                                               // Fill the View from that pilot's seat.
//     view_query(view, "Ace.score", text, error);
#pragma once

#include "view/values.h"

bool view_find_pilot(const View *view, const char *callsign, int *pilot, Error *error);
bool view_query_pilot(const View *view, const char *name, int *pilot, Error *error);
bool view_query(const View *view, const char *name, char out[VALUE_TEXT_SIZE], Error *error);
