#include "scene/model_meshes.h"

#include <string.h>

#include "gfx/color.h"
#include "scene/occlusion.h"

// NONE if it has none yet.
static int find_part(const ModelMeshes *it, const Skin *skin) {
    for (int i = it->part_count - 1; i >= 0; i--) {
        const MeshPart *part = &it->parts[i];
        if (part->joint == skin->joint && part->zone == skin->zone &&
            part->is_team == skin->is_team && part->is_number == skin->is_number &&
            part->glows == (skin->finish == FINISH_GLOW))
            return i;
    }
    return NONE;
}

static void add_parts(ModelMeshes *it, const FaceList *list, Arena *arena) {
    FOR_EACH(const Face, face, list->faces, list->count)
        if (it->part_count < GFX_MAX_PARTS && find_part(it, &face->skin) == NONE)
            *ARENA_PUSH(arena, it->parts, it->part_count) =
                (MeshPart){.joint = face->skin.joint,
                           .zone = face->skin.zone,
                           .is_team = face->skin.is_team,
                           .is_number = face->skin.is_number,
                           .glows = face->skin.finish == FINISH_GLOW};
}

const ModelMeshes *mesh_store_parts(MeshStore *store, Model *model) {
    if (model->meshes)
        return model->meshes;
    ModelMeshes *it = ARENA_NEW(&store->arena, ModelMeshes, 1);
    *it = (ModelMeshes){.model = model, .next = store->first};
    store->first = model->meshes = it;
    add_parts(it, &model->levels[0], &store->arena);
    add_parts(it, &model->wrecked[0], &store->arena);
    return it;
}

static GfxMaterial material_of(const Skin *skin, Textures *textures) {
    if (!skin->own)
        return finish_material(skin->finish, textures);
    return (GfxMaterial){.shading = skin->finish == FINISH_GLOW ? SHADING_GLOW : SHADING_LIT,
                         .texture = textures_of_bitmap(textures, skin->own->picture),
                         .glow = textures_of_bitmap(textures, skin->own->glow),
                         .cuts_out = skin->own->cuts_out,
                         .gloss = skin->own->gloss};
}

// Leaves are darker low down and far in.
static float openness_at(const Model *model, const Occlusion *occlusion, const Face *face,
                         int corner) {
    Vec3 at = face->corners[corner];
    if (face->skin.finish == FINISH_GLOW || face->skin.finish == FINISH_WATER)
        return 1;
    if (face->skin.finish != FINISH_FOLIAGE)
        return occlusion_openness(occlusion, at, face->normals[corner]);
    return 0.5f + 0.3f * real_fraction(at.z, 0, model->height_m + 1e-6f) +
           0.3f * real_fraction(vec3_length(vec3_flat(at)), 0, model->spread_m + 1e-6f);
}

static GfxMesh make_mesh(const MeshStore *store, const Model *model, const FaceList *list) {
    Arena scratch = {0};
    MeshBuilder builder = {.arena = &scratch};
    const Occlusion *occlusion = occlusion_build(list, &scratch);
    const Skin *last = NULL;
    GfxMaterial material = {0};
    FOR_EACH(const Face, face, list->faces, list->count) {
        if (face->skin.is_fine && !store->has_trimmings)
            continue;
        if (!last || last->finish != face->skin.finish || last->own != face->skin.own)
            material = material_of(&face->skin, store->textures);
        last = &face->skin;
        GfxMeshVertex corners[3];
        uint8_t part = (uint8_t)int_max(find_part(model->meshes, &face->skin), 0);
        for (int i = 0; i < 3; i++) {
            corners[i] = (GfxMeshVertex){
                .position = face->corners[i],
                .normal = face->normals[i],
                .color = face->colors[i],
                .uv = {face->uv[i][0], face->uv[i][1]},
                .part = part,
                .openness = (uint8_t)color_byte(openness_at(model, occlusion, face, i)),
                .sunshine = UINT8_MAX};
            memcpy(corners[i].edges_m, face->edges_m[i], sizeof corners[i].edges_m);
        }
        mesh_builder_add(&builder, &material, corners);
    }
    GfxMesh mesh = gfx_mesh_make(store->textures->gfx, &builder);
    arena_free(&scratch);
    return mesh;
}

GfxMesh mesh_store_get(MeshStore *store, Model *model, int level, bool is_wrecked) {
    const FaceList *lists = is_wrecked ? model->wrecked : model->levels;
    ModelMeshes *it = model->meshes;
    if (lists[level].faces == lists[0].faces)
        level = 0;
    if (!it->is_made[is_wrecked][level])
        it->meshes[is_wrecked][level] = make_mesh(store, model, &lists[level]);
    it->is_made[is_wrecked][level] = true;
    return it->meshes[is_wrecked][level];
}

void mesh_store_empty(MeshStore *store) {
    for (ModelMeshes *it = store->first; it; it = it->next) {
        for (int i = 0; i < 2 * MODEL_LEVELS; i++)
            gfx_mesh_free(store->textures->gfx, it->meshes[i / MODEL_LEVELS][i % MODEL_LEVELS]);
        it->model->meshes = NULL;
    }
    arena_free(&store->arena);
    store->first = NULL;
}
