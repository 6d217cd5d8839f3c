#include "scene/canopy.h"

enum { MAX_PANES = 32 };

typedef struct {
    Content *content;
    Canopy *canopy;
} Loader;

static bool parse_frame(Line *line, void *context) {
    Canopy *canopy = ((Loader *)context)->canopy;
    return line_color(line, "colour", &canopy->color) && line_expect(line, "rim") &&
           line_color(line, "rim's colour", &canopy->rim_color);
}

static bool parse_pane(Line *line, void *context) {
    Loader *loader = context;
    Canopy *canopy = loader->canopy;
    bool is_mirrored = line_take(line, "mirror");
    Pane pane = {0};
    while (pane.count < 3 || (line_more(line) && pane.count < PANE_MAX_CORNERS)) {
        float right_deg;
        float up_deg;
        if (!line_real(line, "degrees to the right", -180, 180, &right_deg) ||
            !line_real(line, "degrees up", -89, 89, &up_deg))
            return false;
        pane.corners[pane.count++] = vec3_from_angles(-right_deg, up_deg);
    }
    for (int side = 0; side <= is_mirrored; side++) {
        if (canopy->pane_count == MAX_PANES)
            return LINE_FAIL(line, "more than %d panes", MAX_PANES);
        *ARENA_PUSH(loader->content->arena, canopy->panes, canopy->pane_count) = pane;
        for (int i = 0; i < pane.count; i++)
            pane.corners[i].x = -pane.corners[i].x;
    }
    return true;
}

static bool parse_light(Line *line, void *context) {
    return line_color(line, "colour", &((Loader *)context)->canopy->light);
}

static bool read_model(Line *line, Content *content, Model *out) {
    const char *name;
    return content_reference(content, line, "model", &name) &&
           model_load(content, name, (Names){0}, out, line->error);
}

static bool parse_furniture(Line *line, void *context) {
    Loader *loader = context;
    return read_model(line, loader->content, &loader->canopy->furniture);
}

static bool parse_unit(Line *line, void *context) {
    Loader *loader = context;
    Canopy *canopy = loader->canopy;
    if (canopy->unit_count == CANOPY_MAX_UNITS)
        return LINE_FAIL(line, "more than %d units", CANOPY_MAX_UNITS);
    return read_model(line, loader->content, &canopy->units[canopy->unit_count++]);
}

static bool finish(void *context, Error *error) {
    const Canopy *canopy = ((Loader *)context)->canopy;
    return (canopy->color && canopy->pane_count) ||
           FAIL(error, "a canopy needs a 'frame' line and at least one 'pane'");
}

bool canopy_load(Content *content, const char *name, Canopy *out, Error *error) {
    static const Statement STATEMENTS[] = {{"frame", parse_frame},
                                           {"pane", parse_pane},
                                           {"light", parse_light},
                                           {"furniture", parse_furniture},
                                           {"unit", parse_unit}};
    static const Grammar GRAMMAR = {.type = "canopy",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (Canopy){.light = 0xFF303830};
    return content_parse(content, &GRAMMAR, name, &(Loader){.content = content, .canopy = out},
                         error);
}
