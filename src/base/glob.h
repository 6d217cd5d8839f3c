// base/glob.h: matching names against shell patterns.
#pragma once

#include "base/common.h"

// `*` is any run of bytes, slashes too; `?` is any one; `[a-z]` and `[!a-z]` are sets. Letter case
// is ignored, and a name always matches itself.
bool glob_matches(const char *pattern, const char *text);
