// `podbay pack-content`: a folder of content into containers, with a manifest for each map.
//
// Each map's own text and manifest go into a chunk, and the rest into gameresources.
#include <string.h>

#include "app/cli/commands.h"
#include "base/str.h"
#include "desktop/desktop.h"
#include "game/mission_view.h"
#include "res/folder.h"
#include "res/manifest.h"

typedef struct {
    GameId game;
    const char *name;
} MapId;

// Loads all that a mission on the map can use, and puts each resource into the light's layer.
static bool list_resources(const Mounts *mounts, MapId map, Daylight light, Arena *arena,
                           Manifest *manifest, bool has_light[DAYLIGHTS], Error *error) {
    Mission *mission =
        mission_open(mounts, map.name, &(WorldSetup){.light = (int)light, .game = map.game}, error);
    Desktop desktop = {0};
    bool ok = mission && desktop_open(&desktop, mission_catalog(mission), error);
    for (int i = 0; ok && i < DAYLIGHTS; i++)
        has_light[i] = mission->defs.place.looks[i];
    for (int i = 0; ok && i < mission->defs.cache->count; i++) {
        Key key = mission->defs.cache->items[i].place.key;
        int line = manifest_find(manifest, key);
        LayerMask fresh = {0};
        mask_add(line == NONE || !manifest->lines ? &fresh : &manifest->lines[line].mask,
                 (int)light);
        if (line == NONE)
            manifest_append(
                manifest,
                (Key){.type = arena_string(arena, key.type), .name = arena_string(arena, key.name)},
                fresh, arena);
    }
    desktop_close(&desktop);
    mission_close(mission);
    return ok;
}

static bool make_manifest(const Mounts *mounts, MapId map, Arena *arena, Bytes *out, Error *error) {
    Manifest manifest = {0};
    bool has_light[DAYLIGHTS] = {[LIGHT_DAY] = true};
    LayerMask every_light = {0};
    for (int light = 0; light < DAYLIGHTS; light++) {
        *ARENA_PUSH(arena, manifest.layers.items, manifest.layers.count) = DAYLIGHT_NAMES[light];
        if (!has_light[light])
            continue;
        mask_add(&every_light, light);
        if (!list_resources(mounts, map, (Daylight)light, arena, &manifest, has_light, error))
            return false;
    }
    for (int i = 0; i < manifest.line_count; i++) {
        LayerMask *mask = &manifest.lines[i].mask;
        if (memcmp(mask, &every_light, sizeof *mask) == 0) {
            *mask = (LayerMask){0};
            mask_add(mask, LAYER_ALWAYS);
        }
    }
    *ARENA_PUSH(arena, manifest.default_layers.items, manifest.default_layers.count) = LIGHT_DAY;
    *ARENA_PUSH(arena, manifest.maps.items, manifest.maps.count) =
        game_manifest_name(map.game, map.name, arena);
    *out = manifest_write(&manifest, arena);
    return true;
}

// The map that a file is. Its name is NULL if it is none.
static MapId map_of(Key key, Arena *arena) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (strcmp(key.type, game_of((GameId)game)->map_type) == 0 && !strchr(key.name, '/') &&
            str_ends_with(key.name, ".txt"))
            return (MapId){.game = (GameId)game,
                           .name = arena_text(arena, key.name, strlen(key.name) - strlen(".txt"))};
    return (MapId){0};
}

typedef struct {
    const char *name;
    Draft draft;
} Package;

static bool start_chunk(const Mounts *mounts, MapId id, const MapChunks *map, Arena *arena,
                        Package *out, Error *error) {
    Bytes manifest;
    EntryDesc desc = entry_desc_new(manifest_key(map->name, arena));
    out->name = arena_format(arena, "chunk_%d" CONTAINER_SUFFIX, map->chunk);
    return make_manifest(mounts, id, arena, &manifest, error) &&
           draft_start(&out->draft, NULL, arena, error) &&
           draft_add(&out->draft, &desc,
                     (PayloadSource){.data = manifest.data, .size = manifest.size}, error);
}

