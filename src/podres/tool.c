#include "podres/tool.h"

#include <stdlib.h>
#include <string.h>

#include "base/glob.h"
#include "base/str.h"
#include "podres/print.h"
#include "res/wrapper.h"

bool tool_open(Tool *tool, Error *error) {
    return container_open(&tool->container, tool->args->operands[0], tool->arena, error);
}

bool tool_load_kraken(Tool *tool, Error *error) {
    // A bare name in the environment never means the current folder, which may be a stranger's mod.
    const char *library = tool->args->oodle;
    if (library && !strchr(library, '/') && os_path_kind(library) == PATH_FILE)
        library = arena_format(tool->arena, "./%s", library);
    if (!library)
        library = os_variable("PODRES_OODLE", tool->arena);
    return !library || !*library || kraken_open(&tool->kraken, library, error);
}

bool tool_stream(const Tool *tool, const Entry *entry, PayloadSink *sink, void *context,
                 Error *error) {
    return tool->args->wants_raw
               ? payload_stream(&tool->container, entry, &tool->kraken, sink, context, error)
               : wrapper_stream(&tool->container, entry, &tool->kraken, sink, context, error);
}

void tool_warn_of_no_wrapper(const Tool *tool, const Entry *entry) {
    Error warning;
    if (!tool->args->wants_raw && !wrapper_check_present(&tool->container, entry, &warning))
        log_line("podres: warning: %s", warning.text);
}

bool tool_filter(const Tool *tool, const Entry *entry, const char *pattern) {
    const Args *args = tool->args;
    return (!args->type || str_same(args->type, entry->key.type)) &&
           (args->variation == NONE || (uint64_t)args->variation == entry->key.variation) &&
           (!pattern || glob_matches(pattern, entry->key.name));
}

// Higher for a closer match, and 0 for none.
static int closeness(const Tool *tool, const Entry *entry, const char *name) {
    const char *type = tool->args->type;
    if (!str_same(entry->key.name, name) || !tool_filter(tool, entry, NULL))
        return 0;
    return 1 + (strcmp(entry->key.name, name) == 0) +
           2 * (type && strcmp(entry->key.type, type) == 0);
}

static bool explain_missing(const Tool *tool, const char *name, Error *error) {
    const Container *container = &tool->container;
    for (int i = 0; i < container->entry_count; i++) {
        Key key = container->entries[i].key;
        if (str_same(key.name, name))
            return FAIL(error,
                        "%s: no entry '%.300s' has that type and variation; there is one of "
                        "type %s, variation %d",
                        container->file.path, name, key.type, (int)key.variation);
    }
    Names names = {container->entry_count ? &container->entries->key.name : NULL, sizeof(Entry),
                   container->entry_count};
    names_explain(&names, 1, "entry", name, error);
    return FAIL(error, "%s: %s", container->file.path, error->text);
}

bool tool_choose(const Tool *tool, const char *name, const Entry **out, Error *error) {
    const Container *container = &tool->container;
    const Entry *other_type = NULL;
    const Entry *other_variation = NULL;
    int best = 0;
    *out = NULL;
    FOR_EACH(const Entry, entry, container->entries, container->entry_count) {
        int score = closeness(tool, entry, name);
        if (score > best) {
            best = score;
            *out = entry;
            other_type = other_variation = NULL;
        } else if (score == best && *out && strcmp(entry->key.type, (*out)->key.type) != 0) {
            other_type = entry;
        } else if (score == best && *out && entry->key.variation != (*out)->key.variation) {
            other_variation = entry;
            *out = entry->key.variation == 0 ? entry : *out;
        }
    }
    if (!*out)
        return explain_missing(tool, name, error);
    if (other_type)
        return FAIL(error, "%s: '%.300s' is both a %s and a %s; choose with --type",
                    container->file.path, name, (*out)->key.type, other_type->key.type);
    return !other_variation || (*out)->key.variation == 0 ||
           FAIL(error, "%s: '%.300s' has the variations %d and %d; choose with --variation",
                container->file.path, name, (int)(*out)->key.variation,
                (int)other_variation->key.variation);
}

const char *tool_known_type(Names known, const char *type) {
    const char *spelling = type;
    for (int i = 0; i < known.count; i++) {
        if (strcmp(names_at(known, i), type) == 0)
            return type;
        if (str_same(names_at(known, i), type))
            spelling = names_at(known, i);
    }
    return spelling;
}

Names tool_list_types(const Container *containers, int count, Arena *arena) {
    StringList types = {0};
    KeyTable seen = {.arena = arena};
    FOR_EACH(const Container, container, containers, count) {
        for (int i = 0; i < container->entry_count; i++) {
            const char *type = container->entries[i].key.type;
            if (keys_claim(&seen, text_key(type), types.count) == types.count)
                *ARENA_PUSH(arena, types.items, types.count) = type;
        }
    }
    return NAMES_IN(types.items, types.count);
}

const char *tool_new_name(const Tool *tool, const char *name) {
    const char *lower = arena_lower(tool->arena, name);
    if (strcmp(lower, name) != 0)
        log_line("podres: names are lower case, so '%s' is used", lower);
    return lower;
}

const char *tool_backup_path(const Tool *tool, const char *input, const char *out) {
    return os_is_same_file(input, out) ? os_free_name(out, ".bak", tool->arena) : NULL;
}

bool tool_write(const Tool *tool, const Draft *draft, const char *out, Error *error) {
    Destination destination = {.path = out};
    if (draft->base) {
        destination.path = out ? out : draft->base->file.path;
        destination.backup = tool_backup_path(tool, draft->base->file.path, destination.path);
    }
    return tool_write_to(draft, destination, error);
}

bool tool_write_to(const Draft *draft, Destination destination, Error *error) {
    destination.progress = progress_show;
    bool ok = draft_write(draft, destination, error);
    progress_end();
    if (ok)
        print_written(destination.path, draft->entry_count, "entries", destination.backup);
    return ok;
}
