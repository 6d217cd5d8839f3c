#include "mech/sensors.h"

#define BLIND_SHARE 0.25f
#define LIT_SHARE 1.5f // A searchlight shows from this much farther.
#define NEAR_MISS_M 14.0f

float sensors_harm(const Battle *battle, int pilot) {
    const MechSubsystem *sensors =
        &battle->world->mechs[pilot].subsystems[battle_def(battle, pilot)->sensors];
    return sensors->is_online ? sensors->level : 1;
}

float sensors_range_m(const Battle *battle, int pilot) {
    return battle_def(battle, pilot)->sensor_range_m *
           real_lerp(1, BLIND_SHARE, sensors_harm(battle, pilot));
}

static Vec3 level_offset(const Battle *battle, int pilot, int other) {
    const Mech *mechs = battle->world->mechs;
    return vec3_flat(vec3_sub(mechs[other].stance.position, mechs[pilot].stance.position));
}

float sensors_distance_m(const Battle *battle, int pilot, int other) {
    return vec3_length(level_offset(battle, pilot, other));
}

float sensors_visibility(const Battle *battle, int pilot) {
    const Mech *mech = &battle->world->mechs[pilot];
    return mech->subsystems[battle_def(battle, pilot)->searchlight].is_active ? LIT_SHARE : 1;
}

bool sensors_detect(const Battle *battle, int pilot, int other) {
    const Pilot *pilots = battle->sim->pilots;
    return other != pilot && pilots[pilot].is_alive && pilots[other].is_alive &&
           sensors_distance_m(battle, pilot, other) <=
               sensors_range_m(battle, pilot) * sensors_visibility(battle, other);
}

const MechProjectile *sensors_find_missiles(const Battle *battle, int pilot) {
    const MechWorld *world = battle->world;
    if (!battle->sim->pilots[pilot].is_alive || sensors_harm(battle, pilot) >= 1)
        return NULL;
    Vec3 chest = mech_pose_chest(&world->mechs[pilot].stance, battle_def(battle, pilot)->body);
    const MechProjectile *nearest = NULL;
    float nearest_m = WORLD_LIMIT_M;
    FOR_EACH(const MechProjectile, shot, world->projectiles, world->projectile_count) {
        if (shot->owner == pilot || battle->defs->weapons[shot->weapon].kind != WEAPON_MISSILE)
            continue;
        Vec3 offset = vec3_sub(chest, shot->position);
        float ahead_m = vec3_dot(offset, shot->direction);
        if (ahead_m > 0 && ahead_m < real_min(shot->range_left_m, nearest_m) &&
            (shot->quarry == pilot ||
             vec3_length(vec3_cross(offset, shot->direction)) < NEAR_MISS_M)) {
            nearest = shot;
            nearest_m = ahead_m;
        }
    }
    return nearest;
}

uint64_t sensors_team_targets(const Battle *battle, int pilot) {
    uint64_t targets = 0;
    for (int mate = 0; sim_has_teams(battle->sim) && mate < battle->sim->pilot_count; mate++) {
        int target = battle->world->mechs[mate].target;
        if (target != NONE && !pilots_are_enemies(battle->sim, pilot, mate) &&
            pilots_are_enemies(battle->sim, pilot, target) && sensors_detect(battle, pilot, mate) &&
            sensors_detect(battle, pilot, target))
            targets |= UINT64_C(1) << target;
    }
    return targets;
}

int sensors_closest_enemy(const Battle *battle, int pilot) {
    int best = NONE;
    for (int other = 0; other < battle->sim->pilot_count; other++)
        if (sensors_detect(battle, pilot, other) && pilots_are_enemies(battle->sim, pilot, other) &&
            (best == NONE ||
             sensors_distance_m(battle, pilot, other) < sensors_distance_m(battle, pilot, best)))
            best = other;
    return best;
}
