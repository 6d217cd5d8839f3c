#include "vtv/subsystems.h"

#include "vtv/death.h"
#include "vtv/weapons.h"

#define BEAM_S 0.15f

static void announce(const VtvUnit *unit, int index) {
    unit->vtv->gear[index].shots++;
    vtv_unit_event(unit, (Event){.kind = EVENT_SYSTEM,
                                 .other = NONE,
                                 .part = index,
                                 .weapon = (int)unit->def->gear[index].kind,
                                 .to = unit->vtv->attitude.position,
                                 .count = unit->vtv->gear[index].shots});
}

// A booster or a chute. A runner's spares go into each booster as it burns out.
static void run_single_use(const VtvUnit *unit, int index, float seconds) {
    VtvSubsystem *gear = &unit->vtv->gear[index];
    if (gear->was_pressed && gear->ammo > 0) {
        gear->ammo--;
        gear->busy_ticks = ticks_in(seconds);
        announce(unit, index);
    }
    if (gear->ammo + gear->busy_ticks == 0 && unit->vtv->spares > 0 &&
        unit->def->gear[index].kind == GEAR_BOOSTER) {
        unit->vtv->spares--;
        gear->ammo++;
    }
    gear->is_ready = gear->ammo > 0;
    gear->is_active = gear->busy_ticks > 0;
    gear->charge = gear->is_ready ? 1 : real_min((float)gear->busy_ticks * TICK_S / seconds, 1);
}

static void run_weapon(const VtvUnit *unit, int index) {
    VtvSubsystem *gear = &unit->vtv->gear[index];
    const VtvSubsystemDef *def = &unit->def->gear[index];
    int recharge_ticks = ticks_in(unit->tuning->arms[def->kind].recharge_s);
    bool is_empty = def->ammo > 0 && gear->ammo == 0;
    bool is_wanted = (gear->was_pressed || gear->is_held) && unit->pilot->fire_order != FIRE_HOLD;
    if (is_wanted && gear->busy_ticks == 0 && !is_empty) {
        gear->ammo -= def->ammo > 0;
        gear->shots++;
        gear->busy_ticks = recharge_ticks;
        vtv_weapons_fire(unit, index);
        is_empty = def->ammo > 0 && gear->ammo == 0;
    }
    gear->is_ready = gear->busy_ticks == 0 && !is_empty;
    gear->is_active = gear->busy_ticks > int_max(recharge_ticks - ticks_in(BEAM_S), 0);
    gear->charge = is_empty ? 0 : real_fraction((float)gear->busy_ticks, (float)recharge_ticks, 0);
}

static void run_while_held(const VtvUnit *unit, int index) {
    VtvSubsystem *gear = &unit->vtv->gear[index];
    if (gear->was_pressed)
        announce(unit, index);
    gear->is_active = gear->was_pressed || gear->is_held;
    if (gear->was_pressed && unit->def->gear[index].kind == GEAR_EJECT)
        vtv_death_eject(unit);
}

static int nearest_horn(const VtvUnit *unit) {
    const Race *race = &unit->step->race;
    int nearest = NONE;
    float least_m = unit->tuning->horn_range_m;
    for (int i = 0; i < race->world->vtv_count; i++) {
        const Vtv *other = &race->world->vtvs[i];
        if (i == unit->index ||
            fabsf(other->attitude.along_m - unit->vtv->attitude.along_m) > 2 * least_m)
            continue;
        float away_m = vec3_distance(other->attitude.position, unit->vtv->attitude.position);
        if (away_m < least_m && race->sim->pilots[i].is_alive &&
            vtv_is_using(other, race_def(race, i), GEAR_HORN)) {
            nearest = i;
            least_m = away_m;
        }
    }
    return nearest;
}

void vtv_subsystems_step(const VtvUnit *unit, bool can_work) {
    unit->vtv->horn_from = nearest_horn(unit);
    unit->vtv->target = can_work ? vtv_weapons_find_target(unit) : NONE;
    for (int i = 0; i < unit->def->gear_count; i++) {
        VtvSubsystem *gear = &unit->vtv->gear[i];
        GearKind kind = unit->def->gear[i].kind;
        gear->busy_ticks -= gear->busy_ticks > 0;
        if (!can_work || !unit->pilot->is_alive)
            gear->is_active = false;
        else if (kind == GEAR_BOOSTER || kind == GEAR_CHUTE)
            run_single_use(unit, i,
                           kind == GEAR_CHUTE ? unit->tuning->chute_s : unit->tuning->booster_s);
        else if (gear_is_weapon(kind))
            run_weapon(unit, i);
        else
            run_while_held(unit, i);
        gear->was_pressed = false;
    }
}
