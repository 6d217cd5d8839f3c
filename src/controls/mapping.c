#include "controls/mapping.h"

#include <assert.h>

#include "base/str.h"

static_assert(PRESET_COUNT * PRESET_MAX_SYSTEMS * GROUP_COUNT <= STREAM_MAX_EDITABLE, "edit bits");

const char *const STREAM_NAMES[] = {"rio", "stick"};

typedef struct {
    Content *content;
    const MappingVocabulary *vocabulary;
    MappingStream *stream;
    Arena scratch; // The mappings grow in it. They are much of a host's memory, so they are then
                   // copied.
    int uses[SOURCE_COUNT];
    uint32_t presets_given;
    int cells_promised; // By a `cells` line, or NONE.
} Loader;

bool mask_parse(const char *text, Names bit_names, uint32_t *out, Error *error) {
    *out = 0;
    while (text) {
        char part[64];
        double number;
        int bit;
        text = str_split(text, '+', part, sizeof part);
        if (str_same(part, "always"))
            *out = MASK_ALWAYS;
        else if (str_to_number(part, &number) && number >= 1 && number <= UINT32_MAX)
            *out |= (uint32_t)number;
        else if (names_choose(bit_names, "mode", part, &bit, error))
            *out |= 1u << bit;
        else
            return false;
    }
    return true;
}

// Reads `send MESSAGE` or `write ATTRIBUTE` and the options. `groups` is for a group line.
static bool read_mapping(Line *line, Loader *loader, TargetUse write_use, Mapping *mapping,
                         bool *groups) {
    static const char *const VERBS[] = {"send", "write"};
    int verb;
    const char *target;
    const char *mask = "always";
    const char *legend = "";
    const char *help = "";
    Option options[4 + GROUP_COUNT] = {
        option_word("mask", &mask),
        option_int("with", &mapping->argument, 0, 255),
        option_word("legend", &legend),
        option_word("help", &help),
    };
    int option_count = 4;
    for (int i = 0; groups && i < GROUP_COUNT; i++)
        options[option_count++] = option_flag(GROUP_NAMES[i], &groups[i]);
    if (!line_choice(line, "verb", NAMES(VERBS), &verb) || !line_word(line, "target", &target) ||
        !line_options(line, options, option_count))
        return false;
    if (verb == 0 && write_use == TARGET_WRITE_AXIS)
        return LINE_FAIL(line, "an axis writes an attribute; it cannot send a message");
    TargetUse send_use = mapping->source < SOURCE_HELD_COUNT ? TARGET_SEND : TARGET_SEND_TYPED;
    if (verb == 1 && send_use == TARGET_SEND_TYPED)
        return LINE_FAIL(line, "a typed key is never released, so it can only send a message");

    mapping->edit_bit = NONE;
    mapping->where = content_where(loader->content, line);
    mapping->target_name = arena_lower(loader->content->arena, target);
    mapping->legend = arena_string(loader->content->arena, legend);
    mapping->help = arena_string(loader->content->arena, help);
    const MappingVocabulary *words = loader->vocabulary;
    return mask_parse(mask, words->mode_bits, &mapping->mask, line->error) &&
           words->resolve(words->context, target, verb == 0 ? send_use : write_use,
                          mapping->argument, &mapping->target, line->error);
}

static bool add_mapping(Line *line, Loader *loader, const Mapping *mapping) {
    MappingStream *stream = loader->stream;
    if (stream->mapping_count == STREAM_MAX_MAPPINGS)
        return LINE_FAIL(line, "more than %d mappings", STREAM_MAX_MAPPINGS);
    if (++loader->uses[mapping->source] > SOURCE_MAX_MAPPINGS)
        return LINE_FAIL(line, "more than %d mappings on one control", SOURCE_MAX_MAPPINGS);
    *ARENA_PUSH(&loader->scratch, stream->mappings, stream->mapping_count) = *mapping;
    return true;
}

static bool map_source(Line *line, Loader *loader, int source) {
    Mapping mapping = {.source = source};
    return read_mapping(line, loader, TARGET_WRITE_BUTTON, &mapping, NULL) &&
           add_mapping(line, loader, &mapping);
}

static bool read_pressable(Line *line, int *button) {
    if (!line_button(line, button))
        return false;
    return !button_is_relay(*button) || LINE_FAIL(line, "0x%02X is a relay, not a button", *button);
}

static bool parse_button(Line *line, void *context) {
    Loader *loader = context;
    int button;
    if (!read_pressable(line, &button))
        return false;
    if (loader->stream->kind == STREAM_STICK && button < BUTTON_THROTTLE)
        return LINE_FAIL(line, "a stick stream maps only the buttons 0x3F to 0x47");
    return map_source(line, loader, button);
}

