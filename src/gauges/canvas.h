// gauges/canvas.h: drawing within one gauge's place on one plane.
//
// Positions are whole pixels from the place's top left, as the pilot sees the screen. With no
// planes a canvas draws nothing and only hashes the calls, which shows cheaply whether a gauge
// would look any different.
#pragma once

#include "gauges/planes.h"
#include "gfx/font.h"

// What stays readable on a desktop, where a screen is reduced to two fifths.
enum { TYPE_HEIGHT = 28, STROKE = 3 };

typedef struct {
    int x, y;
} Pixel;

typedef struct {
    Planes *planes;
    Plane plane;
    Rect place;
    const Font *font;
    uint64_t signature;
} Canvas;

// Clears the place, and marks it as changed.
void canvas_clear(Canvas *canvas);

void canvas_fill(Canvas *canvas, Rect area, int ink);
void canvas_frame(Canvas *canvas, Rect area, int ink);
void canvas_line(Canvas *canvas, Pixel from, Pixel to, int width, int ink);

// A convex shape of up to eight corners.
void canvas_polygon(Canvas *canvas, const Pixel *corners, int count, int ink);

// Part of a ring, or with no inner radius of a disc. Degrees are clockwise from the top.
void canvas_arc(Canvas *canvas, Pixel center, int inner, int outer, int from_deg, int to_deg,
                int ink);
Pixel pixel_around(Pixel center, int radius, float clockwise_deg);

// In capitals, level with the middle of the area, and cut at the last letter that fits.
void canvas_text(Canvas *canvas, Rect area, Align align, int ink, const char *format, ...)
    PRINTF_LIKE(5);

// The same, running down the screen, for the strips beside the radar.
void canvas_text_down(Canvas *canvas, Rect area, int ink, const char *text);

static inline Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, canvas->place.width, canvas->place.height};
}

static inline Rect rect_inset(Rect rect, int margin) {
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}
