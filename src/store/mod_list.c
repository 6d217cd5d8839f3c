#include "store/mod_list.h"

#include <string.h>

#include "base/str.h"
#include "store/user_file.h"

#define MODS_FILE "mods.txt"

// Of a line that switches a mod off. Other lines may be a later version's.
static bool read_name(Line *line, const char **name) {
    *name = NULL;
    return !line_take(line, "off") || (line_word(line, "a mod's name", name) && line_end(line));
}

static bool read_line(Line *line, void *context) {
    ModList *list = context;
    const char *name;
    if (!read_name(line, &name))
        return false;
    for (int i = 0; name && i < list->count; i++)
        list->items[i].is_on &= !str_same(list->items[i].name, name);
    return true;
}

static const char *printable(const char *name, Arena *arena) {
    char *shown = arena_string(arena, name);
    for (char *c = shown; !str_is_printable(name) && *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
    return shown;
}

// A folder that is named like a type is a mod of its own if it holds type folders and no content.
static bool is_type_folder(const char *path, const char *name, Arena *arena) {
    Names inside;
    Error unused;
    if (!content_type(name) || !os_list_folder(path, arena, &inside, &unused))
        return false;
    bool has_types = false;
    for (int i = 0; i < inside.count; i++) {
        const char *inner = names_at(inside, i);
        if (names_find(NAMES(content_type(name)->extensions), file_extension(inner)) != NONE &&
            !str_after(inner, "readme"))
            return true;
        has_types |= content_type(inner) && !(str_same(name, "sound") && str_same(inner, "weapon"));
    }
    return !has_types;
}

ModList mod_list_read(Arena *arena, Error *news) {
    Error error;
    ModList list = {.folder = user_file_path("mods", arena, &error)};
    Names names = {0};
    if (list.folder && !os_list_folder(list.folder, arena, &names, &error))
        log_line("podbay: %s", error.text);
    const char **types = NULL;
    int type_count = 0;
    for (int i = 0; i < names.count; i++) {
        const char *name = names_at(names, i);
        const char *path = arena_format(arena, "%s/%s", list.folder, name);
        bool is_folder = os_path_kind(path) == PATH_FOLDER;
        bool is_own_mount = is_folder || str_ends_with(name, ".zip");
        if (is_folder && is_type_folder(path, name, arena))
            *ARENA_PUSH(arena, types, type_count) = name;
        else if ((is_own_mount || str_ends_with(name, CONTAINER_SUFFIX)) &&
                 !str_same(name, "__MACOSX"))
            *ARENA_PUSH(arena, list.items, list.count) =
                (Mod){.name = printable(name, arena),
                      .files = NAMES_IN(names.first + i, 1),
                      .is_own_mount = is_own_mount,
                      .is_on = true};
    }
    if (type_count > 0)
        *ARENA_PUSH(arena, list.items, list.count) =
            (Mod){.name = LOOSE_MOD_NAME, .files = NAMES_IN(types, type_count), .is_on = true};
    UserFile file;
    if (list.count > 0) {
        user_file_read(&file, MODS_FILE, read_line, &list, arena);
        user_file_report(&file, news);
    }
    return list;
}

static void mount_or_leave_out(Mounts *mounts, MountSource source, Defects *defects, Arena *arena) {
    Error error;
    if (!mounts_add(mounts, source, arena, &error))
        *ARENA_PUSH(arena, defects->texts, defects->count) =
            arena_format(arena, "%s (the mod is left out)", error.text);
}

void mod_list_mount(const ModList *list, Mounts *mounts, Defects *defects, Arena *arena) {
    if (!list->folder || os_path_kind(list->folder) != PATH_FOLDER)
        return;
    const char **skipped = NULL;
    int count = 0;
    FOR_EACH(const Mod, mod, list->items, list->count)
        for (int i = 0; (mod->is_own_mount || !mod->is_on) && i < mod->files.count; i++)
            *ARENA_PUSH(arena, skipped, count) = names_at(mod->files, i);
    mount_or_leave_out(mounts,
                       (MountSource){.path = list->folder,
                                     .origin = ORIGIN_MOD,
                                     .skipped = NAMES_IN(skipped, count)},
                       defects, arena);
    FOR_EACH(const Mod, mod, list->items, list->count) {
        const char *path = arena_format(arena, "%s/%s", list->folder, names_at(mod->files, 0));
        if (mod->is_own_mount && mod->is_on)
            mount_or_leave_out(mounts, (MountSource){.path = path, .origin = ORIGIN_MOD}, defects,
                               arena);
    }
}

bool mod_list_blames(const ModList *list, const Mod *mod, const char *defect) {
    const char *inner = str_after(defect, list->folder);
    for (int i = 0; inner && *inner == '/' && i < mod->files.count; i++) {
        const char *rest = str_after(inner + 1, names_at(mod->files, i));
        if (rest && (*rest == '/' || *rest == ':'))
            return true;
    }
    return false;
}

static bool names_mod(Line *line, void *context) {
    const char *name;
    return read_name(line, &name) && name && str_same(name, *(const char **)context);
}

bool mod_list_switch(const Mod *mod, bool is_on, Error *error) {
    Arena scratch = {0};
    UserFile file;
    user_file_begin_change(&file, MODS_FILE, read_line, &(ModList){0}, &scratch);
    user_file_remove(&file, names_mod, &(const char *){mod->name});
    if (!is_on)
        user_file_add(&file, arena_format(&scratch, "off %s", text_quote(mod->name, &scratch)));
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}
