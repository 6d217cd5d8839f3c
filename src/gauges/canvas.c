#include "gauges/canvas.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/str.h"

static void sign(Canvas *canvas, int a, int b, int c) {
    uint64_t word = (uint64_t)(uint16_t)a << 32 | (uint64_t)(uint16_t)b << 16 | (uint16_t)c;
    canvas->signature = (canvas->signature ^ word) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    canvas->signature ^= canvas->signature >> 29;
}

// The radar lies on its left side in the buffer.
static Rect in_buffer(const Canvas *canvas, Rect area) {
    area.x += canvas->place.x;
    area.y += canvas->place.y;
    if (!plane_is_portrait(canvas->plane))
        return area;
    return (Rect){area.y, SCREEN_HEIGHT - area.x - area.width, area.height, area.width};
}

static void paint(Canvas *canvas, Rect area, int ink) {
    area = rect_intersection(area, canvas_bounds(canvas));
    if (area.width > 0)
        planes_fill(canvas->planes, canvas->plane, in_buffer(canvas, area),
                    plane_is_portrait(canvas->plane) ? ink : ink != INK_BLACK);
}

void canvas_clear(Canvas *canvas) {
    paint(canvas, canvas_bounds(canvas), INK_BLACK);
    planes_touch(canvas->planes, canvas->plane, in_buffer(canvas, canvas_bounds(canvas)));
}

void canvas_fill(Canvas *canvas, Rect area, int ink) {
    if (canvas->planes) {
        paint(canvas, area, ink);
        return;
    }
    sign(canvas, area.x, area.y, ink);
    sign(canvas, area.width, area.height, 0);
}

void canvas_frame(Canvas *canvas, Rect area, int ink) {
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, STROKE}, ink);
    canvas_fill(canvas, (Rect){area.x, area.y + area.height - STROKE, area.width, STROKE}, ink);
    canvas_fill(canvas, (Rect){area.x, area.y, STROKE, area.height}, ink);
    canvas_fill(canvas, (Rect){area.x + area.width - STROKE, area.y, STROKE, area.height}, ink);
}

// Fills the pixels whose centres lie inside. Only x and y of the corners count.
static void paint_convex(Canvas *canvas, const Vec3 *corners, int count, int ink) {
    float top = corners[0].y;
    float bottom = top;
    for (int i = 1; i < count; i++) {
        top = real_min(top, corners[i].y);
        bottom = real_max(bottom, corners[i].y);
    }
    int last_row = int_min(real_round(bottom), canvas->place.height);
    for (int row = int_max(real_round(top), 0); row < last_row; row++) {
        float y = (float)row + 0.5f;
        float left = 1e6f;
        float right = -1e6f;
        for (int i = 0; i < count; i++) {
            Vec3 a = corners[i];
            Vec3 b = corners[(i + 1) % count];
            if ((a.y <= y) == (b.y <= y))
                continue;
            float x = real_lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
            left = real_min(left, x);
            right = real_max(right, x);
        }
        paint(canvas, (Rect){real_round(left), row, real_round(right) - real_round(left), 1}, ink);
    }
}

static Vec3 as_vec3(Pixel pixel) {
    return (Vec3){(float)pixel.x, (float)pixel.y, 0};
}

void canvas_polygon(Canvas *canvas, const Pixel *corners, int count, int ink) {
    Vec3 points[8] = {0};
    for (int i = 0; i < count; i++) {
        sign(canvas, corners[i].x, corners[i].y, ink);
        points[i] = as_vec3(corners[i]);
    }
    if (canvas->planes)
        paint_convex(canvas, points, count, ink);
}

void canvas_line(Canvas *canvas, Pixel from, Pixel to, int width, int ink) {
    sign(canvas, from.x, from.y, width);
    sign(canvas, to.x, to.y, ink);
    if (!canvas->planes)
        return;
    Vec3 a = as_vec3(from);
    Vec3 b = as_vec3(to);
    Vec3 side = vec3_scale(vec3_unit((Vec3){a.y - b.y, b.x - a.x, 0}), (float)width / 2);
    paint_convex(
        canvas,
        (Vec3[]){vec3_add(a, side), vec3_add(b, side), vec3_sub(b, side), vec3_sub(a, side)}, 4,
        ink);
}

static Vec3 around(Pixel center, int radius, float clockwise_deg) {
    return vec3_along(as_vec3(center), (Vec3){sin_deg(clockwise_deg), -cos_deg(clockwise_deg), 0},
                      (float)radius);
}

Pixel pixel_around(Pixel center, int radius, float clockwise_deg) {
    Vec3 point = around(center, radius, clockwise_deg);
    return (Pixel){real_round(point.x), real_round(point.y)};
}

void canvas_arc(Canvas *canvas, Pixel center, int inner, int outer, int from_deg, int to_deg,
                int ink) {
    sign(canvas, center.x, center.y, ink);
    sign(canvas, inner, outer, from_deg);
    sign(canvas, to_deg, 0, 0);
    int step = outer > 100 ? 6 : 12;
    for (int start = from_deg; canvas->planes && start < to_deg; start += step) {
        float a = (float)start;
        float b = (float)int_min(start + step, to_deg);
        paint_convex(canvas,
                     (Vec3[]){around(center, inner, a), around(center, outer, a),
                              around(center, outer, b), around(center, inner, b)},
                     4, ink);
    }
}

// `pen` is the top left of the capital. Running down, the glyph is turned clockwise about it.
static void paint_glyph(Canvas *canvas, const Glyph *glyph, Pixel pen, bool runs_down, int ink) {
    for (int y = 0; y < glyph->height; y++) {
        const uint8_t *row = &glyph->coverage[(ptrdiff_t)y * glyph->width];
        for (int x = 0, length = 0; x < glyph->width; x += length + 1) {
            for (length = 0; x + length < glyph->width && row[x + length] > 96;)
                length++;
            int along = glyph->left + x;
            int below = glyph->top + y;
            paint(canvas,
                  runs_down ? (Rect){pen.x - 1 - below, pen.y + along, 1, length}
                            : (Rect){pen.x + along, pen.y + below, length, 1},
                  ink);
        }
    }
}

static void write_text(Canvas *canvas, Rect area, Align align, bool runs_down, int ink,
                       char *text) {
    int room = runs_down ? area.height : area.width;
    int width = 0;
    for (char *c = text; *c; c++)
        *c = (char)(*c == '_' ? ' ' : str_upper(*c));
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        int advance = font_next(canvas->font, &next)->advance;
        if (width + advance > room)
            break;
        width += advance;
    }
    int along = (room - width) * (int)align / 2;
    int cap_height = canvas->font->cap_height;
    for (const char *next = text; next < end;) {
        const Glyph *glyph = font_next(canvas->font, &next);
        Pixel pen = runs_down ? (Pixel){area.x + (area.width + cap_height) / 2, area.y + along}
                              : (Pixel){area.x + along, area.y + (area.height - cap_height) / 2};
        sign(canvas, pen.x, pen.y, (int)(glyph - canvas->font->glyphs) << 5 ^ ink);
        if (canvas->planes)
            paint_glyph(canvas, glyph, pen, runs_down, ink);
        along += glyph->advance;
    }
}

void canvas_text(Canvas *canvas, Rect area, Align align, int ink, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_text(canvas, area, align, false, ink, text);
}

void canvas_text_down(Canvas *canvas, Rect area, int ink, const char *text) {
    char copy[128];
    str_copy(copy, sizeof copy, text);
    write_text(canvas, area, ALIGN_CENTER, true, ink, copy);
}
