#include "reports/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "base/text.h"

void ledger_open(Ledger *ledger, const char *folder) {
    *ledger = (Ledger){0};
    ledger->folder = arena_string(&ledger->arena, folder);
    ledger->mutex = os_mutex_open(&ledger->arena);
}

void ledger_close(Ledger *ledger) {
    os_mutex_close(ledger->mutex);
    arena_free(&ledger->arena);
    arena_free(&ledger->list_arena);
    FOR_EACH(Arena, arena, ledger->workers_arenas, OS_MAX_WORKERS)
        arena_free(arena);
    *ledger = (Ledger){0};
}

typedef struct {
    Ledger *ledger; // Its entries are still the old ones.
    LedgerEntry *entries;
    int count, workers;
} Renewal;

static int compare_names(const void *a, const void *b) {
    return strcmp(((const LedgerEntry *)a)->name, ((const LedgerEntry *)b)->name);
}

static void renew_entry(const Ledger *ledger, LedgerEntry *entry, Arena *lasting) {
    Arena scratch = {0};
    const char *path = arena_format(&scratch, "%s/%s", ledger->folder, entry->name);
    const LedgerEntry *old = ledger->count ? bsearch(entry, ledger->entries, (size_t)ledger->count,
                                                     sizeof *entry, compare_names)
                                           : NULL;
    Bytes text;
    Error error;
    entry->facts = os_path_facts(path);
    if (!entry->facts.is_regular) {
        entry->fault = "it is no ordinary file";
    } else if (old && old->facts.size == entry->facts.size &&
               old->facts.modified_unix_s == entry->facts.modified_unix_s) {
        entry->fault = old->fault;
        entry->summary = old->summary;
    } else if (!os_read_file(path, TEXT_MAX_FILE, &scratch, &text, &error) ||
               !summary_read(text, lasting, &entry->summary, &error)) {
        entry->fault = arena_string(lasting, error.text);
    }
    arena_free(&scratch);
}

static void renew_share(int worker, void *context) {
    const Renewal *renewal = context;
    for (int i = worker; i < renewal->count; i += renewal->workers)
        renew_entry(renewal->ledger, &renewal->entries[i],
                    &renewal->ledger->workers_arenas[worker]);
}

bool ledger_take(Ledger *ledger, Error *error) {
    Arena list_arena = {0};
    Names names = {0};
    os_mutex_lock(ledger->mutex);
    bool ok = os_list_folder(ledger->folder, &list_arena, &names, error);
    Renewal renewal = {.ledger = ledger,
                       .entries = ARENA_NEW(&list_arena, LedgerEntry, names.count),
                       .workers = os_worker_count()};
    for (int i = 0; i < names.count; i++)
        if (str_ends_with(names_at(names, i), ".json"))
            renewal.entries[renewal.count++].name = names_at(names, i);
    os_run_workers(renewal.workers, renew_share, &renewal);
    arena_free(&ledger->list_arena);
    ledger->list_arena = list_arena;
    ledger->entries = renewal.entries;
    ledger->count = renewal.count;
    return ok;
}

void ledger_release(Ledger *ledger) {
    os_mutex_unlock(ledger->mutex);
}

const char *ledger_entry_file(const LedgerEntry *entry, const char *extension, Arena *arena) {
    return arena_format(arena, "%.*s%s", (int)(strlen(entry->name) - strlen("json")), entry->name,
                        extension);
}

// A date has only minutes, and a file's name has seconds too.
static int compare_dates(const void *a, const void *b) {
    const LedgerEntry *first = *(const LedgerEntry *const *)a;
    const LedgerEntry *second = *(const LedgerEntry *const *)b;
    int order = strcmp(first->summary.date, second->summary.date);
    return order != 0 ? order : compare_names(first, second);
}

Sheets ledger_sheets(const Ledger *ledger, Arena *arena) {
    Sheets sheets = {.items = ARENA_NEW(arena, const LedgerEntry *, ledger->count)};
    FOR_EACH(const LedgerEntry, entry, ledger->entries, ledger->count)
        if (!entry->fault)
            sheets.items[sheets.count++] = entry;
    qsort(sheets.items, (size_t)sheets.count, sizeof(const LedgerEntry *), compare_dates);
    return sheets;
}
