// ui/cards/standings.h: the table of scores, beside the pause page and the debrief.
#pragma once

#include "ui/menu.h"

// For a page's `draw_over`. `winner` is NULL while the mission runs.
void standings_draw(const PageCanvas *canvas, const char *heading, const char *footer,
                    const Leader *winner);
