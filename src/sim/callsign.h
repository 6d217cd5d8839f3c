// sim/callsign.h: what a pilot may be called, and which names a reader would confuse.
#pragma once

#include "base/error.h"

enum { CALLSIGN_SIZE = 32 };

// A callsign must fit, be printable, and not be mistaken for anything else in a value's name.
// This much holds for scripts and stored pilots too.
bool callsign_check(const char *callsign, Error *error);

// One that others will see must also show something, read in one direction, and not pass for the
// operator.
bool callsign_check_public(const char *callsign, Error *error);

// The same for callsigns that differ only in letter case, accents, width, spaces, invisible
// characters, or letters and digits that look alike in Latin, Greek and Cyrillic.
typedef uint64_t CallsignShape;
CallsignShape callsign_shape(const char *callsign);
bool callsign_is_among(const char *callsign, const CallsignShape *shapes, int count);
