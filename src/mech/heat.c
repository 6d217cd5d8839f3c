#include "mech/heat.h"

#define SINK_SHARE 0.1f    // Of the conductance, for each heat sink.
#define SHUT_OFF_LEAK 0.1f // What still flows from a subsystem whose coolant is off.

_Static_assert(LOOP_COUNT < 8, "conduct counts each in a byte of one word");

void heat_add(Mech *mech, const MechDef *def, int subsystem, float heat) {
    float *temperature = &mech->subsystems[subsystem].temperature_k;
    *temperature =
        real_clamp(*temperature + heat / def->subsystems[subsystem].thermal_mass, 0, HOTTEST_K);
}

static inline void transfer(Mech *mech, const MechDef *def, int from, int to, float heat) {
    heat_add(mech, def, from, -heat);
    heat_add(mech, def, to, heat);
}

// What crosses a conductance in one tick, but never so much that the two ends swap places.
static float flow(float conductance, float difference_k, float smaller_mass) {
    return real_min(conductance * TICK_S, smaller_mass / 2) * difference_k;
}

// What a subsystem sheds toward the outside temperature.
static float shed(const Mech *mech, const MechDef *def, int subsystem, float conductance) {
    return flow(conductance, mech->subsystems[subsystem].temperature_k - AMBIENT_K,
                def->subsystems[subsystem].thermal_mass);
}

// Each loop's share of the coolant, by its valve; 1 when all are even. Indexed by loop number.
static void share_coolant(const Mech *mech, const MechDef *def, float shares[1 + LOOP_COUNT]) {
    int total = 0;
    for (int i = 0; i < LOOP_COUNT; i++)
        total += mech->subsystems[def->condensers[i]].valve;
    shares[0] = 1;
    for (int i = 0; i < LOOP_COUNT; i++)
        shares[1 + i] =
            (float)(mech->subsystems[def->condensers[i]].valve * LOOP_COUNT) / (float)total;
}

static inline void link(Mech *mech, const MechDef *def, int from, int to, float conductance) {
    float difference_k = mech->subsystems[from].temperature_k - mech->subsystems[to].temperature_k;
    float mass = real_min(def->subsystems[from].thermal_mass, def->subsystems[to].thermal_mass);
    transfer(mech, def, from, to, flow(conductance, difference_k, mass));
}

static void conduct(Mech *mech, const MechDef *def, const MechTuning *tuning,
                    const float shares[1 + LOOP_COUNT]) {
    uint64_t members = 0; // A byte for each loop, which is quicker to count in than an array.
    uint64_t cooled = 0;
    FOR_EACH(const MechSubsystem, system, mech->subsystems, def->subsystem_count) {
        members += UINT64_C(1) << 8 * system->loop;
        cooled += (uint64_t)system->is_cooled << 8 * system->loop;
    }
    // Coolant that one subsystem goes without is shared by the rest of its loop.
    float cooled_shares[1 + LOOP_COUNT];
    for (int loop = 0; loop <= LOOP_COUNT; loop++)
        cooled_shares[loop] = shares[loop] * (float)(uint8_t)(members >> 8 * loop) /
                              (float)int_max((uint8_t)(cooled >> 8 * loop), 1);
    for (int i = 0; i < def->subsystem_count; i++) {
        const MechSubsystem *system = &mech->subsystems[i];
        const MechSubsystemDef *part = &def->subsystems[i];
        if (part->bin != NONE)
            link(mech, def, i, part->bin, tuning->bin_soak);
        if (part->conductance == 0)
            continue;
        int loop = system->loop;
        int next = loop ? def->condensers[loop - 1] : def->bank;
        float share = system->is_cooled ? cooled_shares[loop] : SHUT_OFF_LEAK;
        if (system->has_cut_out && part->weapon != NONE)
            share *= tuning->cut_out_cooling;
        link(mech, def, i, next, part->conductance * share);
    }
}

static void pump(Mech *mech, const MechDef *def, const float shares[1 + LOOP_COUNT]) {
    for (int i = 0; i < LOOP_COUNT; i++) {
        int condenser = def->condensers[i];
        float share = shares[1 + i] * (1 - mech->subsystems[condenser].level);
        float heat = real_min(shed(mech, def, condenser, def->pump_conductance * share),
                              def->pump_limit * share * TICK_S);
        transfer(mech, def, condenser, def->bank, heat);
    }
}

