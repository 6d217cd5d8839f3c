// `podres patch`: a small container above all the rest, and taking it back.
//
// A mark beside the container holds its header hash, so that --undo never removes one of the game's
// own. The mark is written first and removed last, and the patch level rises only once the
// container is whole; so a kill at any moment leaves a folder that works, and a command to repeat.
#include <inttypes.h>
#include <string.h>

#include "base/str.h"
#include "podres/tool.h"
#include "res/folder.h"

// A DLC's maps take their patches from the game's base/, at its patch level.
static const char *patch_folder(const Tool *tool) {
    return tool->container_set.game_folder ? tool->container_set.game_folder
                                           : tool->args->operands[0];
}

static const MapSpec *patch_spec(const ContainerSet *container_set) {
    return container_set->game_folder ? &container_set->game_spec : &container_set->spec;
}

static bool is_in_patch_folder(const ContainerSet *container_set, const ContainerFile *file) {
    return !container_set->game_folder || file->is_borrowed;
}

static const char *patch_path(const Tool *tool, int level, const char *suffix) {
    return arena_format(tool->arena, "%s/patch_%d%s", patch_folder(tool), level, suffix);
}

static const char *mark_for(const Tool *tool, uint64_t header_hash) {
    return arena_format(tool->arena, "podres made the patch whose header hash is %016" PRIX64 ".\n",
                        header_hash);
}

// Of the container that is there now: 0 if it is none, or is damaged.
static uint64_t present_hash(const Tool *tool, int level) {
    Container container;
    Error unread;
    bool ok =
        container_open(&container, patch_path(tool, level, CONTAINER_SUFFIX), tool->arena, &unread);
    container_close(&container);
    return ok ? container.header.header_hash : 0;
}

static bool has_container(const Tool *tool, int level) {
    return os_path_kind(patch_path(tool, level, CONTAINER_SUFFIX)) != PATH_MISSING;
}

// A mark with no container is that of a patch that was never finished.
static bool is_ours(const Tool *tool, int level) {
    Bytes mark;
    Error unread;
    return os_read_file(patch_path(tool, level, ".podres"), 1 << 20, tool->arena, &mark, &unread) &&
           (!has_container(tool, level) || strcmp(arena_text(tool->arena, mark.data, mark.size),
                                                  mark_for(tool, present_hash(tool, level))) == 0);
}

// Without packagemapspec.json every patch is mounted.
static int patch_level(const ContainerSet *container_set) {
    if (patch_spec(container_set)->path)
        return patch_spec(container_set)->patch_level;
    FOR_EACH(const ContainerFile, file, container_set->files, container_set->count) {
        if (is_in_patch_folder(container_set, file))
            return file->level;
    }
    return 0;
}

