#include "mech/messages.h"

#include "mech/heat.h"
#include "mech/lance.h"
#include "mech/sensors.h"
#include "mech/settings.h"
#include "mech/spawn.h"

const char *const MECH_MODE_BIT_NAMES[] = {
    "mfd1_quad", "mfd1_eng1", "mfd1_eng2", "mfd1_eng3", "mfd1_eng4", "mfd2_quad", "mfd2_eng1",
    "mfd2_eng2", "mfd2_eng3", "mfd2_eng4", "mfd3_quad", "mfd3_eng1", "mfd3_eng2", "mfd3_eng3",
    "mfd3_eng4", "configure", "fire",      "radar",     "damage",    "scores",    "intercom",
};

// Most messages use only some of these.
#define HANDLER(name)                                                                              \
    static void name(const MechUnit *unit MAYBE_UNUSED, int subsystem MAYBE_UNUSED,                \
                     ControlRecord record MAYBE_UNUSED)

static MechSubsystem *system_at(const MechUnit *unit, int subsystem) {
    return &unit->mech->subsystems[subsystem];
}

static int selected_weapon(const MechUnit *unit) {
    return unit->def->weapons[unit->mech->cockpit.selected_weapon];
}

// A rookie cannot move valves, reroute power or switch a generator off.
static bool may_engineer(const MechUnit *unit) {
    return unit->pilot->experience > ROOKIE;
}

HANDLER(fire) {
    MechSubsystem *system = system_at(unit, subsystem);
    bool is_press = record.value > 0;
    system->triggers_held =
        int_clamp(system->triggers_held + (is_press ? 1 : -1), 0, STREAM_MAX_MAPPINGS);
    system->was_triggered |= is_press;
}

int mapping_weapon(const MechDef *def, const Mapping *mapping) {
    const MechTarget *target = &def->targets[mapping->target];
    bool fires = target->message != NONE && MECH_MESSAGES[target->message].handle == fire;
    return fires ? target->subsystem : NONE;
}

// With two configure buttons down the later one counts, and only its release ends the editing.
HANDLER(configure) {
    MechCockpit *cockpit = &unit->mech->cockpit;
    if (record.value > 0 && unit->pilot->stream == STREAM_RIO &&
        system_at(unit, subsystem)->level < 1) {
        cockpit->configuring = subsystem;
        cockpit->configure_source = record.value;
        mapper_replace_modes(&unit->pilot->controls, MECH_MASK_FIRE, MECH_MASK_CONFIGURE);
    } else if (-record.value == cockpit->configure_source) {
        cockpit->configuring = NONE;
        cockpit->configure_source = 0;
        mapper_replace_modes(&unit->pilot->controls, MECH_MASK_CONFIGURE, MECH_MASK_FIRE);
    }
}

// Toggles the weapon being configured on the stick button that sent this.
HANDLER(regroup) {
    const MappingStream *stream = battle_stream(&unit->step->battle, unit->index);
    int weapon = unit->mech->cockpit.configuring;
    for (int i = 0; weapon != NONE && i < stream->mapping_count; i++) {
        const Mapping *mapping = &stream->mappings[i];
        if (mapping->edit_bit == NONE || mapping->source != record.value - 1 ||
            mapping_weapon(unit->def, mapping) != weapon)
            continue;
        mapper_toggle(&unit->pilot->controls, mapping);
        mech_settings(unit)->regrouped ^= mech_group_bit(unit->def, mapping);
    }
}

static void set_generator(const MechUnit *unit, int subsystem, int generator) {
    int slot = mech_subsystem_route(unit->def, subsystem);
    if (!may_engineer(unit))
        return;
    system_at(unit, subsystem)->generator = generator;
    if (slot != NONE)
        mech_settings(unit)->generators[slot] = generator + 1;
}

// The argument is 1 to 4 for A to D.
HANDLER(route) {
    if (record.argument > 0)
        set_generator(unit, subsystem, record.argument - 1);
}

HANDLER(toggle_auto) {
    int slot = mech_subsystem_route(unit->def, subsystem);
    if (!may_engineer(unit))
        return;
    system_at(unit, subsystem)->is_auto ^= 1;
    if (slot != NONE)
        mech_settings(unit)->autos ^= 1u << slot;
}

HANDLER(toggle_coolant) {
    system_at(unit, subsystem)->is_cooled ^= may_engineer(unit);
}

HANDLER(step_seek) {
    MechSubsystem *system = system_at(unit, subsystem);
    int seek =
        (system->seek + 1) % mech_seeks(unit->step->battle.defs, unit->def, subsystem)->count;
    system->is_ready &= seek == system->seek;
    system->seek = seek;
}

HANDLER(eject_ammo) {
    system_at(unit, subsystem)->ammo = 0;
}

