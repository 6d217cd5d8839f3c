#include "scene/imported_skins.h"

#include <string.h>

#include "base/str.h"
#include "gfx/color.h"
#include "scene/mtl.h"

enum { LONGEST_SIDE = 2048, MOST_PIXELS = 256 << 20, ROOMY_PIXELS = 16 << 20 };

typedef struct {
    Content *content;
    const Place *model;
    const Mesh *mesh;
    Arena *scratch;
    ImportedSkin *skins;
    Bitmap **bitmaps; // Each is decoded once. One that cannot be has no pixels.
    int pixels_left, pixels_kept;
} Loader;

const char *imported_name(const char *name, Arena *arena) {
    char *plain = arena_lower(arena, name);
    char *dot = strrchr(plain, '.');
    if (dot && dot[1] && strspn(dot + 1, "0123456789") == strlen(dot + 1))
        *dot = '\0';
    for (char *c = plain; (c = strpbrk(c, " -")) != NULL;)
        *c = '_';
    return plain;
}

// Once a model's pictures are large, the rest are kept small. `owner` is for a complaint.
static Bitmap *decode(Loader *loader, Bytes bytes, const char *owner) {
    Content *content = loader->content;
    Bitmap *bitmap = ARENA_NEW(content->arena, Bitmap, 1);
    Error trouble;
    if (!content->drops_models &&
        !image_decode_texture(bytes, loader->pixels_kept < ROOMY_PIXELS ? LONGEST_SIDE : 64,
                              &loader->pixels_left, content->arena, &bitmap->image, &trouble)) {
        content_warn(content, "%s: %s", owner, trouble.text);
        bitmap->image = (Image){0};
    }
    loader->pixels_kept += bitmap->image.width * bitmap->image.height;
    return bitmap;
}

static bool has_holes(const Bitmap *bitmap) {
    for (int i = 0; i < bitmap->image.width * bitmap->image.height; i++)
        if (bitmap->image.pixels[i] >> 24 < 0x80)
            return true;
    return false;
}

static ImportedSkin make_skin(const Loader *loader, const char *name, Vec3 color, OwnMaterial own) {
    OwnMaterial *kept = ARENA_NEW(loader->content->arena, OwnMaterial, 1);
    *kept = own;
    return (ImportedSkin){
        .skin = {.color = color_make(color, 1),
                 .finish = FINISH_PLAIN,
                 .own = kept,
                 .is_team = str_same(imported_name(name, loader->scratch), "team")},
        .bare_color = color_make(color, 1),
        .has_two_sides = true,
        .scale = {1, 1}};
}

// An OBJ file does not agree on which side is the front, nor say whether its picture has holes.
static bool load_obj_skins(Loader *loader, Error *error) {
    const Mesh *mesh = loader->mesh;
    Content *content = loader->content;
    KeyTable firsts = {.arena = loader->scratch};
    Material *materials;
    if (!materials_load(content, loader->model, mesh, loader->scratch, &materials, error))
        return false;
    bool *has_any_holes = ARENA_NEW(loader->scratch, bool, mesh->material_count);
    for (int i = 0; i < mesh->material_count; i++) {
        const Material *material = &materials[i];
        OwnMaterial own = {.gloss = 0.15f};
        Place place;
        Bytes bytes;
        if (material->picture && !mesh_find_file(&content->cache->mounts, &material->library,
                                                 material->picture, 0, &place)) {
            content_warn(content, "%s: its picture '%.200s' is missing; put that file beside it",
                         material->library.path, material->picture);
        } else if (material->picture) {
            int first = keys_claim(&firsts, place.file->folded, i);
            if (first == i) {
                if (!cache_read(content->cache, &place, &bytes, error))
                    return false;
                loader->bitmaps[i] = decode(loader, bytes, place.path);
                has_any_holes[i] = has_holes(loader->bitmaps[i]);
            }
            own.picture = loader->bitmaps[first]->image.pixels ? loader->bitmaps[first] : NULL;
            own.cuts_out = has_any_holes[first];
        }
        ImportedSkin *skin = &loader->skins[i];
        *skin = make_skin(loader, mesh->materials[i], material->color, own);
        skin->skin.color = own.picture ? 0xFFFFFFFF : skin->skin.color;
        memcpy(skin->scale, material->picture_scale, sizeof skin->scale);
        memcpy(skin->offset, material->picture_offset, sizeof skin->offset);
    }
    return true;
}

