#include "vtv/panel.h"

#include "base/str.h"

typedef struct {
    Arena *arena;
    VtvDef *def;
} Resolver;

static bool find_message(const VtvDef *def, const char *name, int argument, VtvTarget *target,
                         Error *error) {
    char head[RESOURCE_MAX_NAME];
    const char *tail = str_split(name, '.', head, sizeof head);
    if ((tail && !names_choose(vtv_subsystem_names(def), "system", head, &target->gear, error)) ||
        !names_choose(NAMES_IN(VTV_MESSAGES, VTV_MESSAGE_COUNT), "message", tail ? tail : name,
                      &target->message, error))
        return false;
    const VtvMessage *message = &VTV_MESSAGES[target->message];
    if (message->is_for_gear != (tail != NULL))
        return FAIL(error, "%s does not accept the message '%s'", tail ? head : "the VTV itself",
                    message->name);
    return (argument >= message->least_argument && argument <= message->largest_argument) ||
           FAIL(error, "'%s' takes a number from %d to %d after 'with'", message->name,
                message->least_argument, message->largest_argument);
}

static bool resolve(void *context, const char *name, TargetUse use, int argument, int *index,
                    Error *error) {
    Resolver *resolver = context;
    VtvDef *def = resolver->def;
    *index = def->target_count;
    VtvTarget *target = ARENA_PUSH(resolver->arena, def->targets, def->target_count);
    *target = (VtvTarget){.message = NONE, .gear = NONE};
    if (use <= TARGET_SEND_TYPED)
        return find_message(def, name, argument, target, error);
    return vtv_find_attribute(def, name, &target->attribute, error) &&
           attribute_check_use(target->attribute, name, use, error);
}

bool vtv_panel_load_stream(Content *content, VtvDef *def, StreamKind kind, Error *error) {
    MappingVocabulary vocabulary = {.mode_bits = NAMES(VTV_MODE_BIT_NAMES),
                                    .resolve = resolve,
                                    .context = &(Resolver){.arena = content->arena, .def = def},
                                    .start_modes =
                                        VTV_MASK_FLYING | VTV_MASK_BASIC | VTV_MASK_FIRST_PRESET,
                                    .intercom_mode = VTV_MASK_INTERCOM,
                                    .systems = vtv_subsystem_names(def),
                                    .first_preset = VTV_MASK_FIRST_PRESET};
    MappingStream *stream = &def->streams[kind];
    if (!mapping_load(content, def->stream_names[kind], kind, &vocabulary, stream, error))
        return false;
    for (int i = 0; i < stream->mapping_count; i++) {
        Mapping *mapping = &stream->mappings[i];
        int message = def->targets[mapping->target].message;
        mapping->takes_argument = message != NONE && VTV_MESSAGES[message].largest_argument > 0;
        mapping->sets_modes = message == NONE ? 0 : VTV_MESSAGES[message].sets_modes;
    }
    return true;
}

static void act_on(const VtvUnit *unit, const ControlRecords *records) {
    for (int i = 0; i < records->count; i++) {
        ControlRecord record = records->items[i];
        const VtvTarget *target = &unit->def->targets[record.target];
        if (target->message == NONE)
            attribute_write(target->attribute, unit->vtv, record.value);
        else if (record.value > 0)
            VTV_MESSAGES[target->message].handle(unit, target->gear, record);
    }
}

static uint32_t gear_fired(const VtvDef *def, const Mapping *mapping) {
    const VtvTarget *target = &def->targets[mapping->target];
    return target->message == VTV_MESSAGE_FIRE ? 1u << target->gear : 0;
}

