#include "sim/map.h"

#include "base/random.h"
#include "sim/collide.h"
#include "sim/props.h"

enum { MAX_CELLS = 256, MAX_SPAWNS = 128, MAX_SHAPING_LINES = 1000 };
#define MAX_HEIGHT_M 2000.0f

const char *const DAYLIGHT_NAMES[DAYLIGHTS] = {"day", "dusk", "night"};

typedef struct {
    Content *content;
    Map *map;
    int shaping_lines;
} Loader;

static bool parse_title(Line *line, void *context) {
    Loader *loader = context;
    return content_title(loader->content, line, &loader->map->title, &loader->map->about);
}

static bool parse_game(Line *line, void *context) {
    Loader *loader = context;
    int game;
    if (!line_choice(line, "game", NAMES(GAME_NAMES), &game))
        return false;
    loader->map->game = (GameId)game;
    return true;
}

bool map_read_look(Content *content, Line *line, const char *looks[DAYLIGHTS]) {
    const char *look;
    int light = LIGHT_DAY;
    if (!content_reference(content, line, "look", &look) ||
        (line_more(line) && !line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &light)))
        return false;
    looks[light] = look;
    return true;
}

static bool parse_look(Line *line, void *context) {
    Loader *loader = context;
    return map_read_look(loader->content, line, loader->map->looks);
}

static bool parse_size(Line *line, void *context) {
    Loader *loader = context;
    Terrain *terrain = &loader->map->terrain;
    float size_m;
    if (terrain->heights)
        return LINE_FAIL(line, "the size is already set");
    if (!line_real(line, "size", 200, 20000, &size_m) || !line_expect(line, "cells") ||
        !line_int(line, "cells", 8, MAX_CELLS, &terrain->cells))
        return false;
    terrain->half_m = size_m / 2;
    terrain->cell_m = size_m / (float)terrain->cells;
    terrain->heights =
        ARENA_NEW(loader->content->arena, float, (terrain->cells + 1) * (terrain->cells + 1));
    return true;
}

// One change to the ground.
typedef struct {
    enum { SHAPE_NOISE, SHAPE_RAISE, SHAPE_LEVEL, SHAPE_RIM } kind;
    float height_m;
    Patch patch;
    float wavelength_m;
    int octaves, seed;
} Shaping;

static float shaped_height(const Shaping *shaping, Vec3 corner, float half_m) {
    const Patch *patch = &shaping->patch;
    switch (shaping->kind) {
    case SHAPE_NOISE:
        return corner.z + shaping->height_m * noise_at(corner.x / shaping->wavelength_m,
                                                       corner.y / shaping->wavelength_m,
                                                       shaping->octaves, shaping->seed);
    case SHAPE_RAISE:
        return corner.z + shaping->height_m * patch_weight(patch, corner);
    case SHAPE_LEVEL:
        return real_lerp(corner.z, shaping->height_m, patch_weight(patch, corner));
    case SHAPE_RIM:
        break;
    }
    // A square with well rounded corners.
    Vec3 squares = {corner.x * corner.x, corner.y * corner.y, 0};
    float inset_m = half_m - sqrtf(vec3_length(squares)) + patch_roughness(corner, patch->rough_m);
    float rise = real_fraction(inset_m, patch->radius_m, patch->radius_m - patch->edge_m);
    return corner.z + shaping->height_m * real_smooth(rise);
}

static bool shape_ground(Line *line, Loader *loader, const Shaping *shaping) {
    Terrain *terrain = &loader->map->terrain;
    if (!terrain->heights)
        return LINE_FAIL(line, "'size' must come first");
    if (loader->map->prop_count || loader->map->spawn_count)
        return LINE_FAIL(line, "shape the ground before anything is put on it");
    if (++loader->shaping_lines > MAX_SHAPING_LINES)
        return LINE_FAIL(line, "more than %d lines shape the ground", MAX_SHAPING_LINES);
    float *height = terrain->heights;
    terrain->highest_m = -MAX_HEIGHT_M;
    for (int row = 0; row <= terrain->cells; row++) {
        for (int column = 0; column <= terrain->cells; column++, height++) {
            float z = shaped_height(shaping, terrain_corner(terrain, column, row), terrain->half_m);
            *height = real_clamp(z, -MAX_HEIGHT_M, MAX_HEIGHT_M);
            terrain->highest_m = real_max(terrain->highest_m, *height);
        }
    }
    return true;
}