static Bitmap *gltf_bitmap(Loader *loader, int index) {
    if (index == NONE)
        return NULL;
    if (!loader->bitmaps[index]) {
        MeshPicture picture = loader->mesh->pictures[index];
        const char *owner =
            picture.path
                ? arena_format(loader->scratch, "%s: %.200s", loader->model->path, picture.path)
                : arena_format(loader->scratch, "%s: its picture %d", loader->model->path, index);
        Error trouble;
        if (!picture.path || mesh_read_companion(loader->content->cache, loader->model,
                                                 picture.path, &picture.bytes, &trouble)) {
            loader->bitmaps[index] = decode(loader, picture.bytes, owner);
        } else {
            content_warn(loader->content, "%s: %s", loader->model->path, trouble.text);
            loader->bitmaps[index] = ARENA_NEW(loader->scratch, Bitmap, 1);
        }
    }
    return loader->bitmaps[index]->image.pixels ? loader->bitmaps[index] : NULL;
}

// To the device, what is clear in a whole material is glass.
static void make_unused_alphas_whole(const Loader *loader) {
    const Mesh *mesh = loader->mesh;
    bool *is_cut = ARENA_NEW(loader->scratch, bool, mesh->picture_count);
    FOR_EACH(const MeshPaint, paint, mesh->paints, mesh->material_count)
        if (paint->cuts_out && paint->picture != NONE)
            is_cut[paint->picture] = true;
    for (int i = 0; i < mesh->picture_count; i++) {
        Image image = loader->bitmaps[i] && !is_cut[i] ? loader->bitmaps[i]->image : (Image){0};
        for (int at = 0; at < image.width * image.height; at++)
            image.pixels[at] |= 0xFF000000u;
    }
}

static void load_gltf_skins(Loader *loader) {
    const Mesh *mesh = loader->mesh;
    for (int i = 0; i < mesh->material_count; i++) {
        const MeshPaint *paint = &mesh->paints[i];
        bool shines = mesh_paint_glows(paint);
        bool is_lamp = shines && paint->glow_picture == NONE;
        OwnMaterial own = {.picture = gltf_bitmap(loader, paint->picture),
                           .glow = gltf_bitmap(loader, shines ? paint->glow_picture : NONE),
                           .gloss = paint->gloss};
        own.cuts_out = paint->cuts_out && own.picture;
        ImportedSkin *skin = &loader->skins[i];
        *skin = make_skin(loader, mesh->materials[i], is_lamp ? paint->glow : paint->color, own);
        skin->skin.finish = is_lamp ? FINISH_GLOW : FINISH_PLAIN;
        skin->has_two_sides = paint->has_two_sides;
        skin->is_tinted = true;
    }
    make_unused_alphas_whole(loader);
}

ImportedSkin *imported_skins_load(Content *content, const Place *model, const Mesh *mesh,
                                  Arena *scratch, Error *error) {
    Loader loader = {.content = content,
                     .model = model,
                     .mesh = mesh,
                     .scratch = scratch,
                     .skins = ARENA_NEW(scratch, ImportedSkin, mesh->material_count + 1),
                     .bitmaps =
                         ARENA_NEW(scratch, Bitmap *, mesh->material_count + mesh->picture_count),
                     .pixels_left = MOST_PIXELS};
    loader.skins[mesh->material_count] =
        make_skin(&loader, "", color_rgb(PLAIN_COLOR), (OwnMaterial){.gloss = 0.15f});
    if (!mesh->is_gltf)
        return load_obj_skins(&loader, error) ? loader.skins : NULL;
    load_gltf_skins(&loader);
    return loader.skins;
}
