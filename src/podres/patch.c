// `podres patch`: a small container above all the rest, and taking it back.
//
// A mark beside the container says that podres made it, so that --undo never removes one of the
// game's own. The mark is written first and removed last, and the patch level rises only once the
// container is whole; so a kill at any moment leaves a folder that works, and a command to repeat.
#include <string.h>

#include "podres/tool.h"
#include "res/folder.h"

static Bytes bytes_of_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static const char *patch_path(const Tool *tool, int level, const char *suffix) {
    return arena_format(tool->arena, "%s/patch_%d%s", tool->args->operands[0], level, suffix);
}

static bool is_ours(const Tool *tool, int level) {
    return os_path_kind(patch_path(tool, level, ".podres")) == PATH_FILE;
}

// Without packagemapspec.json every patch is mounted.
static int patch_level(const Shelf *shelf) {
    if (shelf->spec.path)
        return shelf->spec.patch_level;
    return shelf->count > 0 ? shelf->files[0].level : 0;
}

static bool set_level(const Tool *tool, int level, Error *error) {
    const MapSpec *spec = &tool->shelf.spec;
    if (spec->path &&
        !os_replace_file(spec->path, bytes_of_text(mapspec_with_level(spec, level, tool->arena)),
                         error))
        return false;
    log_line("podres: the patch level is now %d", level);
    return true;
}

static bool remove_patch(const Tool *tool, int level, Error *error) {
    return os_remove_file(patch_path(tool, level, CONTAINER_SUFFIX), error) &&
           os_remove_file(patch_path(tool, level, ".podres"), error);
}

static bool undo(const Tool *tool, Error *error) {
    int level = patch_level(&tool->shelf);
    if (is_ours(tool, level + 1)) {
        log_line("podres: removing patch %d, which was left unfinished", level + 1);
        return remove_patch(tool, level + 1, error);
    }
    if (!is_ours(tool, level))
        return FAIL(error, "%s: nothing to undo: podres did not make patch level %d",
                    tool->args->operands[0], level);
    return set_level(tool, level - 1, error) && remove_patch(tool, level, error);
}

static bool check_room(const Tool *tool, int level, Error *error) {
    const Shelf *shelf = &tool->shelf;
    for (int i = 0; i < shelf->count; i++) {
        const ShelfFile *file = &shelf->files[i];
        if (file->level == level && !(file->chunk == NONE && is_ours(tool, level)))
            return FAIL(error,
                        "%s: it is above the patch level, %d, and podres did not make it; "
                        "move it away, or raise the level to mount it",
                        shelf->paths[i], level - 1);
        if (shelf->containers[i].header.layout != LAYOUT_WOLFENSTEIN2)
            return FAIL(error, "%s: its layout is that of %s; only Wolfenstein II's can be patched",
                        shelf->paths[i], HEADER_LAYOUTS[shelf->containers[i].header.layout].name);
    }
    return shelf->count > 0 || shelf->spec.path ||
           FAIL(error, "%s: it holds no containers to patch", tool->args->operands[0]);
}

// A file that the folder's index does not describe takes the fields of the copy that it hides.
static void inherit_fields(Tool *tool, const MountOrder *order, Folder *folder) {
    for (int i = 0; i < tool->shelf.count; i++)
        container_index(&tool->shelf.containers[i]);
    for (FolderEntry *entry = folder->entries; entry < folder->entries + folder->count; entry++) {
        Key key = entry->blueprint.key;
        Copy copy = shelf_find(&tool->shelf, order->items, order->count, key);
        if (copy.entry && !entry->is_indexed) {
            entry->blueprint = blueprint_of(copy.container, copy.entry, tool->arena);
            entry->has_revision = true;
        }
        if (!copy.entry && entry->blueprint.dependency_count == 0 && strcmp(key.type, "model") == 0)
            log_line("podres: warning: the new model '%s' has no dependency records, and nobody "
                     "knows whether Wolfenstein II loads it without them",
                     key.name);
    }
}

static bool apply(Tool *tool, Error *error) {
    Shelf *shelf = &tool->shelf;
    int level = patch_level(shelf) + 1;
    MountOrder order;
    Folder folder;
    Draft draft;
    if (!folder_read(tool->args->operands[1], tool->arena, &folder, error) ||
        !shelf_order(shelf, NULL, tool->arena, &order, error) ||
        !shelf_open(shelf, order.items, order.count, tool->arena, error) ||
        !check_room(tool, level, error))
        return false;
    if (folder.count == 0)
        return FAIL(error, "%s: it holds no files at TYPE/NAME", tool->args->operands[1]);
    inherit_fields(tool, &order, &folder);
    if (!draft_start(&draft, NULL, tool->arena, error) ||
        !folder_add_to(&folder, shelf->containers, shelf->count, &draft, error))
        return false;
    Bytes mark =
        bytes_of_text("podres made this patch. 'podres patch BASE --undo' takes it back.\n");
    if (os_replace_file(patch_path(tool, level, ".podres"), mark, error) &&
        tool_write(tool, &draft, patch_path(tool, level, CONTAINER_SUFFIX), error) &&
        set_level(tool, level, error))
        return true;
    Error second;
    remove_patch(tool, level, &second);
    return false;
}

bool command_patch(Tool *tool, Error *error) {
    const char *base = tool->args->operands[0];
    if (os_path_kind(base) != PATH_FOLDER)
        return FAIL(error, "%s: BASE must be the folder that holds the containers", base);
    return shelf_list(base, tool->arena, &tool->shelf, error) &&
           (tool->args->wants_undo ? undo(tool, error) : apply(tool, error));
}
