// view/fields.h: more kinds of row for a field table, which a View and a Catalog have many of.
//
// Their ranges are wide, as a recording must still open once the rules have other limits.
#pragma once

#include "sim/pilots.h"

#define AS_AMOUNT(Struct, member) AS_REAL(Struct, member, -MAX_TOTAL, MAX_TOTAL)
#define AS_SHARE(Struct, member) AS_REAL(Struct, member, 0, 1)
#define AS_INDEX(Struct, member) AS_INT(Struct, member, NONE, INT32_MAX - 1)

// What a button has written, published under the member's own name.
#define AS_HELD(Struct, member) AS_INT(Struct, member, -SOURCE_COUNT, SOURCE_COUNT), .name = #member
