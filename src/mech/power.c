#include "mech/power.h"

#include "mech/heat.h"

// Rounding must not cost a weapon a tick. One tick near the end of a charge is several volts.
#define NEAR_ENOUGH_VOLTS 0.2f
#define HARM_SLOWING 0.6f // Of a charge, as the weapon or its generator is all but destroyed.

static const MechSubsystem *generator_of(const Mech *mech, const MechDef *def, int generator) {
    return &mech->subsystems[def->generators[generator]];
}

static void watch_temperature(MechSubsystem *system, float limit_k, const MechTuning *tuning) {
    if (system->temperature_k >= limit_k)
        system->has_cut_out = true;
    else if (system->temperature_k < limit_k - tuning->restart_margin_k)
        system->has_cut_out = false;
}

// For one whose generator does not work: moves it to the coolest that does.
static void find_power(Mech *mech, const MechDef *def, MechSubsystem *system) {
    for (int i = 0; i < GENERATOR_COUNT; i++) {
        const MechSubsystem *current = generator_of(mech, def, system->generator);
        const MechSubsystem *other = generator_of(mech, def, i);
        if (other->is_online &&
            (!current->is_online || other->temperature_k < current->temperature_k))
            system->generator = i;
    }
}

// `has_power` is whether its generator is online, if it needs one.
static inline void settle_status(MechSubsystem *system, bool is_manned, bool has_power) {
    int status = has_power ? STATUS_OK : STATUS_NO_POWER;
    status = system->has_cut_out ? STATUS_HOT : status;
    status = is_manned & system->is_switched_on ? status : STATUS_OFF;
    status = system->level >= 1 ? STATUS_DESTROYED : status;
    system->status = status;
    system->is_online = status == STATUS_OK;
}

float power_tau_s(const Mech *mech, const MechDef *def, const MechDefs *defs, int subsystem) {
    const MechSubsystem *generator = generator_of(mech, def, mech->subsystems[subsystem].generator);
    float excess_k = real_max(generator->temperature_k - defs->tuning.generator_slow_k, 0);
    float harm = real_max(mech->subsystems[subsystem].level, generator->level);
    return defs->weapons[def->subsystems[subsystem].weapon].tau_s *
           (1 + defs->tuning.generator_slowing * excess_k) * (1 + HARM_SLOWING * harm);
}

// The share of an endless charge's I²R loss that has been paid by this voltage.
static float loss_by(float volts) {
    float gap = 1 - volts / RATED_VOLTS;
    return 1 - gap * gap;
}

static void charge(const MechUnit *unit, int index, const WeaponDef *weapon) {
    MechSubsystem *system = &unit->mech->subsystems[index];
    float seek_volts = weapon->seeks.volts[system->seek];
    float tau_s = power_tau_s(unit->mech, unit->def, unit->step->battle.defs, index);
    float gap_kept = tau_s == weapon->tau_s ? weapon->gap_kept : real_exp(-TICK_S / tau_s);
    float volts = RATED_VOLTS - (RATED_VOLTS - system->volts) * gap_kept;
    if (volts > seek_volts - NEAR_ENOUGH_VOLTS)
        volts = seek_volts;
    int generator = unit->def->generators[system->generator];
    heat_add(unit->mech, unit->def, generator,
             weapon->charge_heat * (loss_by(volts) - loss_by(system->volts)) /
                 loss_by(weapon->seeks.volts[weapon->seeks.recommended]));
    unit->mech->subsystems[generator].is_active = true;
    system->volts = volts;
}

// A beam weapon that has cut out dumps all that it is fed, and its generator works for nothing.
static void drain(const MechUnit *unit, const MechSubsystem *system, const WeaponDef *weapon) {
    int generator = unit->def->generators[system->generator];
    if (unit->mech->subsystems[generator].is_online)
        heat_add(unit->mech, unit->def, generator,
                 unit->step->battle.defs->tuning.cut_out_drain * weapon->charge_heat /
                     weapon->recharge_s * TICK_S);
}

