// gfx/overlay.h: flat drawing over a frame: boxes, lines, text and pictures, in pixels.
//
// overlay_open it once on a device. Then, within each of the device's frames:
//
//     overlay_set_scale(&overlay, (float)area.height / 720);
//     overlay_begin(&overlay, area);
//     overlay_fill(&overlay, (Box){10, 10, 200, 40}, 0xC0000000);
//     overlay_text(&overlay, (Point){20, 30}, (TextStyle){.color = 0xFFFFFFFF}, "%d km/h", speed);
//     overlay_end(&overlay);
//
// Later drawing covers earlier. Colours are 0xAARRGGBB.
#pragma once

#include "gfx/batch.h"
#include "gfx/font.h"

typedef enum { TEXT_TINY, TEXT_SMALL, TEXT_MEDIUM, TEXT_BIG, TEXT_LARGE, TEXT_SIZES } TextSize;

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, width, height;
} Box;

typedef struct {
    Gfx *gfx;
    Arena arena, font_arena;
    Batch plates, batch;
    float scale; // Of the type: 1 suits a window 720 pixels tall.
    Font fonts[TEXT_SIZES];
    Point *places[TEXT_SIZES]; // Of each glyph in the atlas. 0, 0 until it is first drawn.
    GfxTexture atlas;
    int atlas_size;
    Rect atlas_row; // What has been filled of its last row.
    bool is_atlas_full;
} Overlay;

void overlay_open(Overlay *overlay, Gfx *gfx);
void overlay_close(Overlay *overlay);

// Call it in every frame, outside begin and end.
void overlay_set_scale(Overlay *overlay, float scale);

// Drawing keeps inside the area, but positions are still those of the whole frame.
void overlay_begin(Overlay *overlay, Rect area);
void overlay_end(Overlay *overlay);

// An opaque box, shaded from top to bottom, that lies beneath all the other kinds of drawing.
// Without a GPU it costs a fraction of a fill.
void overlay_plate(Overlay *overlay, Box box, uint32_t top, uint32_t bottom);

void overlay_fill(Overlay *overlay, Box box, uint32_t color);
void overlay_frame(Overlay *overlay, Box box, float width, uint32_t color);
void overlay_triangle(Overlay *overlay, Point a, Point b, Point c, uint32_t color);
void overlay_line(Overlay *overlay, Point from, Point to, float width, uint32_t color);

// Angles are anticlockwise from straight up.
void overlay_arc(Overlay *overlay, Point center, float radius, float from_deg, float to_deg,
                 float width, uint32_t color);
Point point_around(Point center, float radius, float degrees);

typedef struct {
    TextSize size;
    uint32_t color;
    Align align;
    bool has_backing; // A dark, see-through box behind it.
} TextStyle;

// `at` is level with the middle of the capitals. Gives the width.
float overlay_text(Overlay *overlay, Point at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4);

// The same, cut short with dots if it is wider than `width`.
void overlay_text_within(Overlay *overlay, Point at, TextStyle style, float width,
                         const char *text);

// The same, wrapped into at most so many lines. Gives the level of the line after them.
float overlay_paragraph(Overlay *overlay, Point at, TextStyle style, float width, int lines,
                        const char *text);

// An opaque picture, turned clockwise by so many quarters.
void overlay_picture(Overlay *overlay, Box box, GfxTexture texture, int turn);

static inline Box box_of(Rect rect) {
    return (Box){(float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height};
}

static inline Box box_inset(Box box, float margin) {
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

// A point in a box, by fractions of its width and height.
static inline Point box_point(Box box, float across, float down) {
    return (Point){box.x + box.width * across, box.y + box.height * down};
}
