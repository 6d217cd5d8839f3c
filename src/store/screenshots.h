// store/screenshots.h: the user's screenshots/ folder.
#pragma once

#include "gfx/image.h"

// Saves a PNG under the first free number, and gives its path.
bool screenshots_add(Image image, const char **path, Arena *arena, Error *error);
