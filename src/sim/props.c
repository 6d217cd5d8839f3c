#include "sim/props.h"

#include "base/random.h"
#include "sim/collide.h"

enum { MAX_SOLIDS_IN_PROP = 32, SCATTER_TRIES = 40 };
#define SCATTER_GAP_M 14.0f // Wide enough to walk through.
#define SPAWN_CLEARING_M 35.0f

typedef struct {
    Content *content;
    PropDef *def;
} PropLoader;

static bool parse_model(Line *line, void *context) {
    PropLoader *loader = context;
    if (!content_reference(loader->content, line, "model", &loader->def->model))
        return false;
    loader->def->is_mesh = mesh_is_named(loader->content, loader->def->model);
    return true;
}

static void add_solid(PropDef *def, Solid solid, Arena *arena) {
    solid.reach_m = solid.is_round ? solid.half_size.x : vec3_length(vec3_flat(solid.half_size));
    def->reach_m = real_max(def->reach_m, vec3_length(vec3_flat(solid.center)) + solid.reach_m);
    *ARENA_PUSH(arena, def->solids, def->solid_count) = solid;
}

// The triangles are part of what the simulation reads.
static bool add_shape(Content *content, PropDef *def, Error *error) {
    Arena scratch = {0};
    Place place;
    Mesh mesh;
    bool ok = content_find(content, "model", def->model, &place, error) &&
              mesh_load(content->cache, &place, &scratch, &mesh, error);
    if (ok) {
        uint64_t digest = HASH_START;
        for (int i = 0; i < mesh.count; i++)
            digest = hash_bytes(digest, mesh.triangles[i].corners, 3 * sizeof(Vec3));
        content_record(content, &place, digest);
        const Shape *shape = shape_build(&mesh, content->arena);
        Vec3 half = vec3_scale(vec3_sub(shape->bounds.high, shape->bounds.low), 0.5f);
        def->mesh_extent = mesh.extent;
        add_solid(def,
                  (Solid){.center = vec3_add(shape->bounds.low, half),
                          .half_size = half,
                          .forward = vec3_from_heading(0),
                          .shape = shape},
                  content->arena);
    }
    arena_free(&scratch);
    return ok;
}

static bool parse_shape(Line *line, const PropLoader *loader) {
    PropDef *def = loader->def;
    if (!def->is_mesh)
        return LINE_FAIL(line, "a 'model' line that names an OBJ or glTF file must come first");
    return def->mesh_extent > 0 || add_shape(loader->content, def, line->error);
}

static bool parse_solid(Line *line, void *context) {
    enum { BOX, CYLINDER, SHAPE };
    static const char *const SHAPES[] = {"box", "cylinder", "shape"};
    PropLoader *loader = context;
    PropDef *def = loader->def;
    int shape;
    Vec3 size = {0};
    Solid solid = {0};
    float heading_deg = 0;
    Option options[] = {
        required(option_vec3("at", &solid.center, -200, 200)),
        required(option_vec3("size", &size, 0.1f, 200)),
        option_real("heading", &heading_deg, -360, 360),
    };
    if (!line_choice(line, "shape", NAMES(SHAPES), &shape))
        return false;
    if (shape == SHAPE)
        return parse_shape(line, loader);
    if (!LINE_OPTIONS(line, options))
        return false;
    solid.is_round = shape == CYLINDER;
    if (solid.is_round && size.x != size.y)
        return LINE_FAIL(line, "a cylinder is as deep as it is wide");
    if (def->solid_count >= MAX_SOLIDS_IN_PROP)
        return LINE_FAIL(line, "more than %d solids", MAX_SOLIDS_IN_PROP);
    solid.half_size = vec3_scale(size, 0.5f);
    solid.forward = vec3_from_heading(heading_deg);
    add_solid(def, solid, loader->content->arena);
    return true;
}

