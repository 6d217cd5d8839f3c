#include "scene/canopy.h"

#include "gfx/color.h"

enum { MAX_PANES = 32, STENCIL_PANE = 2 };
#define RIM_WIDTH 0.007f // Radians.

typedef struct {
    Arena *arena;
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
        *ARENA_PUSH(loader->arena, canopy->panes, canopy->pane_count) = pane;
        for (int i = 0; i < pane.count; i++)
            pane.corners[i].x = -pane.corners[i].x;
    }
    return true;
}

static bool finish(void *context, Error *error) {
    const Canopy *canopy = ((Loader *)context)->canopy;
    return (canopy->color && canopy->pane_count) ||
           FAIL(error, "a canopy needs a 'frame' line and at least one 'pane'");
}

bool canopy_load(Content *content, const char *name, Canopy *out, Error *error) {
    static const Statement STATEMENTS[] = {{"frame", parse_frame}, {"pane", parse_pane}};
    static const Grammar GRAMMAR = {"canopy", STATEMENTS, COUNT_OF(STATEMENTS), finish};
    *out = (Canopy){0};
    return content_parse(content, &GRAMMAR, name, &(Loader){content->arena, out}, error);
}

// An octahedron, a little lighter toward the top.
static void add_shell(Batch *batch, uint32_t color) {
    for (int face = 0; face < 8; face++) {
        float z = face & 4 ? 1.0f : -1.0f;
        GfxVertex *corners = batch_extend(batch, 3);
        corners[0] = (GfxVertex){{face & 1 ? 1.0f : -1.0f, 0, 0}, .color = color};
        corners[1] = (GfxVertex){{0, face & 2 ? 1.0f : -1.0f, 0}, .color = color};
        corners[2] = (GfxVertex){{0, 0, z}, .color = color_scale(color, 1 + z)};
    }
}

// A strip astride each edge. The stencil leaves only its outer half.
static void add_rim(Batch *batch, const Pane *pane, uint32_t color) {
    for (int i = 0; i < pane->count; i++) {
        Vec3 a = pane->corners[i];
        Vec3 b = pane->corners[(i + 1) % pane->count];
        Vec3 side = vec3_scale(vec3_unit(vec3_cross(a, b)), RIM_WIDTH);
        uint32_t shade = color_scale(color, a.z + b.z < 0 ? 1 : 0.65f);
        batch_quad(batch, (GfxVertex[]){{vec3_add(a, side), .color = shade},
                                        {vec3_add(b, side), .color = shade},
                                        {vec3_sub(b, side), .color = shade},
                                        {vec3_sub(a, side), .color = shade}});
    }
}

void canopy_draw(const Canopy *canopy, Gfx *gfx, const Camera *camera, Batch *batch) {
    camera_apply(camera, gfx, 0.05f, 10);
    for (int p = 0; p < canopy->pane_count; p++) {
        const Pane *pane = &canopy->panes[p];
        for (int i = 2; i < pane->count; i++) {
            GfxVertex *corners = batch_extend(batch, 3);
            corners[0] = (GfxVertex){.position = pane->corners[0]};
            corners[1] = (GfxVertex){.position = pane->corners[i - 1]};
            corners[2] = (GfxVertex){.position = pane->corners[i]};
        }
    }
    batch_flush(batch, gfx,
                (GfxDraw){.blend = BLEND_NO_COLOR, .stencil = {STENCIL_PANE, .marks = true}});
    add_shell(batch, canopy->color);
    for (int p = 0; p < canopy->pane_count; p++)
        add_rim(batch, &canopy->panes[p], canopy->rim_color);
    batch_flush(batch, gfx, (GfxDraw){.stencil = {STENCIL_PANE, .avoids = true}});
}
