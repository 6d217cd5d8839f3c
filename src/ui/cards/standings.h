// ui/cards/standings.h: the table of scores, beside the pause page and the debrief.
#pragma once

#include "ui/menu.h"

enum { STANDINGS_MOST_ROWS = 16 };

typedef struct {
    const char *heading, *footer;
    const Leader *winner; // NULL while the mission runs.
    int most_rows;
    float top; // As a framed card's.
} StandingsDesc;

// For a page's `draw_over`.
void standings_draw(const PageCanvas *canvas, const StandingsDesc *desc);

// That it would need to show every team and pilot.
int standings_row_count(const View *view);
