// Where a bot's team-mates are, by its radar.
#include "mech/bots/thought.h"
#include "mech/sensors.h"

#define COMPANY_M 300.0f // Team-mates within this fight as one.

static bool is_mate(const MechThought *thought, int other) {
    return !pilots_are_enemies(thought->battle->sim, thought->pilot, other) &&
           !mech_def_is_machine(battle_def(thought->battle, other)) &&
           sensors_detect(thought->battle, thought->pilot, other);
}

Vec3 mech_bot_team_center(const MechThought *thought) {
    const SimState *sim = thought->battle->sim;
    Vec3 own = position_of(thought, thought->pilot);
    Vec3 sum = own;
    int count = 1;
    for (int other = 0; sim_has_teams(sim) && other < sim->pilot_count; other++) {
        if (is_mate(thought, other) &&
            vec3_flat_distance(own, position_of(thought, other)) < COMPANY_M) {
            sum = vec3_add(sum, position_of(thought, other));
            count++;
        }
    }
    return vec3_scale(sum, 1 / (float)count);
}

int mech_bot_nearest_mate(const MechThought *thought) {
    const SimState *sim = thought->battle->sim;
    int nearest = NONE;
    float nearest_m = WORLD_LIMIT_M;
    for (int other = 0; sim_has_teams(sim) && other < sim->pilot_count; other++) {
        float distance_m = sensors_distance_m(thought->battle, thought->pilot, other);
        if (distance_m < nearest_m && is_mate(thought, other)) {
            nearest = other;
            nearest_m = distance_m;
        }
    }
    return nearest;
}
