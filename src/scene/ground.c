#include "scene/ground.h"

#include "gfx/color.h"

#define GRAIN_TILES 7.3f // In one tile of the main texture.

static GfxMaterial material_of(const GroundBuilder *builder, SurfaceKind kind) {
    static const TextureKind TEXTURES[SURFACE_KINDS] = {[SURFACE_GROUND] = TEXTURE_SOIL,
                                                        [SURFACE_CLIFF] = TEXTURE_CLIFF,
                                                        [SURFACE_TERRAIN] = TEXTURE_SOIL,
                                                        [SURFACE_BUILT] = TEXTURE_CONCRETE,
                                                        [SURFACE_PAINTED] = TEXTURE_METAL};
    static const float GLOSSES[SOIL_KINDS] = {
        [SOIL_PAVING] = 0.15f, [SOIL_ASPHALT] = 0.2f, [SOIL_ICE] = 0.6f};
    Textures *textures = builder->textures;
    const Look *look = textures->look;
    if (kind == SURFACE_SIGN)
        return (GfxMaterial){.shading = builder->is_fine ? SHADING_BAKED : SHADING_GLOW};
    if (kind == SURFACE_LAMP || kind == SURFACE_WATER)
        return finish_material(kind == SURFACE_LAMP ? FINISH_GLOW : FINISH_WATER, textures);
    GfxMaterial material = {.shading = SHADING_BAKED,
                            .texture = textures_get(textures, TEXTURES[kind])};
    bool is_wet = look->weather == WEATHER_RAIN && look->weather_amount > 0;
    if (builder->is_fine) {
        material.shading = kind == SURFACE_TERRAIN ? SHADING_TERRAIN : SHADING_LIT;
        material.gloss =
            (kind == SURFACE_TERRAIN ? GLOSSES[look->soil] : 0.15f) + (is_wet ? 0.25f : 0);
        material.relief = kind == SURFACE_CLIFF ? 25 : (kind == SURFACE_TERRAIN ? 0.6f : 1);
        material.second =
            textures_get(textures, kind == SURFACE_TERRAIN ? TEXTURE_CLIFF : TEXTURE_NONE);
        material.second_scale = 1 / look->strata_m;
    } else if (builder->detail->has_trimmings) {
        material.second = textures_get(textures, TEXTURE_GRAIN);
        material.second_scale = GRAIN_TILES;
    }
    return material;
}

// All that the device would not use is dropped, so that more vertices are the same.
static GfxMeshVertex baked(const Look *look, const GfxMeshVertex *it) {
    Vec3 light = vec3_scale(look_light(look, it->normal, (float)it->sunshine / 255),
                            sqrtf((float)it->openness / 255));
    if (it->lamplight > 0)
        light = vec3_along(light, look_atmosphere(look).lamp, (float)it->lamplight / 255);
    return (GfxMeshVertex){.position = it->position,
                           .color = color_light(it->color, light),
                           .uv = {it->uv[0], it->uv[1]},
                           .openness = UINT8_MAX};
}

void ground_add_triangle(GroundBuilder *builder, SurfaceKind kind, const GfxMeshVertex corners[3]) {
    GfxMaterial material = material_of(builder, kind);
    GfxMeshVertex vertices[3];
    for (int i = 0; i < 3; i++)
        vertices[i] = material.shading == SHADING_BAKED && !builder->is_fine
                          ? baked(builder->textures->look, &corners[i])
                          : corners[i];
    builder->mesh.arena = &builder->scratch;
    mesh_builder_add(&builder->mesh, &material, vertices);
}

void ground_end_chunk(GroundBuilder *builder) {
    Ground *ground = builder->ground;
    const MeshBuilder *mesh = &builder->mesh;
    GroundChunk *chunk = ARENA_PUSH(&ground->arena, ground->chunks, ground->chunk_count);
    GfxShadowZone *bounds = &chunk->bounds;
    FOR_EACH(const GfxMeshVertex, it, mesh->vertices, mesh->vertex_count)
        bounds->center = vec3_along(bounds->center, it->position, 1 / (float)mesh->vertex_count);
    FOR_EACH(const GfxMeshVertex, it, mesh->vertices, mesh->vertex_count)
        bounds->radius_m = real_max(bounds->radius_m, vec3_distance(bounds->center, it->position));
    chunk->mesh = gfx_mesh_make(builder->textures->gfx, mesh);
    arena_free(&builder->scratch);
    builder->mesh = (MeshBuilder){0};
}

// Nearest first, so that the depth test spares the hidden pixels. The order changes little from
// frame to frame, which suits an insertion sort.
static void sort_chunks(Ground *ground, Vec3 eye) {
    for (int i = 0; i < ground->chunk_count; i++) {
        GroundChunk chunk = ground->chunks[i];
        int at = i;
        chunk.distance_m = vec3_distance(chunk.bounds.center, eye);
        for (; at > 0 && ground->chunks[at - 1].distance_m > chunk.distance_m; at--)
            ground->chunks[at] = ground->chunks[at - 1];
        ground->chunks[at] = chunk;
    }
}

void ground_show(Ground *ground, const Figures *figures) {
    Transform unmoved = transform_placed((Vec3){0}, 0);
    const GfxPlacement *placement = figures_place(figures, &unmoved, 1, 1);
    sort_chunks(ground, figures->camera->eye);
    FOR_EACH(const GroundChunk, chunk, ground->chunks, placement ? ground->chunk_count : 0) {
        GfxShadowZone bounds = chunk->bounds;
        if (chunk->distance_m - bounds.radius_m > figures->look->fog_m[1])
            continue;
        if (camera_sees(figures->camera, bounds.center, bounds.radius_m))
            gfx_list_add(figures->world->list, LAYER_SOLID, chunk->mesh, placement, 1);
        if (ground->casts_shadows)
            figures_cast_shadow(figures, (GfxMesh[]){chunk->mesh, chunk->mesh}, placement, 1,
                                bounds);
    }
}

void ground_free(Ground *ground, Gfx *gfx) {
    FOR_EACH(const GroundChunk, chunk, ground->chunks, ground->chunk_count)
        gfx_mesh_free(gfx, chunk->mesh);
    arena_free(&ground->arena);
    *ground = (Ground){0};
}
