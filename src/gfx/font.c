#include "gfx/font.h"

#include "base/scalar.h"
#include "base/str.h"
#include "gfx/typefaces.h"

enum { ASCII_END = 128, MOST_PROBES = 64 };

void font_build(Font *font, int cap_height, float squeeze, Arena *arena) {
    *font = (Font){.cap_height = cap_height,
                   .squeeze = squeeze,
                   .glyphs = ARENA_NEW(arena, Glyph, FONT_GLYPHS),
                   .arena = arena};
}

static Glyph rasterise(const Font *font, uint32_t character) {
    const Typeface *face = typeface_for(character);
    int shown = face ? (int)character : '?';
    face = face ? face : typeface_for('?');
    float scale_y = (float)font->cap_height / (float)face->cap_top;
    float scale_x = scale_y * font->squeeze;
    Glyph glyph = {.character = character};
    int right;
    int bottom;
    stbtt_GetCodepointHMetrics(&face->info, shown, &glyph.advance, NULL);
    stbtt_GetCodepointBitmapBox(&face->info, shown, scale_x, scale_y, &glyph.left, &glyph.top,
                                &right, &bottom);
    glyph.advance = real_round((float)glyph.advance * scale_x);
    glyph.width = right - glyph.left;
    glyph.height = bottom - glyph.top;
    glyph.top += font->cap_height;
    uint8_t *coverage = ARENA_NEW(font->arena, uint8_t, glyph.width * glyph.height);
    stbtt_MakeCodepointBitmap(&face->info, coverage, glyph.width, glyph.height, glyph.width,
                              scale_x, scale_y, shown);
    glyph.coverage = coverage;
    return glyph;
}

static Glyph *find_place(const Font *font, uint32_t character) {
    if (character < ASCII_END)
        return &font->glyphs[character >= ' ' ? character : '?'];
    for (uint32_t i = 0; i < MOST_PROBES; i++) {
        Glyph *it = &font->glyphs[ASCII_END +
                                  ((character * 0x9E3779B1U >> 8) + i) % (FONT_GLYPHS - ASCII_END)];
        if (it->character == character || it->character == 0)
            return it;
    }
    return &font->glyphs['?'];
}

const Glyph *font_next(const Font *font, const char **text) {
    uint32_t character = utf8_next(text);
    Glyph *glyph = find_place(font, character);
    if (glyph->character == 0)
        *glyph = rasterise(font, glyph == &font->glyphs['?'] ? '?' : character);
    return glyph;
}

int font_width(const Font *font, const char *text) {
    int width = 0;
    while (*text)
        width += font_next(font, &text)->advance;
    return width;
}
