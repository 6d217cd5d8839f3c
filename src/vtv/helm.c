#include "vtv/helm.h"

#define HANDLER(name)                                                                              \
    static void name(const Flier *flier, int gear MAYBE_UNUSED, ControlRecord record MAYBE_UNUSED)

static uint32_t preset_bit(const Helm *helm) {
    return (uint32_t)VTV_FIRST_PRESET << (helm->preset - 1);
}

// Every way of choosing a preset ends here. Its lamps follow `helm.preset`, and so move with it.
static void select_preset(const Flier *flier, int preset) {
    Helm *helm = &flier->vtv->helm;
    if (helm_is_configuring(flier->pilot) || preset == helm->preset)
        return;
    helm->preset = preset;
    helm->reset_source = NONE;
    mapper_replace_modes(&flier->pilot->controls, VTV_ANY_PRESET, preset_bit(helm));
}

static void select_mode(const Flier *flier, int mode) {
    if (helm_is_configuring(flier->pilot))
        return;
    flier->vtv->helm.mode = mode;
    mapper_replace_modes(&flier->pilot->controls, VTV_BASIC | VTV_SKILLED,
                         mode == HELM_BASIC ? VTV_BASIC : VTV_SKILLED);
}

HANDLER(fire) {
    flier->vtv->gear[gear].was_pressed = true;
}

HANDLER(preset) {
    Helm *helm = &flier->vtv->helm;
    int source = record.value - 1;
    if (record.argument == helm->preset && source < SOURCE_HELD_COUNT) {
        helm->reset_source = source;
        helm->reset_ticks = 0;
    }
    select_preset(flier, record.argument);
}

HANDLER(next_preset) {
    select_preset(flier, flier->vtv->helm.preset % PRESET_COUNT + 1);
}

HANDLER(previous_preset) {
    select_preset(flier, (flier->vtv->helm.preset + PRESET_COUNT - 2) % PRESET_COUNT + 1);
}

HANDLER(mode) {
    select_mode(flier, record.argument);
}

HANDLER(next_mode) {
    select_mode(flier, (flier->vtv->helm.mode + 1) % HELM_MODES);
}

HANDLER(toggle_config) {
    ControlState *controls = &flier->pilot->controls;
    Helm *helm = &flier->vtv->helm;
    helm->armed = helm->reset_source = NONE;
    if (helm_is_configuring(flier->pilot))
        mapper_replace_modes(controls, VTV_CONFIG_READY | VTV_CONFIG_ON,
                             VTV_FLYING | preset_bit(helm));
    else if (helm->mode != HELM_BASIC && flier->pilot->stream == STREAM_RIO)
        mapper_replace_modes(controls, VTV_FLYING | VTV_ANY_PRESET, VTV_CONFIG_READY);
}

HANDLER(configure) {
    if (!helm_is_configuring(flier->pilot))
        return;
    flier->vtv->helm.armed = gear;
    mapper_replace_modes(&flier->pilot->controls, VTV_CONFIG_READY, VTV_CONFIG_ON);
}

HANDLER(configure_next) {
    configure(flier, (flier->vtv->helm.armed + 1) % flier->def->gear_count, record);
}

HANDLER(rebind) {
    const Helm *helm = &flier->vtv->helm;
    const Race *race = &flier->step->race;
    for (int group = 0; group < GROUP_COUNT && helm->armed != NONE; group++)
        if (GROUP_BUTTONS[group] == record.value - 1)
            presets_set(&race_stream(race, flier->index)->presets, flier->pilot->controls.edits,
                        helm->preset - 1, group, helm->armed,
                        !(helm_cell(race, flier->index, group) >> helm->armed & 1));
}

HANDLER(map_in) {
    flier->vtv->helm.map_zoom = int_min(flier->vtv->helm.map_zoom + 1, MAP_ZOOMS - 1);
}

HANDLER(map_out) {
    flier->vtv->helm.map_zoom = int_max(flier->vtv->helm.map_zoom - 1, 0);
}

HANDLER(toggle_reticle) {
    flier->vtv->helm.has_plain_reticle = !flier->vtv->helm.has_plain_reticle;
}

#define MESSAGE(handler) .name = #handler, .handle = (handler)

const VtvMessage VTV_MESSAGES[] = {
    {MESSAGE(fire), .is_for_gear = true},
    {MESSAGE(configure), .is_for_gear = true, .sets_modes = VTV_CONFIG_ON},
    {MESSAGE(configure_next), .sets_modes = VTV_CONFIG_ON},
    {MESSAGE(toggle_config), .sets_modes = VTV_CONFIG_READY},
    {MESSAGE(rebind)},
    {MESSAGE(preset), .least_argument = 1, .largest_argument = PRESET_COUNT,
     .sets_modes = VTV_ANY_PRESET},
    {MESSAGE(next_preset), .sets_modes = VTV_ANY_PRESET},
    {MESSAGE(previous_preset), .sets_modes = VTV_ANY_PRESET},
    {MESSAGE(mode), .largest_argument = HELM_MODES - 1, .sets_modes = VTV_SKILLED},
    {MESSAGE(next_mode), .sets_modes = VTV_SKILLED},
    {MESSAGE(map_in)},
    {MESSAGE(map_out)},
    {MESSAGE(toggle_reticle)},
};
const int VTV_MESSAGE_COUNT = COUNT_OF(VTV_MESSAGES);

void helm_start(const Flier *flier, HelmMode start_mode) {
    flier->vtv->helm = (Helm){.armed = NONE, .reset_source = NONE, .map_zoom = 2};
    mapper_add_modes(&flier->pilot->controls, VTV_FLYING | VTV_BASIC);
    select_preset(flier, 1);
    select_mode(flier, (int)start_mode);
}

void helm_step(const Flier *flier) {
    Helm *helm = &flier->vtv->helm;
    if (helm->reset_source == NONE ||
        !mapper_is_held(&flier->pilot->controls, helm->reset_source)) {
        helm->reset_source = NONE;
        helm->reset_ticks = 0;
    } else if (helm->reset_ticks < RESET_TICKS && ++helm->reset_ticks == RESET_TICKS) {
        presets_reset(flier->pilot->controls.edits, helm->preset - 1);
    }
}

uint32_t helm_cell(const Race *race, int pilot, int group) {
    uint32_t cell = presets_edited_cell(&race_stream(race, pilot)->presets,
                                        race->sim->pilots[pilot].controls.edits,
                                        race->world->vtvs[pilot].helm.preset - 1, group);
    return cell & ((1u << race_def(race, pilot)->gear_count) - 1);
}
