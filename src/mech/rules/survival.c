// Survival: one life a round. The last side standing wins it, and then everyone drops in afresh.
#include "mech/rules/rules.h"
#include "mech/spawn.h"

bool rules_reveal_all(const Battle *battle) {
    const Contest *contest = &battle->world->contest;
    return battle->sim->rules == RULES_SURVIVAL && contest->pause_ticks == 0 &&
           (float)contest->ticks * TICK_S >= battle->defs->tuning.round_reveal_s;
}

// The nearest that is alive, or NONE.
static int nearest_enemy(const Battle *battle, int pilot) {
    int nearest = NONE;
    float nearest_m = INFINITY;
    for (int i = 0; i < battle->sim->pilot_count; i++) {
        if (!battle->sim->pilots[i].is_alive || !pilots_are_enemies(battle->sim, pilot, i))
            continue;
        float distance_m =
            vec3_flat_distance(battle_position(battle, pilot), battle_position(battle, i));
        nearest = distance_m < nearest_m ? i : nearest;
        nearest_m = real_min(nearest_m, distance_m);
    }
    return nearest;
}

// A pilot who waits for company wins nothing.
static bool has_a_loser(const SimState *sim, int winner) {
    for (int i = 0; i < sim->pilot_count; i++)
        if (sim->pilots[i].is_present && !sim->pilots[i].is_alive &&
            (winner == NONE || pilots_are_enemies(sim, winner, i)))
            return true;
    return false;
}

static void end_round(MechStep *step, int winner) {
    const MechTuning *tuning = &step->battle.defs->tuning;
    Contest *contest = &step->world->contest;
    contest->holder = winner;
    contest->pause_ticks = real_round(tuning->round_pause_s * TICKS_PER_SECOND);
    FOR_EACH(Pilot, pilot, step->sim->pilots, step->sim->pilot_count)
        score_add(pilot, winner != NONE && pilot->is_alive ? tuning->round_points : 0);
    mech_step_event(step, (Event){.kind = EVENT_ROUND,
                                  .pilot = winner,
                                  .other = NONE,
                                  .part = contest->round,
                                  .count = 1});
}

// All leave the field before any drops in, so that each lands apart from the others' new places.
static void begin_round(MechStep *step) {
    Contest *contest = &step->world->contest;
    bool is_first = contest->round == 0;
    *contest = (Contest){.holder = NONE, .round = contest->round + 1};
    mech_step_event(
        step, (Event){.kind = EVENT_ROUND, .pilot = NONE, .other = NONE, .part = contest->round});
    if (is_first)
        return;
    step->world->projectile_count = 0;
    FOR_EACH(Pilot, pilot, step->sim->pilots, step->sim->pilot_count) {
        pilot->is_alive = false;
        pilot->respawn_ticks = 1; // One who is away sits this round out.
    }
    for (int i = 0; i < step->sim->pilot_count; i++) {
        MechUnit unit = mech_unit_at(step, i);
        if (unit.pilot->is_present)
            mech_spawn_drop(&unit);
    }
}

static void give_duties(MechStep *step) {
    for (int i = 0; i < step->sim->pilot_count; i++) {
        int quarry = rules_reveal_all(&step->battle) ? nearest_enemy(&step->battle, i) : NONE;
        step->sim->pilots[i].duty =
            quarry == NONE ? (Duty){0} : (Duty){.kind = DUTY_ATTACK, .pilot = quarry};
    }
}

void survival_step(MechStep *step) {
    const Battle *battle = &step->battle;
    Contest *contest = &step->world->contest;
    if (contest->round == 0 || (contest->pause_ticks > 0 && --contest->pause_ticks == 0))
        begin_round(step);
    if (contest->pause_ticks > 0)
        return;
    contest->ticks++;
    int survivor = rules_nearest_pilot(battle, (Vec3){0}, INFINITY, NONE);
    bool is_one_side_left = survivor == NONE || nearest_enemy(battle, survivor) == NONE;
    if (is_one_side_left && has_a_loser(step->sim, survivor))
        end_round(step, survivor);
    else if ((float)contest->ticks * TICK_S >= battle->defs->tuning.round_longest_s)
        end_round(step, NONE);
    if (rules_is_time_for_duties(step->sim))
        give_duties(step);
}