static bool parse_breaks(Line *line, void *context) {
    PropDef *def = ((PropLoader *)context)->def;
    Option options[] = {
        required(option_real("armor", &def->armor, 0.01f, 1e5f)),
        option_real("radius", &def->bush_radius_m, 0, 20),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_effect(Line *line, void *context) {
    PropLoader *loader = context;
    Option options[] = {required(option_vec3("at", &loader->def->effect_at, -500, 500))};
    return content_reference(loader->content, line, "effect", &loader->def->effect) &&
           LINE_OPTIONS(line, options);
}

static bool finish_prop(void *context, Error *error) {
    const PropLoader *loader = context;
    return loader->def->model || FAIL(error, "a prop needs a 'model' line");
}

bool prop_def_load(Content *content, const char *name, PropDef *out, Error *error) {
    static const Statement STATEMENTS[] = {{"model", parse_model},
                                           {"solid", parse_solid},
                                           {"breaks", parse_breaks},
                                           {"effect", parse_effect}};
    static const Grammar GRAMMAR = {.type = "prop",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish_prop};
    *out = (PropDef){.name = name};
    Place place;
    if (content_find(content, "prop", name, &place, error))
        return content_parse(content, &GRAMMAR, name, &(PropLoader){.content = content, .def = out},
                             error);
    // An OBJ or glTF model needs no prop file.
    out->model = name;
    out->is_mesh = mesh_is_named(content, name);
    if (out->is_mesh)
        return add_shape(content, out, error);
    if (mounts_explain_left_out(&content->cache->mounts, "prop", name, error) ||
        mounts_explain_left_out(&content->cache->mounts, "model", name, error))
        return false;
    Names known[] = {mounts_list(&content->cache->mounts, "prop", content->arena),
                     mounts_list(&content->cache->mounts, "model", content->arena)};
    if (names_find(known[1], name) != NONE)
        return FAIL(error, "the model '%s' is no OBJ or glTF file, so it needs a prop/%s.txt", name,
                    name);
    names_explain(known, COUNT_OF(known), "prop", name, error);
    return false;
}

static bool find_prop_def(Content *content, Map *map, const char *name, int *index, Error *error) {
    *index = names_find(NAMES_IN(map->prop_defs, map->prop_def_count), name);
    if (*index != NONE)
        return true;
    *index = map->prop_def_count;
    return prop_def_load(content, name,
                         ARENA_PUSH(content->arena, map->prop_defs, map->prop_def_count), error);
}

static bool read_prop_def(Line *line, Content *content, Map *map, int *index) {
    const char *name;
    if (!map->terrain.heights)
        return LINE_FAIL(line, "'size' must come first");
    return content_word(content, line, "prop", &name) &&
           find_prop_def(content, map, name, index, line->error);
}

static bool add_prop(Line *line, Arena *arena, Map *map, Prop prop) {
    if (map->prop_count == MAX_PROPS)
        return LINE_FAIL(line, "more than %d props", MAX_PROPS);
    const PropDef *def = &map->prop_defs[prop.def];
    if (!mesh_check_size(def->model, def->mesh_extent, prop.scale, line->error))
        return false;
    *ARENA_PUSH(arena, map->props, map->prop_count) = prop;
    for (int i = 0; i < def->solid_count; i++) {
        Solid solid = def->solids[i];
        solid.center =
            vec3_along(prop.position, vec3_turn(solid.center, prop.heading_deg), prop.scale);
        solid.half_size = vec3_scale(solid.half_size, prop.scale);
        solid.reach_m *= prop.scale;
        solid.prop = map->prop_count - 1;
        solid.forward = vec3_turn(solid.forward, prop.heading_deg);
        *ARENA_PUSH(arena, map->solids, map->solid_count) = solid;
    }
    return true;
}

static float least_scale(const Map *map, const Prop *prop) {
    return map->prop_defs[prop->def].is_mesh ? MESH_MIN_SCALE : 0.05f;
}

static float most_scale(const Map *map, const Prop *prop) {
    return map->prop_defs[prop->def].is_mesh ? MESH_MAX_SCALE : 10;
}

bool props_place(Line *line, Content *content, Map *map) {
    Prop prop = {.scale = 1};
    if (!read_prop_def(line, content, map, &prop.def))
        return false;
    float at[2] = {0};
    float lift_m = 0;
    Option options[] = {
        required(option_reals("at", at, 2, -map->terrain.half_m, map->terrain.half_m)),
        option_real("heading", &prop.heading_deg, -360, 360),
        option_real("scale", &prop.scale, least_scale(map, &prop), most_scale(map, &prop)),
        option_real("lift", &lift_m, -200, 200),
    };
    if (!LINE_OPTIONS(line, options))
        return false;
    prop.position = vec3_raise(terrain_drop(&map->terrain, (Vec3){at[0], at[1], 0}), lift_m);
    return add_prop(line, content->arena, map, prop);
}

bool props_add(Line *line, Content *content, Map *map, const char *name, Spawn place) {
    Prop prop = {.position = terrain_drop(&map->terrain, place.position),
                 .heading_deg = place.heading_deg,
                 .scale = 1};
    return find_prop_def(content, map, name, &prop.def, line->error) &&
           add_prop(line, content->arena, map, prop);
}

static bool has_room(const Map *map, const Prop *prop) {
    float reach_m = map->prop_defs[prop->def].reach_m * prop->scale;
    if (!collide_is_inside(map, prop->position) || collide_is_steep(map, prop->position))
        return false;
    for (int i = 0; i < map->spawn_count; i++)
        if (vec3_distance(map->spawns[i].position, prop->position) < SPAWN_CLEARING_M + reach_m)
            return false;
    float gap_m = reach_m > 0 ? reach_m + SCATTER_GAP_M : 1;
    for (int i = 0; i < map->solid_count; i++) {
        const Solid *solid = &map->solids[i];
        if (vec3_flat_distance(solid->center, prop->position) < solid->reach_m + gap_m &&
            (!solid->shape ||
             collide_touches_shape(map, solid, prop->position, (Body){gap_m, MESH_MAX_EXTENT_M})))
            return false;
    }
    return true;
}

bool props_scatter(Line *line, Content *content, Map *map) {
    Prop prop = {0};
    int count;
    float smallest;
    float largest;
    Patch patch;
    if (!read_prop_def(line, content, map, &prop.def) ||
        !line_int(line, "count", 1, MAX_PROPS, &count) ||
        !line_real(line, "smallest scale", least_scale(map, &prop), most_scale(map, &prop),
                   &smallest) ||
        !line_real(line, "largest scale", smallest, most_scale(map, &prop), &largest) ||
        !patch_read(line, &patch))
        return false;

    Random random = random_stream((uint32_t)map->prop_count, (uint32_t)count);
    float spread_m = patch.radius_m + patch.edge_m;
    int placed = 0;
    for (int tries = count * SCATTER_TRIES; tries > 0 && placed < count; tries--) {
        float along = random_real(&random, 0, 1);
        Vec3 point = {0};
        point.x = real_lerp(patch.from[0], patch.to[0], along);
        point.y = real_lerp(patch.from[1], patch.to[1], along);
        point.x += random_real(&random, -spread_m, spread_m);
        point.y += random_real(&random, -spread_m, spread_m);
        prop.position = terrain_drop(&map->terrain, point);
        prop.heading_deg = random_real(&random, -180, 180);
        prop.scale = random_real(&random, smallest, largest);
        if (random_real(&random, 0, 1) >= patch_weight(&patch, point) || !has_room(map, &prop))
            continue;
        if (!add_prop(line, content->arena, map, prop))
            return false;
        placed++;
    }
    return placed == count || LINE_FAIL(line, "there is room for only %d of the %d", placed, count);
}
