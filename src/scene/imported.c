#include "scene/imported.h"

#include <string.h>

#include "base/str.h"
#include "gfx/color.h"
#include "scene/faces.h"
#include "scene/imported_skins.h"

enum { COARSE_CELLS = 28, FEW_FACES = 1500 };

// What a node and those below it belong to.
typedef struct {
    int joint, zone;
} Owner;

// A model may have several of these with one name.
static bool is_repeatable(const char *name) {
    return str_after(name, "rotor") || strstr(name, "exhaust") || strstr(name, "booster");
}

static bool is_joint_name(const char *name) {
    static const char *const WHOLE[] = {"hips", "torso", "turret", "guns"};
    static const char *const SIDED[] = {"arm", "thigh", "shin", "foot"};
    const char *limb =
        str_after(name, "left_") ? str_after(name, "left_") : str_after(name, "right_");
    return names_find(NAMES(WHOLE), name) != NONE ||
           (limb && names_find(NAMES(SIDED), limb) != NONE) || is_repeatable(name);
}

// The joint that a node of this name is only a piece of, as a bone's mesh often is; or NONE.
static int find_namesake(const Model *model, const char *name, int carrier) {
    for (int i = 0; i < model->joint_count; i++)
        if (str_same(model->joints[i].name, name) && (i == carrier || !is_repeatable(name)))
            return i;
    return NONE;
}

static Owner *find_owners(Content *content, const Place *place, const Mesh *mesh, Names zones,
                          Model *model, Arena *scratch) {
    Owner *owners = ARENA_NEW(scratch, Owner, mesh->node_count);
    for (int i = 0; i < mesh->node_count; i++) {
        const MeshNode *node = &mesh->nodes[i];
        const char *name = imported_name(node->name, scratch);
        Owner *owner = &owners[i];
        *owner = node->parent == NONE ? (Owner){.joint = NONE, .zone = NONE} : owners[node->parent];
        if (names_find(zones, name) != NONE)
            owner->zone = names_find(zones, name);
        int namesake = find_namesake(model, name, owner->joint);
        if (namesake != NONE)
            owner->joint = namesake;
        if (!is_joint_name(name) || namesake != NONE)
            continue;
        if (model->joint_count == MODEL_MAX_JOINTS) {
            content_warn(content, "%s: more than %d joints, so '%.60s' is none", place->path,
                         MODEL_MAX_JOINTS, name);
            continue;
        }
        model->joints[model->joint_count] = (Joint){.name = arena_string(content->arena, name),
                                                    .parent = owner->joint,
                                                    .pivot = node->pivot};
        owner->joint = model->joint_count++;
    }
    return owners;
}

static uint32_t corner_color(const Triangle *triangle, const ImportedSkin *skin, int corner) {
    bool has_picture = triangle->has_uv && skin->skin.own->picture;
    uint32_t color = has_picture ? skin->skin.color : skin->bare_color;
    if (!triangle->has_color || (has_picture && !skin->is_tinted))
        return color;
    return color_light(skin->is_tinted ? color : 0xFFFFFFFF, triangle->colors[corner]);
}

// A file may be in any unit, so a face's area is judged against the whole.
static void add_side(FaceList *faces, const Triangle *triangle, const ImportedSkin *skin,
                     float extent, bool is_back, Arena *arena) {
    static const OwnMaterial BARE = {.gloss = 0.15f};
    const int order[] = {0, 1 + is_back, 2 - is_back};
    Face enlarged = {.skin = skin->skin};
    if (!triangle->has_uv && (skin->skin.own->picture || skin->skin.own->glow))
        enlarged.skin.own = &BARE;
    for (int i = 0; i < 3; i++)
        enlarged.corners[i] =
            vec3_scale(triangle->corners[order[i]], 200 / real_max(extent, 1e-9f));
    Face *face = faces_add_mapped(faces, enlarged, arena);
    for (int i = 0; face && i < 3; i++) {
        const float *uv = triangle->uv[order[i]];
        Vec3 normal = vec3_scale(vec3_unit(triangle->normals[order[i]]), is_back ? -1 : 1);
        face->corners[i] = triangle->corners[order[i]];
        face->colors[i] = corner_color(triangle, skin, order[i]);
        face->uv[i][0] = uv[0] * skin->scale[0] + skin->offset[0];
        face->uv[i][1] = 1 - (uv[1] * skin->scale[1] + skin->offset[1]);
        if (!triangle->has_uv) { // Soot is still laid on by it.
            face->uv[i][0] =
                (face->corners[i].x + 0.7f * face->corners[i].y) / real_max(extent, 1e-9f);
            face->uv[i][1] =
                (face->corners[i].z + 0.7f * face->corners[i].y) / real_max(extent, 1e-9f);
        }
        if (triangle->has_normals && vec3_dot(normal, face->normal) > 0.2f)
            face->normals[i] = normal;
    }
}

