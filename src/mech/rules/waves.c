// Waves: everyone against attackers who grow in number and in skill, until no defender is left.
//
// The attackers' places are used again from wave to wave, and so keep their scores. After each wave
// the defenders are repaired, and their dead drop in again.
#include <stdio.h>

#include "mech/rules/rules.h"
#include "mech/spawn.h"

enum { MOST_ATTACKERS = 24, PLACES_KEPT_FREE = 4 }; // For those who join late.
enum { WAVES_PER_SKILL = 3, FIRST_PAUSE_TICKS = 5 * TICKS_PER_SECOND };
enum { LAST_WORD_TICKS = 4 * TICKS_PER_SECOND }; // From the last defender's death to the end.
#define FIRST_SHARE 0.6f                         // Attackers for each defender, in the first wave.

typedef struct {
    int present, alive;
} Headcount;

static Headcount count_team(const SimState *sim, int team) {
    Headcount count = {0};
    FOR_EACH(const Pilot, pilot, sim->pilots, sim->pilot_count) {
        count.present += pilot->team == team && pilot->is_present;
        count.alive += pilot->team == team && pilot->is_alive;
    }
    return count;
}

// The `number`th of their places, from 0. NONE if there is no room for it.
static int find_attacker(MechStep *step, int number) {
    int seen = 0;
    for (int i = 0; i < step->sim->pilot_count; i++)
        if (step->sim->pilots[i].team == WAVE_ATTACKERS && seen++ == number)
            return i;
    if (number > 0 && step->sim->pilot_count >= MAX_PILOTS - PLACES_KEPT_FREE)
        return NONE;
    Join join = {.mode = MECH_MODE_ADVANCED,
                 .experience = STANDARD,
                 .team = WAVE_ATTACKERS,
                 .temperament = (int)temperament_in_turn((uint32_t)number)};
    snprintf(join.callsign, sizeof join.callsign, "Raider %d", number + 1);
    return mech_spawn_enlist(step, &join);
}

// From one wave to the next, another third of the attackers gain a skill.
static int choose_skill(int wave, int number) {
    return int_min(1 + (wave - 1 + number % WAVES_PER_SKILL) / WAVES_PER_SKILL, BOT_SKILLS);
}

static void send_wave(MechStep *step) {
    const MechDefs *defs = step->battle.defs;
    Contest *contest = &step->world->contest;
    if (find_attacker(step, 0) == NONE) { // The defenders have every place, and so no one to beat.
        contest->pause_ticks = FIRST_PAUSE_TICKS;
        return;
    }
    float share = FIRST_SHARE + defs->tuning.wave_growth * (float)contest->round++;
    float wanted = share * (float)count_team(step->sim, WAVE_DEFENDERS).present;
    int count = int_max(real_round(real_min(wanted, MOST_ATTACKERS)), 1);
    for (int number = 0, pilot; number < count && (pilot = find_attacker(step, number)) != NONE;
         number++) {
        MechUnit unit = mech_unit_at(step, pilot);
        unit.pilot->bot_skill = choose_skill(contest->round, number);
        unit.mech->cockpit.next_vehicle = random_below(&unit.pilot->random, defs->mech_count);
        mech_spawn_drop(&unit);
    }
    mech_step_event(
        step, (Event){.kind = EVENT_ROUND, .pilot = NONE, .other = NONE, .part = contest->round});
}

static void reward_defenders(MechStep *step) {
    const MechTuning *tuning = &step->battle.defs->tuning;
    Contest *contest = &step->world->contest;
    contest->pause_ticks = real_round(tuning->wave_pause_s * TICKS_PER_SECOND);
    int last = NONE;
    for (int i = 0; i < step->sim->pilot_count; i++) {
        MechUnit unit = mech_unit_at(step, i);
        if (unit.pilot->team != WAVE_DEFENDERS || !unit.pilot->is_present)
            continue;
        score_add(unit.pilot, tuning->wave_points * contest->round);
        if (unit.pilot->is_alive)
            mech_spawn_repair(&unit);
        else
            mech_spawn_drop(&unit);
        last = i;
    }
    mech_step_event(
        step,
        (Event){
            .kind = EVENT_ROUND, .pilot = last, .other = NONE, .part = contest->round, .count = 1});
}

static void settle(SimState *sim, OutcomeKind outcome, Ending ending) {
    sim->progress.outcome = (int32_t)outcome;
    sim->progress.ending = (int32_t)ending;
    sim->progress.outcome_tick = sim->tick;
    int end_tick = sim->tick + LAST_WORD_TICKS;
    sim->end_tick = sim->end_tick > 0 ? int_min(sim->end_tick, end_tick) : end_tick;
}

void waves_step(MechStep *step) {
    SimState *sim = step->sim;
    Contest *contest = &step->world->contest;
    Headcount defenders = count_team(sim, WAVE_DEFENDERS);
    if (sim->progress.outcome != OUTCOME_OPEN)
        return;
    if (contest->round == 0 && contest->pause_ticks == 0)
        contest->pause_ticks = FIRST_PAUSE_TICKS;
    if (contest->pause_ticks > 0) {
        if (--contest->pause_ticks == 0)
            send_wave(step);
    } else if (defenders.alive == 0 && defenders.present > 0) {
        settle(sim, OUTCOME_LOST, ENDING_DESTROYED);
    } else if (count_team(sim, WAVE_ATTACKERS).alive == 0) {
        reward_defenders(step);
    }
    bool has_beaten_one = contest->round > 1 || (contest->round == 1 && contest->pause_ticks > 0);
    if (sim->tick + 1 == sim->end_tick && sim->progress.outcome == OUTCOME_OPEN)
        settle(sim, has_beaten_one ? OUTCOME_WON : OUTCOME_LOST, ENDING_TIME_UP);
}
