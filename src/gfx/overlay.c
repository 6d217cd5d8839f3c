#include "gfx/overlay.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/str.h"
#include "gfx/camera.h"
#include "gfx/color.h"
#include "gfx/image.h"

// The atlas begins with a white square, which paints all that is not text.
enum { WHITE_SIZE = 4 };
#define BACKING 0xC0040A08u

void overlay_open(Overlay *overlay, Gfx *gfx) {
    *overlay = (Overlay){.gfx = gfx};
    overlay->plates.arena = overlay->batch.arena = &overlay->arena;
}

void overlay_close(Overlay *overlay) {
    gfx_texture_free(overlay->gfx, overlay->atlas);
    batch_free(&overlay->plates, overlay->gfx);
    batch_free(&overlay->batch, overlay->gfx);
    arena_free(&overlay->font_arena);
    arena_free(&overlay->arena);
}

// A full atlas starts again, as what filled it is seldom all still on show.
void overlay_set_scale(Overlay *overlay, float scale) {
    static const float CAP_HEIGHTS[TEXT_SIZES] = {8, 9.5f, 12, 15, 24};
    scale = real_clamp((float)real_round(scale * 10) / 10, 0.8f, 5);
    if (scale == overlay->scale && !overlay->is_atlas_full)
        return;
    overlay->scale = scale;
    arena_free(&overlay->font_arena);
    for (int i = 0; i < TEXT_SIZES; i++) {
        font_build(&overlay->fonts[i], (int)(CAP_HEIGHTS[i] * scale + 0.4f),
                   i == TEXT_TINY ? 0.85f : 0.95f, &overlay->font_arena);
        overlay->places[i] = ARENA_NEW(&overlay->font_arena, Point, FONT_GLYPHS);
    }

    Arena scratch = {0};
    int size = scale <= 1 ? 512 : (scale <= 2 ? 1024 : 2048);
    Image atlas = image_make(&scratch, size, size);
    for (int i = 0; i < size * size; i++)
        atlas.pixels[i] = 0x00FFFFFF;
    for (int y = 1; y <= WHITE_SIZE; y++)
        for (int x = 1; x <= WHITE_SIZE; x++)
            atlas.pixels[y * size + x] = 0xFFFFFFFF;
    gfx_texture_free(overlay->gfx, overlay->atlas);
    overlay->atlas = gfx_texture_make(
        overlay->gfx, &(GfxTextureDesc){.width = size, .height = size, .pixels = atlas.pixels});
    overlay->atlas_size = size;
    overlay->atlas_row = (Rect){0, 0, WHITE_SIZE + 2, WHITE_SIZE + 2};
    overlay->is_atlas_full = false;
    arena_free(&scratch);
}

// False if there is no room.
static bool add_to_atlas(Overlay *overlay, const Glyph *glyph, Point *place) {
    Rect *row = &overlay->atlas_row;
    if (row->width + glyph->width > overlay->atlas_size)
        *row = (Rect){.y = row->y + row->height};
    overlay->is_atlas_full |= row->y + glyph->height > overlay->atlas_size;
    if (overlay->is_atlas_full || glyph->width > overlay->atlas_size)
        return false;
    Arena scratch = {0};
    Image image = image_make(&scratch, glyph->width, glyph->height);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = (uint32_t)glyph->coverage[i] << 24 | 0x00FFFFFF;
    gfx_texture_update(overlay->gfx, overlay->atlas,
                       (Rect){row->width, row->y, image.width, image.height}, image.pixels);
    arena_free(&scratch);
    *place = (Point){(float)row->width, (float)row->y};
    row->width += glyph->width + 1;
    row->height = int_max(row->height, glyph->height + 1);
    return true;
}

void overlay_begin(Overlay *overlay, Rect area) {
    gfx_set_viewport(overlay->gfx, area);
    camera_apply_flat(overlay->gfx, area);
}

void overlay_end(Overlay *overlay) {
    batch_flush(&overlay->plates, overlay->gfx, (GfxDraw){0});
    batch_flush(&overlay->batch, overlay->gfx,
                (GfxDraw){.textures = {overlay->atlas}, .blend = BLEND_ALPHA});
}

static GfxVertex vertex_at(const Overlay *overlay, Point at, Point texel, uint32_t color) {
    float size = (float)overlay->atlas_size;
    return (GfxVertex){
        .position = {at.x, at.y, 0}, .color = color, .uv = {texel.x / size, texel.y / size}};
}

static const Point SOLID = {3, 3};
static const Point CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

static void add_box(Overlay *overlay, Box box, Box texels, uint32_t color) {
    GfxVertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vertex_at(overlay, box_point(box, CORNERS[i].x, CORNERS[i].y),
                               box_point(texels, CORNERS[i].x, CORNERS[i].y), color);
    batch_quad(&overlay->batch, corners);
}

void overlay_plate(Overlay *overlay, Box box, uint32_t top, uint32_t bottom) {
    GfxVertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vertex_at(overlay, box_point(box, CORNERS[i].x, CORNERS[i].y), SOLID,
                               i < 2 ? top : bottom);
    batch_quad(&overlay->plates, corners);
}

void overlay_fill(Overlay *overlay, Box box, uint32_t color) {
    add_box(overlay, box, (Box){SOLID.x, SOLID.y, 0, 0}, color);
}

void overlay_frame(Overlay *overlay, Box box, float width, uint32_t color) {
    width = (float)int_max(real_round(width), 1);
    float inner = box.height - 2 * width;
    overlay_fill(overlay, (Box){box.x, box.y, box.width, width}, color);
    overlay_fill(overlay, (Box){box.x, box.y + box.height - width, box.width, width}, color);
    overlay_fill(overlay, (Box){box.x, box.y + width, width, inner}, color);
    overlay_fill(overlay, (Box){box.x + box.width - width, box.y + width, width, inner}, color);
}

