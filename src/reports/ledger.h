// reports/ledger.h: the score sheets in a folder, each read only once.
//
//     ledger_open(&ledger, folder);
//     ledger_take(&ledger, &error);   // It now has what the folder has, and is this thread's.
//     ... ledger.entries ...
//     ledger_release(&ledger);        // Even if that failed.
//
// Any thread may take it, but that can wait for the disk: a host's own thread never does.
#pragma once

#include "os/os.h"
#include "os/system.h"
#include "reports/summary.h"

typedef struct {
    const char *name; // Of its file.
    PathFacts facts;
    const char *fault; // Why it has no summary; or NULL.
    Summary summary;
} LedgerEntry;

// A zeroed one is closed.
typedef struct {
    const char *folder;
    LedgerEntry *entries; // One for each .json file, by name.
    int count;

    OsMutex *mutex;
    Arena arena, list_arena;
    Arena workers_arenas[OS_MAX_WORKERS];
} Ledger;

void ledger_open(Ledger *ledger, const char *folder);
void ledger_close(Ledger *ledger);

bool ledger_take(Ledger *ledger, Error *error);
void ledger_release(Ledger *ledger);

// The name of one of its mission's files, by an extension such as "html".
const char *ledger_entry_file(const LedgerEntry *entry, const char *extension, Arena *arena);

// Those that have summaries, the oldest first.
typedef struct {
    const LedgerEntry **items;
    int count;
} Sheets;

Sheets ledger_sheets(const Ledger *ledger, Arena *arena);
