#include "scene/ground.h"

#include <string.h>

#include "base/random.h"
#include "gfx/color.h"

enum { CHUNK_CELLS = 8, MOST_CELLS = 384 };
#define CRAG_M 4.0f
#define GRAIN_TILES 7.3f // In one tile of the main texture.
#define CLIFF_NORMAL_Z 0.82f
#define FACETING 0.6f // How much of a level face's light comes from its own normal.

// What is known at each corner of the grid.
typedef struct {
    Vec3 position, normal;
    uint32_t color;
    float sunshine;
} Corner;

float ground_sunshine(const Terrain *terrain, const Look *look, Vec3 point) {
    const float reach_m = 600;
    float sunshine = 0;
    for (int i = 0; i < 3; i++) { // From three heights, for a soft edge.
        Vec3 from = vec3_raise(point, 1 + 2.5f * (float)i);
        sunshine += terrain_ray(terrain, from, look->sun, reach_m) == reach_m ? 1.0f / 3 : 0;
    }
    return sunshine;
}

static Corner survey(const Terrain *terrain, const Terrain *coarse, const Look *look, int column,
                     int row) {
    Corner corner = {.position = terrain_corner(terrain, column, row)};
    Vec3 east = vec3_sub(terrain_corner(terrain, column + 1, row),
                         terrain_corner(terrain, column - 1, row));
    Vec3 north = vec3_sub(terrain_corner(terrain, column, row + 1),
                          terrain_corner(terrain, column, row - 1));
    corner.normal = vec3_unit(vec3_cross(east, north));
    corner.sunshine = ground_sunshine(coarse, look, terrain_drop(coarse, corner.position));

    float mottle = noise_at(corner.position.x / 130, corner.position.y / 130, 4, 40);
    uint32_t color =
        color_mix(look->ground[0], look->ground[1], real_fraction(mottle, -0.5f, 0.5f));
    color = color_mix(color, look->slope, real_fraction(corner.normal.z, 0.99f, 0.88f));
    for (int i = 0; i < look->stain_count; i++)
        color = color_mix(color, look->stains[i].color,
                          0.9f * patch_weight(&look->stains[i].patch, corner.position));
    corner.color = color;
    return corner;
}

static void add_triangle(Batch *parts, const Look *look, const Corner *corners[3]) {
    Vec3 a = corners[0]->position;
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(corners[1]->position, a), vec3_sub(corners[2]->position, a)));
    bool is_cliff = normal.z < CLIFF_NORMAL_Z;
    GfxVertex *vertices = batch_extend(&parts[is_cliff ? SURFACE_CLIFF : SURFACE_GROUND], 3);
    for (int i = 0; i < 3; i++) {
        const Corner *corner = corners[i];
        Vec3 at = corner->position;
        Vec3 light = look_light(
            look, vec3_unit(vec3_lerp(corner->normal, normal, is_cliff ? 0.85f : FACETING)),
            corner->sunshine);
        vertices[i] = (GfxVertex){.position = at,
                                  .normal = normal,
                                  .color = color_light(corner->color, light),
                                  .uv = {at.x / GROUND_TILE_M, at.y / GROUND_TILE_M}};
        if (is_cliff) {
            vertices[i].color = color_make(light, 1);
            vertices[i].uv[0] = (fabsf(normal.x) > fabsf(normal.y) ? at.y : at.x) / look->strata_m;
            vertices[i].uv[1] = -at.z / look->strata_m;
        }
    }
}

static void add_cells(Batch *parts, const Look *look, const Corner *corners, int stride,
                      Rect cells) {
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            const Corner *south = &corners[row * stride + column];
            const Corner *north = south + stride;
            add_triangle(parts, look, (const Corner *[]){south, south + 1, north + 1});
            add_triangle(parts, look, (const Corner *[]){south, north + 1, north});
        }
    }
}

