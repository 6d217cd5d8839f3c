#include "scene/recipe.h"

#include <stdio.h>

#include "base/str.h"
#include "scene/bulk.h"
#include "scene/loft.h"

enum { MAX_PAINTS = 48, MAX_FACES = 40000, MAX_DECALS = 256 };
#define LIMIT_M 500.0f
#define LEAST_BULK_M 12.0f

typedef struct {
    const char *name;
    Skin skin;
} Paint;

// Where the shapes after a `part` line go. The second of each is for the mirror image.
typedef struct {
    int joints[2], zones[2];
    bool is_mirrored;
} Part;

typedef struct {
    Content *content;
    Model *model;
    Names zones;
    Paint paints[MAX_PAINTS];
    int paint_count, decal_count;
    Part part;
    Loft loft; // Open until the next line that is not a ring.
    bool is_open, is_detail, is_mirrored;
    Skin skin;
    Arena growing; // For the faces, until they are all there.
} Loader;

static Names joint_names(const Model *model) {
    return NAMES_IN(model->joints, model->joint_count);
}

// "left_arm" for "right_arm". Any other name is its own twin.
static void twin_name(const char *name, char out[2 * RESOURCE_MAX_NAME]) {
    const char *rest = str_after(name, "right_");
    snprintf(out, 2 * (size_t)RESOURCE_MAX_NAME, "%s%s", rest ? "left_" : "", rest ? rest : name);
}

static bool find_twin(Line *line, Names names, const char *what, int index, int *twin) {
    char name[2 * RESOURCE_MAX_NAME];
    *twin = NONE;
    if (index == NONE)
        return true;
    twin_name(names_at(names, index), name);
    return names_choose(names, what, name, twin, line->error);
}

static Vec3 mirrored(Vec3 v) {
    return (Vec3){-v.x, v.y, v.z};
}

// How many levels of the model a shape is in.
static int level_count(const Loader *loader, bool is_detail) {
    if (loader->content->drops_models)
        return 0;
    return is_detail ? 1 : MODEL_LEVELS;
}

static void build_side(Loader *loader, int side) {
    Loft loft = loader->loft;
    for (int i = 0; i < loft.ring_count; i++) {
        Ring *ring = &loft.rings[i];
        ring->skin.joint = loader->part.joints[loader->part.is_mirrored ? side : 0];
        ring->skin.zone = loader->part.zones[loader->part.is_mirrored ? side : 0];
        ring->skin.is_fine = loader->skin.is_fine;
        if (side)
            ring->center = mirrored(ring->center);
    }
    for (int i = 0; side && i < 2; i++)
        loft.axes[i] = mirrored(loft.axes[i]);
    for (int level = 0; level < level_count(loader, loader->is_detail || loader->skin.is_fine);
         level++)
        loft_build(&loft, level > 0, &loader->growing, &loader->model->levels[level]);
}

static bool close_loft(Loader *loader, Error *error) {
    if (!loader->is_open)
        return true;
    loader->is_open = false;
    if (loader->loft.ring_count < 2)
        return FAIL(error, "the loft above needs at least two rings");
    build_side(loader, 0);
    if (loader->is_mirrored || loader->part.is_mirrored)
        build_side(loader, 1);
    return loader->model->levels[0].count <= MAX_FACES ||
           FAIL(error, "more than %d faces", MAX_FACES);
}

static bool parse_paint(Line *line, void *context) {
    Loader *loader = context;
    if (loader->paint_count == MAX_PAINTS)
        return LINE_FAIL(line, "more than %d paints", MAX_PAINTS);
    Paint paint = {0};
    bool is_named[NAMED_FINISHES] = {0};
    Option options[2 + NAMED_FINISHES] = {option_flag("team", &paint.skin.is_team),
                                          option_real("tile", &paint.skin.tile_m, 0.01f, LIMIT_M)};
    for (int i = 0; i < NAMED_FINISHES; i++)
        options[2 + i] = option_flag(FINISHES[i].name, &is_named[i]);
    if (!content_new_name(loader->content, line, "paint",
                          NAMES_IN(loader->paints, loader->paint_count), &paint.name) ||
        !line_color(line, "colour", &paint.skin.color) || !LINE_OPTIONS(line, options))
        return false;
    for (int i = NAMED_FINISHES - 1; i >= 0; i--) // Of several, `glow` counts, or else the first.
        if (is_named[i])
            paint.skin.finish = (Finish)i;
    if (is_named[FINISH_GLOW])
        paint.skin.finish = FINISH_GLOW;
    loader->paints[loader->paint_count++] = paint;
    return true;
}

