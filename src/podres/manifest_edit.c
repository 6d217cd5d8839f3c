// The commands that change a manifest: author and remove.
#include <string.h>

#include "podres/manifest_source.h"
#include "podres/print.h"

// The type is spelled as the manifest spells it, if it has it in any letter case.
static Key key_of_argument(const Tool *tool, const Manifest *manifest, int index) {
    Key key = {.type = tool->args->types.items[index],
               .name = tool->args->names.items[index],
               .variation = 0};
    if (manifest_find(manifest, key) != NONE)
        return key;
    return (Key){
        .type = tool_known_type(NAMES_IN(manifest->types.items, manifest->types.count), key.type),
        .name = tool_new_name(tool, key.name),
        .variation = 0};
}

// Reads the new bytes afresh: the lines of the shorter manifest must be in the longer, in order.
static bool check_result(const Tool *tool, const ManifestSource *source, Bytes result, int change,
                         Error *error) {
    Manifest before;
    Manifest after;
    if (!manifest_parse(source->path, source->bytes, tool->arena, &before, error) ||
        !manifest_parse("the result", result, tool->arena, &after, error))
        return false;
    const Manifest *shorter = change > 0 ? &before : &after;
    const Manifest *longer = change > 0 ? &after : &before;
    int kept = 0;
    for (int i = 0; i < longer->line_count && kept < shorter->line_count; i++)
        kept += key_equals(manifest_line_key(longer, i), manifest_line_key(shorter, kept)) &&
                memcmp(&longer->lines[i].mask, &shorter->lines[kept].mask, MASK_BYTES) == 0;
    return (after.line_count == before.line_count + change && kept == shorter->line_count) ||
           FAIL(error, "%s: nothing was written, as the result failed its check", source->path);
}

static bool write_file(const Tool *tool, const ManifestSource *source, const char *path,
                       Bytes bytes, Error *error) {
    const char *backup = tool_backup_path(tool, source->path, path);
    if ((backup && !os_replace_file(backup, source->bytes, error)) ||
        !os_replace_file(path, bytes, error))
        return false;
    print_written(path, source->manifest.line_count, "lines", backup);
    return true;
}

static bool write_results(const Tool *tool, const ManifestSource *source, int change,
                          Error *error) {
    const Args *args = tool->args;
    Bytes bytes = manifest_write(&source->manifest, tool->arena);
    Copy copy = source->copy;
    if (!check_result(tool, source, bytes, change, error))
        return false;
    if (args->container && !copy.entry)
        return FAIL(error, "%s: --container needs a --source that is a container or a folder",
                    source->path);
    for (int i = 0; args->out && i < tool->container_set.count; i++)
        if (os_is_same_file(args->out, tool->container_set.files[i].path))
            return FAIL(error,
                        "%s: --out is for the manifest alone, and would replace this "
                        "container; use --container or --in-place",
                        args->out);
    for (int i = 0; args->container && i < tool->container_set.count; i++)
        if (os_is_same_file(args->container, tool->container_set.files[i].path) &&
            &tool->container_set.containers[i] != copy.container)
            return FAIL(
                error, "%s: it would be replaced by a copy of %s, which holds the winning manifest",
                args->container, source->path);
    if (args->out && args->container &&
        (strcmp(args->out, args->container) == 0 || os_is_same_file(args->out, args->container)))
        return FAIL(error, "%s: --out and --container must differ", args->out);

    Draft draft;
    bool writes_container = copy.entry && (args->container || args->is_in_place);
    if (writes_container) {
        if (!draft_start(&draft, copy.container, tool->arena, error))
            return false;
        draft_replace(&draft, copy.entry, (PayloadSource){.data = bytes.data, .size = bytes.size});
    }
    return (!args->out || write_file(tool, source, args->out, bytes, error)) &&
           (!args->is_in_place || copy.entry ||
            write_file(tool, source, source->path, bytes, error)) &&
           (!writes_container || tool_write(tool, &draft, args->container, error));
}

// Opens --source, and gives the mask of the --layer options.
static bool start_edit(Tool *tool, ManifestSource *source, LayerMask *mask, Error *error) {
    StringList layers = tool->args->layers;
    return manifest_source_open(tool, tool->args->source, source, error) &&
           manifest_mask(&source->manifest, NAMES_IN(layers.items, layers.count), mask, error);
}

bool command_manifest_author(Tool *tool, Error *error) {
    const Args *args = tool->args;
    ManifestSource source;
    Manifest *manifest = &source.manifest;
    LayerMask mask;
    if (!start_edit(tool, &source, &mask, error))
        return false;
    if (args->layers.count == 0)
        mask_add(&mask, LAYER_ALWAYS);
    for (int i = 0; i < args->names.count; i++) {
        Key key = key_of_argument(tool, manifest, i);
        if (manifest_find(manifest, key) != NONE)
            return FAIL(error, "%s: duplicate: the manifest already lists %s '%s'", source.path,
                        key.type, key.name);
        manifest_append(manifest, key, mask, tool->arena);
    }
    return write_results(tool, &source, args->names.count, error);
}

bool command_manifest_remove(Tool *tool, Error *error) {
    const Args *args = tool->args;
    ManifestSource source;
    Manifest *manifest = &source.manifest;
    LayerMask mask;
    if (!start_edit(tool, &source, &mask, error))
        return false;
    bool *is_doomed = ARENA_NEW(tool->arena, bool, manifest->line_count);
    for (int i = 0; i < args->names.count; i++) {
        Key key = key_of_argument(tool, manifest, i);
        int line = manifest_find(manifest, key);
        if (line == NONE || is_doomed[line])
            return FAIL(error, "%s: the manifest has no line for %s '%s'", source.path, key.type,
                        key.name);
        if (args->layers.count > 0 && memcmp(&manifest->lines[line].mask, &mask, sizeof mask) != 0)
            return FAIL(
                error,
                "%s: the line for %s '%s' has other layers; without --layer it is removed whole",
                source.path, key.type, key.name);
        is_doomed[line] = true;
    }
    // Newest first, and so their types.
    for (int line = manifest->line_count - 1; line >= 0; line--)
        if (is_doomed[line])
            manifest_remove(manifest, line);
    return write_results(tool, &source, -args->names.count, error);
}
