#include "res/folder.h"

#include <string.h>

#include "res/entry_paths.h"
#include "res/folder_index.h"
#include "res/wrapper.h"

typedef struct {
    const char *path; // From the top of the folder.
    PayloadSource source;
} FoundFile;

typedef struct {
    Arena *arena;
    size_t prefix_length;
    FoundFile *files;
    int count;
} Walk;

// NOLINTNEXTLINE(misc-no-recursion): as deep as a path can be long.
static bool walk_folder(Walk *walk, const char *folder, Error *error) {
    Names names;
    if (!os_list_folder(folder, walk->arena, &names, error))
        return false;
    for (int i = 0; i < names.count; i++) {
        const char *path = arena_format(walk->arena, "%s/%s", folder, names_at(names, i));
        const char *inner = path + walk->prefix_length;
        PathFacts facts = os_path_facts(path);
        if (facts.is_regular && strchr(inner, '/'))
            *ARENA_PUSH(walk->arena, walk->files, walk->count) =
                (FoundFile){.path = inner, .source = {.path = path, .size = facts.size}};
        else if (facts.is_regular && strcmp(inner, FOLDER_INDEX) != 0)
            log_line("%s: left out: it is not in a folder named for its type", path);
        else if (!facts.is_regular && os_path_kind(path) != PATH_FOLDER)
            return FAIL(error, "%s: it is neither a regular file nor a folder", path);
        else if (!facts.is_regular && !walk_folder(walk, path, error))
            return false;
    }
    return true;
}

static bool refuse_nameless(const FoundFile *file, Error *error) {
    return FAIL(error, "%s: only a 'key' line in " FOLDER_INDEX " can give its name, and none does",
                file->source.path);
}

// Only a path that ends in @N, from the index, may repeat a key, as its container did.
static bool add_entry(FolderEntry entry, bool may_repeat, KeyTable *keys, Folder *out,
                      Error *error) {
    Key key = entry.desc.key;
    int first = keys_claim(keys, key, out->count);
    if (first != out->count && !may_repeat)
        return FAIL(error, "%s and %s are both %s '%s'", out->entries[first].source.path,
                    entry.source.path, key.type, key.name);
    out->entries[out->count++] = entry;
    return true;
}

static bool add_unindexed(const FoundFile *file, KeyTable *keys, Folder *out, Error *error) {
    Key key;
    return entry_path_key(file->path, keys->arena, &key)
               ? add_entry((FolderEntry){.desc = entry_desc_new(key), .source = file->source},
                           false, keys, out, error)
               : refuse_nameless(file, error);
}

static bool is_numbered(const char *path) {
    const char *suffix = strrchr(path, '@');
    return suffix && suffix[1] >= '1' && suffix[1] <= '9';
}

bool folder_read(const char *path, Arena *arena, Folder *out, Error *error) {
    if (os_path_kind(path) != PATH_FOLDER)
        return FAIL(error, "%s: there is no such folder", path);
    Walk walk = {.arena = arena, .prefix_length = strlen(path) + 1, .count = 0};
    FolderIndex index;
    if (!folder_index_read(path, arena, &index, error) || !walk_folder(&walk, path, error))
        return false;
    *out = (Folder){.entries = ARENA_NEW(arena, FolderEntry, walk.count), .count = 0};
    int *found = ARENA_NEW(arena, int, index.count); // Counting files from 1.
    for (int i = 0; i < walk.count; i++) {
        int line = keys_find(&index.by_path, text_key(walk.files[i].path));
        if (line != NONE)
            found[line] = i + 1;
    }
    KeyTable keys = {.arena = arena};
    keys_reserve(&keys, walk.count);
    for (int i = 0; i < index.count && walk.files; i++) {
        const IndexedFile *indexed = &index.files[i];
        if (!found[i]) { // Deleting an extracted file deletes its entry; a typed line is a slip.
            if (!indexed->desc.has_history)
                log_line("%s/" FOLDER_INDEX ": there is no file '%s'", path, indexed->path);
            continue;
        }
        const FoundFile *file = &walk.files[found[i] - 1];
        if (!indexed->desc.key.name)
            return refuse_nameless(file, error);
        if (!add_entry((FolderEntry){.desc = indexed->desc,
                                     .source = file->source,
                                     .has_revision = indexed->has_revision},
                       is_numbered(file->path), &keys, out, error))
            return false;
    }
    for (int i = 0; i < walk.count; i++)
        if (keys_find(&index.by_path, text_key(walk.files[i].path)) == NONE &&
            !add_unindexed(&walk.files[i], &keys, out, error))
            return false;
    return true;
}

bool folder_add_to(const Folder *folder, const Container *known, int known_count, Draft *draft,
                   Error *error) {
    KeyTable types = {.arena = draft->arena};
    uint32_t *revisions = ARENA_NEW(draft->arena, uint32_t, folder->count);
    bool *is_known = ARENA_NEW(draft->arena, bool, folder->count);
    for (int i = 0; i < folder->count; i++) {
        const FolderEntry *entry = &folder->entries[i];
        EntryDesc desc = entry->desc;
        int type = keys_claim(&types, text_key(desc.key.type), i);
        if (type == i && known_count > 0)
            is_known[type] = usual_revision(known, known_count, desc.key.type, &revisions[type]);
        if (!entry->has_revision)
            cell_set(desc.row, ROW_REVISION, revisions[type]);
        else if (!is_known[type])
            revisions[type] = (uint32_t)cell_get(desc.row, ROW_REVISION);
        PayloadSource source = entry->source;
        if (!wrapper_add(&desc, &source, draft->arena, error) ||
            !draft_add(draft, &desc, source, error))
            return false;
    }
    return true;
}
