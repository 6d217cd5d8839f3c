// ui/menu_draw.h: drawing a menu, and the pieces that pages draw with.
#pragma once

#include "desktop/console.h"
#include "ui/menu.h"

#define UI_GREEN 0xFF70F090u
#define UI_RED 0xFFFF5040u
#define UI_DIM 0xFF5C6870u
#define UI_PANEL 0xE00A0E12u // Dark, and a little see-through.

// The first begins the overlay, and draws the column and its rows. The second draws the help under
// them, and ends it. A page draws in between.
void menu_draw_rows(const PageCanvas *canvas, const Menu *menu);
void menu_draw_help(const PageCanvas *canvas, const Menu *menu, const char *notice);

static inline TextStyle text_left(TextSize size, uint32_t color) {
    return (TextStyle){.size = size, .color = color, .align = ALIGN_LEFT};
}

static inline TextStyle text_centered(TextSize size, uint32_t color) {
    return (TextStyle){.size = size, .color = color, .align = ALIGN_CENTER};
}

static inline TextStyle text_right(TextSize size, uint32_t color) {
    return (TextStyle){.size = size, .color = color, .align = ALIGN_RIGHT};
}

// From the units of a 1280x720 window, and the column's top left, to pixels.
static inline Point page_point(const PageCanvas *canvas, float x, float y) {
    return column_point(&canvas->column, x, y);
}

// In pixels, of the space between the column and the window's right edge.
float page_free_middle_x(const PageCanvas *canvas);

// Wrapped to a width in pixels, in at most so many lines, and with a capital to start.
void page_draw_paragraph(const PageCanvas *canvas, Point at, TextStyle style, float width,
                         int lines, const char *text);

// The same, between the margins of a column of the usual width.
void page_draw_words(const PageCanvas *canvas, float top, TextStyle style, int lines,
                     const char *text);

// `filled` is from 0 to 1.
void page_draw_bar(const PageCanvas *canvas, Box box, float filled);
