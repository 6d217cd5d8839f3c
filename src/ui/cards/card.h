// ui/cards/card.h: the dark panels that pages show beside their column, or over everything.
//
// Sizes, and places on a card, are in the units of a 1280x720 window, from the card's top left.
#pragma once

#include "ui/menu_draw.h"

enum { CARD_WIDTH = 700, CARD_MARGIN = 20, CARD_INSIDE = CARD_WIDTH - 2 * CARD_MARGIN };
enum { CARD_LINE = 23 };

typedef struct {
    Overlay *overlay;
    Point origin; // In pixels.
    float scale;
} Card;

// In the space to the right of the column. It is for a page's `draw`.
Card card_beside(const PageCanvas *canvas, float top, float height, const char *heading);

typedef struct {
    int middle_x; // In pixels.
    float top;    // With 0 it is in the middle of the window's height.
    float width, height;
    const char *heading, *footer;
} FramedCardDesc;

// Opaque, with a frame. It is for a page's `draw_over`: it begins the overlay, and the caller ends
// that.
Card card_framed(const PageCanvas *canvas, const FramedCardDesc *desc);

// In pixels: where a framed card goes that is to be beside the column, and not too far from it.
int card_middle_x(const PageCanvas *canvas);

// These two give pixels.
Point card_point(const Card *card, float x, float y);
Box card_box(const Card *card, float x, float y, float width, float height);

// One line, cut short if it is wider than `width`.
void card_text(const Card *card, float x, float y, float width, uint32_t color, const char *text);
