#include "mech/rules/rules.h"

#define VACANT_M 90.0f
#define PRIZE_CLEARING_M 220.0f
#define PRIZE_COST 6.0f // For each metre within that.

Scoring rules_scoring(const Battle *battle) {
    Scoring usual = battle->defs->tuning.scoring;
    switch ((MechRules)battle->sim->rules) {
    case RULES_KILLS:
    case RULES_SURVIVAL:
        return (Scoring){.per_kill = 1, .per_team_kill = -1};
    case RULES_HILL:
    case RULES_BEACON:
        return (Scoring){0};
    case RULES_WAVES:
        usual.per_death = 0;
        return usual;
    default:
        return usual;
    }
}

float rules_spawn_cost_m(const Battle *battle, Vec3 point) {
    if (battle->sim->rules != RULES_HILL && battle->sim->rules != RULES_BEACON)
        return 0;
    float distance_m = vec3_flat_distance(point, battle->world->contest.place);
    return PRIZE_COST * real_max(PRIZE_CLEARING_M - distance_m, 0);
}

static Vec3 spawn_by_rank(const Map *map, int rank) {
    Vec3 middle = {0};
    FOR_EACH(const Spawn, spawn, map->spawns, map->spawn_count)
        middle = vec3_along(middle, spawn->position, 1 / (float)map->spawn_count);
    FOR_EACH(const Spawn, spawn, map->spawns, map->spawn_count) {
        float own_m = vec3_flat_distance(spawn->position, middle);
        int nearer = 0;
        FOR_EACH(const Spawn, other, map->spawns, map->spawn_count) {
            float other_m = vec3_flat_distance(other->position, middle);
            nearer += other_m < own_m || (other_m == own_m && other < spawn);
        }
        if (nearer == rank % map->spawn_count)
            return spawn->position;
    }
    return map->spawns->position;
}

int rules_nearest_pilot(const Battle *battle, Vec3 point, float reach_m, int side) {
    int nearest = NONE;
    for (int i = 0; i < battle->sim->pilot_count; i++) {
        if (!battle->sim->pilots[i].is_alive ||
            (side != NONE && pilots_are_enemies(battle->sim, side, i)))
            continue;
        float distance_m = vec3_flat_distance(battle_position(battle, i), point);
        if (distance_m < reach_m) {
            nearest = i;
            reach_m = distance_m;
        }
    }
    return nearest;
}

Vec3 rules_central_place(const Battle *battle, int rank) {
    for (int i = 0; i < battle->map->spawn_count; i++) {
        Vec3 place = spawn_by_rank(battle->map, rank + i);
        if (rules_nearest_pilot(battle, place, VACANT_M, NONE) == NONE)
            return place;
    }
    return spawn_by_rank(battle->map, rank);
}

void rules_hand_to(MechStep *step, int pilot) {
    Contest *contest = &step->world->contest;
    bool is_new_side = pilot != NONE && (contest->holder == NONE ||
                                         pilots_are_enemies(step->sim, contest->holder, pilot));
    contest->holder = pilot;
    if (!is_new_side)
        return;
    contest->held_ticks = 0;
    mech_step_event(step, (Event){.kind = EVENT_TAKEN, .pilot = pilot, .other = NONE});
}

void rules_pay_holder(MechStep *step) {
    Contest *contest = &step->world->contest;
    if (contest->holder == NONE || ++contest->held_ticks < TICKS_PER_SECOND)
        return;
    contest->held_ticks = 0;
    score_add(&step->sim->pilots[contest->holder], 1);
}

void rules_step(MechStep *step) {
    static void (*const STEPS[MECH_RULES_COUNT])(MechStep * step) = {[RULES_HILL] = hill_step,
                                                                     [RULES_BEACON] = beacon_step,
                                                                     [RULES_SURVIVAL] =
                                                                         survival_step,
                                                                     [RULES_WAVES] = waves_step};
    if (STEPS[step->sim->rules])
        STEPS[step->sim->rules](step);
}
