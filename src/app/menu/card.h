// app/menu/card.h: a dark panel of text, in the space to the right of a menu's column.
#pragma once

#include "app/menu/menu.h"

enum { CARD_WIDTH = 700 };

// Places on it are in the units of a 1280x720 window, from its top left.
typedef struct {
    Menu *menu;
    Point origin;
} Card;

// Call these between menu_begin and menu_end.
Card card_begin(Menu *menu, const Layout *layout, float top, float height, const char *heading);
Box card_box(const Card *card, float x, float y, float width, float height);
void card_text(const Card *card, float x, float y, float width, uint32_t color, const char *text);
