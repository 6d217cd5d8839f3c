// Reads content/panel/*.txt.
#include "gauges/games.h"

enum { MAX_GAUGES = 2048 };

typedef struct {
    Content *content;
    const Catalog *catalog;
    int vehicle;
    Panel *panel;
    int plane; // These are from the last `screen` line.
    uint32_t mask;
    Pixel origin;
    bool is_dormant, covers;
} Loader;

static bool parse_screen(Line *line, void *context) {
    Loader *loader = context;
    const Setting *setting = &loader->catalog->setting;
    const char *mask;
    loader->origin = (Pixel){0};
    if (!line_choice(line, "plane", NAMES_OF(PLANES), &loader->plane) ||
        !line_word(line, "mode mask", &mask) ||
        !mask_parse(mask, SPEC_NAMES(setting->mode_bits, setting->mode_bit_count), &loader->mask,
                    line->error))
        return false;
    loader->covers = line_take(line, "covers");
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
        !loader->catalog->vehicles[loader->vehicle].subsystems[gauge->subsystem].is_weapon)
        return LINE_FAIL(line, "a %s can only be of a weapon", gauge->type->name);
    return gauge->range[0] < gauge->range[1] || LINE_FAIL(line, "the range must rise");
}

static void find_subsystems(Gauge *gauge, const VehicleSpec *vehicle) {
    int read = gauge->value.subsystem;
    int own = gauge->subsystem != NONE ? gauge->subsystem : read;
    gauge->owner = gauge->type->is_lit_by_others ? NONE : own;
    gauge->shows = read != NONE ? read : gauge->subsystem;
    if (gauge->type->find_shown)
        gauge->shows = gauge->type->find_shown(vehicle, gauge->subsystem);
}

static bool read_type(Line *line, const GameGauges *game, const GaugeType **out) {
    Names lists[] = {NAMES_IN(COMMON_GAUGE_TYPES, COMMON_GAUGE_TYPE_COUNT),
                     NAMES_IN(game->types, game->type_count)};
    const GaugeType *types[] = {COMMON_GAUGE_TYPES, game->types};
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
                   .value = {.subsystem = NONE},
                   .subsystem = NONE,
                   .button = NONE,
                   .where = content_where(loader->content, line),
                   .is_dormant = loader->is_dormant,
                   .covers = loader->covers,
                   .text = "",
                   .range = {0, 1},
                   .equals = 1,
                   .ink = INK_GREEN};
    const Catalog *catalog = loader->catalog;
    const VehicleSpec *vehicle = &catalog->vehicles[loader->vehicle];
    const char *attribute = NULL;
    Option options[] = {
        option_word("show", &attribute),
        option_choice("of", &gauge.subsystem,
                      SPEC_NAMES(vehicle->subsystems, vehicle->subsystem_count)),
        option_word("text", &gauge.text),
        option_reals("range", gauge.range, 2, -1e5f, 1e5f),
        option_real("mark", &gauge.mark, -1e5f, 1e5f),
        option_int("is", &gauge.equals, -1, 1000),
        option_choice("align", &gauge.align, NAMES(ALIGNMENTS)),
        option_choice("ink", &gauge.ink, NAMES(INK_NAMES)),
        option_int("button", &gauge.button, 0, BUTTON_COUNT - 1),
        option_flag("dormant", &gauge.is_dormant),
    };
    if (!read_type(line, game_gauges(catalog), &gauge.type) ||
        !read_place(line, loader, &gauge.place) || !LINE_OPTIONS(line, options) ||
        (attribute &&
         !view_value_find(catalog, loader->vehicle, attribute, &gauge.value, line->error)))
        return false;
    find_subsystems(&gauge, vehicle);
    gauge.text = arena_string(loader->content->arena, gauge.text);
    *ARENA_PUSH(loader->content->arena, loader->panel->gauges, loader->panel->count) = gauge;
    return check_needs(line, loader, &gauge, attribute);
}

bool panel_load(Content *content, const Catalog *catalog, int vehicle, Panel *out, Error *error) {
    static const Statement STATEMENTS[] = {{"screen", parse_screen}, {"gauge", parse_gauge}};
    static const Grammar GRAMMAR = {
        .type = "panel", .statements = STATEMENTS, .statement_count = COUNT_OF(STATEMENTS)};
    *out = (Panel){0};
    if (!content_find(content, "panel", catalog->vehicles[vehicle].name, &(Place){0}, error))
        return true; // Its screens are dark, which checking the content tells of.
    return content_parse(content, &GRAMMAR, catalog->vehicles[vehicle].name,
                         &(Loader){.content = content,
                                   .catalog = catalog,
                                   .vehicle = vehicle,
                                   .panel = out,
                                   .plane = NONE},
                         error);
}
