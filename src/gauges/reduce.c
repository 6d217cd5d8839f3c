// A plane as colours, at full size or made smaller with an area filter.
#include "gauges/screens.h"

#include "gauges/canvas.h"
#include "gfx/color.h"

#define PHOSPHOR_OFF 0xFF020C06u
#define PHOSPHOR_ON 0xFF48F078u

// The source pixels under one reduced pixel, and the share of each, out of WHOLE.
enum { WHOLE = 256, USUAL_TAPS = 4, MOST_TAPS = SCREEN_WIDTH / SCREEN_SMALLEST_WIDTH + 2 };
typedef struct {
    int first, count;
    uint16_t shares[MOST_TAPS];
} Footprint;

static Footprint footprint(int index, int reduced_size, int full_size) {
    // In units of 1/reduced_size of a source pixel, so that every edge is a whole number.
    int start = index * full_size;
    Footprint result = {.first = start / reduced_size};
    for (int given = 0; given < WHOLE; result.count++) {
        int covered = int_min((result.first + result.count + 1) * reduced_size - start, full_size);
        result.shares[result.count] = (uint16_t)(covered * WHOLE / full_size - given);
        given += result.shares[result.count];
    }
    return result;
}

// Of the reduced area. All have as many taps, some of them empty, so that the loop is predictable.
typedef struct {
    Footprint items[SCREEN_WIDTH];
    int count, taps;
    int left, right; // The source pixels under them all.
} Columns;

static void find_columns(Rect area, int width, Columns *out) {
    out->count = area.width;
    out->taps = out->left = out->right = 0;
    for (int x = 0; x < area.width; x++) {
        const Footprint *column = &out->items[x];
        out->items[x] = footprint(area.x + x, width, SCREEN_WIDTH);
        out->taps = int_max(out->taps, column->count);
        out->left = out->items[0].first;
        out->right = column->first + column->count;
    }
}

// One row of an MFD: how much of each pixel is lit.
static void reduce_mono(const Planes *planes, Plane plane, const Footprint *rows,
                        const Columns *columns, const uint32_t *palette, uint32_t *restrict out) {
    uint16_t sums[SCREEN_WIDTH + MOST_TAPS] = {0};
    uint16_t mask = PLANES[plane].mask;
    for (int i = 0; i < rows->count; i++) {
        const uint16_t *pixels = planes->pixels[rows->first + i];
        uint16_t share = rows->shares[i];
        for (int x = columns->left; x < columns->right; x++)
            sums[x] = (uint16_t)(sums[x] + (pixels[x] & mask ? share : 0));
    }
    FOR_EACH(const Footprint, column, columns->items, columns->count) {
        const uint16_t *under = sums + column->first;
        unsigned sum = 0;
        for (int i = 0; i < USUAL_TAPS; i++)
            sum += (unsigned)column->shares[i] * under[i];
        for (int i = USUAL_TAPS; i < columns->taps; i++)
            sum += (unsigned)column->shares[i] * under[i];
        *out++ = palette[sum / WHOLE];
    }
}

// A colour with 16 bits for each channel, so that one multiplication scales all three.
static uint64_t spread(uint32_t color) {
    return (color & 0xFF00FFu) | (uint64_t)(color & 0xFF00u) << 24;
}

// One row of the radar.
static void reduce_color(const Planes *planes, const Footprint *rows, const Columns *columns,
                         const uint64_t *palette, uint32_t *restrict out) {
    const uint64_t channels = spread(0xFFFFFF);
    uint64_t sums[SCREEN_WIDTH + MOST_TAPS] = {0};
    for (int i = 0; i < rows->count; i++) {
        const uint16_t *pixels = planes->pixels[rows->first + i];
        for (int x = columns->left; x < columns->right; x++)
            sums[x] += palette[pixels[x] & 0xFF] * rows->shares[i];
    }
    for (int x = columns->left; x < columns->right; x++)
        sums[x] = sums[x] / WHOLE & channels;
    FOR_EACH(const Footprint, column, columns->items, columns->count) {
        const uint64_t *under = sums + column->first;
        uint64_t sum = 0;
        for (int i = 0; i < USUAL_TAPS; i++)
            sum += under[i] * column->shares[i];
        for (int i = USUAL_TAPS; i < columns->taps; i++)
            sum += under[i] * column->shares[i];
        sum = sum / WHOLE & channels;
        *out++ = 0xFF000000u | (uint32_t)sum | ((uint32_t)(sum >> 24) & 0xFF00);
    }
}

// At full size there is nothing to filter.
static void expand(const Planes *planes, Plane plane, Rect area, const uint32_t *palette,
                   uint32_t *restrict out) {
    uint16_t mask = PLANES[plane].mask;
    for (int y = area.y; y < area.y + area.height; y++, out += area.width) {
        const uint16_t *pixels = planes->pixels[y] + area.x;
        for (int x = 0; plane == PLANE_SEC && x < area.width; x++)
            out[x] = palette[pixels[x] & 0xFF];
        for (int x = 0; plane != PLANE_SEC && x < area.width; x++)
            out[x] = pixels[x] & mask ? PHOSPHOR_ON : PHOSPHOR_OFF;
    }
}

void screen_reduce(const Planes *planes, Plane plane, int width, int height, Rect area,
                   uint32_t *out) {
    uint32_t palette[WHOLE + 1];
    for (int i = 0; i <= WHOLE; i++)
        palette[i] = plane == PLANE_SEC ? ink_color(i % WHOLE)
                                        : color_mix(PHOSPHOR_OFF, PHOSPHOR_ON, (float)i / WHOLE);
    if (width == SCREEN_WIDTH && height == SCREEN_HEIGHT) {
        expand(planes, plane, area, palette, out);
        return;
    }
    uint64_t wide_palette[WHOLE];
    for (int i = 0; i < WHOLE; i++)
        wide_palette[i] = spread(palette[i]);
    Columns columns;
    find_columns(area, width, &columns);
    for (int y = area.y; y < area.y + area.height; y++, out += area.width) {
        Footprint rows = footprint(y, height, SCREEN_HEIGHT);
        if (plane == PLANE_SEC)
            reduce_color(planes, &rows, &columns, wide_palette, out);
        else
            reduce_mono(planes, plane, &rows, &columns, palette, out);
    }
}

Rect screen_reduced_area(Rect area, int width, int height) {
    int left = area.x * width / SCREEN_WIDTH;
    int top = area.y * height / SCREEN_HEIGHT;
    int right = ((area.x + area.width) * width + SCREEN_WIDTH - 1) / SCREEN_WIDTH;
    int bottom = ((area.y + area.height) * height + SCREEN_HEIGHT - 1) / SCREEN_HEIGHT;
    return (Rect){left, top, right - left, bottom - top};
}

uint32_t screen_color(Screen screen, int value) {
    if (screen == SCREEN_RADAR)
        return ink_color(value);
    return value ? PHOSPHOR_ON : PHOSPHOR_OFF;
}
