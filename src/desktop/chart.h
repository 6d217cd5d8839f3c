// desktop/chart.h: a square of a mech map from above, with north up: for a briefing, and for one
// who is writing a mission.
//
//     chart_prepare(&chart, gfx, map, center, half_m);  // Outside overlay_begin and overlay_end.
//     chart_draw(&chart, overlay, box);
//     overlay_text(overlay, chart_point(&chart, box, nav.position), ...);
#pragma once

#include "gfx/image.h"
#include "gfx/overlay.h"
#include "view/view.h"

// A zeroed one is empty.
typedef struct {
    Gfx *gfx;
    GfxTexture texture;
    Vec3 center;
    float half_m;
} MapChart;

// The ground, as a square picture of so many pixels across.
Image chart_paint(const Map *map, Vec3 center, float half_m, int side, Arena *arena);

// It paints the ground only if the square has changed. A chart is always of the same map.
void chart_prepare(MapChart *chart, Gfx *gfx, const Map *map, Vec3 center, float half_m);
void chart_close(MapChart *chart);

// The ground, and a grid that is numbered in the metres of the map's file.
void chart_draw(const MapChart *chart, Overlay *overlay, Box box);

Point chart_point(const MapChart *chart, Box box, Vec3 point);

// A ring with its name.
void chart_draw_place(const MapChart *chart, Overlay *overlay, Box box, const MarkerView *place);

// A living pilot as the viewer knows them: a friend or an enemy, and a mech or a machine. The label
// may be NULL.
void chart_draw_pilot(const MapChart *chart, Overlay *overlay, Box box, const View *view, int pilot,
                      const char *label);
