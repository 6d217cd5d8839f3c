// Reads content/panel/*.txt.
#include "gauges/gauge.h"

#include "mech/messages.h"

enum { MAX_GAUGES = 2048 };

static const GaugeType TYPES[] = {
    {"rule", gauge_rule, 0},
    {"label", gauge_label, NEEDS_TEXT},
    {"value", gauge_value, NEEDS_VALUE},
    {"flag", gauge_flag, NEEDS_VALUE | NEEDS_TEXT},
    {"bar", gauge_bar, NEEDS_VALUE},
    {"steps", gauge_steps, NEEDS_VALUE},
    {"ring", gauge_ring, NEEDS_VALUE},
    {"dial", gauge_dial, NEEDS_VALUE},
    {"legends", gauge_legends, 0},
    {"flank", gauge_flank, 0},
    {"scores", gauge_scores, 0},
    {"name", gauge_name, NEEDS_SUBSYSTEM},
    {"ammo", gauge_ammo, NEEDS_WEAPON},
    {"status", gauge_status, NEEDS_SUBSYSTEM},
    {"groups", gauge_groups, NEEDS_WEAPON},
    {"seek", gauge_seek, NEEDS_WEAPON},
    {"routing", gauge_routing, NEEDS_SUBSYSTEM},
    {"torso", gauge_torso, 0},
    {"damage", gauge_damage, 0},
    {"rear_damage", gauge_rear_damage, 0},
    {"selector", gauge_selector, 0},
    {"target", gauge_target, 0},
    {"radar", gauge_radar, 0},
};

typedef struct {
    Content *content;
    const MechDef *def;
    Panel *panel;
    int plane; // These three are from the last `screen` line.
    uint32_t mask;
    Pixel origin;
} Loader;

static bool parse_screen(Line *line, void *context) {
    Loader *loader = context;
    const char *mask;
    loader->origin = (Pixel){0};
    return line_choice(line, "plane", NAMES_OF(PLANES), &loader->plane) &&
           line_word(line, "mode mask", &mask) &&
           mask_parse(mask, NAMES(MODE_BIT_NAMES), &loader->mask, line->error) &&
           (!line_more(line) || (line_int(line, "x", 0, SCREEN_WIDTH, &loader->origin.x) &&
                                 line_int(line, "y", 0, SCREEN_WIDTH, &loader->origin.y)));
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
        loader->def->subsystems[gauge->subsystem].kind != SYSTEM_WEAPON)
        return LINE_FAIL(line, "a %s can only be of a weapon", gauge->type->name);
    return gauge->range[0] < gauge->range[1] || LINE_FAIL(line, "the range must rise");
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
                   .text = "",
                   .range = {0, 1},
                   .equals = 1,
                   .ink = INK_GREEN};
    int type;
    const char *attribute = NULL;
    Option options[] = {
        option_word("show", &attribute),
        option_choice("of", &gauge.subsystem, mech_subsystem_names(loader->def)),
        option_word("text", &gauge.text),
        option_reals("range", gauge.range, 2, -1e5f, 1e5f),
        option_real("mark", &gauge.mark, -1e5f, 1e5f),
        option_int("is", &gauge.equals, -1, 1000),
        option_choice("align", &gauge.align, NAMES(ALIGNMENTS)),
        option_choice("ink", &gauge.ink, NAMES(INK_NAMES)),
    };
    if (!line_choice(line, "gauge type", NAMES_OF(TYPES), &type) ||
        !read_place(line, loader, &gauge.place) || !LINE_OPTIONS(line, options) ||
        (attribute && !value_find(loader->def, attribute, &gauge.value, line->error)))
        return false;
    gauge.type = &TYPES[type];
    gauge.text = arena_string(loader->content->arena, gauge.text);
    *ARENA_PUSH(loader->content->arena, loader->panel->gauges, loader->panel->count) = gauge;
    return check_needs(line, loader, &gauge, attribute);
}

bool panel_load(Content *content, const MechDef *def, Panel *out, Error *error) {
    static const Statement STATEMENTS[] = {{"screen", parse_screen}, {"gauge", parse_gauge}};
    static const Grammar GRAMMAR = {"panel", STATEMENTS, COUNT_OF(STATEMENTS), NULL};
    *out = (Panel){0};
    return content_parse(content, &GRAMMAR, def->name, &(Loader){content, def, out, .plane = NONE},
                         error);
}
