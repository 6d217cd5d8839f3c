// The beacon: whoever carries it scores, is slowed, and is marked for all to see.
#include "mech/rules/rules.h"

#define RUN_FOR_IT_M 200.0f // From this near to a beacon that lies free, a bot ignores the enemy.
#define FLEEING_COST 0.4f   // What a metre to go is worth, against one more from the enemy.

// The spawn point that is farthest from the carrier's enemies, and not beyond them.
static Vec3 choose_refuge(const Battle *battle, int carrier) {
    Vec3 own = battle_position(battle, carrier);
    Vec3 best = own;
    float best_m = -INFINITY;
    FOR_EACH(const Spawn, spawn, battle->map->spawns, battle->map->spawn_count) {
        Vec3 halfway = vec3_lerp(own, spawn->position, 0.5f);
        float nearest_m = WORLD_LIMIT_M;
        for (int i = 0; i < battle->sim->pilot_count; i++)
            if (battle->sim->pilots[i].is_alive && pilots_are_enemies(battle->sim, carrier, i))
                nearest_m = real_min(
                    nearest_m, vec3_flat_distance(battle_position(battle, i), halfway) +
                                   vec3_flat_distance(battle_position(battle, i), spawn->position));
        float merit_m = nearest_m - FLEEING_COST * vec3_flat_distance(own, spawn->position);
        if (merit_m > best_m) {
            best = spawn->position;
            best_m = merit_m;
        }
    }
    return best;
}

static Duty choose_duty(const Battle *battle, int pilot) {
    const Contest *contest = &battle->world->contest;
    if (contest->holder == pilot)
        return (Duty){.kind = DUTY_GO, .place = choose_refuge(battle, pilot)};
    if (contest->holder != NONE)
        return (Duty){.kind = pilots_are_enemies(battle->sim, pilot, contest->holder) ? DUTY_ATTACK
                                                                                      : DUTY_FOLLOW,
                      .pilot = contest->holder};
    bool is_near =
        vec3_flat_distance(battle_position(battle, pilot), contest->place) < RUN_FOR_IT_M;
    return (Duty){.kind = is_near ? DUTY_RUN : DUTY_GO, .place = contest->place};
}

void beacon_step(MechStep *step) {
    const Battle *battle = &step->battle;
    const MechTuning *tuning = &battle->defs->tuning;
    Contest *contest = &step->world->contest;
    if (contest->holder != NONE && !step->sim->pilots[contest->holder].is_alive)
        rules_hand_to(step, NONE);
    contest->ticks = contest->holder == NONE ? contest->ticks + 1 : 0;
    if (contest->round == 0 || (float)contest->ticks * TICK_S >= tuning->beacon_return_s) {
        contest->round++;
        contest->ticks = 0;
        contest->place = rules_central_place(battle, 0);
    }
    if (contest->holder == NONE)
        rules_hand_to(step,
                      rules_nearest_pilot(battle, contest->place, tuning->beacon_reach_m, NONE));
    if (contest->holder != NONE)
        contest->place =
            terrain_drop(&battle->map->terrain, battle_position(battle, contest->holder));
    rules_pay_holder(step);
    for (int i = 0; rules_is_time_for_duties(step->sim) && i < step->sim->pilot_count; i++)
        step->sim->pilots[i].duty = choose_duty(battle, i);
}
