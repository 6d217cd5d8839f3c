#include "gauges/planes.h"

#include "gfx/color.h"

const PlaneInfo PLANES[] = {
    {"sec", 0x00FF, 0},   {"overlay", 0x00C0, 6}, {"mfd1", 0x0100, 8},  {"eng1", 0x0200, 9},
    {"mfd2", 0x0400, 10}, {"eng2", 0x0800, 11},   {"mfd3", 0x1000, 12}, {"eng3", 0x2000, 13},
    {"heat", 0x4000, 14}, {"comm", 0x8000, 15},
};

const char *const INK_NAMES[] = {"black", "green", "white", "amber", "red", "blue", "grey", "grid"};

void planes_fill(Planes *planes, Plane plane, Rect area, int value) {
    uint16_t keep = (uint16_t)~PLANES[plane].mask;
    uint16_t bits = (uint16_t)(value << PLANES[plane].shift & PLANES[plane].mask);
    for (int y = area.y; y < area.y + area.height; y++) {
        uint16_t *row = &planes->pixels[y][area.x];
        for (int x = 0; x < area.width; x++)
            row[x] = (row[x] & keep) | bits;
    }
}

void planes_touch(Planes *planes, Plane plane, Rect area) {
    planes->dirty[plane] = rect_union(planes->dirty[plane], area);
}

Rect rect_union(Rect a, Rect b) {
    if (a.width <= 0 || a.height <= 0)
        return b;
    if (b.width <= 0 || b.height <= 0)
        return a;
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}

Rect rect_intersection(Rect a, Rect b) {
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    int width = int_min(a.x + a.width, b.x + b.width) - x;
    int height = int_min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

uint32_t ink_color(int index) {
    static const uint32_t NAMED[INK_NAMED_COUNT] = {0xFF03080C, 0xFF58F080, 0xFFF0F6F8, 0xFFFFB838,
                                                    0xFFFF4838, 0xFF58B0FF, 0xFF8296A0, 0xFF2C6272};
    static const Ink OVERLAY[] = {INK_BLACK, INK_AMBER, INK_WHITE, INK_GREY};
    if (index >> PLANES[PLANE_OVERLAY].shift)
        return NAMED[OVERLAY[index >> PLANES[PLANE_OVERLAY].shift]];
    if (index < INK_GROUND)
        return NAMED[index % INK_NAMED_COUNT];
    int shade = INK_GROUND + index % INK_IN_WEDGE;
    uint32_t color = color_mix(0xFF04121A, 0xFF12303C, (float)(shade - INK_GROUND) / 7);
    if (shade >= INK_CLIFF)
        color = shade == INK_CLIFF ? 0xFF24505C : 0xFF54808A;
    return index >= INK_GROUND + INK_IN_WEDGE ? color_mix(color, 0xFF50E090, 0.2f) : color;
}