static bool parse_action(Line *line, void *context) {
    int action;
    return line_choice(line, "action", NAMES_IN(ACTION_NAMES, VEHICLE_ACTION_COUNT), &action) &&
           map_source(line, context, SOURCE_ACTION + action);
}

static bool parse_key(Line *line, void *context) {
    int source;
    return line_character(line, &source) && map_source(line, context, source);
}

static bool parse_keypad(Line *line, void *context) {
    int source;
    return line_keypad(line, &source) && map_source(line, context, source);
}

static bool parse_axis(Line *line, void *context) {
    Loader *loader = context;
    MappingStream *stream = loader->stream;
    if (stream->axis_count == SOURCE_MAX_MAPPINGS)
        return LINE_FAIL(line, "more than %d axis mappings", SOURCE_MAX_MAPPINGS);
    Mapping *mapping = ARENA_PUSH(loader->content->arena, stream->axes, stream->axis_count);
    return line_choice(line, "axis", NAMES(AXIS_NAMES), &mapping->source) &&
           read_mapping(line, loader, TARGET_WRITE_AXIS, mapping, NULL);
}

static bool parse_group(Line *line, void *context) {
    Loader *loader = context;
    Mapping mapping = {0};
    bool groups[GROUP_COUNT] = {0};
    if (loader->vocabulary->first_preset)
        return LINE_FAIL(line, "this vehicle has 'preset' lines instead of groups");
    if (!read_mapping(line, loader, TARGET_WRITE_BUTTON, &mapping, groups))
        return false;
    if (mapping.mask & ~loader->vocabulary->group_modes)
        return LINE_FAIL(line, "a group needs a mask that is never live while it is being edited");
    for (int i = 0; i < GROUP_COUNT; i++) {
        if (loader->stream->editable_count == STREAM_MAX_EDITABLE)
            return LINE_FAIL(line, "more than %d groups", STREAM_MAX_EDITABLE / GROUP_COUNT);
        mapping.source = GROUP_BUTTONS[i];
        mapping.is_off = !groups[i];
        mapping.edit_bit = (int16_t)loader->stream->editable_count++;
        if (!add_mapping(line, loader, &mapping))
            return false;
    }
    return true;
}

static bool parse_lamp(Line *line, void *context) {
    static const char *const FLASHES[] = {"steady", "slow", "medium", "fast"};
    Loader *loader = context;
    MappingStream *stream = loader->stream;
    if (stream->kind == STREAM_STICK)
        return LINE_FAIL(line, "a stick stream has no lamps");
    if (stream->lamp_count == STREAM_MAX_MAPPINGS)
        return LINE_FAIL(line, "more than %d lamps", STREAM_MAX_MAPPINGS);
    LampLink *link = ARENA_PUSH(loader->content->arena, stream->lamps, stream->lamp_count);
    *link = (LampLink){.target = NONE, .value = 1};
    const char *attribute = NULL;
    const char *mask = "always";
    int flash = 0;
    bool is_off = false;
    bool is_dim = false;
    Option options[] = {
        option_word("when", &attribute), option_int("is", &link->value, -1, 1000),
        option_word("mask", &mask),      option_choice("flash", &flash, NAMES(FLASHES)),
        option_flag("off", &is_off),     option_flag("dim", &is_dim),
    };
    if (!line_button(line, &link->button) || !LINE_OPTIONS(line, options))
        return false;
    link->state = (uint8_t)(is_off ? LAMP_OFF : (is_dim ? LAMP_DIM : LAMP_LIT) | flash);
    const MappingVocabulary *words = loader->vocabulary;
    return mask_parse(mask, words->mode_bits, &link->mask, line->error) &&
           (!attribute ||
            words->resolve(words->context, attribute, TARGET_READ, 0, &link->target, line->error));
}

static bool parse_intercom(Line *line, void *context) {
    Loader *loader = context;
    MappingStream *stream = loader->stream;
    const char *mask = "always";
    Option options[] = {option_word("mask", &mask)};
    int button;
    int function;
    if (stream->intercom_link_count == SOURCE_MAX_MAPPINGS)
        return LINE_FAIL(line, "more than %d intercom lines", SOURCE_MAX_MAPPINGS);
    if (!read_pressable(line, &button) ||
        !line_choice(line, "function", NAMES(INTERCOM_FUNCTION_NAMES), &function) ||
        !LINE_OPTIONS(line, options))
        return false;
    IntercomLink *link =
        ARENA_PUSH(loader->content->arena, stream->intercom_links, stream->intercom_link_count);
    *link = (IntercomLink){.button = (uint8_t)button, .function = (uint8_t)function};
    return mask_parse(mask, loader->vocabulary->mode_bits, &link->mask, line->error);
}

