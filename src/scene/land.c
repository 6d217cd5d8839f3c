#include "scene/land.h"

#include "base/random.h"
#include "gfx/color.h"

enum { MOST_CELLS = 320, CHUNKS_ACROSS = 10, LEAST_CHUNK_CELLS = 8 };
#define CRAG_M 4.0f
#define CLIFF_NORMAL_Z 0.82f
#define FACETING 0.6f // In a plain world, how much of a level face's light is from its own normal.

typedef struct {
    GroundBuilder *builder;
    const Look *look;
    const Terrain *coarse;
    Terrain fine;
    int cuts;
    float *sunshines;       // At the coarse corners.
    GfxMeshVertex *corners; // The fine ones.
} Land;

float land_sunshine(const Terrain *terrain, const Look *look, Vec3 point) {
    const float reach_m = 600;
    float sunshine = 0;
    for (int i = 0; i < 3; i++) { // From three heights, for a soft edge.
        Vec3 from = vec3_raise(point, 1 + 2.5f * (float)i);
        sunshine += terrain_ray(terrain, from, look->sun, reach_m) == reach_m ? 1.0f / 3 : 0;
    }
    return sunshine;
}

// The same ground in smaller cells, which hold finer colour and shade. Only cliffs, where nothing
// can stand, change their shape.
static Terrain cut_finer(const Terrain *terrain, int cuts, Arena *arena) {
    Terrain fine = *terrain;
    fine.cells *= cuts;
    fine.cell_m /= (float)cuts;
    fine.heights = ARENA_NEW(arena, float, (fine.cells + 1) * (fine.cells + 1));
    for (int i = 0; i < (fine.cells + 1) * (fine.cells + 1); i++) {
        Vec3 at = terrain_corner(&fine, i % (fine.cells + 1), i / (fine.cells + 1));
        float steepness = 1;
        for (int side = 0; side < 4; side++) {
            Vec3 beside = vec3_along(at, vec3_from_heading(20 + 90 * (float)side), 1);
            steepness = real_min(
                steepness, real_fraction(terrain_normal(terrain, beside).z, CLIFF_NORMAL_Z, 0.6f));
        }
        fine.heights[i] =
            terrain_height(terrain, at) +
            (steepness > 0 ? CRAG_M * steepness * noise_at(at.x / 11, at.y / 11, 2, 50) : 0);
    }
    return fine;
}

// A hollow sees less of the sky.
static float openness_at(const Terrain *terrain, Vec3 at) {
    const float step_m = 14;
    float rise_m = 0;
    for (int i = 0; i < 4; i++) {
        Vec3 aside = {i == 0 ? step_m : (i == 1 ? -step_m : 0),
                      i == 2 ? step_m : (i == 3 ? -step_m : 0), 0};
        rise_m += (terrain_height(terrain, vec3_add(at, aside)) - at.z) / 4;
    }
    return 1 - 0.5f * real_fraction(rise_m, 0, 0.4f * step_m);
}

static GfxMeshVertex survey(const Land *land, int column, int row) {
    const Terrain *terrain = &land->fine;
    const Look *look = land->look;
    Vec3 at = terrain_corner(terrain, column, row);
    Vec3 east = vec3_sub(terrain_corner(terrain, column + 1, row),
                         terrain_corner(terrain, column - 1, row));
    Vec3 north = vec3_sub(terrain_corner(terrain, column, row + 1),
                          terrain_corner(terrain, column, row - 1));
    Vec3 normal = vec3_unit(vec3_cross(east, north));

    float mottle = noise_at(at.x / 130, at.y / 130, 4, 40);
    uint32_t color =
        color_mix(look->ground[0], look->ground[1], real_fraction(mottle, -0.5f, 0.5f));
    color = color_mix(color, look->slope, real_fraction(normal.z, 0.99f, 0.88f));
    for (int i = 0; i < look->stain_count; i++) {
        float weight = patch_weight(&look->stains[i].patch, at);
        color = weight > 0 ? color_mix(color, look->stains[i].color, 0.9f * weight) : color;
    }
    if (look->water) // A shore is wet.
        color =
            color_scale(color, real_lerp(0.7f, 1, real_fraction(at.z - look->water_m, 0, 0.8f)));

    // Only at the edge of a shadow does a fine corner need rays of its own.
    int stride = land->coarse->cells + 1;
    const float *near = &land->sunshines[int_min(row / land->cuts, stride - 2) * stride +
                                         int_min(column / land->cuts, stride - 2)];
    bool is_even = near[0] == near[1] && near[0] == near[stride] && near[0] == near[stride + 1];
    float sunshine =
        is_even ? near[0] : land_sunshine(land->coarse, look, terrain_drop(land->coarse, at));
    return (GfxMeshVertex){.position = at,
                           .normal = normal,
                           .color = color,
                           .uv = {at.x / GROUND_TILE_M, at.y / GROUND_TILE_M},
                           .edges_m = {GFX_NO_EDGE_M, GFX_NO_EDGE_M, GFX_NO_EDGE_M, GFX_NO_EDGE_M},
                           .openness = (uint8_t)color_byte(openness_at(land->coarse, at)),
                           .sunshine = (uint8_t)color_byte(sunshine)};
}

