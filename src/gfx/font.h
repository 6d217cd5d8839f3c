// gfx/font.h: type at one size. Each glyph is rasterised when it is first used.
//
// A character that no typeface has (gfx/typefaces.h) shows as '?'. There is no shaping: text runs
// from left to right, one glyph to a character.
#pragma once

#include "base/arena.h"

typedef struct {
    uint32_t character;
    int left, top; // From the pen, which sits at the top of a capital.
    int width, height;
    int advance;
    const uint8_t *coverage;
} Glyph;

enum { FONT_GLYPHS = 2048 }; // Once it is nearly full, new characters show as '?' too.

typedef struct {
    int cap_height;
    float squeeze;
    Glyph *glyphs; // A hash table by character, in which ASCII has the first places.
    Arena *arena;
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

// A squeeze below 1 makes the letters narrower. The arena must stay where it is.
void font_build(Font *font, int cap_height, float squeeze, Arena *arena);

// The glyph of the next character, which it steps over.
const Glyph *font_next(const Font *font, const char **text);

int font_width(const Font *font, const char *text);
