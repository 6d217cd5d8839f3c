// game/expect.h: the comparisons of a script's `expect` line, which a mission's triggers share.
#pragma once

#include "game/values.h"

typedef enum { EQUAL, UNEQUAL, LESS, GREATER, CLOSE_TO, AT_MOST, AT_LEAST, RELATIONS } Relation;
extern const char *const RELATION_NAMES[RELATIONS];

// Only CLOSE_TO uses the tolerance.
bool relation_holds(int relation, double actual, double expected, double tolerance);

// Reads VALUE OP OPERAND. If it does not hold, the line's error gives both values. Values compare
// as they print. The operand may name a value too.
bool expect_compare(Line *line, const World *world, const Defs *defs, bool *holds);
