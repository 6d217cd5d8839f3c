// res/draft_check.h: the last look at a written container before it replaces anything.
#pragma once

#include "res/draft.h"

// Reads the file as any reader would. It must hold the draft's entries in order, each old one as
// it was but for its offset, and each new payload under its right hash.
bool draft_check(const Draft *draft, OsFile written, Error *error);
