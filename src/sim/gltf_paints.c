// A glTF file's materials and pictures.
#include "sim/gltf_state.h"

#include "base/str.h"

enum { MOST_MATERIALS = 4096, REPEAT = 10497 };

static float shown(float light) {
    return light > 1e-6f ? real_exp(real_log(real_min(light, 1)) / 2.2f) : 0;
}

Vec3 gltf_shown_color(Vec3 light) {
    return (Vec3){shown(light.x), shown(light.y), shown(light.z)};
}

static Vec3 read_color(const cJSON *object, const char *name, float usual, float strength) {
    float parts[] = {usual, usual, usual};
    gltf_reals(object, name, parts, COUNT_OF(parts));
    return gltf_shown_color(vec3_scale((Vec3){parts[0], parts[1], parts[2]}, strength));
}

static bool read_pictures(const Gltf *gltf) {
    Mesh *mesh = gltf->mesh;
    mesh->picture_count = gltf->counts[GLTF_IMAGES];
    mesh->pictures = ARENA_NEW(gltf->arena, MeshPicture, mesh->picture_count);
    for (int i = 0; i < mesh->picture_count; i++) {
        const cJSON *image = gltf->items[GLTF_IMAGES][i];
        const cJSON *view = gltf_member(image, "bufferView");
        if (view ? !gltf_open_view(gltf, view, &mesh->pictures[i].bytes, &(size_t){0})
                 : !gltf_open_uri(gltf, gltf_text(image, "uri"), &mesh->pictures[i]))
            return false;
    }
    return true;
}

static GltfMapping read_mapping(const cJSON *use) {
    const cJSON *change = gltf_member(gltf_member(use, "extensions"), "KHR_texture_transform");
    float offset[] = {0, 0};
    float scale[] = {1, 1};
    float radians = real_clamp(gltf_real(gltf_member(change, "rotation"), 0), -1000, 1000);
    float sine = radians == 0 ? 0 : sin_deg(radians / RADIANS_PER_DEGREE);
    float cosine = radians == 0 ? 1 : cos_deg(radians / RADIANS_PER_DEGREE);
    gltf_reals(change, "offset", offset, 2);
    gltf_reals(change, "scale", scale, 2);
    return (GltfMapping){.rows = {{cosine * scale[0], sine * scale[1], offset[0]},
                                  {-sine * scale[0], cosine * scale[1], offset[1]}},
                         .set = (int)gltf_real(gltf_member(change, "texCoord"),
                                               gltf_real(gltf_member(use, "texCoord"), 0)),
                         .repeats = true};
}

// `use` may be NULL. A material has one mapping, which is that of the last picture to be read.
static bool read_picture(const Gltf *gltf, const cJSON *use, int *picture, GltfMapping *mapping) {
    int index;
    *picture = NONE;
    if (!use)
        return true;
    *mapping = read_mapping(use);
    if (!gltf_find(gltf, GLTF_TEXTURES, gltf_member(use, "index"), &index))
        return false;
    const cJSON *texture = gltf->items[GLTF_TEXTURES][index];
    if (gltf_member(texture, "sampler")) {
        if (!gltf_find(gltf, GLTF_SAMPLERS, gltf_member(texture, "sampler"), &index))
            return false;
        const cJSON *sampler = gltf->items[GLTF_SAMPLERS][index];
        mapping->repeats = gltf_real(gltf_member(sampler, "wrapS"), REPEAT) == REPEAT &&
                           gltf_real(gltf_member(sampler, "wrapT"), REPEAT) == REPEAT;
    }
    return gltf_find(gltf, GLTF_IMAGES, gltf_member(texture, "source"), picture);
}

static bool is_same_mapping(const GltfMapping *a, const GltfMapping *b) {
    bool is_same = a->set == b->set;
    for (int i = 0; i < 6; i++)
        is_same &= a->rows[i / 3][i % 3] == b->rows[i / 3][i % 3];
    return is_same;
}

