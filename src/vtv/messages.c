#include "vtv/messages.h"

enum { REFUSAL_TICKS = 3 * TICKS_PER_SECOND };

#define HANDLER(name)                                                                              \
    static void name(const VtvUnit *unit, int gear MAYBE_UNUSED, ControlRecord record MAYBE_UNUSED)

static uint32_t preset_bit(const VtvCockpit *helm) {
    return (uint32_t)VTV_MASK_FIRST_PRESET << (helm->preset - 1);
}

// Every way of choosing a preset ends here. Its lamps follow `helm.preset`, and so move with it.
static void select_preset(const VtvUnit *unit, int preset) {
    VtvCockpit *helm = &unit->vtv->helm;
    if (vtv_is_configuring(unit->pilot) || preset == helm->preset)
        return;
    helm->preset = preset;
    helm->reset_source = NONE;
    mapper_replace_modes(&unit->pilot->controls, VTV_MASK_ANY_PRESET, preset_bit(helm));
}

static void select_mode(const VtvUnit *unit, int mode) {
    if (vtv_is_configuring(unit->pilot))
        return;
    unit->vtv->helm.mode = mode;
    unit->vtv->helm.refusal_ticks = 0;
    mapper_replace_modes(&unit->pilot->controls, VTV_MASK_BASIC | VTV_MASK_SKILLED,
                         mode == VTV_MODE_BASIC ? VTV_MASK_BASIC : VTV_MASK_SKILLED);
}

HANDLER(fire) {
    unit->vtv->gear[gear].was_pressed = true;
}

HANDLER(preset) {
    VtvCockpit *helm = &unit->vtv->helm;
    int source = record.value - 1;
    if (record.argument == helm->preset && source < SOURCE_HELD_COUNT) {
        helm->reset_source = source;
        helm->reset_ticks = 0;
    }
    select_preset(unit, record.argument);
}

HANDLER(next_preset) {
    select_preset(unit, unit->vtv->helm.preset % PRESET_COUNT + 1);
}

HANDLER(previous_preset) {
    select_preset(unit, (unit->vtv->helm.preset + PRESET_COUNT - 2) % PRESET_COUNT + 1);
}

HANDLER(mode) {
    select_mode(unit, record.argument);
}

HANDLER(next_mode) {
    select_mode(unit, (unit->vtv->helm.mode + 1) % VTV_MODE_COUNT);
}

HANDLER(toggle_config) {
    ControlState *controls = &unit->pilot->controls;
    VtvCockpit *helm = &unit->vtv->helm;
    helm->armed = helm->reset_source = NONE;
    if (vtv_is_configuring(unit->pilot))
        mapper_replace_modes(controls, VTV_MASK_CONFIG_READY | VTV_MASK_CONFIG_ON,
                             VTV_MASK_FLYING | preset_bit(helm));
    else if (helm->mode == VTV_MODE_BASIC)
        helm->refusal_ticks = REFUSAL_TICKS;
    else if (unit->pilot->stream == STREAM_RIO)
        mapper_replace_modes(controls, VTV_MASK_FLYING | VTV_MASK_ANY_PRESET,
                             VTV_MASK_CONFIG_READY);
}

HANDLER(configure) {
    if (!vtv_is_configuring(unit->pilot))
        return;
    unit->vtv->helm.armed = gear;
    mapper_replace_modes(&unit->pilot->controls, VTV_MASK_CONFIG_READY, VTV_MASK_CONFIG_ON);
}

HANDLER(configure_next) {
    configure(unit, (unit->vtv->helm.armed + 1) % unit->def->gear_count, record);
}

HANDLER(rebind) {
    const VtvCockpit *helm = &unit->vtv->helm;
    const Race *race = &unit->step->race;
    for (int group = 0; group < GROUP_COUNT && helm->armed != NONE; group++)
        if (GROUP_BUTTONS[group] == record.value - 1)
            presets_set(&race_stream(race, unit->index)->presets, unit->pilot->controls.edits,
                        helm->preset - 1, group, helm->armed,
                        !(vtv_preset_cell(race, unit->index, group) >> helm->armed & 1));
}

HANDLER(map_in) {
    unit->vtv->helm.map_zoom = int_min(unit->vtv->helm.map_zoom + 1, MAP_ZOOMS - 1);
}

HANDLER(map_out) {
    unit->vtv->helm.map_zoom = int_max(unit->vtv->helm.map_zoom - 1, 0);
}

HANDLER(toggle_reticle) {
    unit->vtv->helm.has_plain_reticle = !unit->vtv->helm.has_plain_reticle;
}

#define MESSAGE(handler) .name = #handler, .handle = (handler)

const VtvMessage VTV_MESSAGES[] = {
    {MESSAGE(fire), .is_for_gear = true},
    {MESSAGE(configure), .is_for_gear = true, .sets_modes = VTV_MASK_CONFIG_ON},
    {MESSAGE(configure_next), .sets_modes = VTV_MASK_CONFIG_ON},
    {MESSAGE(toggle_config), .sets_modes = VTV_MASK_CONFIG_READY},
    {MESSAGE(rebind)},
    {MESSAGE(preset), .least_argument = 1, .largest_argument = PRESET_COUNT,
     .sets_modes = VTV_MASK_ANY_PRESET},
    {MESSAGE(next_preset), .sets_modes = VTV_MASK_ANY_PRESET},
    {MESSAGE(previous_preset), .sets_modes = VTV_MASK_ANY_PRESET},
    {MESSAGE(mode), .largest_argument = VTV_MODE_COUNT - 1, .sets_modes = VTV_MASK_SKILLED},
    {MESSAGE(next_mode), .sets_modes = VTV_MASK_SKILLED},
    {MESSAGE(map_in)},
    {MESSAGE(map_out)},
    {MESSAGE(toggle_reticle)},
};
const int VTV_MESSAGE_COUNT = COUNT_OF(VTV_MESSAGES);

void vtv_cockpit_start(const VtvUnit *unit, VtvMode start_mode) {
    unit->vtv->helm = (VtvCockpit){.armed = NONE, .reset_source = NONE, .map_zoom = 2};
    mapper_add_modes(&unit->pilot->controls, VTV_MASK_FLYING | VTV_MASK_BASIC);
    select_preset(unit, 1);
    select_mode(unit, (int)start_mode);
}

void vtv_presets_step(const VtvUnit *unit) {
    VtvCockpit *helm = &unit->vtv->helm;
    helm->refusal_ticks -= helm->refusal_ticks > 0;
    if (helm->reset_source == NONE || !mapper_is_held(&unit->pilot->controls, helm->reset_source)) {
        helm->reset_source = NONE;
        helm->reset_ticks = 0;
    } else if (helm->reset_ticks < RESET_TICKS && ++helm->reset_ticks == RESET_TICKS) {
        presets_reset(unit->pilot->controls.edits, helm->preset - 1);
    }
}

uint32_t vtv_preset_cell(const Race *race, int pilot, int group) {
    uint32_t cell = presets_edited_cell(&race_stream(race, pilot)->presets,
                                        race->sim->pilots[pilot].controls.edits,
                                        race->world->vtvs[pilot].helm.preset - 1, group);
    return cell & ((1u << race_def(race, pilot)->gear_count) - 1);
}