void ground_add_chunk(Ground *ground, Batch *whole, Batch parts[SURFACE_KINDS], Arena *arena) {
    GroundChunk *chunk = ARENA_PUSH(arena, ground->chunks, ground->chunk_count);
    int first = chunk->firsts[0] = whole->count;
    for (int kind = 0; kind < SURFACE_KINDS; kind++) {
        if (parts[kind].count > 0)
            memcpy(batch_extend(whole, parts[kind].count), parts[kind].vertices,
                   (size_t)parts[kind].count * sizeof(GfxVertex));
        parts[kind].count = 0;
        chunk->firsts[kind + 1] = whole->count;
    }
    for (int i = 2 * first; i < 2 * whole->count; i++)
        whole->vertices[i / 2].uv2[i % 2] = GRAIN_TILES * whole->vertices[i / 2].uv[i % 2];
    for (int i = first; i < whole->count; i++)
        chunk->center = vec3_along(chunk->center, whole->vertices[i].position,
                                   1 / (float)(whole->count - first));
    for (int i = first; i < whole->count; i++)
        chunk->radius_m =
            real_max(chunk->radius_m, vec3_distance(chunk->center, whole->vertices[i].position));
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

void ground_build(Ground *ground, Gfx *gfx, const Terrain *coarse, const Look *look,
                  const Detail *detail, Arena *arena) {
    Arena scratch = {0};
    int cuts = int_clamp(MOST_CELLS / coarse->cells, 1, detail->ground_cuts);
    int chunk_cells = CHUNK_CELLS * cuts;
    Terrain fine = cuts > 1 ? cut_finer(coarse, cuts, &scratch) : *coarse;
    const Terrain *terrain = &fine;
    int stride = terrain->cells + 1;
    Corner *corners = ARENA_NEW(&scratch, Corner, stride * stride);
    for (int i = 0; i < stride * stride; i++)
        corners[i] = survey(terrain, coarse, look, i % stride, i / stride);

    *ground = (Ground){0};
    Batch batch = {.arena = &scratch};
    Batch parts[SURFACE_KINDS] = {batch, batch, batch, batch};
    for (int y = 0; y < terrain->cells; y += chunk_cells) {
        for (int x = 0; x < terrain->cells; x += chunk_cells) {
            Rect cells = {x, y, int_min(chunk_cells, terrain->cells - x),
                          int_min(chunk_cells, terrain->cells - y)};
            add_cells(parts, look, corners, stride, cells);
            ground_add_chunk(ground, &batch, parts, arena);
        }
    }
    ground->buffer = gfx_buffer_make(gfx, batch.vertices, batch.count);
    arena_free(&scratch);
}

// Nearest first, so that the depth test spares the hidden pixels. The order changes little from
// frame to frame, which suits an insertion sort.
static void sort_chunks(Ground *ground, Vec3 eye) {
    for (int i = 1; i < ground->chunk_count; i++) {
        GroundChunk chunk = ground->chunks[i];
        float distance_m = vec3_distance(chunk.center, eye);
        int at = i;
        for (; at > 0 && vec3_distance(ground->chunks[at - 1].center, eye) > distance_m; at--)
            ground->chunks[at] = ground->chunks[at - 1];
        ground->chunks[at] = chunk;
    }
}

int ground_draw(Ground *ground, Gfx *gfx, const Camera *camera, const Look *look,
                const Textures *textures, const Detail *detail) {
    sort_chunks(ground, camera->eye);
    int vertices = 0;
    GfxTexture skins[SURFACE_KINDS] = {textures->cliff, textures->metal, textures->ground};
    for (int kind = 0; kind < SURFACE_KINDS; kind++) {
        GfxDraw draw = {.buffer = ground->buffer,
                        .textures = {skins[kind], detail->has_grain && skins[kind].id
                                                      ? textures->grain
                                                      : (GfxTexture){0}},
                        .depth = DEPTH_READ_WRITE,
                        .culls_back = true};
        for (int i = 0; i < ground->chunk_count; i++) {
            const GroundChunk *chunk = &ground->chunks[i];
            float distance_m = vec3_distance(chunk->center, camera->eye);
            if (chunk->firsts[kind] == chunk->firsts[kind + 1] ||
                distance_m - chunk->radius_m > look->fog_m[1] ||
                !camera_sees(camera, chunk->center, chunk->radius_m))
                continue;
            draw.is_fogged = distance_m + chunk->radius_m > look->fog_m[0];
            draw.first = chunk->firsts[kind];
            draw.count = chunk->firsts[kind + 1] - draw.first;
            gfx_draw(gfx, &draw);
            vertices += draw.count;
        }
    }
    return vertices / 3;
}
