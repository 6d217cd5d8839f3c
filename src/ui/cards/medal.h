// ui/cards/medal.h: a medal, as the pages show it.
#pragma once

#include "ui/menu.h"

// "Bronze", "Silver" or "Gold".
const char *medal_title(Medal medal);
uint32_t medal_color(Medal medal);

// On its ribbon, and `radius` pixels across its half. With none it is an empty ring.
void medal_draw(Overlay *overlay, Point center, float radius, Medal medal);

// The same, at the right end of a row.
void medal_draw_on_row(const PageCanvas *canvas, int number, Medal medal);
