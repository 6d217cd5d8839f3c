// net/host_memory.h: what a host remembers over a restart: its orders, its customers, and how many
// missions it has run. This is the text; store/host_file.h keeps it.
//
// 1. Once the options and the bay file have had their say, host_recall_begin.
// 2. host_recall_line for each line that was kept.
// 3. From then on, host_write_memory whenever host_revision has changed.
//
// The orders and the count hold only for a host that was started in the same way, so that a changed
// option is never overruled by an old order. The customers hold in any case.
#pragma once

#include "net/host.h"

typedef struct {
    Host *host;
    Bytes start;        // The orders that it was started with, as lines.
    bool has_orders;    // That were kept,
    bool is_same_start; // and that still hold.
} HostRecall;

HostRecall host_recall_begin(Host *host, Arena *arena);
LineHandler host_recall_line; // Its context is the HostRecall.

// Whether a line is of a kind that host_write_memory writes.
bool host_memory_has_line(Bytes line);

int host_revision(const Host *host);
void host_write_memory(const HostRecall *recall, Writer *out);
