// gauges/mech/gauges.h: the parts of MECH_GAUGES that have files of their own.
#pragma once

#include "gauges/games.h"

// The map as the radar shows it beneath the contacts.
const struct Chart *mech_radar_chart(const Catalog *catalog, Arena *arena);
GAUGE_DRAW(mech_radar_draw);

void mech_hud_draw(const Hud *hud);
void mech_hud_draw_sight(const Hud *hud);
void mech_hud_draw_banner(const Hud *hud);