static bool read_height(Line *line, Shaping *shaping) {
    return line_real(line, "height", -MAX_HEIGHT_M, MAX_HEIGHT_M, &shaping->height_m);
}

static bool parse_noise(Line *line, void *context) {
    Shaping shaping = {.kind = SHAPE_NOISE, .octaves = 1};
    Option options[] = {
        required(option_real("wavelength", &shaping.wavelength_m, 5, 20000)),
        option_int("octaves", &shaping.octaves, 1, 6),
        option_int("seed", &shaping.seed, 0, 255),
    };
    return read_height(line, &shaping) && LINE_OPTIONS(line, options) &&
           shape_ground(line, context, &shaping);
}

static bool shape_patch(Line *line, Loader *loader, Shaping shaping) {
    return read_height(line, &shaping) && patch_read(line, &shaping.patch) &&
           shape_ground(line, loader, &shaping);
}

static bool parse_raise(Line *line, void *context) {
    return shape_patch(line, context, (Shaping){.kind = SHAPE_RAISE});
}

static bool parse_level(Line *line, void *context) {
    return shape_patch(line, context, (Shaping){.kind = SHAPE_LEVEL});
}

static bool parse_rim(Line *line, void *context) {
    Shaping shaping = {.kind = SHAPE_RIM};
    Option options[] = {
        required(option_real("width", &shaping.patch.radius_m, 0, 10000)),
        required(option_real("edge", &shaping.patch.edge_m, 1, 10000)),
        option_real("rough", &shaping.patch.rough_m, 0, 1000),
    };
    return read_height(line, &shaping) && LINE_OPTIONS(line, options) &&
           shape_ground(line, context, &shaping);
}

static bool parse_spawn(Line *line, void *context) {
    Loader *loader = context;
    Map *map = loader->map;
    if (!map->terrain.heights)
        return LINE_FAIL(line, "'size' must come first");
    if (map->spawn_count == MAX_SPAWNS)
        return LINE_FAIL(line, "more than %d spawn points", MAX_SPAWNS);
    Spawn spawn = {0};
    float limit_m = collide_limit_m(map);
    if (!line_real(line, "x", -limit_m, limit_m, &spawn.position.x) ||
        !line_real(line, "y", -limit_m, limit_m, &spawn.position.y) ||
        !line_real(line, "heading", -360, 360, &spawn.heading_deg))
        return false;
    spawn.position = terrain_drop(&map->terrain, spawn.position);
    spawn.heading_deg = wrap_deg(spawn.heading_deg);
    if (collide_is_steep(map, spawn.position))
        return LINE_FAIL(line, "the ground here is too steep to stand on");
    *ARENA_PUSH(loader->content->arena, map->spawns, map->spawn_count) = spawn;
    return true;
}

static bool parse_prop(Line *line, void *context) {
    Loader *loader = context;
    return props_place(line, loader->content, loader->map);
}

static bool parse_scatter(Line *line, void *context) {
    Loader *loader = context;
    return props_scatter(line, loader->content, loader->map);
}

static bool finish(void *context, Error *error) {
    Loader *loader = context;
    Map *map = loader->map;
    if (!map->looks[LIGHT_DAY] || map->spawn_count == 0)
        return FAIL(error, "a map needs a 'size', a 'look' and at least one 'spawn' line");
    collide_index_solids(map, loader->content->arena);
    for (int i = 0; i < map->spawn_count; i++) {
        Vec3 at = map->spawns[i].position;
        if (!collide_fits(map, NULL, at, (Body){3, 8}))
            return FAIL(error, "the spawn point at %g %g is in a prop or against a cliff",
                        (double)at.x, (double)at.y);
    }
    return true;
}

bool map_load(Content *content, const char *name, Map *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"title", parse_title}, {"game", parse_game},       {"look", parse_look},
        {"size", parse_size},   {"noise", parse_noise},     {"raise", parse_raise},
        {"level", parse_level}, {"rim", parse_rim},         {"spawn", parse_spawn},
        {"prop", parse_prop},   {"scatter", parse_scatter},
    };
    static const Grammar GRAMMAR = {.type = "map",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (Map){.name = arena_string(content->arena, name), .about = ""};
    out->title = out->name;
    return content_parse(content, &GRAMMAR, name,
                         &(Loader){.content = content, .map = out, .shaping_lines = 0}, error);
}
