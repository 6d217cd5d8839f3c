#include "desktop/phosphor.h"

#include "gauges/planes.h"

#define GLASS 0x020705u // At its brightest it has three times this.

static uint32_t eighth_of(uint32_t color) {
    return color >> 3 & 0x1F1F1F;
}

// In each channel, up to 255.
static uint32_t add_light(uint32_t a, uint32_t b) {
    uint32_t low = (a & 0x7F7F7F) + (b & 0x7F7F7F);
    uint32_t overflows = ((a & b) | ((a | b) & low)) & 0x808080;
    return 0xFF000000u | (low ^ ((a ^ b) & 0x808080)) | (overflows >> 7) * 255;
}

// From 0 at either edge to 256 in the middle.
static uint32_t bulge(int place, int size) {
    return (uint32_t)(1024 * place * (size - place) / (size * size));
}

void phosphor_apply(const uint32_t *pixels, Rect from, Rect to, int width, int height,
                    uint32_t *restrict out) {
    uint32_t glasses[SCREEN_WIDTH];
    uint32_t row[SCREEN_WIDTH + 2];
    for (int x = 0; x < to.width; x++)
        glasses[x] = 3 * bulge(to.x + x, width);
    for (int y = to.y; y < to.y + to.height; y++, out += to.width) {
        const uint32_t *own = pixels + (y - from.y) * from.width + to.x - from.x;
        const uint32_t *above = y > from.y ? own - from.width : own;
        const uint32_t *below = y + 1 < from.y + from.height ? own + from.width : own;
        uint32_t strength = bulge(y, height) / (y % 2 ? 2 : 1);
        row[0] = own[to.x > from.x ? -1 : 0];
        row[to.width + 1] = own[to.x + to.width < from.x + from.width ? to.width : to.width - 1];
        for (int x = 0; x < to.width; x++)
            row[x + 1] = own[x];
        for (int x = 0; x < to.width; x++) {
            uint32_t halo = eighth_of(row[x]) + eighth_of(row[x + 2]) + eighth_of(above[x]) +
                            eighth_of(below[x]);
            uint32_t glass = glasses[x] * strength >> 8;
            uint32_t lit = own[x] - eighth_of(own[x]) * (y % 2 ? 2 : 1);
            out[x] = add_light(lit, (halo >> 1 & 0x7F7F7F) +
                                        (((GLASS & 0xFF00FF) * glass >> 8 & 0xFF00FF) |
                                         ((GLASS & 0xFF00) * glass >> 8 & 0xFF00)));
        }
    }
}
