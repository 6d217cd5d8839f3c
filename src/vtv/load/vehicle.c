// Reads a VTV from content/vehicle/*.txt.
#include "sim/survey.h"
#include "vtv/panel.h"

typedef struct {
    Content *content;
    VtvDef *def;
} Loader;

static bool parse_title(Line *line, void *context) {
    Loader *loader = context;
    return content_title(loader->content, line, &loader->def->title, &loader->def->about);
}

static bool parse_game(Line *line, void *context MAYBE_UNUSED) {
    return line_expect(line, GAME_NAMES[GAME_VTV]);
}

static bool parse_family(Line *line, void *context) {
    Loader *loader = context;
    return content_word(loader->content, line, "family", &loader->def->family);
}

static bool parse_model(Line *line, void *context) {
    Loader *loader = context;
    return content_reference(loader->content, line, "model", &loader->def->model);
}

static bool parse_canopy(Line *line, void *context) {
    Loader *loader = context;
    return content_reference(loader->content, line, "canopy", &loader->def->canopy);
}

// These two lines may come again, to change some of what a hull family gave.
static bool parse_body(Line *line, void *context) {
    VtvDef *def = ((Loader *)context)->def;
    Option options[] = {
        option_real("tons", &def->tons, 0.5f, 100),
        option_real("radius", &def->radius_m, 1.5f, VTV_MAX_RADIUS_M),
        option_real("armor", &def->armor, 1, 10000),
        option_vec3("eye", &def->eye, -10, 10),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_handling(Line *line, void *context) {
    VtvDef *def = ((Loader *)context)->def;
    float top_kmh = 0;
    Option options[] = {
        option_real("top", &top_kmh, 50, 800),
        option_real("thrust", &def->thrust_m_s2, 5, 100),
        option_real("brake", &def->brake_m_s2, 5, 100),
        option_reals("turn", def->turn_deg_s, 2, 5, 300),
        option_real("grip", &def->grip_m_s2, 5, 200),
        option_real("response", &def->response_s, 0.02f, 2),
        option_real("ceiling", &def->ceiling_m, CRUISE_HEIGHT_M, 30),
    };
    bool ok = LINE_OPTIONS(line, options);
    def->top_m_s = top_kmh > 0 ? top_kmh / KMH_PER_M_S : def->top_m_s;
    return ok;
}

static bool parse_system(Line *line, void *context) {
    static const int USUAL_AMMO[GEAR_KINDS] = {
        [GEAR_BOOSTER] = 1, [GEAR_CHUTE] = 1, [GEAR_GUN] = 60, [GEAR_DEMO] = 4};
    Loader *loader = context;
    VtvDef *def = loader->def;
    VtvSubsystemDef gear = {0};
    int kind;
    if (def->gear_count == PRESET_MAX_SYSTEMS)
        return LINE_FAIL(line, "more than %d systems", PRESET_MAX_SYSTEMS);
    if (!content_new_name(loader->content, line, "system", vtv_subsystem_names(def), &gear.name) ||
        !line_choice(line, "kind", NAMES(GEAR_NAMES), &kind))
        return false;
    gear = (VtvSubsystemDef){.name = arena_lower(loader->content->arena, gear.name),
                             .label = gear.name,
                             .kind = (GearKind)kind,
                             .ammo = USUAL_AMMO[kind]};
    Option options[] = {option_word("label", &gear.label), option_int("ammo", &gear.ammo, 1, 999)};
    if (!line_options(line, options, kind == GEAR_GUN || kind == GEAR_DEMO ? 2 : 1))
        return false;
    gear.label = arena_string(loader->content->arena, gear.label);
    def->gear[def->gear_count++] = gear;
    return true;
}

// The streams load once all the systems are known, so a later line can replace an earlier one.
static bool parse_mapping(Line *line, void *context) {
    Loader *loader = context;
    int kind;
    return line_choice(line, "stream", NAMES(STREAM_NAMES), &kind) &&
           content_reference(loader->content, line, "mapping", &loader->def->stream_names[kind]);
}

static bool finish(void *context, Error *error) {
    const VtvDef *def = ((Loader *)context)->def;
    const struct {
        const char *words;
        bool is_given;
    } NEEDS[] = {
        {"a 'model' line", def->model},
        {"a 'canopy' line", def->canopy},
        {"'body' with tons, radius and armor", def->tons * def->radius_m * def->armor > 0},
        {"'handling' with top, thrust, brake, turn, grip, response and ceiling",
         def->top_m_s * def->thrust_m_s2 * def->brake_m_s2 * def->turn_deg_s[0] * def->grip_m_s2 *
                 def->response_s * def->ceiling_m >
             0},
        {"a system of kind lift_cut", vtv_find_gear(def, GEAR_LIFT_CUT) != NONE},
        {"a 'mapping rio' line", def->stream_names[STREAM_RIO]},
        {"a 'mapping stick' line", def->stream_names[STREAM_STICK]},
    };
    for (int i = 0; i < COUNT_OF(NEEDS); i++)
        if (!NEEDS[i].is_given)
            return FAIL(error, "a VTV needs %s", NEEDS[i].words);
    return true;
}

bool vtv_def_load(Content *content, const char *name, VtvDef *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"title", parse_title},       {"game", parse_game},     {"family", parse_family},
        {"model", parse_model},       {"canopy", parse_canopy}, {"body", parse_body},
        {"handling", parse_handling}, {"system", parse_system}, {"mapping", parse_mapping},
    };
    static const Grammar GRAMMAR = {.type = "vehicle",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (VtvDef){.name = name, .title = name, .about = "", .family = ""};
    if (!content_parse(content, &GRAMMAR, name, &(Loader){.content = content, .def = out}, error))
        return false;
    return (vtv_panel_load_stream(content, out, STREAM_RIO, error) &&
            vtv_panel_load_stream(content, out, STREAM_STICK, error)) ||
           FAIL(error, "%s (for the vehicle '%s')", error->text, name);
}
