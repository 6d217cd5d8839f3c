#include "gauges/screens.h"

#include <string.h>

#include "base/str.h"
#include "controls/input.h"
#include "gauges/canvas.h"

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

int screen_button_count(Screen screen) {
    return screen == SCREEN_RADAR ? SCREEN_MOST_BUTTONS : 8;
}

int screen_button(Screen screen, int index) {
    int flank = SCREEN_MOST_BUTTONS / 2;
    return screen == SCREEN_RADAR && index >= flank ? BUTTON_RADAR_RIGHT + index - flank
                                                    : screen_first_button(screen) + index;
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

const SpanOrder USUAL_SPAN_ORDER = {.screens = {SCREEN_UPPER_LEFT, SCREEN_UPPER_CENTER,
                                                SCREEN_UPPER_RIGHT, SCREEN_LOWER_LEFT,
                                                SCREEN_LOWER_RIGHT, NONE}};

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
        shown[screen] = screen_usual_plane(screen);
        Canvas canvas = {.planes = planes, .plane = shown[screen], .place = all, .font = &font};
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
