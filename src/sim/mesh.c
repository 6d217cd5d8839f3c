#include "sim/mesh.h"

#include <string.h>

#include "base/str.h"
#include "sim/gltf.h"
#include "sim/obj.h"

static bool is_gltf(const Place *place) {
    return str_ends_with(place->key.name, ".gltf") || str_ends_with(place->key.name, ".glb");
}

bool mesh_load(ResourceCache *cache, const Place *place, Arena *arena, Mesh *out, Error *error) {
    Bytes bytes;
    return cache_read(cache, place, &bytes, error) &&
           (is_gltf(place) ? gltf_parse(cache, place, bytes, arena, out, error)
                           : obj_parse(place->path, bytes, arena, out, error));
}

bool mesh_is_at(const Place *place) {
    return str_ends_with(place->key.name, ".obj") || is_gltf(place);
}

bool mesh_is_named(const Content *content, const char *model) {
    Place place;
    Error unknown;
    return mounts_find(&content->cache->mounts, "model", model, &place, &unknown) &&
           mesh_is_at(&place);
}

// With forward slashes, and without quotes, "./" or "folder/../".
static const char *tidy_path(const char *path, Arena *arena) {
    char *tidy = arena_string(arena, path);
    size_t length = 0;
    for (const char *part = path; *part;) {
        size_t size = strcspn(part, "/\\");
        if (size == 2 && strncmp(part, "..", 2) == 0) {
            while (length > 0 && tidy[--length] != '/')
                continue;
        } else if (size > 1 || (size == 1 && *part != '.')) {
            if (length > 0)
                tidy[length++] = '/';
            for (size_t i = 0; i < size; i++)
                if (part[i] != '"')
                    tidy[length++] = part[i];
        }
        part += size + (part[size] != '\0');
    }
    tidy[length] = '\0';
    return tidy;
}

bool mesh_find_file(const Mounts *mounts, const Place *from, const char *path, int from_rank,
                    Place *out) {
    if (strlen(path) >= OS_MAX_PATH)
        return false;
    Arena scratch = {0};
    const char *own = from->key.name;
    const char *folder = arena_text(&scratch, own, (size_t)(file_last_part(own) - own));
    const char *name = arena_fold(&scratch, file_last_part(tidy_path(path, &scratch)));
    const char *tries[] = {arena_format(&scratch, "%s%s", folder, path),
                           arena_format(&scratch, "%s%s", folder, name), path};
    bool is_found = false;
    for (int i = 0; !is_found && i < COUNT_OF(tries); i++)
        is_found = mounts_locate(
            mounts, (Key){.type = "model", .name = tidy_path(tries[i], &scratch)}, from_rank, out);
    Places all = is_found ? (Places){0} : mounts_places(mounts, "model", &scratch);
    for (int i = 0; !is_found && i < all.count; i++) {
        *out = all.items[i];
        is_found =
            out->rank == from->rank && strcmp(file_last_part(out->file->folded.name), name) == 0;
    }
    arena_free(&scratch);
    return is_found;
}

bool mesh_read_companion(ResourceCache *cache, const Place *model, const char *path, Bytes *out,
                         Error *error) {
    Place place;
    if (!mesh_find_file(&cache->mounts, model, path, model->rank, &place) ||
        place.rank != model->rank)
        return FAIL(error, "'%.200s' is not among its mod's models; put that file beside it", path);
    return cache_read(cache, &place, out, error);
}

bool mesh_check_size(const char *model, float extent, float scale, Error *error) {
    return extent * scale <= MESH_MAX_EXTENT_M ||
           FAIL(error,
                "at scale %g the model '%s' reaches %g m, and the limit is %g m; place it with a "
                "smaller 'scale'",
                (double)scale, model, (double)(extent * scale), (double)MESH_MAX_EXTENT_M);
}
