// app/bench/host.h: what a host costs whose pilots are the plan's bots, and what its replay does.
#pragma once

#include "net/host.h"

typedef struct {
    double host_ms;   // Processor time for each simulated second, on all its threads.
    double memory_mb; // The program's peak, as the mission ends.
    double replay_mb, open_ms, seek_ms; // The last is the slowest of many.
} HostCosts;

// For as long as the plan says. It drafts a score sheet and records a replay, as any host does.
bool bench_host(const Mounts *mounts, const Plan *plan, HostCosts *out, Error *error);
