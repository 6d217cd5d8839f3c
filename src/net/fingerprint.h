// net/fingerprint.h: whether two machines would simulate alike, and if not, what differs.
//
// It covers the words of every resource that the simulation reads. Comments, layout, models,
// gauges and sounds may differ.
#pragma once

#include "net/wire.h"
#include "res/mounts.h"

enum { FINGERPRINT_TYPES = 7 };

// Two sums over the resources of each type: of their digests, and of each digest times a hash of
// its name. If just one resource differs, the ratio of the differences gives its name away.
typedef struct {
    uint64_t simulation; // Of the world's layout, and the pinned hashes of net/protocol.h.
    uint64_t sums[FINGERPRINT_TYPES], weighted_sums[FINGERPRINT_TYPES];
} Fingerprint;

Fingerprint fingerprint_take(const Mounts *mounts);
bool fingerprint_equals(const Fingerprint *a, const Fingerprint *b);
void wire_fingerprint(Wire *wire, Fingerprint *print);

// Says how two that are not equal differ. Gives whether `mounts` had the resource to blame.
bool fingerprint_explain(const Fingerprint *a, const Fingerprint *b, const Mounts *mounts,
                         Error *out);
