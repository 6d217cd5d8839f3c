#include "podres/sweep.h"

#include <stdatomic.h>

#include "base/scalar.h"
#include "podres/print.h"

enum { MOST_LOGGED = 20, BATCH_ENTRIES = 256, BATCH_BYTES = 4 << 20 };

typedef struct {
    int index;
    Error error;
} Failure;

// A worker takes batches in order, so its first failures include its share of the first of all.
typedef struct {
    Failure first[MOST_LOGGED];
    int count;
} Failures;

struct Sweep {
    const bool *is_chosen;
    SweepWork *work;
    void *context;
    int *batch_ends; // Neighbours stay together: they are near on the disk, and share folders.
    int batch_count;
    atomic_int next_batch;
    _Atomic uint64_t done;
    uint64_t total;
    Failures *failures;
    atomic_flag is_reporting;
};

void sweep_advance(const SweepJob *job, size_t size) {
    Sweep *sweep = job->sweep;
    uint64_t before = atomic_fetch_add(&sweep->done, size);
    if (before / BATCH_BYTES != (before + size) / BATCH_BYTES &&
        !atomic_flag_test_and_set(&sweep->is_reporting)) {
        progress_show(before + size, sweep->total);
        atomic_flag_clear(&sweep->is_reporting);
    }
}

static void run_batches(int worker, void *context) {
    Sweep *sweep = context;
    Failures *failures = &sweep->failures[worker];
    for (int batch; (batch = atomic_fetch_add(&sweep->next_batch, 1)) < sweep->batch_count;) {
        for (int i = batch ? sweep->batch_ends[batch - 1] : 0; i < sweep->batch_ends[batch]; i++) {
            Error error;
            if (!sweep->is_chosen[i] || sweep->work(&(SweepJob){.sweep = sweep,
                                                                .worker = worker,
                                                                .index = i,
                                                                .context = sweep->context},
                                                    &error))
                continue;
            if (failures->count < MOST_LOGGED)
                failures->first[failures->count] = (Failure){.index = i, .error = error};
            failures->count++;
        }
    }
}

static int log_failures(const Failures *failures, int workers) {
    int logged[OS_MAX_WORKERS] = {0};
    int total = 0;
    for (int i = 0; i < workers; i++)
        total += failures[i].count;
    for (int line = 0; line < int_min(total, MOST_LOGGED); line++) {
        int next = NONE;
        for (int i = 0; i < workers; i++)
            if (logged[i] < failures[i].count &&
                (next == NONE ||
                 failures[i].first[logged[i]].index < failures[next].first[logged[next]].index))
                next = i;
        if (next != NONE)
            log_line("podres: %s", failures[next].first[logged[next]++].error.text);
    }
    if (total > MOST_LOGGED)
        log_line("podres: and %d more", total - MOST_LOGGED);
    return total;
}

int sweep_entries(const Container *container, const bool *is_chosen, SweepWork *work,
                  void *context) {
    Arena arena = {0};
    Sweep sweep = {
        .is_chosen = is_chosen, .work = work, .context = context, .is_reporting = ATOMIC_FLAG_INIT};
    uint64_t batch_start = 0;
    for (int i = 0; i < container->entry_count; i++) {
        sweep.total += is_chosen[i] ? entry_get(&container->entries[i], ROW_UNPACKED_SIZE) : 0;
        if ((i + 1) % BATCH_ENTRIES == 0 || i + 1 == container->entry_count ||
            sweep.total - batch_start >= BATCH_BYTES) {
            *ARENA_PUSH(&arena, sweep.batch_ends, sweep.batch_count) = i + 1;
            batch_start = sweep.total;
        }
    }
    int workers = int_min(os_worker_count(), sweep.batch_count);
    sweep.failures = ARENA_NEW(&arena, Failures, workers);
    os_run_workers(workers, run_batches, &sweep);
    progress_end();
    int failed = log_failures(sweep.failures, workers);
    arena_free(&arena);
    return failed;
}
