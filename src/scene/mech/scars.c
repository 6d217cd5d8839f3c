#include "scene/mech/scars.h"

#include "base/random.h"

#define PROBE_M 6.0f

// Rays beside the shot's own find the wall's plane, and whether it is flat for so far round. What
// can be broken keeps no marks, as they would be left in the air.
static bool find_wall(const View *view, const Event *event, float radius_m, Ray *out) {
    const Map *map = view->catalog->map;
    Vec3 way = vec3_unit(vec3_sub(event->to, event->from));
    Vec3 right = vec3_unit(vec3_cross(way, (Vec3){0, 0, 1}));
    Vec3 hits[4];
    for (int i = 0; i < 4; i++) {
        Vec3 from =
            vec3_along(vec3_along(event->to, way, -PROBE_M), i % 2 ? vec3_cross(right, way) : right,
                       i < 2 ? radius_m : -radius_m);
        float distance_m =
            collide_ray_map(map, &view->shared.breakage, (Ray){from, way}, 2 * PROBE_M);
        if (distance_m == 0 || distance_m == 2 * PROBE_M)
            return false;
        hits[i] = vec3_along(from, way, distance_m);
    }
    Vec3 normal = vec3_unit(vec3_cross(vec3_sub(hits[0], hits[2]), vec3_sub(hits[1], hits[3])));
    *out = (Ray){event->to, normal};
    return fabsf(vec3_dot(vec3_sub(hits[0], event->to), normal)) < 0.05f &&
           fabsf(vec3_dot(vec3_sub(hits[1], event->to), normal)) < 0.05f &&
           collide_find_breakable(map, &view->shared.breakage, vec3_raise(event->to, -0.5f),
                                  (Body){1, 1}) == NONE;
}

static void add_impact(const View *view, const Event *event, Mark mark, Marks *marks) {
    const MechWeaponSpec *weapon = &view->catalog->weapons[event->weapon].mech;
    bool is_beam = weapon->kind == WEAPON_BEAM;
    mark.kind = is_beam ? MARK_SCORCH : MARK_CRATER;
    mark.radius_m = is_beam ? 1.5f : 2.4f + 0.1f * (float)int_min(weapon->salvo, 20);
    if (event->to.z - mark.place.from.z > 1) {
        mark.kind = MARK_SCORCH;
        mark.terrain = NULL;
        mark.forward = vec3_raise(mark.forward, 1);
        if (!find_wall(view, event, 0.7f * mark.radius_m, &mark.place))
            return;
    }
    marks_add(marks, mark);
}

void scars_add(const View *view, const Event *event, Marks *marks) {
    const Terrain *terrain = &view->catalog->map->terrain;
    Vec3 at = terrain_drop(terrain, event->to);
    Mark mark = {.place = {at, terrain_normal(terrain, at)},
                 .forward = vec3_from_heading((float)(random_seed_at(event->to) % 360)),
                 .strength = 0.85f,
                 .tick = event->tick,
                 .terrain = terrain};
    if (event->kind == EVENT_IMPACT && event->other == NONE) {
        add_impact(view, event, mark, marks);
    } else if (event->kind == EVENT_FOOTFALL) {
        mark.kind = MARK_FOOT;
        mark.forward = vec3_from_heading(view->poses.mechs[event->pilot].heading_deg);
        mark.radius_m = 0.17f * view_vehicle(view, event->pilot)->mech.body.height_m;
        mark.strength = 0.55f;
        marks_add(marks, mark);
    } else if ((event->kind == EVENT_KILL || event->kind == EVENT_CRASH ||
                event->kind == EVENT_LANDING) &&
               event->to.z - at.z < 12) {
        mark.kind = event->kind == EVENT_LANDING ? MARK_SCORCH : MARK_CRATER;
        mark.radius_m = event->kind == EVENT_LANDING ? 6 : 11;
        mark.strength = event->kind == EVENT_LANDING ? 0.4f : 0.9f;
        marks_add(marks, mark);
    }
}
