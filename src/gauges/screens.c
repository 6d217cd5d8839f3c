#include "gauges/screens.h"

#include "controls/input.h"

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

// The source pixels under one reduced pixel. Its edges are in 1/16ths of a source pixel.
enum { SUBPIXELS = 16 };
typedef struct {
    int start, end;
} Footprint;

static Footprint footprint(int index, int reduced_size, int full_size) {
    return (Footprint){index * full_size * SUBPIXELS / reduced_size,
                       (index + 1) * full_size * SUBPIXELS / reduced_size};
}

static int overlap(Footprint span, int pixel) {
    return int_min(span.end, (pixel + 1) * SUBPIXELS) - int_max(span.start, pixel * SUBPIXELS);
}

// Red, green and blue side by side, with room to add up 8,000 of them.
enum { LANE = 21 };
static uint64_t widen(uint32_t color) {
    return (uint64_t)(color >> 16 & 0xFF) << 2 * LANE | (uint64_t)(color >> 8 & 0xFF) << LANE |
           (color & 0xFF);
}

static uint32_t narrow(uint64_t sum, int weight) {
    uint64_t scale = ((1u << 24) + (uint32_t)weight - 1) / (uint32_t)weight;
    uint32_t color = 0xFF;
    for (int lane = 2; lane >= 0; lane--)
        color = color << 8 | (uint32_t)((sum >> lane * LANE & ((1u << LANE) - 1)) * scale >> 24);
    return color;
}

void screen_reduce(const Planes *planes, Plane plane, int width, int height, Rect area,
                   uint32_t *out) {
    uint64_t palette[256] = {widen(PHOSPHOR_OFF), widen(PHOSPHOR_ON)};
    for (int i = 0; plane == PLANE_SEC && i < COUNT_OF(palette); i++)
        palette[i] = widen(ink_color(i));
    int shift = PLANES[plane].shift;
    int bits = PLANES[plane].mask >> shift;
    Footprint columns[SCREEN_WIDTH];
    for (int x = 0; x < area.width; x++)
        columns[x] = footprint(area.x + x, width, SCREEN_WIDTH);
    int first = footprint(area.x, width, SCREEN_WIDTH).start / SUBPIXELS;
    int end = (footprint(area.x + area.width - 1, width, SCREEN_WIDTH).end - 1) / SUBPIXELS + 1;

    for (int y = area.y; y < area.y + area.height; y++) {
        // First add up the rows under this one, and then the columns under each pixel.
        uint64_t sums[SCREEN_WIDTH] = {0};
        Footprint rows = footprint(y, height, SCREEN_HEIGHT);
        for (int row = rows.start / SUBPIXELS; row * SUBPIXELS < rows.end; row++) {
            uint64_t weight = (uint64_t)overlap(rows, row);
            for (int x = first; x < end; x++)
                sums[x] += weight * palette[planes->pixels[row][x] >> shift & bits];
        }
        for (int x = 0; x < area.width; x++) {
            Footprint span = columns[x];
            uint64_t sum = 0;
            for (int column = span.start / SUBPIXELS; column * SUBPIXELS < span.end; column++)
                sum += (uint64_t)overlap(span, column) * sums[column];
            *out++ = narrow(sum, (rows.end - rows.start) * (span.end - span.start));
        }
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

Image screen_span(const Planes *planes, const Plane shown[SCREEN_COUNT], Arena *arena) {
    Image span = image_make(arena, 2 * SCREEN_WIDTH, SCREEN_HEIGHT);
    for (int screen = 0; screen < MFD_COUNT; screen++) {
        uint32_t channel = 0xFF0000u >> (8 * (screen % 3));
        int left = screen / 3 * SCREEN_WIDTH;
        for (int y = 0; y < SCREEN_HEIGHT; y++)
            for (int x = 0; x < SCREEN_WIDTH; x++)
                if (planes->pixels[y][x] & PLANES[shown[screen]].mask)
                    span.pixels[y * span.width + left + x] |= channel;
    }
    return span;
}
