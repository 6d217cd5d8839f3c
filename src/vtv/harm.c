#include "vtv/harm.h"

enum { CREDIT_TICKS = 3 * TICKS_PER_SECOND };

static void take_out(const Flier *flier, float seconds) {
    Vtv *vtv = flier->vtv;
    flier->pilot->is_alive = false;
    flier->pilot->respawn_ticks = ticks_in(seconds);
    vtv->attitude.velocity = (Vec3){0};
    vtv->speed_kmh = vtv->turn_deg_s = vtv->armor = vtv->health = 0;
    vtv->is_scraping = vtv->is_swinging = false;
    for (int i = 0; i < vtv->gear_count; i++)
        vtv->gear[i].is_active = vtv->gear[i].is_ready = vtv->gear[i].is_online = false;
}

static int recent_attacker(const Flier *flier) {
    return flier->step->sim->tick - flier->vtv->attacked_tick <= CREDIT_TICKS
               ? flier->vtv->last_attacker
               : NONE;
}

void harm_destroy(const Flier *flier) {
    SimState *sim = flier->step->sim;
    const Vtv *vtv = flier->vtv;
    int killer = recent_attacker(flier);
    score_kill(sim, sim->rules == RULES_RACE ? &flier->tuning->scoring : &(Scoring){0}, killer,
               flier->index);
    flier_event(flier, (Event){EVENT_KILL, .other = killer, .from = vtv->attitude.velocity,
                               .to = vtv->attitude.position});
    take_out(flier, flier->tuning->respawn_s);
}

void harm_eject(const Flier *flier) {
    if (flier->step->is_predicted)
        return;
    if (recent_attacker(flier) != NONE)
        harm_destroy(flier);
    else if (flier->step->sim->rules == RULES_RACE)
        score_add(flier->pilot, flier->tuning->scoring.per_death / 2);
    flier->vtv->has_ejected = true;
    flier_event(flier, (Event){EVENT_EJECT, .other = NONE, .to = flier->vtv->attitude.position});
    take_out(flier, flier->tuning->eject_s);
}

// A crusher's hit on the other runner, or a blocker's on a crusher near its own.
static bool is_football_hit(const Flier *attacker, const Vtv *victim) {
    const Race *race = &attacker->step->race;
    if (attacker->vtv->role == ROLE_CRUSHER)
        return victim->role == ROLE_RUNNER;
    int runner = race_runner(race, attacker->index, true);
    return attacker->vtv->role == ROLE_BLOCKER && victim->role == ROLE_CRUSHER && runner != NONE &&
           vec3_distance(race->world->vtvs[runner].attitude.position, victim->attitude.position) <
               attacker->tuning->guard_m;
}

static void credit(const Flier *flier, int index, float amount) {
    Flier attacker = flier_at(flier->step, index);
    attacker.pilot->damage_dealt = real_min(attacker.pilot->damage_dealt + amount, 1e9f);
    flier->vtv->last_attacker = index;
    flier->vtv->attacked_tick = flier->step->sim->tick;
    int points = int_max(real_round(amount), 1);
    if (is_football_hit(&attacker, flier->vtv)) {
        score_add(attacker.pilot, points);
        flier_event(&attacker,
                    (Event){EVENT_POINTS, .other = flier->index, .amount = (float)points});
    }
}

void harm_take(const Flier *flier, int attacker, float amount) {
    Vtv *vtv = flier->vtv;
    SimState *sim = flier->step->sim;
    if (!flier->pilot->is_alive || flier->step->is_predicted)
        return;
    score_damage(sim, &(Scoring){0}, NONE, flier->index, amount);
    amount = real_min(amount, vtv->armor);
    if (attacker != NONE && pilots_are_enemies(sim, attacker, flier->index))
        credit(flier, attacker, amount);
    if (attacker != NONE)
        flier_event(flier, (Event){EVENT_DAMAGE, .other = attacker, .amount = amount,
                                   .from = flier->step->world->vtvs[attacker].attitude.position,
                                   .to = vtv->attitude.position});
    vtv->armor -= amount;
    vtv->health = real_min(vtv->armor / flier->def->armor, 1);
    if (vtv->armor <= 0)
        harm_destroy(flier);
}
