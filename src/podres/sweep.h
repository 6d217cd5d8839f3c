// podres/sweep.h: doing something with many entries' payloads, on every core.
#pragma once

#include "res/payload.h"

typedef struct Sweep Sweep;

typedef struct {
    Sweep *sweep;
    int worker; // Below OS_MAX_WORKERS.
    int index;  // Of the entry.
    void *context;
} SweepJob;

typedef bool SweepWork(const SweepJob *job, Error *error);

// Works on each chosen entry, in no set order, and shows progress. It goes on after a failure,
// then logs the first few in table order, and gives the number that failed.
int sweep_entries(const Container *container, const bool *is_chosen, SweepWork *work,
                  void *context);

// Counts bytes toward the progress shown.
void sweep_advance(const SweepJob *job, size_t size);