static bool set_level(const Tool *tool, int level, Error *error) {
    const MapSpec *spec = patch_spec(&tool->container_set);
    if (spec->path &&
        !os_replace_file(spec->path, str_bytes(mapspec_with_level(spec, level, tool->arena)),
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
    int level = patch_level(&tool->container_set);
    if (is_ours(tool, level + 1)) {
        log_line("podres: removing patch %d, which is above the patch level", level + 1);
        return remove_patch(tool, level + 1, error);
    }
    if (!is_ours(tool, level))
        return FAIL(error, "%s: nothing to undo: podres did not make patch level %d",
                    tool->args->operands[0], level);
    return set_level(tool, level - 1, error) && remove_patch(tool, level, error);
}

static bool check_room(const Tool *tool, int level, Error *error) {
    const ContainerSet *container_set = &tool->container_set;
    for (int i = 0; i < container_set->count; i++) {
        const ContainerFile *file = &container_set->files[i];
        if (file->level == level && is_in_patch_folder(container_set, file) &&
            !(file->chunk == NONE && is_ours(tool, level)))
            return FAIL(error,
                        "%s: it is above the patch level, %d, and podres did not make it; "
                        "move it away, or raise the level to mount it",
                        file->path, level - 1);
        if (container_set->containers[i].header.layout != LAYOUT_WOLFENSTEIN2)
            return FAIL(error, "%s: its layout is that of %s; only Wolfenstein II's can be patched",
                        file->path,
                        HEADER_LAYOUTS[container_set->containers[i].header.layout].name);
    }
    return container_set->count > 0 || container_set->spec.path ||
           FAIL(error, "%s: it holds no containers to patch", tool->args->operands[0]);
}

// What a typed line of the index leaves out comes from the entry that the file hides.
static void merge_fields(FolderEntry *entry, EntryDesc hidden) {
    static const Cell TYPED[] = {ROW_SECOND_HASH, ROW_TIME_US, ROW_REVISION, ROW_FLAGS};
    const EntryDesc *typed = &entry->desc;
    for (int i = 0; i < COUNT_OF(TYPED); i++)
        if (cell_get(typed->row, TYPED[i]) || (TYPED[i] == ROW_REVISION && entry->has_revision))
            cell_set(hidden.row, TYPED[i], cell_get(typed->row, TYPED[i]));
    if (typed->alignment > hidden.alignment)
        hidden.alignment = typed->alignment;
    hidden.wrapper = typed->wrapper;
    if (typed->dependency_count > 0) {
        hidden.dependencies = typed->dependencies;
        hidden.dependency_count = typed->dependency_count;
    }
    if (typed->note_count > 0) {
        hidden.notes = typed->notes;
        hidden.note_count = typed->note_count;
        hidden.description = typed->description;
    }
    entry->desc = hidden;
    entry->has_revision = true;
}

static void complete_entry(const Tool *tool, const MountOrder *order, Names types,
                           FolderEntry *entry) {
    const ContainerSet *container_set = &tool->container_set;
    EntryDesc *desc = &entry->desc;
    for (int i = 0; i < desc->dependency_count; i++) {
        Dependency *dependency = &desc->dependencies[i];
        dependency->type = tool_known_type(types, dependency->type);
        Copy target = container_set_find(
            container_set, order->items, order->count,
            (Key){.type = dependency->type, .name = dependency->name, .variation = 0});
        if (target.entry && dependency->stamp == 0)
            dependency->stamp = entry_get(target.entry, ROW_SECOND_HASH);
    }
    Copy copy = container_set_find(container_set, order->items, order->count, desc->key);
    if (!copy.entry) {
        desc->key.type = tool_known_type(types, desc->key.type);
        copy = container_set_find(container_set, order->items, order->count, desc->key);
    }
    if (copy.entry)
        merge_fields(entry, entry_desc_of(copy.container, copy.entry, tool->arena));
    else if (desc->dependency_count == 0 && strcmp(desc->key.type, "model") == 0)
        log_line("podres: warning: the new model '%s' has no dependency records, and nobody knows "
                 "whether Wolfenstein II loads it without them",
                 desc->key.name);
}

typedef struct {
    const Tool *tool;
    int level;
    bool is_marked;
} Patch;

// An earlier patch of ours that the level no longer reaches is kept, unless it is the same.
static bool mark_patch(uint64_t header_hash, void *context, Error *error) {
    Patch *patch = context;
    const Tool *tool = patch->tool;
    const char *path = patch_path(tool, patch->level, CONTAINER_SUFFIX);
    if (has_container(tool, patch->level) && present_hash(tool, patch->level) != header_hash) {
        const char *backup = os_free_name(path, ".bak", tool->arena);
        if (!os_rename(path, backup, error))
            return false;
        log_line("podres: an earlier patch %d is kept as %s", patch->level, backup);
    }
    patch->is_marked = os_replace_file(patch_path(tool, patch->level, ".podres"),
                                       str_bytes(mark_for(tool, header_hash)), error);
    return patch->is_marked;
}

static bool apply(Tool *tool, Error *error) {
    ContainerSet *container_set = &tool->container_set;
    int level = patch_level(container_set) + 1;
    MountOrder order = {.items = ARENA_NEW(tool->arena, int, container_set->count)};
    for (; order.count < container_set->count; order.count++)
        order.items[order.count] = order.count;
    Folder folder;
    Draft draft;
    if (!folder_read(tool->args->operands[1], tool->arena, &folder, error) ||
        !container_set_open(container_set, order.items, order.count, tool->arena, error) ||
        !check_room(tool, level, error))
        return false;
    if (folder.count == 0)
        return FAIL(error, "%s: it holds no files at TYPE/NAME", tool->args->operands[1]);
    for (int i = 0; i < container_set->count; i++)
        container_index(&container_set->containers[i]);
    Names types = tool_list_types(container_set->containers, container_set->count, tool->arena);
    for (int i = 0; i < folder.count; i++)
        if (!folder.entries[i].desc.has_history) // What was extracted is complete already.
            complete_entry(tool, &order, types, &folder.entries[i]);
    if (!draft_start(&draft, NULL, tool->arena, error) ||
        !folder_add_to(&folder, container_set->containers, container_set->count, &draft, error))
        return false;
    Patch patch = {.tool = tool, .level = level};
    Destination destination = {.path = patch_path(tool, level, CONTAINER_SUFFIX),
                               .approve = mark_patch,
                               .context = &patch};
    if (tool_write_to(&draft, destination, error) && set_level(tool, level, error))
        return true;
    Error second;
    if (patch.is_marked)
        remove_patch(tool, level, &second);
    return false;
}

bool command_patch(Tool *tool, Error *error) {
    const char *base = tool->args->operands[0];
    if (os_path_kind(base) != PATH_FOLDER)
        return FAIL(error, "%s: BASE must be the folder that holds the containers", base);
    if (!container_set_list(base, tool->arena, &tool->container_set, error))
        return false;
    const char *own_mark =
        arena_format(tool->arena, "%s/patch_%d.podres", base, tool->container_set.spec.patch_level);
    if (tool->args->wants_undo && os_path_kind(own_mark) == PATH_FILE)
        tool->container_set.game_folder =
            NULL; // A patch of ours is taken back from wherever it lies.
    if (tool->container_set.game_folder)
        log_line("podres: a DLC's patches belong in the game's base folder, %s",
                 patch_folder(tool));
    return tool->args->wants_undo ? undo(tool, error) : apply(tool, error);
}
