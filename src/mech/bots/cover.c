// Finding somewhere for a bot to hide, or to shoot from.
#include "mech/bots/thought.h"

enum { RINGS = 3, PLACES_IN_A_RING = 6 };
#define NEAREST_SHARE 0.8f // Of its range: it goes no nearer to the enemy for a place.
#define ELBOW_M 3.0f       // Its shoulders must be hidden too.

static bool is_hidden(const MechThought *thought, Vec3 place) {
    const Battle *battle = thought->battle;
    Vec3 watcher = battle_chest(battle, thought->bot->enemy);
    float crouched_m = (1 - battle->defs->tuning.crouch_depth) * thought->def->body.height_m;
    Vec3 top = vec3_raise(terrain_drop(&battle->map->terrain, place), crouched_m);
    Vec3 side = vec3_unit(vec3_cross(vec3_sub(watcher, top), (Vec3){0, 0, 1}));
    return !battle_can_see(battle, vec3_along(top, side, -ELBOW_M), watcher) &&
           !battle_can_see(battle, vec3_along(top, side, ELBOW_M), watcher);
}

static bool has_line_of_fire(const MechThought *thought, Vec3 place) {
    const Battle *battle = thought->battle;
    Vec3 eye = vec3_raise(terrain_drop(&battle->map->terrain, place), thought->def->eye.z);
    return battle_can_see(battle, eye, battle_chest(battle, thought->bot->enemy));
}

// It tries the nearest ring first, and each time other places, so a later look may do better.
static bool search(const MechThought *thought, float reach_m, float least_m,
                   bool (*will_do)(const MechThought *thought, Vec3 place), Vec3 *out) {
    Vec3 own = position_of(thought, thought->pilot);
    Vec3 enemy = position_of(thought, thought->bot->enemy);
    for (int ring = 1; ring <= RINGS; ring++) {
        float first_deg = random_real(&thought->bot->random, 0, 360);
        for (int i = 0; i < PLACES_IN_A_RING; i++) {
            Vec3 way = vec3_from_heading(first_deg + 360.0f * (float)i / PLACES_IN_A_RING);
            *out = vec3_along(own, way, reach_m * (float)ring / RINGS);
            if (vec3_flat_distance(*out, enemy) > least_m &&
                collide_is_inside(thought->battle->map, *out) &&
                nav_is_clear(thought->nav, own, *out) && will_do(thought, *out))
                return true;
        }
    }
    return false;
}

bool mech_bot_find_cover(const MechThought *thought, float reach_m, bool is_leaving, Vec3 *out) {
    return search(thought, reach_m, thought->distance_m * (is_leaving ? 1 : NEAREST_SHARE),
                  is_hidden, out);
}

bool mech_bot_find_vantage(const MechThought *thought, float reach_m, Vec3 *out) {
    return search(thought, reach_m,
                  real_min(thought->distance_m, NEAREST_SHARE * thought->bot->range_m),
                  has_line_of_fire, out);
}
