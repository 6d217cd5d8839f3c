#include "mech/panel.h"

#include <string.h>

#include "base/str.h"
#include "mech/lance.h"
#include "mech/settings.h"

typedef struct {
    Arena *arena;
    MechDef *def;
} Resolver;

static bool is_recipient(const MechSubsystemDef *part, Recipient recipient) {
    switch (recipient) {
    case TO_MECH:
        return !part;
    case TO_POWERED:
        return part && part->generator != NONE;
    case TO_COOLED:
        return part && part->loop != 0;
    case TO_WEAPON:
        return part && part->kind == SYSTEM_WEAPON;
    case TO_SEEKER:
        return part && (part->kind == SYSTEM_WEAPON || part->kind == SYSTEM_MYOMERS);
    case TO_SWITCHED:
        return part && (part->kind == SYSTEM_GENERATOR || part->kind == SYSTEM_SWITCHED ||
                        part->kind == SYSTEM_PLAIN);
    case TO_CONDENSER:
        return part && part->kind == SYSTEM_CONDENSER;
    }
    return false;
}

static bool find_message(const MechDef *def, const char *name, TargetUse use, int argument,
                         MechTarget *target, Error *error) {
    char head[RESOURCE_MAX_NAME];
    const char *tail = str_split(name, '.', head, sizeof head);
    if (tail &&
        !names_choose(mech_subsystem_names(def), "subsystem", head, &target->subsystem, error))
        return false;
    if (!names_choose(NAMES_IN(MECH_MESSAGES, MECH_MESSAGE_COUNT), "message", tail ? tail : name,
                      &target->message, error))
        return false;
    const MechMessage *message = &MECH_MESSAGES[target->message];
    if (!is_recipient(tail ? &def->subsystems[target->subsystem] : NULL, message->recipient))
        return FAIL(error, "%s does not accept the message '%s'", tail ? head : "the mech itself",
                    message->name);
    if (message->hears_release && use == TARGET_SEND_TYPED)
        return FAIL(error, "'%s' needs a release, which a typed key never gives", message->name);
    return argument <= message->largest_argument ||
           FAIL(error, "'%s' takes a number up to %d after 'with'", message->name,
                message->largest_argument);
}

static bool find_attribute(const MechDef *def, const char *name, TargetUse use, MechTarget *target,
                           Error *error) {
    return mech_find_attribute(def, name, &target->attribute, error) &&
           attribute_check_use(target->attribute, name, use, error);
}

static bool resolve(void *context, const char *name, TargetUse use, int argument, int *index,
                    Error *error) {
    Resolver *resolver = context;
    MechDef *def = resolver->def;
    *index = def->target_count;
    MechTarget *target = ARENA_PUSH(resolver->arena, def->targets, def->target_count);
    *target = (MechTarget){
        .name = arena_lower(resolver->arena, name), .message = NONE, .subsystem = NONE};
    return use <= TARGET_SEND_TYPED ? find_message(def, name, use, argument, target, error)
                                    : find_attribute(def, name, use, target, error);
}

bool mech_panel_load_stream(Content *content, MechDef *def, StreamKind kind, const char *name,
                            Error *error) {
    MappingVocabulary vocabulary = {.mode_bits = NAMES(MECH_MODE_BIT_NAMES),
                                    .group_modes = MECH_MASK_FIRE,
                                    .resolve = resolve,
                                    .context = &(Resolver){.arena = content->arena, .def = def},
                                    .start_modes = MECH_MASK_AT_START,
                                    .intercom_mode = MECH_MASK_INTERCOM};
    MappingStream *stream = &def->streams[kind];
    if (!mapping_load(content, name, kind, &vocabulary, stream, error))
        return false;
    for (int i = 0; i < stream->mapping_count; i++) {
        Mapping *mapping = &stream->mappings[i];
        int message = def->targets[mapping->target].message;
        mapping->takes_argument = message != NONE && MECH_MESSAGES[message].largest_argument > 0;
        mapping->sets_modes = mapping_sets_modes(def, mapping);
    }
    return true;
}

void mech_cockpit_start(const MechUnit *unit, const Join *join) {
    MechCockpit *cockpit = &unit->mech->cockpit;
    *cockpit = (MechCockpit){.mode = join->mode,
                             .radar_zoom = 2,
                             .picked = NONE,
                             .configuring = NONE,
                             .next_vehicle = join->vehicle};
    for (int i = int_min(join->panels.count, PANELS_KEPT) - 1; i >= 0; i--) {
        const PanelSettings *saved = &join->panels.panels[i];
        if (saved->vehicle < unit->step->battle.defs->mech_count)
            *panel_memory_use(&cockpit->panels, saved->vehicle) = *saved;
    }
    panel_memory_use(&cockpit->panels, join->vehicle);
    mech_settings_apply_groups(unit);
    mapper_add_modes(&unit->pilot->controls, MECH_MASK_AT_START);
}

