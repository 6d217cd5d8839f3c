// gfx/typefaces.h: which typeface draws a character.
//
// B612 comes first. DejaVu Sans has the rest of Latin, and Greek and Cyrillic. After those come the
// system's fonts, which are read when first needed and stay in memory. Only one thread may use it.
#pragma once

#include <stb/stb_truetype.h>

#include "base/common.h"

typedef struct {
    stbtt_fontinfo info;
    int cap_top; // The height of a capital, in its own units.
} Typeface;

// NULL if none has it.
const Typeface *typeface_for(uint32_t character);
