#include "mech/sensors.h"

#include "mech/trace.h"

#define BLIND_SHARE 0.25f
#define LIT_SHARE 1.5f // A searchlight shows from this much farther.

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

// Of the range at which others notice this pilot.
static float visibility(const Battle *battle, int pilot) {
    const Mech *mech = &battle->world->mechs[pilot];
    return mech->subsystems[battle_def(battle, pilot)->searchlight].is_active ? LIT_SHARE : 1;
}

bool sensors_detect(const Battle *battle, int pilot, int other) {
    const Pilot *pilots = battle->sim->pilots;
    return other != pilot && pilots[pilot].is_alive && pilots[other].is_alive &&
           sensors_distance_m(battle, pilot, other) <=
               sensors_range_m(battle, pilot) * visibility(battle, other);
}

int sensors_list_nearest(const Battle *battle, int pilot, int out[SELECTOR_SLOTS]) {
    int count = 0;
    for (int other = 0; other < battle->sim->pilot_count; other++) {
        if (!sensors_detect(battle, pilot, other))
            continue;
        if (count == SELECTOR_SLOTS) {
            int farthest = 0;
            for (int i = 1; i < count; i++)
                if (sensors_distance_m(battle, pilot, out[i]) >
                    sensors_distance_m(battle, pilot, out[farthest]))
                    farthest = i;
            if (sensors_distance_m(battle, pilot, other) >=
                sensors_distance_m(battle, pilot, out[farthest]))
                continue;
            for (count--; farthest < count; farthest++)
                out[farthest] = out[farthest + 1];
        }
        out[count++] = other;
    }
    return count;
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

static int best_aligned_enemy(const MechUnit *unit, Vec3 aim, float range_m) {
    const Battle *battle = &unit->step->battle;
    const Crowd *crowd = &unit->step->crowd;
    float distances_m[MAX_PILOTS];
    float alignments[MAX_PILOTS];
    int best = NONE;
    float best_alignment = -2;
    crowd_survey(crowd, unit->index, aim, distances_m, alignments);
    for (int other = 0; other < battle->sim->pilot_count; other++) {
        if (alignments[other] > best_alignment && battle->sim->pilots[other].is_alive &&
            pilots_are_enemies(battle->sim, unit->index, other) &&
            distances_m[other] <= range_m * visibility(battle, other)) {
            best = other;
            best_alignment = alignments[other];
        }
    }
    return best;
}

void sensors_step(const MechUnit *unit) {
    const Battle *battle = &unit->step->battle;
    Mech *mech = unit->mech;
    int *picked = &mech->cockpit.picked;
    if (*picked != NONE && !sensors_detect(battle, unit->index, *picked))
        *picked = NONE;
    mech->target = mech->lock = NONE;
    if (!unit->pilot->is_alive)
        return;

    Ray sight = mech_pose_boresight(&mech->stance, unit->def->eye);
    float range_m = sensors_range_m(battle, unit->index);
    // Most of the time no mech is in line, and the costlier look at the map can be skipped.
    Trace trace = trace_mechs(battle, &unit->step->crowd, unit->index, sight, range_m, 0);
    if (trace.has_hit)
        mech->lock = trace_obstacles(battle, sight, trace).pilot;

    if (*picked != NONE)
        mech->target = *picked;
    else if (mech->lock != NONE && pilots_are_enemies(battle->sim, unit->index, mech->lock))
        mech->target = mech->lock;
    else
        mech->target = best_aligned_enemy(unit, sight.direction, range_m);
}