static bool add_joint(Line *line, Model *model, Joint joint) {
    if (model->joint_count == MODEL_MAX_JOINTS)
        return LINE_FAIL(line, "more than %d joints", MODEL_MAX_JOINTS);
    if (names_find(joint_names(model), joint.name) != NONE)
        return LINE_FAIL(line, "there is already a joint named '%s'", joint.name);
    model->joints[model->joint_count++] = joint;
    return true;
}

static bool parse_joint(Line *line, void *context) {
    Loader *loader = context;
    Model *model = loader->model;
    Joint joint = {.parent = NONE};
    bool is_mirrored = false;
    Option options[] = {
        option_choice("on", &joint.parent, joint_names(model)), // An earlier one: no cycles.
        required(option_vec3("at", &joint.pivot, -LIMIT_M, LIMIT_M)),
        option_flag("mirror", &is_mirrored),
    };
    if (!content_new_name(loader->content, line, "joint", joint_names(model), &joint.name) ||
        !LINE_OPTIONS(line, options) || !add_joint(line, model, joint))
        return false;
    if (!is_mirrored)
        return true;
    char name[2 * RESOURCE_MAX_NAME];
    twin_name(joint.name, name);
    Joint twin = {.name = arena_string(loader->content->arena, name),
                  .parent = NONE,
                  .pivot = mirrored(joint.pivot)};
    return find_twin(line, joint_names(model), "joint", joint.parent, &twin.parent) &&
           add_joint(line, model, twin);
}

static bool parse_part(Line *line, void *context) {
    Loader *loader = context;
    Part part = {.joints = {NONE, NONE}, .zones = {NONE, NONE}, .is_mirrored = false};
    Names joints = joint_names(loader->model);
    Option options[] = {
        option_choice("on", &part.joints[0], joints),
        option_choice("zone", &part.zones[0], loader->zones),
        option_flag("mirror", &part.is_mirrored),
    };
    if (!close_loft(loader, line->error) || !LINE_OPTIONS(line, options) ||
        (part.is_mirrored &&
         (!find_twin(line, joints, "joint", part.joints[0], &part.joints[1]) ||
          !find_twin(line, loader->zones, "zone", part.zones[0], &part.zones[1]))))
        return false;
    loader->part = part;
    return true;
}

static bool read_skin(Line *line, const Loader *loader, Skin *out) {
    int paint;
    if (!line_choice(line, "paint", NAMES_IN(loader->paints, loader->paint_count), &paint))
        return false;
    *out = loader->paints[paint].skin;
    return true;
}

// Starts a shape: reads its paint, then its own options and those that all shapes have.
static bool open_loft(Line *line, Loader *loader, const Option *own, int own_count) {
    enum { SHARED = 7 };
    if (!close_loft(loader, line->error) || !read_skin(line, loader, &loader->skin))
        return false;
    loader->loft = (Loft){.seed = line->number};
    loader->is_open = true;
    loader->is_detail = loader->is_mirrored = false;
    Option options[12] = {
        option_int("sides", &loader->loft.sides, 3, LOFT_MAX_SIDES),
        option_real("rough", &loader->loft.rough, 0, 0.9f),
        option_int("seed", &loader->loft.seed, 0, 99999),
        option_flag("detail", &loader->is_detail),
        option_flag("mirror", &loader->is_mirrored),
        option_flag("fine", &loader->skin.is_fine),
        option_flag("faceted", &loader->loft.is_faceted),
    };
    for (int i = 0; i < own_count; i++)
        options[SHARED + i] = own[i];
    return line_options(line, options, SHARED + own_count);
}

// The first size runs as nearly along x as it can. The second is then up, or forward.
static void aim_loft(Loft *loft, Vec3 direction) {
    Vec3 across = fabsf(direction.x) > 0.9f ? (Vec3){0, 1, 0} : (Vec3){1, 0, 0};
    loft->axes[0] = vec3_unit(vec3_along(across, direction, -vec3_dot(across, direction)));
    loft->axes[1] = vec3_cross(direction, loft->axes[0]);
}

static void add_ring(Loader *loader, Vec3 center, float width, float depth, float bevel) {
    loader->loft.rings[loader->loft.ring_count++] =
        (Ring){.center = center, .size = {width, depth}, .bevel = bevel, .skin = loader->skin};
}