// `old` is what the folder had before: the chunks of maps that are gone are removed.
static bool write_packages(const char *folder, const Package *packages, MapSpec spec,
                           const MapSpec *old, Arena *arena, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < old->map_count; i++)
        if (old->maps[i].chunk > spec.map_count)
            ok = os_remove_file(
                arena_format(arena, "%s/chunk_%d" CONTAINER_SUFFIX, folder, old->maps[i].chunk),
                error);
    const char *text = mapspec_print(&spec, arena);
    ok = ok &&
         os_replace_file(arena_format(arena, "%s/" MAPSPEC_FILE, folder), str_bytes(text), error);
    // The build watches gameresources, so it is last.
    for (int i = spec.map_count; ok && i >= 0; i--)
        ok = draft_write(
            &packages[i].draft,
            (Destination){.path = arena_format(arena, "%s/%s", folder, packages[i].name)}, error);
    return ok;
}

// Mounts a folder, and adds its files to those that are to be packed.
static bool add_folder(Program *program, const char *path, const char *target, Folder *all,
                       Error *error) {
    Arena *arena = program->arena;
    Folder folder;
    if (os_is_same_file(path, target))
        return FAIL(error, "%s: the containers need a folder of their own", target);
    if (!folder_read(path, arena, &folder, error))
        return false;
    KeyTable earlier = {.arena = arena};
    for (int i = 0; i < all->count; i++)
        keys_claim(&earlier, all->entries[i].desc.key, i);
    FOR_EACH(const FolderEntry, entry, folder.entries, folder.count) {
        int twin = keys_find(&earlier, entry->desc.key);
        if (twin != NONE && all->entries)
            return FAIL(error, "%s and %s have one name; keep only one",
                        all->entries[twin].source.path, entry->source.path);
        *ARENA_PUSH(arena, all->entries, all->count) = *entry;
    }
    return mounts_add(&program->mounts, (MountSource){.path = path, .origin = ORIGIN_COMMAND},
                      arena, error);
}

bool command_pack_content(Program *program, Error *error) {
    Arena *arena = program->arena;
    const char *source = program->options->operands[0];
    const char *target = program->options->operands[1];
    const char *second = program->options->second_folder;
    Folder folder = {0};
    ContainerSet old;
    if (!add_folder(program, source, target, &folder, error) ||
        (second && !add_folder(program, second, target, &folder, error)) ||
        !os_make_folder(target, error) || !container_set_list(target, arena, &old, error))
        return false;
    if ((old.count > 0 || old.spec.path) && !program->options->replaces)
        return FAIL(error,
                    "%s: it already holds containers; choose another folder, or give --replace",
                    target);
    program->mounts.ignores_manifests = true;
    MapSpec spec = {.patch_level = old.spec.patch_level};
    Package *packages = ARENA_NEW(arena, Package, folder.count + 1);
    packages[0].name = "gameresources" CONTAINER_SUFFIX;
    if (!draft_start(&packages[0].draft, NULL, arena, error))
        return false;
    FOR_EACH(const FolderEntry, entry, folder.entries, folder.count) {
        MapId map = map_of(entry->desc.key, arena);
        int chunk = map.name ? spec.map_count + 1 : 0;
        if (map.name) {
            *ARENA_PUSH(arena, spec.maps, spec.map_count) =
                (MapChunks){.name = game_manifest_name(map.game, map.name, arena),
                            .chunk = chunk,
                            .base_chunk = NONE,
                            .referenced = NULL,
                            .referenced_count = 0};
            if (!start_chunk(&program->mounts, map, &spec.maps[chunk - 1], arena, &packages[chunk],
                             error))
                return false;
        }
        if (!draft_add(&packages[chunk].draft, &entry->desc, entry->source, error))
            return false;
    }
    return write_packages(target, packages, spec, &old.spec, arena, error);
}
