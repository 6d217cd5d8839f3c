#include "store/panel_lines.h"

#include "base/str.h"
#include "mech/settings.h"

enum { LINE_VALVE, LINE_ROUTE, LINE_AUTO, LINE_GROUP };
static const char *const KINDS[] = {"valve", "route", "auto", "group"};

bool panel_line_is_next(const Line *line) {
    return names_find(NAMES(KINDS), line->words[line->next]) != NONE;
}

static bool read_rest(Line *line, PanelLine *out) {
    if (out->kind == LINE_VALVE)
        return line_int(line, "loop", 1, LOOP_COUNT, &out->place) &&
               line_int(line, "valve", VALVE_LEAST, VALVE_MOST, &out->value);
    if (!line_word(line, "subsystem", &out->subsystem))
        return false;
    if (out->kind == LINE_ROUTE)
        return line_choice(line, "generator", NAMES_IN(GENERATOR_WORDS + 1, GENERATOR_COUNT),
                           &out->value);
    return out->kind == LINE_AUTO ||
           (line_choice(line, "stick button", NAMES(GROUP_NAMES), &out->place) &&
            line_choice(line, "state", NAMES(SWITCH_NAMES), &out->value));
}

bool panel_line_read(Line *line, PanelLine *out) {
    *out = (PanelLine){.subsystem = ""};
    return line_choice(line, "setting", NAMES(KINDS), &out->kind) &&
           line_word(line, "mech", &out->mech) && read_rest(line, out) && line_end(line);
}

// The mapping that puts a weapon on a stick button, or NULL if it cannot be regrouped.
static const Mapping *find_group(const MechDef *def, int weapon, int group) {
    const MappingStream *stream = &def->streams[STREAM_RIO];
    FOR_EACH(const Mapping, mapping, stream->mappings, stream->mapping_count)
        if (weapon < PANEL_WEAPONS &&
            mech_group_bit(def, mapping) == panel_group_bit(weapon, group))
            return mapping;
    return NULL;
}

bool panel_line_apply(const PanelLine *line, const MechDef *def, PanelSettings *settings) {
    if (!str_same(line->mech, def->name))
        return false;
    if (line->kind == LINE_VALVE) {
        settings->valves[line->place - 1] = line->value;
        return true;
    }
    int route = mech_subsystem_route(def, names_find(mech_subsystem_names(def), line->subsystem));
    if (route == NONE)
        return false;
    if (line->kind == LINE_ROUTE)
        settings->generators[route] = line->value + 1;
    if (line->kind == LINE_AUTO)
        settings->autos |= 1u << route;
    if (line->kind != LINE_GROUP)
        return true;
    const Mapping *mapping = find_group(def, route, line->place);
    if (!mapping)
        return false;
    uint32_t bit = panel_group_bit(route, line->place);
    settings->regrouped = (settings->regrouped & ~bit) | (line->value == mapping->is_off ? bit : 0);
    return true;
}

static void add_route(UserFile *file, const MechDef *def, const PanelSettings *settings,
                      int route) {
    const MechSubsystemDef *part = &def->subsystems[mech_route_subsystem(def, route)];
    const char *names = arena_format(file->arena, "%s %s", text_word(def->name, file->arena),
                                     text_word(part->name, file->arena));
    int generator = settings->generators[route];
    if (generator && generator != part->generator + 1)
        user_file_add(file,
                      arena_format(file->arena, "route %s %s", names, GENERATOR_WORDS[generator]));
    if (settings->autos >> route & 1)
        user_file_add(file, arena_format(file->arena, "auto %s", names));
    for (int group = 0; group < GROUP_COUNT; group++) {
        const Mapping *mapping = find_group(def, route, group);
        if (mapping && settings->regrouped & panel_group_bit(route, group))
            user_file_add(file, arena_format(file->arena, "group %s %s %s", names,
                                             GROUP_NAMES[group], SWITCH_NAMES[mapping->is_off]));
    }
}

void panel_lines_add(UserFile *file, const MechDef *def, const PanelSettings *settings) {
    for (int loop = 0; loop < LOOP_COUNT; loop++)
        if (settings->valves[loop] && settings->valves[loop] != VALVE_EVEN)
            user_file_add(file, arena_format(file->arena, "valve %s %d %d",
                                             text_word(def->name, file->arena), loop + 1,
                                             settings->valves[loop]));
    for (int route = 0; route < PANEL_ROUTES; route++)
        if (mech_route_subsystem(def, route) != NONE)
            add_route(file, def, settings, route);
}