static float area_of(const FaceList *list) {
    float area = 0;
    FOR_EACH(const Face, face, list->faces, list->count)
        area += face_area_m2(face);
    return area;
}

// Corners that share a cell of a grid become the first of them, and most faces fall away. A mast or
// a lattice would vanish so, and stays as it is.
static FaceList make_coarse(const FaceList *fine, float extent, Arena *arena, Arena *scratch) {
    enum { SIDE = 2 * COARSE_CELLS + 1 };
    const Vec3 **firsts = ARENA_NEW(scratch, const Vec3 *, SIDE *SIDE *SIDE);
    FaceList coarse = {0};
    FOR_EACH(const Face, face, fine->faces, fine->count) {
        Face moved = *face;
        int cells[3];
        for (int i = 0; i < 3; i++) {
            Vec3 at = vec3_scale(face->corners[i], COARSE_CELLS / extent);
            cells[i] = (real_round(at.x) * SIDE + real_round(at.y)) * SIDE + real_round(at.z) +
                       SIDE * SIDE * SIDE / 2;
            if (!firsts[cells[i]])
                firsts[cells[i]] = &face->corners[i];
            moved.corners[i] = *firsts[cells[i]];
        }
        if (cells[0] != cells[1] && cells[1] != cells[2] && cells[2] != cells[0])
            *ARENA_PUSH(arena, coarse.faces, coarse.count) = moved;
    }
    return area_of(&coarse) > 0.4f * area_of(fine) ? coarse : *fine;
}

static void warn_of_unsupported(const Content *content, const Place *place, const Mesh *mesh) {
    Error list = {""};
    for (int i = 0; i < mesh->unsupported_count; i++)
        str_append(list.text, sizeof list.text, "%s%s", i ? "; " : "", mesh->unsupported[i]);
    if (mesh->unsupported_count > 0)
        content_warn(content, "%s: it is drawn without what is not supported: %s", place->path,
                     list.text);
}

static bool build(Content *content, const Place *place, Names zones, Model *model, Arena *scratch,
                  Error *error) {
    Mesh mesh;
    if (!mesh_load(content->cache, place, scratch, &mesh, error))
        return false;
    const ImportedSkin *skins = imported_skins_load(content, place, &mesh, scratch, error);
    if (!skins || content->drops_models)
        return skins;
    const Owner *owners = find_owners(content, place, &mesh, zones, model, scratch);
    FaceList *fine = &model->levels[0];
    warn_of_unsupported(content, place, &mesh);
    FOR_EACH(const Triangle, triangle, mesh.triangles, mesh.count) {
        ImportedSkin skin =
            skins[triangle->material == NONE ? mesh.material_count : triangle->material];
        skin.skin.joint = triangle->node == NONE ? NONE : owners[triangle->node].joint;
        skin.skin.zone = triangle->node == NONE ? NONE : owners[triangle->node].zone;
        for (int side = 0; side <= skin.has_two_sides; side++)
            add_side(fine, triangle, &skin, mesh.extent, side, content->arena);
    }
    model->mesh_extent = mesh.extent;
    model->levels[1] = mesh.count > FEW_FACES && mesh.extent > 1e-6f
                           ? make_coarse(fine, mesh.extent, content->arena, scratch)
                           : *fine;
    return fine->count > 0 || FAIL(error, "%s: none of its faces has any area", place->path);
}

bool imported_load(Content *content, const Place *place, Names zones, Model *out, Error *error) {
    Arena scratch = {0};
    bool ok = build(content, place, zones, out, &scratch, error);
    arena_free(&scratch);
    return ok;
}