void overlay_triangle(Overlay *overlay, Point a, Point b, Point c, uint32_t color) {
    GfxVertex *vertices = batch_extend(&overlay->batch, 3);
    vertices[0] = vertex_at(overlay, a, SOLID, color);
    vertices[1] = vertex_at(overlay, b, SOLID, color);
    vertices[2] = vertex_at(overlay, c, SOLID, color);
}

// One end of a stroke: its middle, and the unit vector across it.
typedef struct {
    Point at, across;
} StrokeEnd;

// A solid core between two edges that fade over one pixel.
static void add_stroke(Overlay *overlay, StrokeEnd from, StrokeEnd to, float width,
                       uint32_t color) {
    float core = real_max(width - 1, 0) / 2;
    float offsets[] = {-core - 1, -core, core, core + 1};
    GfxVertex rails[4][2];
    for (int i = 0; i < 4; i++) {
        for (int end = 0; end < 2; end++) {
            const StrokeEnd *e = end ? &to : &from;
            Point at = {e->at.x + e->across.x * offsets[i], e->at.y + e->across.y * offsets[i]};
            rails[i][end] = vertex_at(overlay, at, SOLID, i % 3 ? color : color & 0xFFFFFF);
        }
    }
    for (int i = 0; i < 3; i++)
        batch_quad(&overlay->batch,
                   (GfxVertex[]){rails[i][0], rails[i][1], rails[i + 1][1], rails[i + 1][0]});
}

void overlay_line(Overlay *overlay, Point from, Point to, float width, uint32_t color) {
    Vec3 side = vec3_unit((Vec3){from.y - to.y, to.x - from.x, 0});
    Point across = {side.x, side.y};
    add_stroke(overlay, (StrokeEnd){.at = from, .across = across},
               (StrokeEnd){.at = to, .across = across}, width, color);
}

Point point_around(Point center, float radius, float degrees) {
    return (Point){center.x - radius * sin_deg(degrees), center.y - radius * cos_deg(degrees)};
}

void overlay_arc(Overlay *overlay, Point center, float radius, float from_deg, float to_deg,
                 float width, uint32_t color) {
    int steps = 1 + (int)(fabsf(to_deg - from_deg) / 18);
    StrokeEnd last = {0};
    for (int i = 0; i <= steps; i++) {
        float degrees = real_lerp(from_deg, to_deg, (float)i / (float)steps);
        StrokeEnd next = {.at = point_around(center, radius, degrees),
                          .across = point_around((Point){0}, 1, degrees)};
        if (i > 0)
            add_stroke(overlay, last, next, width, color);
        last = next;
    }
}

static void add_text(Overlay *overlay, int x, int y, TextSize size, uint32_t color,
                     const char *text) {
    const Font *font = &overlay->fonts[size];
    while (*text) {
        const Glyph *glyph = font_next(font, &text);
        Point *place = &overlay->places[size][glyph - font->glyphs];
        Box box = box_of((Rect){x + glyph->left, y + glyph->top, glyph->width, glyph->height});
        if (glyph->width > 0 && (place->x + place->y > 0 || add_to_atlas(overlay, glyph, place)))
            add_box(overlay, box, (Box){place->x, place->y, box.width, box.height}, color);
        x += glyph->advance;
    }
}

float overlay_text(Overlay *overlay, Point at, TextStyle style, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const Font *font = &overlay->fonts[style.size];
    int width = font_width(font, text);
    int x = real_round(at.x) - width * (int)style.align / 2;
    int y = real_round(at.y - (float)font->cap_height / 2);
    if (style.has_backing)
        overlay_fill(overlay,
                     box_inset(box_of((Rect){x, y, width, font->cap_height}),
                               -(float)real_round(3 * overlay->scale)),
                     color_fade(BACKING, (float)(style.color >> 24) / 255));
    add_text(overlay, x, y, style.size, style.color, text);
    return (float)width;
}

void overlay_text_within(Overlay *overlay, Point at, TextStyle style, float width,
                         const char *text) {
    const Font *font = &overlay->fonts[style.size];
    char cut[200];
    const char *dots = str_copy(cut, sizeof cut, text) ? "" : "...";
    while (*cut && (float)(font_width(font, cut) + font_width(font, dots)) > width) {
        str_copy(cut, strlen(cut), text);
        dots = "...";
    }
    overlay_text(overlay, at, style, "%s%s", cut, dots);
}

float overlay_paragraph(Overlay *overlay, Point at, TextStyle style, float width, int lines,
                        const char *text) {
    const Font *font = &overlay->fonts[style.size];
    for (; *text && lines > 0; lines--) {
        char line[200];
        bool is_whole = str_copy(line, sizeof line, text);
        char *space;
        while (lines > 1 && (!is_whole || (float)font_width(font, line) > width) &&
               (space = strrchr(line, ' '))) {
            *space = '\0';
            is_whole = true;
        }
        overlay_text_within(overlay, at, style, width, line);
        text += strlen(line);
        text += *text == ' ';
        at.y += 1.75f * (float)font->cap_height;
    }
    return at.y;
}

void overlay_picture(Overlay *overlay, Box box, GfxTexture texture, int turn) {
    overlay_end(overlay);
    GfxVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Point at = box_point(box, CORNERS[i].x, CORNERS[i].y);
        Point uv = CORNERS[(i + 4 - turn) % 4];
        corners[i] =
            (GfxVertex){.position = {at.x, at.y, 0}, .color = 0xFFFFFFFF, .uv = {uv.x, uv.y}};
    }
    batch_quad(&overlay->batch, corners);
    batch_flush(&overlay->batch, overlay->gfx, (GfxDraw){.textures = {texture}});
}