HANDLER(toggle) {
    if (may_engineer(unit) || unit->def->subsystems[subsystem].kind != SYSTEM_GENERATOR)
        system_at(unit, subsystem)->is_switched_on ^= 1;
}

// `loop` counts from 0.
static void set_valve(const MechUnit *unit, int loop, int valve) {
    if (!may_engineer(unit))
        return;
    system_at(unit, unit->def->condensers[loop])->valve = valve;
    mech_settings(unit)->valves[loop] = valve;
}

HANDLER(step_valve) {
    for (int loop = 0; loop < LOOP_COUNT; loop++)
        if (unit->def->condensers[loop] == subsystem)
            set_valve(unit, loop, system_at(unit, subsystem)->valve % VALVE_MOST + 1);
}

HANDLER(balance) {
    for (int loop = 0; loop < LOOP_COUNT; loop++)
        set_valve(unit, loop, VALVE_EVEN);
}

HANDLER(override) {
    unit->mech->is_overridden ^= unit->pilot->is_alive;
}

HANDLER(cycle_mode) {
    unit->mech->cockpit.mode = (unit->mech->cockpit.mode + 1) % MECH_MODE_COUNT;
}

HANDLER(crouch) {
    unit->mech->wants_crouch ^= unit->pilot->is_alive;
}

HANDLER(center_torso) {
    unit->mech->is_centering = true;
}

static void step_within(int32_t *value, int step, int count) {
    *value = int_clamp(*value + step, 0, count - 1);
}

HANDLER(radar_in) {
    step_within(&unit->mech->cockpit.radar_zoom, 1, RADAR_ZOOMS);
}

HANDLER(radar_out) {
    step_within(&unit->mech->cockpit.radar_zoom, -1, RADAR_ZOOMS);
}

HANDLER(zoom_in) {
    if (unit->pilot->is_alive)
        step_within(&unit->mech->cockpit.view_zoom, 1, VIEW_ZOOMS);
}

HANDLER(zoom_out) {
    if (unit->pilot->is_alive)
        step_within(&unit->mech->cockpit.view_zoom, -1, VIEW_ZOOMS);
}

HANDLER(next_mech) {
    mech_spawn_step_choice(unit, 1);
}

HANDLER(previous_mech) {
    mech_spawn_step_choice(unit, -1);
}

HANDLER(toggle_reticle) {
    unit->mech->cockpit.has_plain_reticle ^= 1;
}

HANDLER(cycle_secondary) {
    ControlState *controls = &unit->pilot->controls;
    uint32_t all = ((1u << SECONDARY_PAGES) - 1) * MECH_MASK_RADAR;
    uint32_t next = (controls->mode_mask & all) << 1 & all;
    mapper_replace_modes(controls, all, next ? next : MECH_MASK_RADAR);
}

// The argument is 0 for the quad page, or 1 to 4 for a quadrant's engineering page.
static void turn_page(const MechUnit *unit, int mfd, int page) {
    int first_bit = mfd * MFD_PAGES;
    mapper_replace_modes(&unit->pilot->controls, ((1u << MFD_PAGES) - 1) << first_bit,
                         1u << (first_bit + page));
}

HANDLER(mfd1_page) {
    turn_page(unit, 0, record.argument);
}

HANDLER(mfd2_page) {
    turn_page(unit, 1, record.argument);
}

HANDLER(mfd3_page) {
    turn_page(unit, 2, record.argument);
}

// Picking the same pilot again hands the choice back to the sensors.
HANDLER(pick_target) {
    MechCockpit *cockpit = &unit->mech->cockpit;
    int named = cockpit->selector[record.argument];
    if (record.argument < cockpit->selector_count &&
        sensors_detect(&unit->step->battle, unit->index, named))
        cockpit->picked = cockpit->picked == named ? NONE : named;
}

HANDLER(pick_closest) {
    unit->mech->cockpit.picked = sensors_closest_enemy(&unit->step->battle, unit->index);
}

HANDLER(next_weapon) {
    int32_t *selected = &unit->mech->cockpit.selected_weapon;
    *selected = (*selected + 1) % unit->def->weapon_count;
}

HANDLER(configure_selected) {
    configure(unit, selected_weapon(unit), record);
}

HANDLER(route_selected) {
    route(unit, selected_weapon(unit), record);
}

// The myomers and the sensors cannot be selected, so they come first when they have no power.
static int next_to_reroute(const MechUnit *unit) {
    const int vitals[] = {unit->def->myomers, unit->def->sensors};
    for (int i = 0; i < COUNT_OF(vitals) && !unit->mech->is_shut_down; i++)
        if (system_at(unit, vitals[i])->status == STATUS_NO_POWER)
            return vitals[i];
    return selected_weapon(unit);
}

