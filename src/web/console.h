// web/console.h: the operator's console: a web page, and the JSON API that it uses
// (docs/console.md).
//
// The host's own thread calls all of these, and web_console_update in every turn. That never waits
// for a request: it answers at most one that has wholly arrived, and once a second it writes down
// how the bay stands, for the server's threads to send.
#pragma once

#include "net/host.h"
#include "reports/ledger.h"
#include "store/regulars.h"

typedef struct WebConsole WebConsole;

// What it points to must outlast the console.
typedef struct {
    const char *address, *secret; // As in web/server.h.
    Host *host;
    const Mounts *mounts;
    const Regulars *regulars;
    Ledger *ledger;

    // Optional. It is told of each order, before the host is.
    void (*log)(void *context, const char *line);
    void *context;
} WebConsoleDesc;

// NULL on failure. The rest do nothing with NULL.
WebConsole *web_console_open(const WebConsoleDesc *desc, Error *error);
void web_console_close(WebConsole *console);

Names web_console_links(const WebConsole *console, Arena *arena);

void web_console_update(WebConsole *console);
void web_console_note_line(WebConsole *console, const char *line); // Of the host's log.
void web_console_note_sheet(WebConsole *console);                  // There is a new one.
