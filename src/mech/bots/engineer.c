#include "mech/bots/engineer.h"

#include "mech/heat.h"
#include "mech/panel.h"

// Strain runs from 0, cold, to 1, at a subsystem's limit.
#define FLUSH_FROM 0.66f        // The worst strain at which it starts the flush,
#define FLUSH_UNTIL 0.52f       // and stops it.
#define VALVES_FROM 0.3f        // Below this worst strain, it leaves the valves alone.
#define LEAST_VALVE_SHARE 0.35f // Of the worst strain. Up to this, a loop gets the least coolant.
#define LEAST_VALVE_GAP 0.75f   // In steps. More than a half, so that a valve does not hunt.
#define REROUTE_GAP_K 220.0f    // How much cooler another generator must be to be worth the change.
#define QUICK_BEAM_S 3.0f

typedef struct {
    const Battle *battle;
    const Mech *mech;
    const MechDef *def;
    const MappingStream *stream;
    const ControlState *controls;
    PilotInput *out;
} Engineer;

// The panel's buttons are those of the board's stream, whichever stream the pilot flies with.
static Engineer engineer_of(const Battle *battle, int pilot, PilotInput *out) {
    return (Engineer){.battle = battle,
                      .mech = &battle->world->mechs[pilot],
                      .def = battle_def(battle, pilot),
                      .stream = &battle_def(battle, pilot)->streams[STREAM_RIO],
                      .controls = &battle->sim->pilots[pilot].controls,
                      .out = out};
}

static bool is_live_button(const Engineer *e, const Mapping *mapping) {
    return mapping->source < BUTTON_COUNT &&
           mapper_is_live(e->controls, mapping, e->controls->mode_mask);
}

// Heads for an engineering page: straight there if a button does that, or else back to the quad.
static void turn_to(const Engineer *e, uint32_t page) {
    uint32_t quad = 1;
    while (quad << MFD_PAGES <= page && quad << MFD_PAGES < MECH_MASK_CONFIGURE)
        quad <<= MFD_PAGES;
    uint32_t wanted = e->controls->mode_mask & quad ? page : quad;
    for (int i = 0; i < e->stream->mapping_count; i++) {
        const Mapping *mapping = &e->stream->mappings[i];
        if (is_live_button(e, mapping) && mapping_sets_modes(e->def, mapping) & wanted) {
            input_tap(e->out, mapping->source);
            return;
        }
    }
}

// Taps the button that sends a message, if its page is up; otherwise it turns toward that page.
static void send(const Engineer *e, const char *message, int subsystem, int argument, int times) {
    const Mapping *mapping =
        mech_panel_find_button(e->def, e->stream, message, subsystem, argument);
    if (mapping && !is_live_button(e, mapping))
        turn_to(e, mapping->mask);
    while (mapping && is_live_button(e, mapping) && times-- > 0)
        input_tap(e->out, mapping->source);
}

// Coolant goes where the strain is. One valve a turn: the one that is most amiss.
static void set_a_valve(const Engineer *e, const Hottest loops[LOOP_COUNT], float worst) {
    int best = NONE;
    int best_valve = VALVE_EVEN;
    float best_gap = LEAST_VALVE_GAP;
    for (int loop = 0; loop < LOOP_COUNT && worst > VALVES_FROM; loop++) {
        float wanted = real_lerp(VALVE_LEAST, VALVE_MOST,
                                 real_fraction(loops[loop].strain / worst, LEAST_VALVE_SHARE, 1));
        float gap = fabsf(wanted - (float)e->mech->subsystems[e->def->condensers[loop]].valve);
        if (gap > best_gap) {
            best = e->def->condensers[loop];
            best_valve = real_round(wanted);
            best_gap = gap;
        }
    }
    if (best != NONE)
        send(e, "step_valve", best, 0,
             (best_valve - e->mech->subsystems[best].valve + VALVE_MOST) % VALVE_MOST);
}

static void work_the_flush(const Engineer *e, float worst) {
    bool is_held = e->mech->cockpit.flush > 0;
    bool is_wanted = e->mech->subsystems[e->def->reservoir].charge > 0 &&
                     worst > (is_held ? FLUSH_UNTIL : FLUSH_FROM);
    const Mapping *flush =
        is_wanted == is_held ? NULL : mech_panel_find_button(e->def, e->stream, "flush", NONE, 0);
    if (flush)
        input_add_event(e->out, flush->source, is_wanted);
}

// How much hotter a generator would settle for feeding a weapon that never rests.
static float load_k(const Engineer *e, int index, int generator) {
    const MechSubsystemDef *part = &e->def->subsystems[index];
    if (part->weapon == NONE)
        return 0;
    const WeaponDef *weapon = &e->battle->defs->weapons[part->weapon];
    return weapon->charge_heat / weapon->recharge_s /
           real_max(e->def->subsystems[e->def->generators[generator]].conductance, 1);
}

