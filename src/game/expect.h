// game/expect.h: the comparisons of a script's `expect` line.
#pragma once

#include "game/values.h"

// Reads VALUE OP OPERAND, and fails with the line and both values unless it holds. Values compare
// as they print. The operand may name a value too.
bool expect_check(Line *line, const World *world, const Defs *defs);
