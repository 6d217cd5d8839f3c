// Reads content/panel/*.txt.
#include "gauges/gauge.h"

enum { MAX_GAUGES = 2048 };

static const GaugeType ANY_TYPES[] = {
    {"rule", gauge_rule, 0, false},
    {"label", gauge_label, NEEDS_TEXT, false},
    {"value", gauge_value, NEEDS_VALUE, false},
    {"flag", gauge_flag, NEEDS_VALUE | NEEDS_TEXT, false},
    {"bar", gauge_bar, NEEDS_VALUE, false},
    {"steps", gauge_steps, NEEDS_VALUE, false},
    {"ring", gauge_ring, NEEDS_VALUE, false},
    {"dial", gauge_dial, NEEDS_VALUE, false},
    {"legends", gauge_legends, 0, false},
    {"flank", gauge_flank, 0, false},
    {"scores", gauge_scores, 0, false},
};

static const GaugeType MECH_TYPES[] = {
    {"name", gauge_name, NEEDS_SUBSYSTEM, false},
    {"ammo", gauge_ammo, NEEDS_WEAPON, false},
    {"status", gauge_status, NEEDS_SUBSYSTEM, true},
    {"health", gauge_health, NEEDS_SUBSYSTEM, true},
    {"heat", gauge_heat, NEEDS_SUBSYSTEM, false},
    {"bin", gauge_bin, NEEDS_WEAPON, false},
    {"voltages", gauge_voltages, NEEDS_SUBSYSTEM, false},
    {"gyro", gauge_gyro, 0, false},
    {"groups", gauge_groups, NEEDS_WEAPON, false},
    {"seek", gauge_seek, NEEDS_WEAPON, false},
    {"routing", gauge_routing, NEEDS_SUBSYSTEM, false},
    {"torso", gauge_torso, 0, false},
    {"damage", gauge_damage, 0, false},
    {"rear_damage", gauge_rear_damage, 0, false},
    {"selector", gauge_selector, 0, false},
    {"target", gauge_target, 0, false},
    {"radar", gauge_radar, 0, false},
};

static const GaugeType VTV_TYPES[] = {
    {"gear", gauge_gear, NEEDS_SUBSYSTEM, true}, {"buttons", gauge_buttons, NEEDS_SUBSYSTEM, true},
    {"layout", gauge_layout, 0, false},          {"attitude", gauge_attitude, 0, false},
    {"traffic", gauge_traffic, 0, false},        {"clock", gauge_clock, 0, false},
    {"course", gauge_course, 0, false},
};

typedef struct {
    Content *content;
    const Defs *defs;
    int vehicle;
    Panel *panel;
    int plane; // These four are from the last `screen` line.
    uint32_t mask;
    Pixel origin;
    bool is_dormant;
} Loader;

static bool parse_screen(Line *line, void *context) {
    Loader *loader = context;
    const char *mask;
    loader->origin = (Pixel){0};
    if (!line_choice(line, "plane", NAMES_OF(PLANES), &loader->plane) ||
        !line_word(line, "mode mask", &mask) ||
        !mask_parse(mask, loader->defs->vehicles[loader->vehicle].streams->mode_bits, &loader->mask,
                    line->error))
        return false;
    loader->is_dormant = line_take(line, "dormant");
    if (line_more(line) && !(line_int(line, "x", 0, SCREEN_WIDTH, &loader->origin.x) &&
                             line_int(line, "y", 0, SCREEN_WIDTH, &loader->origin.y)))
        return false;
    loader->is_dormant |= line_take(line, "dormant");
    return true;
}

static bool read_place(Line *line, const Loader *loader, Rect *place) {
    bool is_portrait = plane_is_portrait((Plane)loader->plane);
    int width = (is_portrait ? SCREEN_HEIGHT : SCREEN_WIDTH) - loader->origin.x;
    int height = (is_portrait ? SCREEN_WIDTH : SCREEN_HEIGHT) - loader->origin.y;
    if (!line_int(line, "x", 0, width - 1, &place->x) ||
        !line_int(line, "y", 0, height - 1, &place->y) ||
        !line_int(line, "width", 1, width - place->x, &place->width) ||
        !line_int(line, "height", 1, height - place->y, &place->height))
        return false;
    place->x += loader->origin.x;
    place->y += loader->origin.y;
    return true;
}

static bool check_needs(Line *line, const Loader *loader, const Gauge *gauge, bool has_value) {
    int needs = gauge->type->needs;
    if (needs & NEEDS_VALUE && !has_value)
        return LINE_FAIL(line, "a %s needs 'show' and an attribute", gauge->type->name);
    if (needs & NEEDS_TEXT && !*gauge->text)
        return LINE_FAIL(line, "a %s needs 'text'", gauge->type->name);
    if (needs & NEEDS_SUBSYSTEM && gauge->subsystem == NONE)
        return LINE_FAIL(line, "a %s needs 'of' and a subsystem", gauge->type->name);
    if ((needs & NEEDS_WEAPON) == NEEDS_WEAPON &&
        loader->defs->mech.mechs[loader->vehicle].subsystems[gauge->subsystem].kind !=
            SYSTEM_WEAPON)
        return LINE_FAIL(line, "a %s can only be of a weapon", gauge->type->name);
    return gauge->range[0] < gauge->range[1] || LINE_FAIL(line, "the range must rise");
}

