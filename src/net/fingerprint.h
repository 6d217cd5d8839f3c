// net/fingerprint.h: whether two machines would simulate a mission alike, and if not, what differs.
//
// It covers what the simulation reads for that mission: the words of its files, and the triangles
// of its solid models. Comments, layout, colours, gauges, sounds and other maps may differ.
#pragma once

#include "game/plan.h"
#include "net/wire.h"

enum { FINGERPRINT_TYPES = 9 };

// Two sums over the files of each type: of their digests, and of each digest times a hash of its
// name. If just one file differs, the ratio of the differences gives its name away.
typedef struct {
    uint64_t simulation; // Of the world's layout, and the pinned hashes of net/protocol.h.
    GameId game;
    char name[RESOURCE_MAX_NAME]; // Of the map. Empty if there is no mission to compare.
    bool is_of_scenario;          // Then the name is that of a mission's file.
    uint64_t digest;
    uint32_t sums[FINGERPRINT_TYPES], weighted_sums[FINGERPRINT_TYPES];
} Fingerprint;

// One's own fingerprint, with the files that went into it.
typedef struct {
    Fingerprint fingerprint;
    FileDigest *files;
    int file_count;
    Arena arena;
} OwnFingerprint;

// Each replaces what it had. A zeroed one is empty.
void own_fingerprint_take(OwnFingerprint *own_fingerprint, const Defs *defs);
void own_fingerprint_clear(OwnFingerprint *own_fingerprint);

// Loads the mission for this alone. If that fails, it is of no mission.
bool own_fingerprint_load(OwnFingerprint *own_fingerprint, const Mounts *mounts, const Plan *plan,
                          Error *error);

// As much of the plan as it tells: what to load, but for the light.
Plan fingerprint_plan(const Fingerprint *fingerprint);

// Whether two plans have the same game, and the same map or mission's file.
bool plans_load_alike(const Plan *a, const Plan *b);

void wire_fingerprint(Wire *wire, Fingerprint *fingerprint);

typedef enum {
    FINGERPRINTS_AGREE, // Or they are of different missions, and so cannot disagree.
    FINGERPRINTS_DIFFER,
    FINGERPRINTS_DIFFER_ELSEWHERE, // In no one file that this end has. The other may know more.
} FingerprintMatch;

// Says how, if they differ.
FingerprintMatch own_fingerprint_compare(const OwnFingerprint *own, const Fingerprint *other,
                                         Error *out);
