#include "res/manifest.h"

#include <string.h>

#include "base/scalar.h"
#include "base/str.h"

Key manifest_key(const char *map, Arena *arena) {
    return (Key){
        .type = "file",
        .name = arena_lower(arena, arena_format(arena, "generated/buildgame/%s.mapresources", map)),
        .variation = 0};
}

bool manifest_mask(const Manifest *manifest, Names layers, LayerMask *out, Error *error) {
    Names known = NAMES_IN(manifest->layers.items, int_min(manifest->layers.count, LAYER_ALWAYS));
    *out = (LayerMask){0};
    for (int i = 0; i < layers.count; i++) {
        int layer = LAYER_ALWAYS;
        bool is_always =
            str_same(names_at(layers, i), "always") && names_find(known, "always") == NONE;
        if (!is_always && !names_choose(known, "layer", names_at(layers, i), &layer, error))
            return false;
        mask_add(out, layer);
    }
    return true;
}

bool manifest_activate(const Manifest *manifest, Names layers, LayerMask *out, Error *error) {
    if (!manifest_mask(manifest, layers, out, error))
        return false;
    mask_add(out, LAYER_ALWAYS);
    for (int i = 0; layers.count == 0 && i < manifest->default_layers.count; i++)
        if (manifest->default_layers.items[i] < LAYER_ALWAYS)
            mask_add(out, (int)manifest->default_layers.items[i]);
    return true;
}

bool manifest_loads(const ManifestLine *line, const LayerMask *active) {
    for (int i = 0; i < MASK_BYTES; i++)
        if (line->mask.bytes[i] & active->bytes[i])
            return true;
    return false;
}

int manifest_find(const Manifest *manifest, Key key) {
    for (int i = 0; i < manifest->line_count; i++)
        if (key_equals(manifest_line_key(manifest, i), key))
            return i;
    return NONE;
}

void manifest_append(Manifest *manifest, Key key, LayerMask mask, Arena *arena) {
    StringList *types = &manifest->types;
    int type = 0;
    while (type < types->count && strcmp(types->items[type], key.type) != 0)
        type++;
    if (type == types->count)
        *ARENA_PUSH(arena, types->items, types->count) = key.type;
    *ARENA_PUSH(arena, manifest->lines, manifest->line_count) =
        (ManifestLine){.type = (uint32_t)type, .name = key.name, .mask = mask};
}

void manifest_remove(Manifest *manifest, int line) {
    uint32_t type = manifest->lines[line].type;
    memmove(&manifest->lines[line], &manifest->lines[line + 1],
            (size_t)(--manifest->line_count - line) * sizeof *manifest->lines);
    for (int i = 0; i < manifest->line_count; i++)
        if (manifest->lines[i].type == type)
            return;
    if ((int)type == manifest->types.count - 1)
        manifest->types.count--;
}