// A destroyed subsystem's buttons are dead. Those that are held and let go still pair up, as the
// pilot may be in a new mech by the release.
static bool is_dead(const Battle *battle, int pilot, const MechTarget *target) {
    if (target->message != NONE && MECH_MESSAGES[target->message].is_for_experts)
        return battle->sim->pilots[pilot].experience != EXPERT;
    if (target->message != NONE && MECH_MESSAGES[target->message].is_for_leaders)
        return lance_mates(battle->sim, pilot) == 0;
    return target->subsystem != NONE &&
           battle->world->mechs[pilot].subsystems[target->subsystem].level >= 1;
}

static void act_on(const MechUnit *unit, const ControlRecords *records) {
    for (int i = 0; i < records->count; i++) {
        ControlRecord record = records->items[i];
        const MechTarget *target = &unit->def->targets[record.target];
        if (target->message == NONE)
            attribute_write(target->attribute, unit->mech, record.value);
        else if (MECH_MESSAGES[target->message].hears_release ||
                 (record.value > 0 && !is_dead(&unit->step->battle, unit->index, target)))
            MECH_MESSAGES[target->message].handle(unit, target->subsystem, record);
    }
}

static void work_control(const MechUnit *unit, InputEvent event) {
    ControlRecords records;
    mapper_event(&unit->pilot->controls, battle_stream(&unit->step->battle, unit->index), event,
                 &records);
    act_on(unit, &records);
}

void mech_panel_step(const MechUnit *unit, const PilotInput *input) {
    for (int i = 0; i < int_min(input->event_count, INPUT_MAX_EVENTS); i++)
        work_control(unit, input->events[i]);
    ControlRecords records;
    mapper_axes(&unit->pilot->controls, battle_stream(&unit->step->battle, unit->index),
                input->axes, &records);
    act_on(unit, &records);
}

void mech_panel_let_go(const MechUnit *unit) {
    for (int source = 0; source < SOURCE_HELD_COUNT; source++)
        work_control(unit, (InputEvent){.source = (uint8_t)source, .is_down = false});
    mapper_replace_modes(&unit->pilot->controls, MASK_ALWAYS, MECH_MASK_AT_START);
    unit->mech->cockpit.selected_weapon = 0;
}

void mech_panel_take_hold(const MechUnit *unit, const ControlState *before) {
    for (int button = BUTTON_THROTTLE; button < BUTTON_COUNT; button++)
        if (mapper_is_held(before, button))
            work_control(unit, (InputEvent){.source = (uint8_t)button, .is_down = true});
}

typedef struct {
    const Mech *mech;
    const MechDef *def;
} LampSource;

static int read_target(const void *context, int target) {
    const LampSource *source = context;
    return (int)attribute_number(source->def->targets[target].attribute, source->mech);
}

bool mech_panel_is_dark(const Battle *battle, int pilot, int button) {
    const ControlState *controls = &battle->sim->pilots[pilot].controls;
    const MappingStream *stream = stream_for_source(battle_stream(battle, pilot), button);
    bool is_dark = false;
    FOR_EACH_OF_SOURCE(mapping, stream, button) {
        if (!mapper_is_live(controls, mapping, controls->mode_mask))
            continue;
        if (!is_dead(battle, pilot, &battle_def(battle, pilot)->targets[mapping->target]))
            return false;
        is_dark = true;
    }
    return is_dark;
}

void mech_panel_lamps(const Battle *battle, int pilot, uint8_t lamps[BUTTON_COUNT]) {
    LampSource source = {.mech = &battle->world->mechs[pilot], .def = battle_def(battle, pilot)};
    mapper_lamps(&battle->sim->pilots[pilot].controls, battle_stream(battle, pilot), read_target,
                 &source, lamps);
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (lamps[i] != LAMP_OFF && mech_panel_is_dark(battle, pilot, i))
            lamps[i] = LAMP_OFF;
}

SystemSet mech_panel_fired_by(const Battle *battle, int pilot, int button) {
    const ControlState *controls = &battle->sim->pilots[pilot].controls;
    const MappingStream *stream = battle_stream(battle, pilot);
    SystemSet weapons = 0;
    FOR_EACH_OF_SOURCE(mapping, stream, button) {
        if (!mapper_is_live(controls, mapping, controls->mode_mask | MECH_MASK_FIRE))
            continue;
        int weapon = mapping_weapon(battle_def(battle, pilot), mapping);
        weapons |= weapon == NONE ? 0 : system_bit(weapon);
    }
    return weapons;
}

const Mapping *mech_panel_find_button(const MechDef *def, const MappingStream *stream,
                                      const char *name, int subsystem, int argument) {
    for (int i = 0; i < stream->mapping_count; i++) {
        const Mapping *mapping = &stream->mappings[i];
        const MechTarget *target = &def->targets[mapping->target];
        if (mapping->source < BUTTON_COUNT && target->subsystem == subsystem &&
            mapping->argument == argument &&
            strcmp(target->message == NONE ? target->name : MECH_MESSAGES[target->message].name,
                   name) == 0)
            return mapping;
    }
    return NULL;
}