// A later line for the same preset replaces the earlier one.
static bool parse_preset(Line *line, void *context) {
    Loader *loader = context;
    int number;
    if (!loader->vocabulary->first_preset)
        return LINE_FAIL(line, "this vehicle has 'group' lines instead of presets");
    if (!line_int(line, "preset", 1, PRESET_COUNT, &number))
        return false;
    if (loader->presets_given >> (number - 1) & 1)
        loader->cells_promised = NONE; // That count was for the table that this line changes.
    loader->presets_given |= 1u << (number - 1);
    return presets_read_row(line, loader->vocabulary->systems,
                            loader->stream->presets.cells[number - 1]);
}

static bool parse_cells(Line *line, void *context) {
    return line_int(line, "count", 0, PRESET_COUNT * GROUP_COUNT,
                    &((Loader *)context)->cells_promised);
}

static bool map_presets(Loader *loader, int system, Error *error) {
    const MappingVocabulary *words = loader->vocabulary;
    Mapping mapping = {.legend = "",
                       .help = "",
                       .target_name = arena_format(loader->content->arena, "%s.fire",
                                                   names_at(words->systems, system))};
    if (!words->resolve(words->context, mapping.target_name, TARGET_SEND, 0, &mapping.target,
                        error))
        return false;
    for (int i = 0; i < PRESET_COUNT * GROUP_COUNT; i++) {
        int preset = i / GROUP_COUNT;
        int group = i % GROUP_COUNT;
        mapping.source = GROUP_BUTTONS[group];
        mapping.mask = words->first_preset << preset;
        mapping.is_off = !(loader->stream->presets.cells[preset][group] >> system & 1);
        mapping.edit_bit = (int16_t)preset_edit_bit(preset, system, group);
        if (!add_mapping(&(Line){.error = error}, loader, &mapping))
            return false;
    }
    return true;
}

static bool finish(void *context, Error *error) {
    Loader *loader = context;
    int filled = 0;
    for (int preset = 0; loader->vocabulary->first_preset && preset < PRESET_COUNT; preset++) {
        if (!(loader->presets_given >> preset & 1))
            return FAIL(error, "there is no 'preset %d' line", preset + 1);
        for (int group = 0; group < GROUP_COUNT; group++)
            filled += loader->stream->presets.cells[preset][group] != 0;
    }
    if (loader->cells_promised != NONE && loader->cells_promised != filled)
        return FAIL(error, "the 'cells' line counts %d filled cells, and the presets have %d",
                    loader->cells_promised, filled);
    for (int system = 0; system < loader->vocabulary->systems.count; system++)
        if (!map_presets(loader, system, error))
            return false;
    return true;
}

static void number_mappings(MappingStream *stream) {
    FOR_EACH(Mapping, mapping, stream->mappings, stream->mapping_count)
        mapping->caption_number =
            (uint16_t)(*mapping->legend || *mapping->help ? ++stream->caption_count : 0);
    for (int i = stream->mapping_count - 1; i >= 0; i--) {
        uint16_t *first = &stream->first_of_source[stream->mappings[i].source];
        stream->mappings[i].next_of_source = *first;
        *first = (uint16_t)(i + 1);
    }
}

bool mapping_load(Content *content, const char *name, StreamKind kind,
                  const MappingVocabulary *vocabulary, MappingStream *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"button", parse_button},     {"action", parse_action}, {"key", parse_key},
        {"keypad", parse_keypad},     {"axis", parse_axis},     {"group", parse_group},
        {"lamp", parse_lamp},         {"preset", parse_preset}, {"cells", parse_cells},
        {"intercom", parse_intercom},
    };
    static const Grammar GRAMMAR = {.type = "mapping",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (MappingStream){.kind = kind,
                           .mode_bits = vocabulary->mode_bits,
                           .start_modes = vocabulary->start_modes,
                           .intercom_mode = vocabulary->intercom_mode};
    Loader loader = {
        .content = content, .vocabulary = vocabulary, .stream = out, .cells_promised = NONE};
    bool ok = content_parse(content, &GRAMMAR, name, &loader, error);
    const Mapping *grown = out->mappings;
    out->mappings = ARENA_NEW(content->arena, Mapping, out->mapping_count);
    for (int i = 0; i < out->mapping_count; i++)
        out->mappings[i] = grown[i];
    arena_free(&loader.scratch);
    number_mappings(out);
    return ok;
}