static void flush(Mech *mech, const MechDef *def) {
    MechSubsystem *reservoir = &mech->subsystems[def->reservoir];
    reservoir->is_active = mech->cockpit.flush > 0 && reservoir->charge > 0 && reservoir->level < 1;
    if (!reservoir->is_active)
        return;
    reservoir->charge = real_max(reservoir->charge - TICK_S / def->reservoir_s, 0);
    for (int i = 0; i < def->subsystem_count; i++) {
        const MechSubsystem *system = &mech->subsystems[i];
        if (system->loop && system->is_cooled)
            heat_add(mech, def, i, -shed(mech, def, i, def->flush_conductance));
    }
}

void heat_step(const MechUnit *unit) {
    Mech *mech = unit->mech;
    const MechDef *def = unit->def;
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    float pace = mech->stance.speed_kmh / def->top_kmh;
    float movement = (unit->pilot->experience >= VETERAN ? def->movement_heat : 0) +
                     (mech->subsystems[def->myomers].is_active ? tuning->supercharge_heat : 0);
    heat_add(mech, def, def->myomers, movement * pace * pace * TICK_S);
    float shares[1 + LOOP_COUNT];
    share_coolant(mech, def, shares);
    conduct(mech, def, tuning, shares);
    pump(mech, def, shares);
    flush(mech, def);
    float conductance = def->sink_conductance * SINK_SHARE * (float)def->heat_sinks;
    heat_add(mech, def, def->bank, -shed(mech, def, def->bank, conductance));
}

float heat_strain(const Battle *battle, int pilot, int subsystem) {
    const MechDef *def = battle_def(battle, pilot);
    const MechSubsystem *systems = battle->world->mechs[pilot].subsystems;
    const MechSubsystem *system = &systems[subsystem];
    int bin = def->subsystems[subsystem].bin;
    if (system->level >= 1 || system->status == STATUS_EMPTY)
        return 0;
    float own = real_fraction(system->temperature_k, AMBIENT_K,
                              mech_heat_limit_k(battle->defs, def, subsystem));
    return bin == NONE ? own
                       : real_max(own, real_fraction(systems[bin].temperature_k, AMBIENT_K,
                                                     battle->defs->tuning.cook_off_k));
}

float heat_find_hottest(const Battle *battle, int pilot, Hottest loops[LOOP_COUNT]) {
    const Mech *mech = &battle->world->mechs[pilot];
    float worst = 0;
    for (int i = 0; i < LOOP_COUNT; i++)
        loops[i] = (Hottest){.subsystem = NONE};
    for (int i = 0; i < mech->subsystem_count; i++) {
        int loop = mech->subsystems[i].loop;
        float strain = loop ? heat_strain(battle, pilot, i) : 0;
        if (loop && strain > loops[loop - 1].strain)
            loops[loop - 1] = (Hottest){.subsystem = i, .strain = strain};
        worst = real_max(worst, strain);
    }
    return worst;
}

int heat_selected_loop(const Battle *battle, int pilot) {
    int chosen = battle->world->mechs[pilot].cockpit.selected_loop;
    if (chosen > 0)
        return chosen - 1;
    Hottest loops[LOOP_COUNT];
    heat_find_hottest(battle, pilot, loops);
    int hottest = 0;
    for (int i = 1; i < LOOP_COUNT; i++)
        hottest = loops[i].strain > loops[hottest].strain ? i : hottest;
    return hottest;
}

float heat_worst_weapon(const Battle *battle, int pilot, bool *has_cut_out) {
    const MechDef *def = battle_def(battle, pilot);
    float heat = 0;
    *has_cut_out = false;
    for (int i = 0; i < def->weapon_count; i++) {
        const MechSubsystem *system = &battle->world->mechs[pilot].subsystems[def->weapons[i]];
        const WeaponDef *weapon = &battle->defs->weapons[def->subsystems[def->weapons[i]].weapon];
        if (system->level < 1) {
            heat =
                real_max(heat, real_fraction(system->temperature_k, AMBIENT_K, weapon->failure_k));
            *has_cut_out |= system->has_cut_out;
        }
    }
    return heat;
}
