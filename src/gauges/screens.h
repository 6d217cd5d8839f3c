// gauges/screens.h: the six instrument screens, and turning their planes into pictures.
#pragma once

#include "gauges/planes.h"
#include "gfx/image.h"

typedef enum {
    SCREEN_UPPER_LEFT,
    SCREEN_UPPER_CENTER,
    SCREEN_UPPER_RIGHT,
    SCREEN_LOWER_LEFT,
    SCREEN_LOWER_RIGHT,
    SCREEN_RADAR,
    SCREEN_COUNT,
    MFD_COUNT = SCREEN_RADAR,
} Screen;
extern const char *const SCREEN_NAMES[SCREEN_COUNT];

Screen screen_of_plane(Plane plane);

// The plane that it shows unless an engineering page is up.
Plane screen_usual_plane(Screen screen);

int screen_first_button(Screen screen);

// An MFD's top row and then its bottom row; or the radar's left flank and then its right.
enum { SCREEN_MOST_BUTTONS = 12 };
int screen_button_count(Screen screen);
int screen_button(Screen screen, int index);

// Of a value of the screen's plane.
uint32_t screen_color(Screen screen, int value);

enum { SCREEN_SMALLEST_WIDTH = 100 };

// Reduces part of a plane to a picture of the given size, from 100x75 to 640x480, with an area
// filter. `area` is in the reduced picture, and `out` gets just that area. The radar comes out
// lying on its side, as it is in the buffer.
void screen_reduce(const Planes *planes, Plane plane, int width, int height, Rect area,
                   uint32_t *out);

// The part of a reduced picture that a part of the buffer touches.
Rect screen_reduced_area(Rect area, int width, int height);

// A whole screen, upright.
Image screen_picture(const Planes *planes, Plane plane, Arena *arena);

// Which MFD is in the red, green and blue of a span's left half, and then of its right; or NONE.
enum { SPAN_CHANNELS = 6 };
typedef struct {
    int screens[SPAN_CHANNELS];
} SpanOrder;

extern const SpanOrder USUAL_SPAN_ORDER;

// Six names of MFDs or `none`, between commas or spaces. Those left off the end are none.
bool span_order_parse(const char *text, SpanOrder *out, Error *error);

// The five MFDs as a pod drives them, at 1280x480. `shown` is each screen's plane.
Image screen_span(const Planes *planes, const Plane shown[SCREEN_COUNT], SpanOrder order,
                  Arena *arena);

// Replaces every screen's usual plane with a pattern that names it and shows which way is up.
void screens_draw_test_pattern(Planes *planes, Plane shown[SCREEN_COUNT]);
