// The commands that set containers side by side: diff and resolve.
#include <stdio.h>
#include <string.h>

#include "base/str.h"
#include "podres/print.h"
#include "podres/tool.h"

// Stamps are left out: they follow their targets, which are reported themselves.
static bool has_same_dependencies(Copy a, Copy b) {
    uint64_t count = entry_get(a.entry, ROW_DEPENDENCY_COUNT);
    if (count != entry_get(b.entry, ROW_DEPENDENCY_COUNT))
        return false;
    for (uint64_t i = 0; i < count; i++) {
        Dependency first = entry_dependency(a.container, a.entry, i);
        Dependency second = entry_dependency(b.container, b.entry, i);
        if (!key_equals(
                (Key){.type = first.type, .name = first.name, .variation = first.kind},
                (Key){.type = second.type, .name = second.name, .variation = second.kind}) ||
            first.subkind != second.subkind)
            return false;
    }
    return true;
}

static bool has_same_strings(Copy a, Copy b) {
    uint64_t count = entry_get(a.entry, ROW_STRING_COUNT);
    bool is_same = count == entry_get(b.entry, ROW_STRING_COUNT);
    for (uint64_t i = 0; is_same && i < count; i++)
        is_same = strcmp(entry_string(a.container, a.entry, i),
                         entry_string(b.container, b.entry, i)) == 0;
    return is_same;
}

static bool differs(Copy a, Copy b, Cell cell) {
    return entry_get(a.entry, cell) != entry_get(b.entry, cell);
}

static void print_changes(Copy a, Copy b) {
    static const char *const NAMES[] = {"payload", "revision", "flags", "dependencies", "strings"};
    const bool changes[] = {differs(a, b, ROW_HASH) || differs(a, b, ROW_UNPACKED_SIZE),
                            differs(a, b, ROW_REVISION), differs(a, b, ROW_FLAGS),
                            !has_same_dependencies(a, b), !has_same_strings(a, b)};
    char what[64] = "";
    for (int i = 0; i < COUNT_OF(changes); i++)
        if (changes[i])
            str_append(what, sizeof what, "%s%s", *what ? "," : "", NAMES[i]);
    if (!*what)
        return;
    print_text("changed", '\t');
    print_key(a.entry->key, '\t');
    print_text(what, '\n');
}

// Where a key repeats, the Nth in one container goes with the Nth in the other.
static const Entry *find_twin(const Container *from, const Entry *entry, const Container *to) {
    const Entry *twin = container_find(to, entry->key);
    for (const Entry *own = container_find(from, entry->key); twin && own < entry; own++) {
        if (!key_equals(own->key, entry->key))
            continue;
        do
            twin = twin + 1 < to->entries + to->entry_count ? twin + 1 : NULL;
        while (twin && !key_equals(twin->key, entry->key));
    }
    return twin;
}

// Prints the entries of `from` that `to` lacks, and with `compares`, those that differ.
static void print_differences(const Container *from, const Container *to, const char *word,
                              bool compares) {
    FOR_EACH(const Entry, entry, from->entries, from->entry_count) {
        const Entry *twin = find_twin(from, entry, to);
        if (!twin) {
            print_text(word, '\t');
            print_key(entry->key, '\n');
        } else if (compares) {
            print_changes((Copy){.container = from, .entry = entry},
                          (Copy){.container = to, .entry = twin});
        }
    }
}

bool command_diff(Tool *tool, Error *error) {
    if (!tool_open(tool, error) ||
        !container_open(&tool->other, tool->args->operands[1], tool->arena, error))
        return false;
    container_index(&tool->container);
    container_index(&tool->other);
    print_differences(&tool->container, &tool->other, "removed", true);
    print_differences(&tool->other, &tool->container, "added", false);
    return true;
}

// The copies of one key are a chain, from the winner down.
typedef struct {
    const Entry *entry;
    int file;
    int next, last; // `last` is kept in the winner, and is NONE in the rest.
} Match;

bool command_resolve(Tool *tool, Error *error) {
    const Args *args = tool->args;
    ContainerSet *container_set = &tool->container_set;
    MountOrder order;
    if (!container_set_list(args->operands[0], tool->arena, container_set, error) ||
        !container_set_order(container_set, args->map, tool->arena, &order, error) ||
        !container_set_open(container_set, order.items, order.mounted, tool->arena, error))
        return false;
    KeyTable winners = {.arena = tool->arena};
    Match *matches = NULL;
    int count = 0;
    for (int i = 0; i < order.mounted; i++) {
        const Container *container = &container_set->containers[order.items[i]];
        for (int k = 0; k < container->entry_count; k++) {
            const Entry *entry = &container->entries[k];
            if (!tool_filter(tool, entry, args->operands[1]))
                continue;
            int own = count;
            int winner = keys_claim(&winners, entry->key, own);
            *ARENA_PUSH(tool->arena, matches, count) =
                (Match){.entry = entry, .file = order.items[i], .next = NONE, .last = NONE};
            if (winner != own)
                matches[matches[winner].last].next = own;
            matches[winner].last = own;
        }
    }
    for (int winner = 0; winner < count; winner++) {
        for (int i = winner; i != NONE && matches[winner].last != NONE; i = matches[i].next) {
            print_key(matches[i].entry->key, '\t');
            print_number(entry_get(matches[i].entry, ROW_UNPACKED_SIZE), '\t');
            print_text(container_set->files[matches[i].file].name, '\t');
            print_text(i == winner ? "wins" : "hidden", '\n');
        }
    }
    return count > 0 || FAIL(error, "%s: no entry matches '%s' (containers searched: %d)",
                             args->operands[0], args->operands[1], order.mounted);
}