static bool parse_loft(Line *line, void *context) {
    static const char *const AXES[] = {"x", "y", "z"};
    static const Vec3 DIRECTIONS[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Loader *loader = context;
    int axis = 0;
    Option own[] = {required(option_choice("along", &axis, NAMES(AXES)))};
    if (!open_loft(line, loader, own, COUNT_OF(own)))
        return false;
    aim_loft(&loader->loft, DIRECTIONS[axis]);
    return true;
}

static bool parse_ring(Line *line, void *context) {
    Loader *loader = context;
    if (!loader->is_open)
        return LINE_FAIL(line, "a ring must follow a 'loft' line or another ring");
    if (loader->loft.ring_count == LOFT_MAX_RINGS)
        return LINE_FAIL(line, "more than %d rings", LOFT_MAX_RINGS);
    Vec3 center;
    float size[2] = {0};
    float bevel = 0;
    int paint = NONE;
    Option options[] = {
        required(option_reals("size", size, 2, 0, LIMIT_M)),
        option_real("bevel", &bevel, 0, LIMIT_M),
        option_choice("paint", &paint, NAMES_IN(loader->paints, loader->paint_count)),
    };
    if (!line_vec3(line, "position", LIMIT_M, &center) || !LINE_OPTIONS(line, options))
        return false;
    add_ring(loader, center, size[0], size[1], bevel);
    if (paint != NONE)
        loader->loft.rings[loader->loft.ring_count - 1].skin = loader->paints[paint].skin;
    return true;
}

static bool parse_limb(Line *line, void *context) {
    Loader *loader = context;
    Vec3 from = {0};
    Vec3 to = {0};
    float size[2] = {0};
    float end[2] = {-1, -1};
    float bevel = 0;
    Option own[] = {
        required(option_vec3("from", &from, -LIMIT_M, LIMIT_M)),
        required(option_vec3("to", &to, -LIMIT_M, LIMIT_M)),
        required(option_reals("size", size, 2, 0, LIMIT_M)),
        option_reals("end", end, 2, 0, LIMIT_M),
        option_real("bevel", &bevel, 0, LIMIT_M),
    };
    if (!open_loft(line, loader, own, COUNT_OF(own)))
        return false;
    aim_loft(&loader->loft, vec3_unit(vec3_sub(to, from)));
    add_ring(loader, from, size[0], size[1], bevel);
    add_ring(loader, to, end[0] < 0 ? size[0] : end[0], end[0] < 0 ? size[1] : end[1], bevel);
    return close_loft(loader, line->error);
}

static bool parse_box(Line *line, void *context) {
    Loader *loader = context;
    Vec3 at = {0};
    Vec3 size = {0};
    float top[2] = {-1, -1};
    float bevel = 0;
    Option own[] = {
        required(option_vec3("at", &at, -LIMIT_M, LIMIT_M)),
        required(option_vec3("size", &size, 0, LIMIT_M)),
        option_reals("top", top, 2, 0, LIMIT_M),
        option_real("bevel", &bevel, 0, LIMIT_M),
    };
    if (!open_loft(line, loader, own, COUNT_OF(own)))
        return false;
    aim_loft(&loader->loft, (Vec3){0, 0, 1});
    add_ring(loader, vec3_raise(at, -size.z / 2), size.x, size.y, bevel);
    add_ring(loader, vec3_raise(at, size.z / 2), top[0] < 0 ? size.x : top[0],
             top[0] < 0 ? size.y : top[1], bevel);
    bool is_plain = top[0] < 0 && bevel == 0 && loader->loft.sides == 0 && loader->loft.rough == 0;
    if (is_plain && !loader->is_detail && !loader->skin.is_fine &&
        real_min(size.x, real_min(size.y, size.z)) >= LEAST_BULK_M)
        *ARENA_PUSH(loader->content->arena, loader->model->bulks, loader->model->bulk_count) =
            (Bulk){.foot = vec3_raise(at, -size.z / 2), .size = size};
    return close_loft(loader, line->error);
}

static bool parse_card(Line *line, void *context) {
    static const char *const PICTURES[FOLIAGE_KINDS] = {"leaves", "pine",  "fern",  "grass",
                                                        "bush",   "twigs", "reeds", "bough"};
    Loader *loader = context;
    Cards cards = {.count = 1};
    int picture;
    bool is_detail = false;
    Option options[] = {
        required(option_vec3("at", &cards.foot, -LIMIT_M, LIMIT_M)),
        required(option_reals("size", cards.size, 2, 0.01f, LIMIT_M)),
        option_real("heading", &cards.heading_deg, -360, 360),
        option_real("lean", &cards.lean_deg, 0, 180),
        option_int("count", &cards.count, 1, 16),
        option_flag("detail", &is_detail),
        option_flag("fine", &cards.skin.is_fine),
    };
    if (!close_loft(loader, line->error) || !read_skin(line, loader, &cards.skin) ||
        !line_choice(line, "picture", NAMES(PICTURES), &picture) || !LINE_OPTIONS(line, options))
        return false;
    cards.picture = (Foliage)picture;
    cards.skin.joint = loader->part.joints[0];
    cards.skin.zone = loader->part.zones[0];
    for (int level = 0; level < level_count(loader, is_detail || cards.skin.is_fine); level++)
        faces_add_cards(&loader->model->levels[level], &cards, &loader->growing);
    return loader->model->levels[0].count <= MAX_FACES ||
           LINE_FAIL(line, "more than %d faces", MAX_FACES);
}

static bool parse_shadow(Line *line, void *context) {
    static const char *const WORDS[] = {"fine", "off"};
    int index;
    if (!line_choice(line, "shadow", NAMES(WORDS), &index))
        return false;
    ((Loader *)context)->model->shadow = index == 0 ? SHADOW_FINE : SHADOW_OFF;
    return true;
}

static bool parse_decal(Line *line, void *context) {
    static const char *const PICTURES[DECAL_KINDS] = {
        "number", "chevrons", "star", "warning", "roundel", "bolt", "stripes", "text", "shield"};
    static const char *const SIDES[] = {"right", "front", "top", "left", "back", "bottom"};
    static const Vec3 OUTWARD[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Loader *loader = context;
    Spray spray = {0};
    int picture;
    int side = 0;
    bool is_mirrored = false;
    Option options[] = {
        required(option_choice("on", &side, NAMES(SIDES))),
        required(option_vec3("from", &spray.from, -LIMIT_M, LIMIT_M)),
        required(option_reals("size", spray.size, 2, 0.01f, LIMIT_M)),
        option_flag("mirror", &is_mirrored),
    };
    if (!close_loft(loader, line->error) || !read_skin(line, loader, &spray.skin) ||
        !line_choice(line, "picture", NAMES(PICTURES), &picture) || !LINE_OPTIONS(line, options))
        return false;
    if (++loader->decal_count > MAX_DECALS)
        return LINE_FAIL(line, "more than %d decals", MAX_DECALS);
    spray.picture = (Decal)picture;
    spray.direction = vec3_scale(OUTWARD[side % 3], side < 3 ? -1 : 1);
    for (int i = 0; i <= is_mirrored && !loader->content->drops_models; i++) {
        if (!faces_add_decal(&loader->model->levels[0], &spray, &loader->growing))
            return LINE_FAIL(line, "from there it lands on none of the shapes above");
        spray.from = mirrored(spray.from);
        spray.direction = mirrored(spray.direction);
    }
    return true;
}

static bool parse_lamp(Line *line, void *context) {
    Loader *loader = context;
    Model *model = loader->model;
    ModelLamp lamp = {0};
    Option options[] = {
        required(option_vec3("at", &lamp.at, -LIMIT_M, LIMIT_M)),
        required(option_real("reach", &lamp.reach_m, 0.1f, 200)),
        option_flag("fire", &lamp.is_fire),
    };
    if (model->lamp_count == MODEL_MAX_LAMPS)
        return LINE_FAIL(line, "more than %d lamps", MODEL_MAX_LAMPS);
    if (!line_color(line, "colour", &lamp.color) || !LINE_OPTIONS(line, options))
        return false;
    *ARENA_PUSH(loader->content->arena, model->lamps, model->lamp_count) = lamp;
    return true;
}

static bool finish(void *context, Error *error) {
    Loader *loader = context;
    Model *model = loader->model;
    if (!close_loft(loader, error))
        return false;
    for (int i = 0; i < model->bulk_count; i++)
        bulk_drop_buried(&model->bulks[i], &model->levels[0]);
    return model->levels[0].count > 0 || loader->content->drops_models ||
           FAIL(error, "a model needs at least one shape");
}

bool recipe_load(Content *content, const char *name, Names zones, Model *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"paint", parse_paint}, {"joint", parse_joint}, {"part", parse_part},
        {"loft", parse_loft},   {"ring", parse_ring},   {"limb", parse_limb},
        {"box", parse_box},     {"card", parse_card},   {"shadow", parse_shadow},
        {"decal", parse_decal}, {"lamp", parse_lamp},
    };
    static const Grammar GRAMMAR = {.type = "model",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    Loader loader = {.content = content,
                     .model = out,
                     .zones = zones,
                     .part = {.joints = {NONE, NONE}, .zones = {NONE, NONE}, .is_mirrored = false}};
    bool ok = content_parse(content, &GRAMMAR, name, &loader, error);
    for (int level = 0; level < MODEL_LEVELS; level++)
        out->levels[level] = faces_copy(out->levels[level], content->arena);
    arena_free(&loader.growing);
    return ok;
}
