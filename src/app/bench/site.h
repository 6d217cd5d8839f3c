// app/bench/site.h: what a site's console and league cost.
#pragma once

#include "net/host.h"

enum { BENCH_CONSOLES = 10, BENCH_SHEETS = 10000 };

// The processor time in each second, on all the host's threads, that the consoles take while 16
// pods fly and 16 customers wait. They are real connections on loopback.
bool bench_consoles(const Mounts *mounts, const Plan *plan, double *out_ms, Error *error);

typedef struct {
    double sheet_kb, total_s;
} LeagueCosts;

// Each sheet is of eight people, in a mission of the plan's length. They have just been written, so
// the system has them in memory.
bool bench_league(const Mounts *mounts, const Plan *plan, LeagueCosts *out, Error *error);
