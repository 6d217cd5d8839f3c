#include "desktop/chart.h"

#include "desktop/console.h"
#include "gauges/hud.h"
#include "gfx/color.h"

enum { SIDE = 384 };
#define LOWLAND 0xFF2C4844u
#define HIGHLAND 0xFF6C8468u
#define CLIFF 0xFF141C20u
#define PROP 0xFFB0B8B0u
#define SLIGHT_PROP 0xFF7C9888u // It can be crushed.
#define ENEMY 0xFFFF7848u
#define RELIEF_M 40.0f // From the lowland's colour to the highland's.

static uint32_t ground_color(const Map *map, Vec3 point, float pixel_m) {
    const Terrain *terrain = &map->terrain;
    float light = vec3_dot(terrain_normal(terrain, point), vec3_from_angles(45, 45));
    if (!collide_is_inside(map, point) || collide_is_steep(map, point))
        return color_scale(CLIFF, 1 + real_max(light, 0));
    int prop = collide_find_prop(
        map, point,
        (Body){.radius_m = real_min(pixel_m / 2, MAP_MAX_BODY_RADIUS_M), .height_m = 7});
    if (prop != NONE)
        return map_prop_armor(map, prop) > 0 ? SLIGHT_PROP : PROP;
    float height = (terrain_height(terrain, point) - map->spawns->position.z) / RELIEF_M;
    return color_scale(color_mix(LOWLAND, HIGHLAND, real_fraction(height, -0.5f, 1)),
                       0.15f + 1.2f * light);
}

Image chart_paint(const Map *map, Vec3 center, float half_m, int side, Arena *arena) {
    Image image = image_make(arena, side, side);
    float pixel_m = 2 * half_m / (float)side;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            Vec3 offset = {((float)x + 0.5f) * pixel_m - half_m,
                           half_m - ((float)y + 0.5f) * pixel_m, 0};
            image.pixels[y * side + x] = ground_color(map, vec3_add(center, offset), pixel_m);
        }
    }
    return image;
}

void chart_prepare(MapChart *chart, Gfx *gfx, const Map *map, Vec3 center, float half_m) {
    if (chart->gfx && chart->half_m == half_m && vec3_distance(chart->center, center) == 0)
        return;
    chart_close(chart);
    *chart = (MapChart){.gfx = gfx,
                        .texture =
                            gfx_texture_make(gfx, &(GfxTextureDesc){.width = SIDE, .height = SIDE}),
                        .center = center,
                        .half_m = half_m};
    Arena scratch = {0};
    Image image = chart_paint(map, center, half_m, SIDE, &scratch);
    gfx_texture_update(gfx, chart->texture, (Rect){0, 0, SIDE, SIDE}, image.pixels);
    arena_free(&scratch);
}

void chart_close(MapChart *chart) {
    if (chart->gfx)
        gfx_texture_free(chart->gfx, chart->texture);
    *chart = (MapChart){0};
}

Point chart_point(const MapChart *chart, Box box, Vec3 point) {
    Vec3 share = vec3_scale(vec3_sub(point, chart->center), 0.5f / chart->half_m);
    return box_point(box, 0.5f + share.x, 0.5f - share.y);
}

void chart_draw(const MapChart *chart, Overlay *overlay, Box box) {
    const uint32_t ink = 0x30FFFFFF;
    TextStyle style = {.size = TEXT_TINY, .color = CONSOLE_TEXT, .align = ALIGN_LEFT};
    float margin = 8 * overlay->scale;
    int step_m = chart->half_m > 1000 ? 1000 : (chart->half_m > 450 ? 200 : 100);
    int lines = (int)(WORLD_LIMIT_M / (float)step_m);
    overlay_picture(overlay, box, chart->texture, 0);
    for (int line = -lines; line <= lines; line++) {
        float at_m = (float)(line * step_m);
        Point at = chart_point(chart, box, (Vec3){at_m, at_m, 0});
        if (at.x > box.x + 4 * margin && at.x < box.x + box.width - 4 * margin) {
            overlay_line(overlay, (Point){at.x, box.y}, (Point){at.x, box.y + box.height}, 1, ink);
            overlay_text(overlay, (Point){at.x + 3, box.y + box.height - margin}, style, "%d",
                         line * step_m);
        }
        if (at.y > box.y + 2 * margin && at.y < box.y + box.height - 2 * margin) {
            overlay_line(overlay, (Point){box.x, at.y}, (Point){box.x + box.width, at.y}, 1, ink);
            overlay_text(overlay, (Point){box.x + 3, at.y - margin}, style, "%d", line * step_m);
        }
    }
    overlay_frame(overlay, box, 1, CONSOLE_EDGE);
}

static void draw_name(Overlay *overlay, Point at, uint32_t color, const char *name) {
    overlay_text(overlay, at, hud_text(TEXT_SMALL, color, ALIGN_CENTER), "%s", name);
}

void chart_draw_place(const MapChart *chart, Overlay *overlay, Box box, const MarkerView *place) {
    Point at = chart_point(chart, box, place->position);
    float radius = real_max(place->radius_m * box.width / (2 * chart->half_m), 5 * overlay->scale);
    overlay_arc(overlay, at, radius, 0, 360, 2 * overlay->scale, HUD_PLACE);
    draw_name(overlay, (Point){at.x, at.y - radius - 10 * overlay->scale}, HUD_PLACE, place->label);
}

void chart_draw_pilot(const MapChart *chart, Overlay *overlay, Box box, const View *view, int pilot,
                      const char *label) {
    const MechPose *pose = &view->shared.mech.mechs[pilot].pose;
    Point at = chart_point(chart, box, pose->position);
    float size = 7 * overlay->scale;
    uint32_t color = view->cockpit.is_enemy[pilot] ? ENEMY : HUD_FRIEND;
    if (view_is_machine(view, pilot))
        overlay_fill(overlay, (Box){at.x - size / 2, at.y - size / 2, size, size}, color);
    else
        overlay_triangle(overlay, point_around(at, size, pose->heading_deg),
                         point_around(at, size, pose->heading_deg + 140),
                         point_around(at, size, pose->heading_deg - 140), color);
    if (label)
        draw_name(overlay, (Point){at.x, at.y + 2.4f * size}, color, label);
}
