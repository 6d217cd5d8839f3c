// The commands that write one container: pack, add, replace and remove.
#include <string.h>

#include "podres/tool.h"
#include "res/folder.h"
#include "res/wrapper.h"

bool command_pack(Tool *tool, Error *error) {
    const char *out = tool->args->operands[1];
    Folder folder;
    Draft draft;
    if (!folder_read(tool->args->operands[0], tool->arena, &folder, error))
        return false;
    for (int i = 0; os_path_kind(out) == PATH_FILE && i < folder.count; i++)
        if (os_is_same_file(folder.entries[i].source.path, out))
            return FAIL(error, "%s: it is one of the files to be packed; write somewhere else",
                        out);
    return draft_start(&draft, NULL, tool->arena, error) &&
           folder_add_to(&folder, NULL, 0, &draft, error) && tool_write(tool, &draft, out, error);
}

static bool start_edit(Tool *tool, Draft *draft, Error *error) {
    return tool_open(tool, error) && draft_start(draft, &tool->container, tool->arena, error);
}

static EntryDesc describe_new_entry(const Tool *tool, Key key) {
    const Args *args = tool->args;
    EntryDesc desc = entry_desc_new(key);
    uint32_t revision = args->revision;
    if (!args->has_revision && !usual_revision(&tool->container, 1, key.type, &revision))
        log_line("podres: no other entry is a %s, so its revision is 0; --revision sets it",
                 key.type);
    cell_set(desc.row, ROW_REVISION, revision);
    cell_set(desc.row, ROW_TIME_US, os_path_facts(args->file).modified_unix_s * 1000000);
    for (int i = 0; i < args->dependencies.count; i++) {
        const char *text = args->dependencies.items[i];
        const char *colon = strchr(text, ':');
        *ARENA_PUSH(tool->arena, desc.dependencies, desc.dependency_count) =
            dependency_new(arena_text(tool->arena, text, (size_t)(colon - text)),
                           tool_new_name(tool, colon + 1), &tool->container);
    }
    return desc;
}

static bool usually_depends(const Container *container, const char *type) {
    for (int i = 0; i < container->entry_count; i++)
        if (entry_get(&container->entries[i], ROW_DEPENDENCY_COUNT) > 0 &&
            strcmp(container->entries[i].key.type, type) == 0)
            return true;
    return strcmp(type, "model") == 0;
}

bool command_add(Tool *tool, Error *error) {
    const Args *args = tool->args;
    Draft draft;
    PayloadSource source;
    if (!start_edit(tool, &draft, error) ||
        !payload_source_from_path(args->file, tool->arena, &source, error))
        return false;
    Key key = {.type =
                   tool_known_type(tool_list_types(&tool->container, 1, tool->arena), args->type),
               .name = tool_new_name(tool, args->name),
               .variation = args->variation == NONE ? 0 : (uint64_t)args->variation};
    if (container_find(&tool->container, key))
        return FAIL(error, "%s: it already has %s '%s'; use 'podres replace'",
                    tool->container.file.path, key.type, key.name);
    EntryDesc desc = describe_new_entry(tool, key);
    if (desc.dependency_count == 0 && usually_depends(&tool->container, key.type))
        log_line("podres: warning: this %s has no dependency records (--dep). Podbay needs none, "
                 "but nobody knows whether Wolfenstein II loads it without them",
                 key.type);
    return wrapper_add(&desc, &source, tool->arena, error) &&
           draft_add(&draft, &desc, source, error) && tool_write(tool, &draft, args->out, error);
}

bool command_replace(Tool *tool, Error *error) {
    const Args *args = tool->args;
    Draft draft;
    PayloadSource source;
    const Entry *entry;
    if (!start_edit(tool, &draft, error) || !tool_choose(tool, args->name, &entry, error) ||
        !payload_source_from_path(args->file, tool->arena, &source, error))
        return false;
    EntryDesc desc = entry_desc_new(entry->key);
    desc.wrapper = wrapper_kind_of(&tool->container, entry);
    if (!wrapper_add(&desc, &source, tool->arena, error))
        return false;
    draft_replace(&draft, entry, source);
    return tool_write(tool, &draft, args->out, error);
}

bool command_remove(Tool *tool, Error *error) {
    Draft draft;
    const Entry *entry;
    if (!start_edit(tool, &draft, error) || !tool_choose(tool, tool->args->name, &entry, error))
        return false;
    return draft_remove(&draft, entry, error) && tool_write(tool, &draft, tool->args->out, error);
}
