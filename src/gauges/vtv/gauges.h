// gauges/vtv/gauges.h: the parts of VTV_GAUGES that have files of their own.
#pragma once

#include "gauges/games.h"

GAUGE_DRAW(vtv_radar_draw);

void vtv_hud_draw(const Hud *hud);
void vtv_hud_draw_banner(const Hud *hud);
void vtv_hud_draw_tags(const Hud *hud);
bool vtv_hud_draw_trial(const Hud *hud); // Gives whether it is one.

// Of a gap to the ghost: green ahead, and red behind.
uint32_t vtv_hud_gap_color(float gap_s);
