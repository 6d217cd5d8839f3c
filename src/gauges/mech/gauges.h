// gauges/mech/gauges.h: the parts of MECH_GAUGES that have files of their own.
#pragma once

#include "gauges/games.h"
#include "gauges/mech/outline.h"

// Lit text is dark on a bright ground.
void mech_draw_tag(Canvas *canvas, Rect area, Align align, bool is_lit, const char *text);

// Each zone is filled as high as it has armour left.
void mech_draw_outline(Canvas *canvas, const View *view, int pilot, OutlineSide side, Rect area);

GAUGE_DRAW(mech_loop_draw);
GAUGE_DRAW(mech_reactor_draw);

GAUGE_DRAW(mech_selector_draw);
GAUGE_DRAW(mech_target_draw);

// The map as the radar shows it beneath the contacts.
const struct Chart *mech_radar_chart(const Catalog *catalog, Arena *arena);
GAUGE_DRAW(mech_radar_draw);

void mech_hud_draw(const Hud *hud);
void mech_hud_draw_status(const Hud *hud);
void mech_hud_draw_sight(const Hud *hud);
void mech_hud_draw_banner(const Hud *hud);
void mech_hud_draw_markers(const Hud *hud);

// The way to turn, as an angle round the crosshair.
float mech_hud_bearing_deg(const Hud *hud, Vec3 point);

// Not one that follows the pilot, nor an enemy's that follows a team-mate.
bool mech_marker_is_shown(const View *view, const MarkerView *marker);
