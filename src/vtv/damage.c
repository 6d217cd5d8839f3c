#include "vtv/damage.h"

#include "vtv/death.h"
#include "vtv/football.h"

static void credit(const VtvUnit *unit, int index, float amount) {
    VtvUnit attacker = vtv_unit_at(unit->step, index);
    attacker.pilot->damage_dealt = real_min(attacker.pilot->damage_dealt + amount, 1e9f);
    unit->vtv->last_attacker = index;
    unit->vtv->attacked_tick = unit->step->sim->tick;
    int points = int_max(real_round(amount), 1);
    if (football_is_hit(&unit->step->race, index, unit->index)) {
        score_add(attacker.pilot, points);
        vtv_unit_event(
            &attacker,
            (Event){.kind = EVENT_POINTS, .other = unit->index, .amount = (float)points});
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
        vtv_unit_event(unit, (Event){.kind = EVENT_DAMAGE,
                                     .other = attacker,
                                     .amount = amount,
                                     .from = unit->step->world->vtvs[attacker].attitude.position,
                                     .to = vtv->attitude.position});
    vtv->armor -= amount;
    vtv->health = real_min(vtv->armor / unit->def->armor, 1);
    if (vtv->armor <= 0)
        vtv_death_kill(unit);
}