HANDLER(reroute_selected) {
    int moved = next_to_reroute(unit);
    set_generator(unit, moved, (system_at(unit, moved)->generator + 1) % GENERATOR_COUNT);
}

HANDLER(next_loop) {
    int32_t *selected = &unit->mech->cockpit.selected_loop;
    *selected = (*selected + 1) % (LOOP_COUNT + 1);
}

// While it follows the hottest loop it only opens, so that one press too many does no harm.
HANDLER(step_selected_valve) {
    int condenser = unit->def->condensers[heat_selected_loop(&unit->step->battle, unit->index)];
    if (unit->mech->cockpit.selected_loop > 0 || system_at(unit, condenser)->valve < VALVE_MOST)
        step_valve(unit, condenser, record);
}

HANDLER(toggle_auto_selected) {
    toggle_auto(unit, selected_weapon(unit), record);
}

HANDLER(lance_attack) {
    lance_order(unit, DUTY_STRIKE);
}

HANDLER(lance_follow) {
    lance_order(unit, DUTY_FOLLOW);
}

HANDLER(lance_hold) {
    lance_order(unit, DUTY_HOLD);
}

uint32_t mapping_sets_modes(const MechDef *def, const Mapping *mapping) {
    int message = def->targets[mapping->target].message;
    if (message == NONE)
        return 0;
    void (*handle)(const MechUnit *, int, ControlRecord) = MECH_MESSAGES[message].handle;
    if (handle == mfd1_page || handle == mfd2_page || handle == mfd3_page)
        return 1u << (((handle == mfd2_page) + 2 * (handle == mfd3_page)) * MFD_PAGES +
                      mapping->argument);
    if (handle == configure || handle == configure_selected)
        return MECH_MASK_CONFIGURE;
    return handle == cycle_secondary ? ((1u << SECONDARY_PAGES) - 1) * MECH_MASK_RADAR : 0;
}

#define MESSAGE(handler, to) .name = #handler, .handle = (handler), .recipient = (to)

const MechMessage MECH_MESSAGES[] = {
    {MESSAGE(fire, TO_WEAPON), .hears_release = true},
    {MESSAGE(configure, TO_WEAPON), .hears_release = true},
    {MESSAGE(step_seek, TO_SEEKER)},
    {MESSAGE(eject_ammo, TO_WEAPON)},
    {MESSAGE(route, TO_POWERED), .largest_argument = GENERATOR_COUNT},
    {MESSAGE(toggle_auto, TO_POWERED)},
    {MESSAGE(toggle_coolant, TO_COOLED)},
    {MESSAGE(toggle, TO_SWITCHED)},
    {MESSAGE(step_valve, TO_CONDENSER)},
    {MESSAGE(regroup, TO_MECH)},
    {MESSAGE(balance, TO_MECH)},
    {MESSAGE(override, TO_MECH), .is_for_experts = true},
    {MESSAGE(cycle_mode, TO_MECH)},
    {MESSAGE(crouch, TO_MECH)},
    {MESSAGE(center_torso, TO_MECH)},
    {MESSAGE(radar_in, TO_MECH)},
    {MESSAGE(radar_out, TO_MECH)},
    {MESSAGE(zoom_in, TO_MECH)},
    {MESSAGE(zoom_out, TO_MECH)},
    {MESSAGE(next_mech, TO_MECH)},
    {MESSAGE(previous_mech, TO_MECH)},
    {MESSAGE(toggle_reticle, TO_MECH)},
    {MESSAGE(cycle_secondary, TO_MECH)},
    {MESSAGE(mfd1_page, TO_MECH), .largest_argument = MFD_PAGES - 1},
    {MESSAGE(mfd2_page, TO_MECH), .largest_argument = MFD_PAGES - 1},
    {MESSAGE(mfd3_page, TO_MECH), .largest_argument = MFD_PAGES - 1},
    {MESSAGE(pick_target, TO_MECH), .largest_argument = SELECTOR_SLOTS - 1},
    {MESSAGE(pick_closest, TO_MECH)},
    {MESSAGE(next_weapon, TO_MECH)},
    {MESSAGE(configure_selected, TO_MECH), .hears_release = true},
    {MESSAGE(route_selected, TO_MECH), .largest_argument = GENERATOR_COUNT},
    {MESSAGE(reroute_selected, TO_MECH)},
    {MESSAGE(toggle_auto_selected, TO_MECH)},
    {MESSAGE(next_loop, TO_MECH)},
    {MESSAGE(step_selected_valve, TO_MECH)},
    {MESSAGE(lance_attack, TO_MECH), .is_for_leaders = true},
    {MESSAGE(lance_follow, TO_MECH), .is_for_leaders = true},
    {MESSAGE(lance_hold, TO_MECH), .is_for_leaders = true},
};
const int MECH_MESSAGE_COUNT = COUNT_OF(MECH_MESSAGES);
