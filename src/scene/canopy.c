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
    static const Grammar GRAMMAR = {.type = "canopy",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (Canopy){0};
    return content_parse(content, &GRAMMAR, name, &(Loader){.arena = content->arena, .canopy = out},
                         error);
}

// An octahedron, a little lighter toward the top.
static void add_shell(Batch *batch, uint32_t color) {
    for (int face = 0; face < 8; face++) {
        float z = face & 4 ? 1.0f : -1.0f;
        GfxVertex *corners = batch_extend(batch, 3);
        corners[0] = (GfxVertex){.position = {face & 1 ? 1.0f : -1.0f, 0, 0}, .color = color};
        corners[1] = (GfxVertex){.position = {0, face & 2 ? 1.0f : -1.0f, 0}, .color = color};
        corners[2] = (GfxVertex){.position = {0, 0, z}, .color = color_scale(color, 1 + z)};
    }
}

// A strip astride each edge. The stencil leaves only its outer half.
static void add_rim(Batch *batch, const Pane *pane, uint32_t color) {
    for (int i = 0; i < pane->count; i++) {
        Vec3 a = pane->corners[i];
        Vec3 b = pane->corners[(i + 1) % pane->count];
        Vec3 side = vec3_scale(vec3_unit(vec3_cross(a, b)), RIM_WIDTH);
        uint32_t shade = color_scale(color, a.z + b.z < 0 ? 1 : 0.65f);
        batch_quad(batch, (GfxVertex[]){{.position = vec3_add(a, side), .color = shade},
                                        {.position = vec3_add(b, side), .color = shade},
                                        {.position = vec3_sub(b, side), .color = shade},
                                        {.position = vec3_sub(a, side), .color = shade}});
    }
}

static bool pane_contains(const Pane *pane, Vec3 eye, Vec3 direction) {
    int inside = 0;
    for (int i = 0; i < pane->count; i++)
        inside += vec3_dot(vec3_cross(vec3_sub(pane->corners[i], eye),
                                      vec3_sub(pane->corners[(i + 1) % pane->count], eye)),
                           direction) > 0;
    return (inside == 0 || inside == pane->count) && vec3_dot(pane->corners[0], direction) > 0;
}

// How much of the view's width and height, about its middle, looks through the first pane alone.
static float clear_share(const Canopy *canopy, const Camera *camera) {
    for (int tenths = 9; tenths > 0; tenths--) {
        float share = (float)tenths / 10;
        bool is_clear = true;
        for (int corner = 0; corner < 4; corner++) {
            Vec3 across = vec3_along(camera->forward, camera->right,
                                     (corner & 1 ? share : -share) * camera->half_width);
            is_clear &=
                pane_contains(&canopy->panes[0], camera->eye,
                              vec3_along(across, camera->up,
                                         (corner & 2 ? share : -share) * camera->half_height));
        }
        if (is_clear)
            return share;
    }
    return 0;
}

static void add_pane(Batch *batch, const Pane *pane) {
    for (int i = 2; i < pane->count; i++) {
        GfxVertex *corners = batch_extend(batch, 3);
        corners[0] = (GfxVertex){.position = pane->corners[0]};
        corners[1] = (GfxVertex){.position = pane->corners[i - 1]};
        corners[2] = (GfxVertex){.position = pane->corners[i]};
    }
}

static void draw_within(const Canopy *canopy, Gfx *gfx, Rect area, Batch *batch) {
    gfx_set_scissor(gfx, area);
    for (int p = 0; p < canopy->pane_count; p++)
        add_pane(batch, &canopy->panes[p]);
    batch_flush(
        batch, gfx,
        (GfxDraw){.blend = BLEND_NO_COLOR, .stencil = {.value = STENCIL_PANE, .marks = true}});
    add_shell(batch, canopy->color);
    for (int p = 0; p < canopy->pane_count; p++)
        add_rim(batch, &canopy->panes[p], canopy->rim_color);
    batch_flush(batch, gfx, (GfxDraw){.stencil = {.value = STENCIL_PANE, .avoids = true}});
}

// Only the four strips round the clear middle are touched, which spares most of the pixels.
void canopy_draw(const Canopy *canopy, Gfx *gfx, Rect view, const Camera *camera, Batch *batch) {
    float border = (1 - clear_share(canopy, camera)) / 2;
    int x = 1 + (int)(border * (float)view.width);
    int y = 1 + (int)(border * (float)view.height);
    int between = int_max(view.height - 2 * y, 0);
    Rect strips[] = {{view.x, view.y, view.width, y},
                     {view.x, view.y + view.height - y, view.width, y},
                     {view.x, view.y + y, x, between},
                     {view.x + view.width - x, view.y + y, x, between}};
    camera_apply(camera, gfx, 0.05f, 10);
    for (int i = 0; i < COUNT_OF(strips); i++)
        draw_within(canopy, gfx, strips[i], batch);
    gfx_set_scissor(gfx, view);
}
