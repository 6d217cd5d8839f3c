#include "gauges/screens.h"

#include <string.h>

#include "base/str.h"
#include "controls/input.h"
#include "gauges/canvas.h"
#include "gfx/color.h"

#define PHOSPHOR_OFF 0xFF020C06u
#define PHOSPHOR_ON 0xFF48F078u

const char *const SCREEN_NAMES[] = {"upper-left", "upper-center", "upper-right",
                                    "lower-left", "lower-right",  "radar"};

static const struct {
    Plane plane, other_plane;
    int first_button;
} SCREENS[SCREEN_COUNT] = {
    {PLANE_HEAT, PLANE_HEAT, BUTTON_UPPER_LEFT},  {PLANE_MFD2, PLANE_ENG2, BUTTON_UPPER_CENTER},
    {PLANE_COMM, PLANE_COMM, BUTTON_UPPER_RIGHT}, {PLANE_MFD1, PLANE_ENG1, BUTTON_LOWER_LEFT},
    {PLANE_MFD3, PLANE_ENG3, BUTTON_LOWER_RIGHT}, {PLANE_SEC, PLANE_OVERLAY, BUTTON_RADAR_LEFT},
};

Screen screen_of_plane(Plane plane) {
    int screen = 0;
    while (screen < SCREEN_RADAR && SCREENS[screen].plane != plane &&
           SCREENS[screen].other_plane != plane)
        screen++;
    return (Screen)screen;
}

Plane screen_usual_plane(Screen screen) {
    return SCREENS[screen].plane;
}

int screen_first_button(Screen screen) {
    return SCREENS[screen].first_button;
}

// The source pixels under one reduced pixel, and the share of each, out of WHOLE.
enum { WHOLE = 256, MOST_TAPS = SCREEN_WIDTH / SCREEN_SMALLEST_WIDTH + 2 };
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

// One row of an MFD: how much of each pixel is lit.
static void reduce_mono(const Planes *planes, Plane plane, const Footprint *rows,
                        const Footprint *columns, int count, const uint32_t *palette,
                        uint32_t *out) {
    uint16_t sums[SCREEN_WIDTH] = {0};
    uint16_t mask = PLANES[plane].mask;
    for (int i = 0; i < rows->count; i++) {
        const uint16_t *pixels = planes->pixels[rows->first + i];
        uint16_t share = rows->shares[i];
        for (int x = 0; x < SCREEN_WIDTH; x++)
            sums[x] = (uint16_t)(sums[x] + (pixels[x] & mask ? share : 0));
    }
    for (int x = 0; x < count; x++) {
        int sum = 0;
        for (int i = 0; i < columns[x].count; i++)
            sum += columns[x].shares[i] * sums[columns[x].first + i];
        out[x] = palette[sum / WHOLE];
    }
}

// One row of the radar. Red and blue are added up side by side in one word, and green in another.
static void reduce_color(const Planes *planes, const Footprint *rows, const Footprint *columns,
                         int count, const uint32_t *palette, uint32_t *out) {
    uint32_t red_blue[SCREEN_WIDTH] = {0};
    uint32_t green[SCREEN_WIDTH] = {0};
    for (int i = 0; i < rows->count; i++) {
        uint32_t colors[SCREEN_WIDTH];
        for (int x = 0; x < SCREEN_WIDTH; x++)
            colors[x] = palette[planes->pixels[rows->first + i][x] & 0xFF];
        uint32_t share = rows->shares[i];
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            red_blue[x] += (colors[x] & 0xFF00FF) * share;
            green[x] += (colors[x] & 0xFF00) * share;
        }
    }
    for (int x = 0; x < count; x++) {
        uint32_t sums[2] = {0};
        for (int i = 0; i < columns[x].count; i++) {
            sums[0] += (red_blue[columns[x].first + i] / WHOLE & 0xFF00FF) * columns[x].shares[i];
            sums[1] += (green[columns[x].first + i] / WHOLE & 0xFF00) * columns[x].shares[i];
        }
        out[x] = 0xFF000000u | (sums[0] / WHOLE & 0xFF00FF) | (sums[1] / WHOLE & 0xFF00);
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
    Footprint columns[SCREEN_WIDTH];
    for (int x = 0; x < area.width; x++)
        columns[x] = footprint(area.x + x, width, SCREEN_WIDTH);
    for (int y = area.y; y < area.y + area.height; y++, out += area.width) {
        Footprint rows = footprint(y, height, SCREEN_HEIGHT);
        if (plane == PLANE_SEC)
            reduce_color(planes, &rows, columns, area.width, palette, out);
        else
            reduce_mono(planes, plane, &rows, columns, area.width, palette, out);
    }
}

