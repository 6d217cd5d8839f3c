// gfx/system_fonts.h: finding a font that the system has.
#pragma once

#include "base/arena.h"
#include "base/names.h"

// The files that may have a character, the likeliest first.
Names system_fonts_for(uint32_t character, Arena *arena);