// The ground is darker round the feet of large things.
static void shade_round(const Land *land, const Solid *solid) {
    const Terrain *terrain = &land->fine;
    float fading_m = real_min(solid->half_size.z, 16);
    float reach_m = solid->reach_m + fading_m;
    if (solid->shape || fading_m < terrain->cell_m / 2 || solid->reach_m < terrain->cell_m ||
        solid->center.z - solid->half_size.z > terrain_height(terrain, solid->center) + 3)
        return;
    int first[2];
    int last[2];
    for (int i = 0; i < 2; i++) {
        float middle_m = (i ? solid->center.y : solid->center.x) + terrain->half_m;
        first[i] = int_max((int)((middle_m - reach_m) / terrain->cell_m), 0);
        last[i] = int_min((int)((middle_m + reach_m) / terrain->cell_m) + 1, terrain->cells);
    }
    for (int row = first[1]; row <= last[1]; row++) {
        for (int column = first[0]; column <= last[0]; column++) {
            GfxMeshVertex *corner = &land->corners[row * (terrain->cells + 1) + column];
            Vec3 at = vec3_into_frame(vec3_flat(vec3_sub(corner->position, solid->center)),
                                      solid->forward);
            float gap_m = solid->is_round ? vec3_length(at) - solid->reach_m
                                          : real_max(fabsf(at.x) - solid->half_size.x,
                                                     fabsf(at.y) - solid->half_size.y);
            uint8_t openness =
                (uint8_t)color_byte(real_lerp(0.5f, 1, real_fraction(gap_m, 0, fading_m)));
            corner->openness = openness < corner->openness ? openness : corner->openness;
        }
    }
}

static void add_water(const Land *land, const GfxMeshVertex corners[3]) {
    GfxMeshVertex level[3];
    bool is_under = false;
    for (int i = 0; i < 3; i++) {
        is_under |= corners[i].position.z < land->look->water_m;
        level[i] = corners[i];
        level[i].position.z = land->look->water_m;
        level[i].normal = (Vec3){0, 0, 1};
        level[i].openness = UINT8_MAX;
        level[i].color =
            color_mix(land->look->water, corners[i].color,
                      0.55f * real_fraction(land->look->water_m - corners[i].position.z, 1.5f, 0));
    }
    if (is_under)
        ground_add_triangle(land->builder, SURFACE_WATER, level);
}

static void add_triangle(const Land *land, const GfxMeshVertex *a, const GfxMeshVertex *b,
                         const GfxMeshVertex *c) {
    GfxMeshVertex corners[] = {*a, *b, *c};
    Vec3 normal = vec3_unit(
        vec3_cross(vec3_sub(b->position, a->position), vec3_sub(c->position, a->position)));
    bool is_cliff = normal.z < CLIFF_NORMAL_Z;
    if (land->look->water)
        add_water(land, corners);
    if (land->builder->is_fine) {
        for (int i = 0; is_cliff && i < 3; i++)
            corners[i].normal = vec3_unit(vec3_lerp(corners[i].normal, normal, 0.4f));
        ground_add_triangle(land->builder, SURFACE_TERRAIN, corners);
        return;
    }
    for (int i = 0; i < 3; i++) {
        GfxMeshVertex *corner = &corners[i];
        Vec3 at = corner->position;
        corner->normal = vec3_unit(vec3_lerp(corner->normal, normal, is_cliff ? 0.85f : FACETING));
        if (is_cliff) {
            corner->color = 0xFFFFFFFF;
            corner->uv[0] =
                (fabsf(normal.x) > fabsf(normal.y) ? at.y : at.x) / land->look->strata_m;
            corner->uv[1] = -at.z / land->look->strata_m;
        }
    }
    ground_add_triangle(land->builder, is_cliff ? SURFACE_CLIFF : SURFACE_GROUND, corners);
}

static void add_chunk(const Land *land, Rect cells) {
    int stride = land->fine.cells + 1;
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            const GfxMeshVertex *south = &land->corners[row * stride + column];
            const GfxMeshVertex *north = south + stride;
            add_triangle(land, south, south + 1, north + 1);
            add_triangle(land, south, north + 1, north);
        }
    }
    ground_end_chunk(land->builder);
}

void land_build(GroundBuilder *builder, const Map *map) {
    Arena scratch = {0};
    const Terrain *coarse = &map->terrain;
    Land land = {.builder = builder,
                 .look = builder->textures->look,
                 .coarse = coarse,
                 .cuts = int_clamp(MOST_CELLS / coarse->cells, 1, builder->detail->ground_cuts)};
    land.fine = land.cuts > 1 ? cut_finer(coarse, land.cuts, &scratch) : *coarse;
    int stride = coarse->cells + 1;
    land.sunshines = ARENA_NEW(&scratch, float, stride *stride);
    for (int i = 0; i < stride * stride; i++)
        land.sunshines[i] =
            land_sunshine(coarse, land.look, terrain_corner(coarse, i % stride, i / stride));
    int cells = land.fine.cells;
    land.corners = ARENA_NEW(&scratch, GfxMeshVertex, (cells + 1) * (cells + 1));
    for (int i = 0; i < (cells + 1) * (cells + 1); i++)
        land.corners[i] = survey(&land, i % (cells + 1), i / (cells + 1));
    FOR_EACH(const Solid, solid, map->solids, map->solid_count)
        if (map->prop_defs[map->props[solid->prop].def].armor == 0)
            shade_round(&land, solid);

    int step = builder->is_fine
                   ? int_max((cells + CHUNKS_ACROSS - 1) / CHUNKS_ACROSS, LEAST_CHUNK_CELLS)
                   : LEAST_CHUNK_CELLS * land.cuts;
    for (int y = 0; y < cells; y += step)
        for (int x = 0; x < cells; x += step)
            add_chunk(&land, (Rect){x, y, int_min(step, cells - x), int_min(step, cells - y)});
    arena_free(&scratch);
}
