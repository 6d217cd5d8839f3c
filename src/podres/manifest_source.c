#include "podres/manifest_source.h"

#include <string.h>

#include "base/str.h"
#include "res/payload.h"

#define PREFIX "generated/buildgame/"
#define SUFFIX ".mapresources"

bool is_manifest_key(Key key) {
    const char *rest = str_after(key.name, PREFIX);
    return rest && str_ends_with(rest, SUFFIX);
}

static bool holds_containers(const char *path) {
    OsFile file;
    char magic[4] = "";
    Error unread; // Reading it as a manifest will say why.
    if (os_path_facts(path).is_regular && os_file_open(&file, path, &unread)) {
        os_file_read(&file, 0, magic, sizeof magic, &unread);
        os_file_close(&file);
    }
    return memcmp(magic, "IDCL", sizeof magic) == 0 || os_path_kind(path) == PATH_FOLDER;
}

// The maps that have a manifest, and the winning copy of each. They are found by name alone, as
// their type is only inferred.
static Names find_maps(const Tool *tool, const MountOrder *order, Copy **copies) {
    const char **maps = NULL;
    int count = 0;
    int copy_count = 0;
    for (int i = 0; i < order->mounted; i++) {
        const Container *container = &tool->container_set.containers[order->items[i]];
        for (int k = 0; k < container->entry_count; k++) {
            Key key = container->entries[k].key;
            if (!is_manifest_key(key))
                continue;
            const char *rest = key.name + strlen(PREFIX);
            const char *map = arena_text(tool->arena, rest, strlen(rest) - strlen(SUFFIX));
            if (names_find(NAMES_IN(maps, count), map) != NONE)
                continue;
            *ARENA_PUSH(tool->arena, maps, count) = map;
            *ARENA_PUSH(tool->arena, *copies, copy_count) =
                (Copy){.container = container, .entry = &container->entries[k]};
        }
    }
    return NAMES_IN(maps, count);
}

// With no map, it fails unless there is only one, whose name it gives.
static bool find_copy(Tool *tool, const char **map, ManifestSource *out, Error *error) {
    Error unlisted; // A patch may bring a map that packagemapspec.json does not know.
    container_set_order(&tool->container_set, *map, tool->arena, &out->order, &unlisted);
    if (!container_set_open(&tool->container_set, out->order.items, out->order.mounted, tool->arena,
                            error))
        return false;
    Copy *copies = NULL;
    Names maps = find_maps(tool, &out->order, &copies);
    int index = 0;
    if (!copies)
        return FAIL(error, "%s: no mounted container has an entry " PREFIX "%s" SUFFIX, out->path,
                    *map ? *map : "<map>");
    if (!*map && maps.count > 1)
        return FAIL(error, "%s: it has the manifests of %d maps, such as '%s'; choose with --map",
                    out->path, maps.count, names_at(maps, 0));
    if (*map && !names_choose(maps, "map", *map, &index, error))
        return FAIL(error, "%s: no manifest: %s", out->path, error->text);
    *map = names_at(maps, index);
    out->copy = copies[index];
    return true;
}

bool manifest_source_open(Tool *tool, const char *path, ManifestSource *out, Error *error) {
    *out = (ManifestSource){.path = path};
    if (!holds_containers(path))
        return os_read_file(path, MANIFEST_MAX_FILE, tool->arena, &out->bytes, error) &&
               manifest_parse(path, out->bytes, tool->arena, &out->manifest, error);
    const char *map = tool->args->map;
    if (!container_set_list(path, tool->arena, &tool->container_set, error) ||
        (!map && !find_copy(tool, &map, out, error)) || !find_copy(tool, &map, out, error) ||
        !tool_load_kraken(tool, error))
        return false;
    out->path = out->copy.container->file.path;
    return payload_load(out->copy.container, out->copy.entry, &tool->kraken, MANIFEST_MAX_FILE,
                        tool->arena, &out->bytes, error) &&
           manifest_parse(arena_format(tool->arena, "%s:%s", out->path, out->copy.entry->key.name),
                          out->bytes, tool->arena, &out->manifest, error);
}