static void note_unsupported_glow(const Gltf *gltf, const MeshPaint *paint, bool is_mapped_alike) {
    bool glows = mesh_paint_glows(paint);
    float least = real_min(paint->glow.x, real_min(paint->glow.y, paint->glow.z));
    if (!glows && vec3_length(paint->glow) > 0)
        gltf_note_unsupported(gltf, "faint emission");
    if (paint->glow_picture == NONE || !glows)
        return;
    if (least < 0.99f)
        gltf_note_unsupported(gltf, "a tint on an emissive picture");
    if (!is_mapped_alike)
        gltf_note_unsupported(gltf, "an emissive picture's own mapping");
}

static bool read_paint(const Gltf *gltf, const cJSON *json, MeshPaint *out, GltfMapping *mapping) {
    const cJSON *basis = gltf_member(json, "pbrMetallicRoughness");
    const cJSON *emission =
        gltf_member(gltf_member(json, "extensions"), "KHR_materials_emissive_strength");
    const char *alpha = gltf_text(json, "alphaMode");
    if (fabsf(gltf_real(gltf_member(json, "alphaCutoff"), 0.5f) - 0.5f) > 0.01f)
        gltf_note_unsupported(gltf, "an alpha cutoff other than 0.5");
    if (gltf_member(json, "normalTexture"))
        gltf_note_unsupported(gltf, "normal maps");
    if (gltf_member(json, "occlusionTexture"))
        gltf_note_unsupported(gltf, "occlusion maps");
    if (gltf_member(basis, "metallicRoughnessTexture"))
        gltf_note_unsupported(gltf, "metal and roughness maps");
    if (str_same(alpha, "BLEND"))
        gltf_note_unsupported(gltf, "see-through materials (they are solid or cut out)");
    *out = (MeshPaint){
        .color = read_color(basis, "baseColorFactor", 1, 1),
        .glow = read_color(json, "emissiveFactor", 0,
                           gltf_real(gltf_member(emission, "emissiveStrength"), 1)),
        .gloss = 1 - real_clamp(gltf_real(gltf_member(basis, "roughnessFactor"), 1), 0, 1),
        .cuts_out = str_same(alpha, "MASK") || str_same(alpha, "BLEND"),
        .has_two_sides = cJSON_IsTrue(gltf_member(json, "doubleSided"))};
    *mapping = read_mapping(NULL);
    if (!read_picture(gltf, gltf_member(json, "emissiveTexture"), &out->glow_picture, mapping))
        return false;
    GltfMapping glow_mapping = *mapping;
    if (!read_picture(gltf, gltf_member(basis, "baseColorTexture"), &out->picture, mapping))
        return false;
    note_unsupported_glow(gltf, out, is_same_mapping(&glow_mapping, mapping));
    return true;
}

// The last mapping is for what has no material.
bool gltf_read_paints(Gltf *gltf) {
    Mesh *mesh = gltf->mesh;
    int count = gltf->counts[GLTF_MATERIALS];
    if (count > MOST_MATERIALS || gltf->counts[GLTF_IMAGES] > MOST_MATERIALS)
        return FAIL(gltf->error, "more than %d materials or pictures", MOST_MATERIALS);
    mesh->material_count = count;
    mesh->materials = ARENA_NEW(gltf->arena, const char *, count);
    mesh->paints = ARENA_NEW(gltf->arena, MeshPaint, count);
    gltf->mappings = ARENA_NEW(gltf->arena, GltfMapping, count + 1);
    gltf->mappings[count] = read_mapping(NULL);
    for (int i = 0; i < count; i++) {
        const cJSON *json = gltf->items[GLTF_MATERIALS][i];
        mesh->materials[i] = arena_string(gltf->arena, gltf_text(json, "name"));
        if (!read_paint(gltf, json, &mesh->paints[i], &gltf->mappings[i]))
            return false;
    }
    return read_pictures(gltf);
}
