// gauges/vtv/gauges.h: the parts of VTV_GAUGES that have files of their own.
#pragma once

#include "gauges/games.h"

GAUGE_DRAW(vtv_radar_draw);

void vtv_hud_draw(const Hud *hud);
void vtv_hud_draw_banner(const Hud *hud);