// What has lost its power comes first. A weapon also leaves a slow generator for one that would
// still be the cooler with it.
static void reroute(const Engineer *e) {
    float loads_k[GENERATOR_COUNT] = {0};
    for (int i = 0; i < e->def->subsystem_count; i++) {
        const MechSubsystem *system = &e->mech->subsystems[i];
        if (system->generator != NONE && system->status < STATUS_EMPTY)
            loads_k[system->generator] += load_k(e, i, system->generator);
    }
    int best_system = NONE;
    int best_generator = NONE;
    float best_gain_k = REROUTE_GAP_K;
    for (int i = 0; i < e->def->subsystem_count; i++) {
        const MechSubsystem *system = &e->mech->subsystems[i];
        if (system->generator == NONE || system->status >= STATUS_EMPTY)
            continue;
        const MechSubsystem *own = &e->mech->subsystems[e->def->generators[system->generator]];
        if (own->is_online && (own->temperature_k < e->battle->defs->tuning.generator_slow_k ||
                               e->def->subsystems[i].weapon == NONE))
            continue;
        for (int other = 0; other < GENERATOR_COUNT; other++) {
            float gain_k = (own->is_online ? loads_k[system->generator] : HOTTEST_K) -
                           loads_k[other] - load_k(e, i, other);
            if (e->mech->subsystems[e->def->generators[other]].is_online && gain_k > best_gain_k) {
                best_system = i;
                best_generator = other;
                best_gain_k = gain_k;
            }
        }
    }
    if (best_system != NONE)
        send(e, "route", best_system, best_generator + 1, 1);
}

void mech_bot_manage_heat(const Battle *battle, int pilot, PilotInput *out) {
    Engineer e = engineer_of(battle, pilot, out);
    Hottest loops[LOOP_COUNT];
    float worst = heat_find_hottest(battle, pilot, loops);
    work_the_flush(&e, worst);
    if (battle->sim->pilots[pilot].experience == ROOKIE)
        return;
    if (!e.mech->is_shut_down)
        reroute(&e);
    set_a_valve(&e, loops, worst);
}

void mech_bot_see_in_the_dark(const Battle *battle, int pilot, bool is_stealthy, PilotInput *out) {
    Engineer e = engineer_of(battle, pilot, out);
    bool has_thermal = is_stealthy && e.mech->subsystems[e.def->thermal].level < 1;
    int aid = has_thermal ? e.def->thermal : e.def->searchlight;
    if (battle->sim->light == LIGHT_NIGHT && e.mech->subsystems[aid].status == STATUS_OFF)
        send(&e, "toggle", aid, 0, 1);
}

void mech_bot_toggle_crouch(const Battle *battle, int pilot, PilotInput *out) {
    Engineer e = engineer_of(battle, pilot, out);
    send(&e, "crouch", NONE, 0, 1);
}

void mech_bot_pick_target(const Battle *battle, int pilot, int enemy, PilotInput *out) {
    Engineer e = engineer_of(battle, pilot, out);
    const MechCockpit *cockpit = &e.mech->cockpit;
    for (int slot = 0; slot < cockpit->selector_count && cockpit->picked != enemy; slot++)
        if (cockpit->selector[slot] == enemy)
            send(&e, "pick_target", NONE, slot, 1);
}

void mech_bot_read_groups(const Battle *battle, int pilot, uint32_t groups[GROUP_COUNT]) {
    const MechDef *def = battle_def(battle, pilot);
    for (int group = 0; group < GROUP_COUNT; group++) {
        SystemSet fired = mech_panel_fired_by(battle, pilot, GROUP_BUTTONS[group]);
        groups[group] = 0;
        for (int slot = 0; slot < def->weapon_count; slot++)
            groups[group] |= (uint32_t)(fired >> def->weapons[slot] & 1) << slot;
    }
}

static int button_for(const WeaponDef *weapon) {
    if (weapon->kind == WEAPON_BEAM)
        return weapon->recharge_s > QUICK_BEAM_S ? BUTTON_TRIGGER : BUTTON_THUMB_LOW;
    return weapon->kind == WEAPON_SHELL ? BUTTON_PINKY : BUTTON_THUMB_HIGH;
}

bool mech_bot_sort_a_weapon(const Battle *battle, int pilot, const uint32_t groups[GROUP_COUNT],
                            PilotInput *out) {
    Engineer e = engineer_of(battle, pilot, out);
    for (int slot = 0; slot < e.def->weapon_count && out->event_count == 0; slot++) {
        int index = e.def->weapons[slot];
        int wanted = button_for(&battle->defs->weapons[e.def->subsystems[index].weapon]);
        int wrong = 0;
        while (wrong < GROUP_COUNT &&
               (groups[wrong] >> slot & 1) == (GROUP_BUTTONS[wrong] == wanted))
            wrong++;
        if (wrong == GROUP_COUNT || e.mech->subsystems[index].level >= 1)
            continue;
        const Mapping *configure = mech_panel_find_button(e.def, e.stream, "configure", index, 0);
        if (!configure || !is_live_button(&e, configure))
            continue;
        input_add_event(out, configure->source, true);
        input_tap(out, GROUP_BUTTONS[wrong]);
        input_add_event(out, configure->source, false);
        return true;
    }
    return false;
}
