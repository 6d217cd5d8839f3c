// store/ghosts.h: the ghosts of a pilot's best runs, in ghosts/CALLSIGN/COURSE.VEHICLE.MODE.ghost.
#pragma once

#include "game/vtv/ghost.h"
#include "store/racing.h"

// Gives the ghost of the best time in this vehicle and mode; or else in this vehicle, or else in
// any. With none, `out` has no seconds. False only if that time's file is there and cannot be read.
bool ghosts_load_best(const char *callsign, const Racing *racing, const BestTime *like, Ghost *out,
                      Error *error);

// Unless the file has a faster run. A file that cannot be read is first set aside, under a name
// that ends in .unread. Gives the path of the file.
bool ghosts_keep(const char *callsign, const Ghost *ghost, char path[OS_MAX_PATH], Error *error);
