#include "gfx/font.h"

#include <stb/stb_truetype.h>

#include "base/scalar.h"
#include "base/str.h"

extern const Bytes EMBEDDED_FONT;

void font_build(Font *font, int cap_height, float squeeze, Arena *arena) {
    stbtt_fontinfo face;
    stbtt_InitFont(&face, EMBEDDED_FONT.data, 0);
    int cap_top = 1;
    stbtt_GetCodepointBox(&face, 'H', NULL, NULL, NULL, &cap_top);
    float scale_y = (float)cap_height / (float)cap_top;
    float scale_x = scale_y * squeeze;

    *font = (Font){.cap_height = cap_height};
    for (int c = ' '; c < FONT_GLYPHS; c++) {
        Glyph *glyph = &font->glyphs[c];
        int right;
        int bottom;
        stbtt_GetCodepointHMetrics(&face, c, &glyph->advance, NULL);
        stbtt_GetCodepointBitmapBox(&face, c, scale_x, scale_y, &glyph->left, &glyph->top, &right,
                                    &bottom);
        glyph->advance = real_round((float)glyph->advance * scale_x);
        glyph->width = right - glyph->left;
        glyph->height = bottom - glyph->top;
        glyph->top += cap_height;
        uint8_t *coverage = ARENA_NEW(arena, uint8_t, glyph->width * glyph->height);
        stbtt_MakeCodepointBitmap(&face, coverage, glyph->width, glyph->height, glyph->width,
                                  scale_x, scale_y, c);
        glyph->coverage = coverage;
    }
}

const Glyph *font_next(const Font *font, const char **text) {
    uint32_t c = utf8_next(text);
    return &font->glyphs[c >= ' ' && c < FONT_GLYPHS ? c : '?'];
}

int font_width(const Font *font, const char *text) {
    int width = 0;
    while (*text)
        width += font_next(font, &text)->advance;
    return width;
}
