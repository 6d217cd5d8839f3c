#include "vtv/systems.h"

#include "vtv/arms.h"
#include "vtv/harm.h"

#define BEAM_S 0.15f

static void announce(const Flier *flier, int index) {
    flier->vtv->gear[index].shots++;
    flier_event(flier, (Event){EVENT_SYSTEM, .other = NONE, .part = index,
                               .weapon = (int)flier->def->gear[index].kind,
                               .to = flier->vtv->attitude.position,
                               .count = flier->vtv->gear[index].shots});
}

// A booster or a chute. A runner's spares go into each booster as it burns out.
static void run_single_use(const Flier *flier, int index, float seconds) {
    Gear *gear = &flier->vtv->gear[index];
    if (gear->was_pressed && gear->ammo > 0) {
        gear->ammo--;
        gear->busy_ticks = ticks_in(seconds);
        announce(flier, index);
    }
    if (gear->ammo + gear->busy_ticks == 0 && flier->vtv->spares > 0 &&
        flier->def->gear[index].kind == GEAR_BOOSTER) {
        flier->vtv->spares--;
        gear->ammo++;
    }
    gear->is_ready = gear->ammo > 0;
    gear->is_active = gear->busy_ticks > 0;
    gear->charge = gear->is_ready ? 1 : real_min((float)gear->busy_ticks * TICK_S / seconds, 1);
}

static void run_weapon(const Flier *flier, int index) {
    Gear *gear = &flier->vtv->gear[index];
    const GearDef *def = &flier->def->gear[index];
    int recharge_ticks = ticks_in(flier->tuning->arms[def->kind].recharge_s);
    bool is_empty = def->ammo > 0 && gear->ammo == 0;
    if ((gear->was_pressed || gear->is_held) && gear->busy_ticks == 0 && !is_empty) {
        gear->ammo -= def->ammo > 0;
        gear->shots++;
        gear->busy_ticks = recharge_ticks;
        arms_fire(flier, index);
        is_empty = def->ammo > 0 && gear->ammo == 0;
    }
    gear->is_ready = gear->busy_ticks == 0 && !is_empty;
    gear->is_active = gear->busy_ticks > int_max(recharge_ticks - ticks_in(BEAM_S), 0);
    gear->charge = is_empty ? 0 : real_fraction((float)gear->busy_ticks, (float)recharge_ticks, 0);
}

static void run_while_held(const Flier *flier, int index) {
    Gear *gear = &flier->vtv->gear[index];
    if (gear->was_pressed)
        announce(flier, index);
    gear->is_active = gear->was_pressed || gear->is_held;
    if (gear->was_pressed && flier->def->gear[index].kind == GEAR_EJECT)
        harm_eject(flier);
}

static int nearest_horn(const Flier *flier) {
    const Race *race = &flier->step->race;
    int nearest = NONE;
    float least_m = flier->tuning->horn_range_m;
    for (int i = 0; i < race->world->vtv_count; i++) {
        const Vtv *other = &race->world->vtvs[i];
        if (i == flier->index ||
            fabsf(other->attitude.along_m - flier->vtv->attitude.along_m) > 2 * least_m)
            continue;
        float away_m = vec3_distance(other->attitude.position, flier->vtv->attitude.position);
        if (away_m < least_m && race->sim->pilots[i].is_alive &&
            vtv_is_using(other, race_def(race, i), GEAR_HORN)) {
            nearest = i;
            least_m = away_m;
        }
    }
    return nearest;
}

void systems_step(const Flier *flier, bool can_work) {
    flier->vtv->horn_from = nearest_horn(flier);
    flier->vtv->target = can_work ? arms_find_target(flier) : NONE;
    for (int i = 0; i < flier->def->gear_count; i++) {
        Gear *gear = &flier->vtv->gear[i];
        GearKind kind = flier->def->gear[i].kind;
        gear->busy_ticks -= gear->busy_ticks > 0;
        if (!can_work || !flier->pilot->is_alive)
            gear->is_active = false;
        else if (kind == GEAR_BOOSTER || kind == GEAR_CHUTE)
            run_single_use(flier, i,
                           kind == GEAR_CHUTE ? flier->tuning->chute_s : flier->tuning->booster_s);
        else if (gear_is_weapon(kind))
            run_weapon(flier, i);
        else
            run_while_held(flier, i);
        gear->was_pressed = false;
    }
}