// A label tells nothing of its subsystem, and only goes dark with it.
static void find_subsystems(Gauge *gauge, const Defs *defs, int vehicle) {
    int read = gauge->value.is_of_vehicle
                   ? game_of(defs->game)->subsystem_at(gauge->value.attribute)
                   : NONE;
    int own = gauge->subsystem != NONE ? gauge->subsystem : read;
    gauge->owner = gauge->type->is_lit_by_others ? NONE : own;
    gauge->shows = read != NONE ? read : gauge->subsystem;
    if (gauge->type->draw == gauge_label || gauge->type->draw == gauge_rule)
        gauge->shows = NONE;
    if (gauge->type->draw == gauge_bin && gauge->subsystem != NONE)
        gauge->shows = defs->mech.mechs[vehicle].subsystems[gauge->subsystem].bin;
}

static bool read_type(Line *line, GameId game, const GaugeType **out) {
    Names lists[] = {NAMES_OF(ANY_TYPES),
                     game == GAME_MECH ? NAMES_OF(MECH_TYPES) : NAMES_OF(VTV_TYPES)};
    const GaugeType *types[] = {ANY_TYPES, game == GAME_MECH ? MECH_TYPES : VTV_TYPES};
    const char *name;
    if (!line_word(line, "gauge type", &name))
        return false;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        int index = names_find(lists[i], name);
        if (index != NONE) {
            *out = &types[i][index];
            return true;
        }
    }
    names_explain(lists, COUNT_OF(lists), "gauge type", name, line->error);
    return false;
}

static bool parse_gauge(Line *line, void *context) {
    static const char *const ALIGNMENTS[] = {"left", "center", "right"};
    Loader *loader = context;
    if (loader->plane == NONE)
        return LINE_FAIL(line, "a 'screen' line must come first");
    if (loader->panel->count == MAX_GAUGES)
        return LINE_FAIL(line, "more than %d gauges", MAX_GAUGES);
    Gauge gauge = {.plane = (Plane)loader->plane,
                   .mask = loader->mask,
                   .subsystem = NONE,
                   .button = NONE,
                   .where = content_where(loader->content, line),
                   .is_dormant = loader->is_dormant,
                   .text = "",
                   .range = {0, 1},
                   .equals = 1,
                   .ink = INK_GREEN};
    const Defs *defs = loader->defs;
    const char *attribute = NULL;
    Option options[] = {
        option_word("show", &attribute),
        option_choice("of", &gauge.subsystem, defs->vehicles[loader->vehicle].subsystems),
        option_word("text", &gauge.text),
        option_reals("range", gauge.range, 2, -1e5f, 1e5f),
        option_real("mark", &gauge.mark, -1e5f, 1e5f),
        option_int("is", &gauge.equals, -1, 1000),
        option_choice("align", &gauge.align, NAMES(ALIGNMENTS)),
        option_choice("ink", &gauge.ink, NAMES(INK_NAMES)),
        option_int("button", &gauge.button, 0, BUTTON_COUNT - 1),
        option_flag("dormant", &gauge.is_dormant),
    };
    if (!read_type(line, defs->game, &gauge.type) || !read_place(line, loader, &gauge.place) ||
        !LINE_OPTIONS(line, options) ||
        (attribute && !value_find(defs, loader->vehicle, attribute, &gauge.value, line->error)))
        return false;
    find_subsystems(&gauge, defs, loader->vehicle);
    gauge.text = arena_string(loader->content->arena, gauge.text);
    *ARENA_PUSH(loader->content->arena, loader->panel->gauges, loader->panel->count) = gauge;
    return check_needs(line, loader, &gauge, attribute);
}

bool panel_load(Content *content, const Defs *defs, int vehicle, Panel *out, Error *error) {
    static const Statement STATEMENTS[] = {{"screen", parse_screen}, {"gauge", parse_gauge}};
    static const Grammar GRAMMAR = {"panel", STATEMENTS, COUNT_OF(STATEMENTS), NULL};
    *out = (Panel){0};
    if (!content_find(content, "panel", defs->vehicles[vehicle].name, &(Place){0}, error))
        return true; // Its screens are dark, which checking the content tells of.
    return content_parse(content, &GRAMMAR, defs->vehicles[vehicle].name,
                         &(Loader){content, defs, vehicle, out, .plane = NONE}, error);
}
