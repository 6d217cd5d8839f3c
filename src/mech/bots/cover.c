// Finding somewhere for a bot to hide.
#include "mech/bots/thought.h"

enum { RINGS = 3, PLACES_IN_A_RING = 6 };
#define ELBOW_M 3.0f // Its shoulders must be hidden too.

static bool is_hidden(const MechThought *thought, Vec3 place) {
    const Battle *battle = thought->battle;
    Vec3 watcher = battle_chest(battle, thought->bot->enemy);
    float crouched_m = (1 - battle->defs->tuning.crouch_depth) * thought->def->body.height_m;
    Vec3 top = vec3_raise(terrain_drop(&battle->map->terrain, place), crouched_m);
    Vec3 side = vec3_unit(vec3_cross(vec3_sub(watcher, top), (Vec3){0, 0, 1}));
    return !battle_can_see(battle, vec3_along(top, side, -ELBOW_M), watcher) &&
           !battle_can_see(battle, vec3_along(top, side, ELBOW_M), watcher);
}

// It tries the nearest ring first, and each time other places, so a later look may do better.
bool mech_bot_find_cover(const MechThought *thought, float reach_m, bool is_leaving, Vec3 *out) {
    Vec3 own = position_of(thought, thought->pilot);
    Vec3 enemy = position_of(thought, thought->bot->enemy);
    float least_m = level_distance_m(own, enemy) * (is_leaving ? 1 : 0.8f);
    for (int ring = 1; ring <= RINGS; ring++) {
        float first_deg = random_real(&thought->bot->random, 0, 360);
        for (int i = 0; i < PLACES_IN_A_RING; i++) {
            *out =
                vec3_along(own, vec3_from_heading(first_deg + 360.0f * (float)i / PLACES_IN_A_RING),
                           reach_m * (float)ring / RINGS);
            if (level_distance_m(*out, enemy) > least_m &&
                collide_is_inside(thought->battle->map, *out) &&
                nav_is_clear(thought->nav, own, *out) && is_hidden(thought, *out))
                return true;
        }
    }
    return false;
}