Rect screen_reduced_area(Rect area, int width, int height) {
    int left = area.x * width / SCREEN_WIDTH;
    int top = area.y * height / SCREEN_HEIGHT;
    int right = ((area.x + area.width) * width + SCREEN_WIDTH - 1) / SCREEN_WIDTH;
    int bottom = ((area.y + area.height) * height + SCREEN_HEIGHT - 1) / SCREEN_HEIGHT;
    return (Rect){left, top, right - left, bottom - top};
}

Image screen_picture(const Planes *planes, Plane plane, Arena *arena) {
    Image lying = image_make(arena, SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_reduce(planes, plane, SCREEN_WIDTH, SCREEN_HEIGHT,
                  (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, lying.pixels);
    if (!plane_is_portrait(plane))
        return lying;
    Image upright = image_make(arena, SCREEN_HEIGHT, SCREEN_WIDTH);
    for (int y = 0; y < upright.height; y++)
        for (int x = 0; x < upright.width; x++)
            upright.pixels[y * upright.width + x] =
                lying.pixels[(SCREEN_HEIGHT - 1 - x) * SCREEN_WIDTH + y];
    return upright;
}

const SpanOrder USUAL_SPAN_ORDER = {{SCREEN_UPPER_LEFT, SCREEN_UPPER_CENTER, SCREEN_UPPER_RIGHT,
                                     SCREEN_LOWER_LEFT, SCREEN_LOWER_RIGHT, NONE}};

bool span_order_parse(const char *text, SpanOrder *out, Error *error) {
    for (int channel = 0; channel < SPAN_CHANNELS; channel++) {
        char name[64];
        text += strspn(text, ", ");
        size_t length = strcspn(text, ", ");
        str_copy(name, length < sizeof name ? length + 1 : sizeof name, text);
        text += length;
        out->screens[channel] = NONE;
        if (*name && !str_same(name, "none") &&
            !names_choose(NAMES_IN(SCREEN_NAMES, MFD_COUNT), "MFD", name, &out->screens[channel],
                          error))
            return false;
    }
    return !*text || FAIL(error, "a span has only %d channels", SPAN_CHANNELS);
}

Image screen_span(const Planes *planes, const Plane shown[SCREEN_COUNT], SpanOrder order,
                  Arena *arena) {
    Image span = image_make(arena, 2 * SCREEN_WIDTH, SCREEN_HEIGHT);
    uint16_t masks[SPAN_CHANNELS];
    for (int i = 0; i < SPAN_CHANNELS; i++)
        masks[i] = order.screens[i] == NONE ? 0 : PLANES[shown[order.screens[i]]].mask;
    for (int row = 0; row < 2 * SCREEN_HEIGHT; row++) { // Of each half in turn.
        const uint16_t *pixels = planes->pixels[row / 2];
        const uint16_t *mask = masks + 3 * (row % 2);
        uint32_t *out = span.pixels + row * SCREEN_WIDTH;
        for (int x = 0; x < SCREEN_WIDTH; x++)
            out[x] = 0xFF000000u | (pixels[x] & mask[0] ? 0xFF0000u : 0) |
                     (pixels[x] & mask[1] ? 0xFF00u : 0) | (pixels[x] & mask[2] ? 0xFFu : 0);
    }
    return span;
}

// Each name is on a line of its own, so that three can be read in one half of a span.
void screens_draw_test_pattern(Planes *planes, Plane shown[SCREEN_COUNT]) {
    Arena scratch = {0};
    Font font;
    font_build(&font, 3 * TYPE_HEIGHT / 2, 0.9f, &scratch);
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        bool is_radar = screen == SCREEN_RADAR;
        Rect all = {0, 0, is_radar ? SCREEN_HEIGHT : SCREEN_WIDTH,
                    is_radar ? SCREEN_WIDTH : SCREEN_HEIGHT};
        Canvas canvas = {planes, shown[screen] = screen_usual_plane(screen), all, &font, 0};
        Pixel middle = {all.width / 2, all.height / 2};
        canvas_clear(&canvas);
        canvas_frame(&canvas, all, INK_WHITE);
        canvas_arc(&canvas, middle, 230 - STROKE, 230, 0, 360, INK_GREEN);
        canvas_polygon(&canvas, (Pixel[]){{middle.x, 20}, {middle.x + 30, 70}, {middle.x - 30, 70}},
                       3, INK_AMBER);
        canvas_text(
            &canvas,
            (Rect){0, middle.y - 30 + (is_radar ? 0 : 70 * ((int)screen % 3 - 1)), all.width, 60},
            ALIGN_CENTER, INK_WHITE, "%s", SCREEN_NAMES[screen]);
    }
    arena_free(&scratch);
}
