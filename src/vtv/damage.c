#include "vtv/damage.h"

enum { CREDIT_TICKS = 3 * TICKS_PER_SECOND };

static void take_out(const VtvUnit *unit, float seconds) {
    Vtv *vtv = unit->vtv;
    unit->pilot->is_alive = false;
    unit->pilot->respawn_ticks = ticks_in(seconds);
    vtv->attitude.velocity = (Vec3){0};
    vtv->speed_kmh = vtv->turn_deg_s = vtv->armor = vtv->health = 0;
    vtv->is_scraping = vtv->is_swinging = false;
    for (int i = 0; i < vtv->gear_count; i++)
        vtv->gear[i].is_active = vtv->gear[i].is_ready = vtv->gear[i].is_online = false;
}

static int recent_attacker(const VtvUnit *unit) {
    return unit->step->sim->tick - unit->vtv->attacked_tick <= CREDIT_TICKS
               ? unit->vtv->last_attacker
               : NONE;
}

void vtv_death_kill(const VtvUnit *unit) {
    SimState *sim = unit->step->sim;
    const Vtv *vtv = unit->vtv;
    int killer = recent_attacker(unit);
    score_kill(sim, sim->rules == RULES_RACE ? &unit->tuning->scoring : &(Scoring){0}, killer,
               unit->index);
    vtv_unit_event(unit, (Event){EVENT_KILL, .other = killer, .from = vtv->attitude.velocity,
                                 .to = vtv->attitude.position});
    take_out(unit, unit->tuning->respawn_s);
}

void vtv_death_eject(const VtvUnit *unit) {
    if (unit->step->is_predicted)
        return;
    if (recent_attacker(unit) != NONE)
        vtv_death_kill(unit);
    else if (unit->step->sim->rules == RULES_RACE)
        score_add(unit->pilot, unit->tuning->scoring.per_death / 2);
    unit->vtv->has_ejected = true;
    vtv_unit_event(unit, (Event){EVENT_EJECT, .other = NONE, .to = unit->vtv->attitude.position});
    take_out(unit, unit->tuning->eject_s);
}

// A crusher's hit on the other runner, or a blocker's on a crusher near its own.
static bool is_football_hit(const VtvUnit *attacker, const Vtv *victim) {
    const Race *race = &attacker->step->race;
    if (attacker->vtv->role == ROLE_CRUSHER)
        return victim->role == ROLE_RUNNER;
    int runner = race_runner(race, attacker->index, true);
    return attacker->vtv->role == ROLE_BLOCKER && victim->role == ROLE_CRUSHER && runner != NONE &&
           vec3_distance(race->world->vtvs[runner].attitude.position, victim->attitude.position) <
               attacker->tuning->guard_m;
}

static void credit(const VtvUnit *unit, int index, float amount) {
    VtvUnit attacker = vtv_unit_at(unit->step, index);
    attacker.pilot->damage_dealt = real_min(attacker.pilot->damage_dealt + amount, 1e9f);
    unit->vtv->last_attacker = index;
    unit->vtv->attacked_tick = unit->step->sim->tick;
    int points = int_max(real_round(amount), 1);
    if (is_football_hit(&attacker, unit->vtv)) {
        score_add(attacker.pilot, points);
        vtv_unit_event(&attacker,
                       (Event){EVENT_POINTS, .other = unit->index, .amount = (float)points});
    }
}

void vtv_damage_take(const VtvUnit *unit, int attacker, float amount) {
    Vtv *vtv = unit->vtv;
    SimState *sim = unit->step->sim;
    if (!unit->pilot->is_alive || unit->step->is_predicted)
        return;
    score_damage(sim, &(Scoring){0}, NONE, unit->index, amount);
    amount = real_min(amount, vtv->armor);
    if (attacker != NONE && pilots_are_enemies(sim, attacker, unit->index))
        credit(unit, attacker, amount);
    if (attacker != NONE)
        vtv_unit_event(unit, (Event){EVENT_DAMAGE, .other = attacker, .amount = amount,
                                     .from = unit->step->world->vtvs[attacker].attitude.position,
                                     .to = vtv->attitude.position});
    vtv->armor -= amount;
    vtv->health = real_min(vtv->armor / unit->def->armor, 1);
    if (vtv->armor <= 0)
        vtv_death_kill(unit);
}
