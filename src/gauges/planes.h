// gauges/planes.h: all six instrument screens are bit planes of one 640x480 16-bit buffer.
#pragma once

#include "gfx/gfx.h"

enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 480 };

typedef enum {
    PLANE_SEC,     // The radar: a palette index. It is mounted in portrait.
    PLANE_OVERLAY, // The top two bits of that, which hide the other six.
    PLANE_MFD1,
    PLANE_ENG1,
    PLANE_MFD2,
    PLANE_ENG2,
    PLANE_MFD3,
    PLANE_ENG3,
    PLANE_HEAT,
    PLANE_COMM,
    PLANE_COUNT,
} Plane;

typedef struct {
    const char *name;
    uint16_t mask;
    int shift; // Of the mask's lowest bit.
} PlaneInfo;
extern const PlaneInfo PLANES[PLANE_COUNT];

static inline bool plane_is_portrait(Plane plane) {
    return plane <= PLANE_OVERLAY;
}

typedef struct {
    uint16_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
    Rect dirty[PLANE_COUNT]; // What has been drawn on since its screen last looked.
} Planes;

// Sets an area of one plane, and leaves the others alone. The area must lie within the buffer.
void planes_fill(Planes *planes, Plane plane, Rect area, int value);

void planes_touch(Planes *planes, Plane plane, Rect area);

// An empty rectangle adds nothing.
Rect rect_union(Rect a, Rect b);
Rect rect_intersection(Rect a, Rect b);

// The radar's palette. Any of them but black is simply "on" on an MFD.
typedef enum {
    INK_BLACK,
    INK_GREEN,
    INK_WHITE,
    INK_AMBER,
    INK_RED,
    INK_BLUE,
    INK_GREY,
    INK_GRID,
    INK_NAMED_COUNT,
    INK_GROUND = 16, // Eight heights, then cliffs, then props;
    INK_CLIFF = 24,
    INK_PROP,
    INK_IN_WEDGE = 16, // add this to any of those ten, for a brighter one.
} Ink;
extern const char *const INK_NAMES[INK_NAMED_COUNT];

uint32_t ink_color(int index);