static void power_weapon(const MechUnit *unit, int index, const WeaponDef *weapon) {
    MechSubsystem *system = &unit->mech->subsystems[index];
    float seek_volts = weapon->seeks.volts[system->seek];
    if (system->is_online && weapon->kind != WEAPON_BEAM && system->ammo == 0)
        system->status = STATUS_EMPTY;
    // A charge outlasts a loss of power. A launcher that is too hot keeps what it has loaded.
    bool keeps_charge = system->status == STATUS_OK || system->status == STATUS_NO_POWER ||
                        (system->status == STATUS_HOT && weapon->kind != WEAPON_BEAM);
    system->volts = keeps_charge ? real_min(system->volts, seek_volts) : 0;
    if (system->status == STATUS_OK && system->volts < seek_volts)
        charge(unit, index, weapon);
    if (system->status == STATUS_HOT && weapon->kind == WEAPON_BEAM)
        drain(unit, system, weapon);

    system->is_ready = system->volts == seek_volts;
    if (system->status == STATUS_OK && !system->is_ready)
        system->status = STATUS_CHARGING;
    // In proportion to time, which is what the pilot is waiting on.
    system->charge = system->is_ready ? 1
                                      : real_fraction(real_log(1 - system->volts / RATED_VOLTS), 0,
                                                      -weapon->taus_to_seek[system->seek]);
}

// They are active while supercharged: at the top of several voltages, above the recommended one.
static void power_myomers(MechSubsystem *myomers, const MechTuning *tuning) {
    const Seeks *seeks = &tuning->myomer_seeks;
    myomers->volts = myomers->is_online ? seeks->volts[myomers->seek] : 0;
    myomers->is_active = myomers->is_online && myomers->seek == seeks->count - 1 &&
                         myomers->seek > seeks->recommended;
    if (myomers->is_online && myomers->temperature_k > tuning->myomers_slow_k[0])
        myomers->status = STATUS_DEGRADED;
}

void power_step(const MechUnit *unit) {
    const MechDefs *defs = unit->step->battle.defs;
    const MechDef *def = unit->def;
    bool is_manned = unit->pilot->is_alive;
    bool has_power[1 + GENERATOR_COUNT] = {true}; // By generator, from NONE.
    for (int i = 0; i < GENERATOR_COUNT; i++) {
        MechSubsystem *generator = &unit->mech->subsystems[def->generators[i]];
        watch_temperature(generator, defs->tuning.generator_trip_k, &defs->tuning);
        settle_status(generator, is_manned, true);
        if (generator->is_online && unit->mech->is_shut_down) {
            generator->status = STATUS_NO_POWER;
            generator->is_online = false;
        }
        generator->is_active = false;
        if (generator->is_online && generator->temperature_k >= defs->tuning.generator_degraded_k)
            generator->status = STATUS_DEGRADED;
        has_power[1 + i] = generator->is_online;
    }
    for (int i = 0, count = def->subsystem_count; i < count; i++) {
        MechSubsystem *system = &unit->mech->subsystems[i];
        int weapon = def->subsystems[i].weapon;
        if (def->subsystems[i].kind == SYSTEM_GENERATOR)
            continue;
        if (!has_power[1 + system->generator] && system->is_auto)
            find_power(unit->mech, def, system);
        if (weapon != NONE)
            watch_temperature(system, defs->weapons[weapon].failure_k, &defs->tuning);
        settle_status(system, is_manned, has_power[1 + system->generator]);
        if (weapon != NONE)
            power_weapon(unit, i, &defs->weapons[weapon]);
        else if (def->subsystems[i].kind == SYSTEM_SWITCHED)
            system->is_active = system->is_online;
    }
    power_myomers(&unit->mech->subsystems[def->myomers], &defs->tuning);
}
