#include "vtv/death.h"

#include "vtv/football.h"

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
    if (killer != NONE && unit->step->world->vtvs[killer].role == ROLE_BLOCKER &&
        football_is_threat(&unit->step->race, killer, unit->index))
        score_add(&sim->pilots[killer], unit->tuning->block_points);
    vtv_unit_event(unit, (Event){.kind = EVENT_KILL,
                                 .other = killer,
                                 .from = vtv->attitude.velocity,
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
    vtv_unit_event(unit,
                   (Event){.kind = EVENT_EJECT, .other = NONE, .to = unit->vtv->attitude.position});
    take_out(unit, unit->tuning->eject_s);
}
