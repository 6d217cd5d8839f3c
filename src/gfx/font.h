// gfx/font.h: the B612 typeface, rasterised at one size. It covers Latin-1; the rest shows as '?'.
#pragma once

#include "base/arena.h"

typedef struct {
    int left, top; // From the pen, which sits at the top of a capital.
    int width, height;
    int advance;
    const uint8_t *coverage;
} Glyph;

enum { FONT_GLYPHS = 256 };

typedef struct {
    int cap_height;
    Glyph glyphs[FONT_GLYPHS];
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

// A squeeze below 1 makes the letters narrower.
void font_build(Font *font, int cap_height, float squeeze, Arena *arena);

// The glyph of the next character, which it steps over.
const Glyph *font_next(const Font *font, const char **text);

int font_width(const Font *font, const char *text);
