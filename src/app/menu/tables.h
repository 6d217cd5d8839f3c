// app/menu/tables.h: the tables that the pause, debrief and help pages show.
#pragma once

#include "app/desktop/desktop.h"
#include "sim/ranking.h"

// The standings, under a heading and above a footer. `winner` is NULL while the mission runs.
void page_standings(Overlay *overlay, const DesktopFrame *frame, int middle_x, const char *heading,
                    const char *footer, const Leader *winner);

// Every binding, with what it does.
void page_controls(Overlay *overlay, const DesktopFrame *frame);
