// The commands that read a manifest: show, roundtrip, select and audit.
#include <stdio.h>
#include <string.h>

#include "podres/manifest_source.h"
#include "podres/print.h"

static void print_source(const ManifestSource *source) {
    fputs("source=", stdout);
    print_text(source->path, '\n');
}

// A layer that has no name is its number.
static void print_layer(const Manifest *manifest, uint32_t layer, bool is_first) {
    fputs(is_first ? "" : ",", stdout);
    if (layer == LAYER_ALWAYS)
        print_text("always", 0);
    else if (layer < (uint32_t)manifest->layers.count)
        print_text(manifest->layers.items[layer], 0);
    else
        printf("#%lu", (unsigned long)layer);
}

static void print_layers(const Manifest *manifest, NumberList layers) {
    for (int i = 0; i < layers.count; i++)
        print_layer(manifest, layers.items[i], i == 0);
    putchar('\n');
}

static void print_list(const char *word, StringList list) {
    for (int i = 0; i < list.count; i++) {
        print_text(word, '\t');
        print_text(list.items[i], '\n');
    }
}

static void print_line(const char *word, Key key, char end) {
    print_text(word, '\t');
    print_text(key.type, '\t');
    print_text(key.name, end);
}

bool command_manifest_show(Tool *tool, Error *error) {
    static const char *const ENDS[] = {"big", "little"};
    ManifestSource source;
    if (!manifest_source_open(tool, tool->args->operands[0], &source, error))
        return false;
    const Manifest *manifest = &source.manifest;
    print_source(&source);
    printf("byte_order=counts:%s,values:%s,lengths:%s\nlayers=%d\ngroups=%d\ntypes=%d\nlines=%d\n"
           "maps=%d\ndefault_layers=",
           ENDS[manifest->order.little_counts], ENDS[manifest->order.little_values],
           ENDS[!manifest->order.big_lengths], manifest->layers.count, manifest->group_count,
           manifest->types.count, manifest->line_count, manifest->maps.count);
    print_layers(manifest, manifest->default_layers);
    print_list("layer", manifest->layers);
    for (int i = 0; i < manifest->group_count; i++) {
        print_text("group", '\t');
        print_text(manifest->groups[i].name, '\t');
        print_layers(manifest, manifest->groups[i].layers);
    }
    print_list("type", manifest->types);
    print_list("map", manifest->maps);
    for (int i = 0; i < manifest->line_count; i++) {
        print_line("line", manifest_line_key(manifest, i), '\t');
        int shown = 0;
        for (int layer = 0; layer <= LAYER_ALWAYS; layer++)
            if (mask_has(&manifest->lines[i].mask, layer))
                print_layer(manifest, (uint32_t)layer, shown++ == 0);
        puts(shown ? "" : "never");
    }
    return true;
}

bool command_manifest_roundtrip(Tool *tool, Error *error) {
    ManifestSource source;
    if (!manifest_source_open(tool, tool->args->operands[0], &source, error))
        return false;
    Bytes written = manifest_write(&source.manifest, tool->arena);
    if (written.size != source.bytes.size ||
        memcmp(written.data, source.bytes.data, written.size) != 0)
        return FAIL(error, "%s: it was written back differently", source.path);
    printf("identical: %zu bytes, %d lines\n", written.size, source.manifest.line_count);
    return true;
}

bool command_manifest_select(Tool *tool, Error *error) {
    StringList layers = tool->args->layers;
    ManifestSource source;
    LayerMask active;
    if (!manifest_source_open(tool, tool->args->operands[0], &source, error) ||
        !manifest_activate(&source.manifest, NAMES_IN(layers.items, layers.count), &active, error))
        return false;
    int loaded = 0;
    for (int i = 0; i < source.manifest.line_count; i++)
        loaded += manifest_loads(&source.manifest.lines[i], &active);
    printf("load=%d\nskipped=%d\n", loaded, source.manifest.line_count - loaded);
    return true;
}

// A line names no variation, so any will do. Each name's value is its first place in the order.
static KeyTable index_names(const Tool *tool, const MountOrder *order) {
    KeyTable names = {.arena = tool->arena};
    for (int i = 0; i < order->count; i++) {
        const Container *container = &tool->container_set.containers[order->items[i]];
        for (int k = 0; k < container->entry_count; k++)
            keys_claim(&names,
                       (Key){.type = container->entries[k].key.type,
                             .name = container->entries[k].key.name,
                             .variation = 0},
                       i);
    }
    return names;
}

// `listed` gains the names that are printed, so that each shows once.
static int print_unlisted(const Tool *tool, const MountOrder *order, KeyTable *listed) {
    int count = 0;
    for (int i = 0; i < order->mounted; i++) {
        const Container *container = &tool->container_set.containers[order->items[i]];
        for (int k = 0; k < container->entry_count; k++) {
            Key key = {.type = container->entries[k].key.type,
                       .name = container->entries[k].key.name,
                       .variation = 0};
            if (is_manifest_key(key) || keys_find(listed, key) != NONE)
                continue;
            keys_claim(listed, key, 0);
            print_line("unlisted", key, '\t');
            print_text(tool->container_set.files[order->items[i]].name, '\n');
            count++;
        }
    }
    return count;
}

bool command_manifest_audit(Tool *tool, Error *error) {
    ManifestSource source;
    const MountOrder *order = &source.order;
    if (!manifest_source_open(tool, tool->args->operands[0], &source, error))
        return false;
    if (!source.copy.entry)
        return FAIL(error, "%s: an audit needs the folder of containers, not a manifest file",
                    source.path);
    if (!container_set_open(&tool->container_set, order->items, order->count, tool->arena, error))
        return false;
    KeyTable names = index_names(tool, order);
    KeyTable listed = {.arena = tool->arena};
    int missing = 0;
    int elsewhere = 0;
    print_source(&source);
    for (int i = 0; i < source.manifest.line_count; i++) {
        Key key = manifest_line_key(&source.manifest, i);
        keys_claim(&listed, key, 0);
        int place = keys_find(&names, key);
        if (place == NONE) {
            print_line("missing", key, '\n');
            missing++;
        } else if (place >= order->mounted) {
            print_line("elsewhere", key, '\t');
            print_text(tool->container_set.files[order->items[place]].name, '\n');
            elsewhere++;
        }
    }
    int unlisted = print_unlisted(tool, order, &listed);
    printf("lines=%d\nmissing=%d\nelsewhere=%d\nunlisted=%d\n", source.manifest.line_count, missing,
           elsewhere, unlisted);
    return true;
}