// Worked out afresh from the buttons that are down, so that no reset of a preset under a held
// button can leave a system stuck on. The stick works nothing while configuring.
static void find_held_gear(const VtvUnit *unit, const MappingStream *stream) {
    const ControlState *controls = &unit->pilot->controls;
    bool is_any_held = controls->held[0] | controls->held[1] | controls->held[2];
    int end = vtv_is_configuring(unit->pilot) ? BUTTON_TRIGGER : SOURCE_HELD_COUNT;
    uint32_t held = 0;
    for (int source = 0; is_any_held && source < end; source++) {
        uint32_t modes = controls->saved_masks[source];
        if (!mapper_is_held(controls, source) ||
            mapper_intercom_function(controls, stream, source, modes) != INTERCOM_NOTHING)
            continue;
        FOR_EACH_OF_SOURCE(mapping, stream_for_source(stream, source), source)
            held |= mapper_is_live(controls, mapping, modes) ? gear_fired(unit->def, mapping) : 0;
    }
    for (int i = 0; i < unit->def->gear_count; i++)
        unit->vtv->gear[i].is_held = (Flag)(held >> i & 1);
}

// For scripts and lessons.
static void publish_editing(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    vtv->helm.is_configuring = vtv_is_configuring(unit->pilot);
    for (int i = 0; i < vtv->gear_count; i++)
        vtv->gear[i].is_armed = i == vtv->helm.armed;
}

void vtv_panel_step(const VtvUnit *unit, const PilotInput *input) {
    const MappingStream *stream = race_stream(&unit->step->race, unit->index);
    ControlRecords records;
    for (int i = 0; i < int_min(input->event_count, INPUT_MAX_EVENTS); i++) {
        mapper_event(&unit->pilot->controls, stream, input->events[i], &records);
        act_on(unit, &records);
    }
    mapper_axes(&unit->pilot->controls, stream, input->axes, &records);
    act_on(unit, &records);
    vtv_presets_step(unit);
    find_held_gear(unit, stream);
    publish_editing(unit);
}

typedef struct {
    const Vtv *vtv;
    const VtvDef *def;
} LampSource;

static int read_target(const void *context, int target) {
    const LampSource *source = context;
    return (int)attribute_number(source->def->targets[target].attribute, source->vtv);
}

void vtv_panel_lamps(const Race *race, int pilot, uint8_t lamps[BUTTON_COUNT]) {
    const ControlState *controls = &race->sim->pilots[pilot].controls;
    const MappingStream *stream = race_stream(race, pilot);
    LampSource source = {.vtv = &race->world->vtvs[pilot], .def = race_def(race, pilot)};
    mapper_lamps(controls, stream, read_target, &source, lamps);
    for (int i = 0; i < stream->mapping_count && controls->mode_mask & VTV_MASK_CONFIG_ON; i++) {
        const Mapping *mapping = &stream->mappings[i];
        if (mapping->source < BUTTON_COUNT && mapping->sets_modes == VTV_MASK_CONFIG_ON &&
            source.def->targets[mapping->target].gear == source.vtv->helm.armed)
            lamps[mapping->source] = LAMP_LIT;
    }
}

uint32_t vtv_panel_fired_by(const Race *race, int pilot, int button) {
    const ControlState *controls = &race->sim->pilots[pilot].controls;
    const MappingStream *stream = race_stream(race, pilot);
    uint32_t in_flight = controls->mode_mask | VTV_MASK_FLYING |
                         (uint32_t)VTV_MASK_FIRST_PRESET
                             << (race->world->vtvs[pilot].helm.preset - 1);
    uint32_t gear = 0;
    for (int i = 0; i < stream->mapping_count; i++)
        if (stream->mappings[i].source == button &&
            mapper_is_live(controls, &stream->mappings[i], in_flight))
            gear |= gear_fired(race_def(race, pilot), &stream->mappings[i]);
    return gear;
}

int vtv_panel_find_button(const Race *race, int pilot, int gear) {
    const ControlState *controls = &race->sim->pilots[pilot].controls;
    const MappingStream *stream = race_stream(race, pilot);
    for (int i = 0; i < stream->mapping_count; i++) {
        const Mapping *mapping = &stream->mappings[i];
        if (gear_fired(race_def(race, pilot), mapping) == 1u << gear &&
            mapping->source < BUTTON_COUNT &&
            mapper_is_live(controls, mapping, controls->mode_mask) &&
            vtv_panel_fired_by(race, pilot, mapping->source) == 1u << gear)
            return mapping->source;
    }
    return NONE;
}
