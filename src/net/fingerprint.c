#include "net/fingerprint.h"

#include <string.h>

#include "game/chronicle.h"
#include "game/games.h"
#include "net/protocol.h"

static const char *const TYPES[FINGERPRINT_TYPES] = {"vehicle", "weapon", "mapping", "map",
                                                     "course",  "tuning", "prop"};

static uint64_t hash_name(const char *name) {
    return hash_bytes(HASH_START, name, strlen(name));
}

// One that is broken still has a digest, of the words before the fault.
static uint64_t digest_of(const Mounts *mounts, const char *type, const char *name) {
    Arena scratch = {0};
    Error unused;
    Content content = {store_open(mounts, &scratch), &scratch, hash_name(name),
                       .skips_unknown = true};
    content_parse(&content, &(Grammar){.type = type}, name, NULL, &unused);
    arena_free(&scratch);
    return content.digest;
}

Fingerprint fingerprint_take(const Mounts *mounts) {
    Arena scratch = {0};
    Fingerprint print = {.simulation = fields_layout(&CHRONICLE_FIELDS, HASH_START)};
    for (int game = 0; game < GAME_COUNT; game++)
        print.simulation = fields_layout(game_of((GameId)game)->world_fields,
                                         print.simulation ^ PINNED_HASHES[game]);
    for (int type = 0; type < FINGERPRINT_TYPES; type++) {
        Names names = mounts_list(mounts, TYPES[type], &scratch);
        for (int i = 0; i < names.count; i++) {
            uint64_t digest = digest_of(mounts, TYPES[type], names_at(names, i));
            print.sums[type] += digest;
            print.weighted_sums[type] += digest * hash_name(names_at(names, i));
        }
    }
    arena_free(&scratch);
    return print;
}

void wire_fingerprint(Wire *wire, Fingerprint *print) {
    print->simulation = wire_u64(wire, print->simulation);
    for (int i = 0; i < FINGERPRINT_TYPES; i++) {
        print->sums[i] = wire_u64(wire, print->sums[i]);
        print->weighted_sums[i] = wire_u64(wire, print->weighted_sums[i]);
    }
}

bool fingerprint_equals(const Fingerprint *a, const Fingerprint *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

bool fingerprint_explain(const Fingerprint *a, const Fingerprint *b, const Mounts *mounts,
                         Error *out) {
    if (a->simulation != b->simulation)
        return FAIL(out, "the host runs another version of Podbay's simulation");
    int type = 0;
    while (type < FINGERPRINT_TYPES - 1 && a->sums[type] == b->sums[type])
        type++;
    Arena scratch = {0};
    Names names = mounts_list(mounts, TYPES[type], &scratch);
    const char *culprit = NULL;
    for (int i = 0; i < names.count; i++)
        if ((a->sums[type] - b->sums[type]) * hash_name(names_at(names, i)) ==
            a->weighted_sums[type] - b->weighted_sums[type])
            culprit = names_at(names, i);
    error_set(out, "the content differs from the host's, in %s%s%s%s; mount the same mods",
              culprit ? "the " : "more than one ", TYPES[type], culprit ? " " : "",
              culprit ? culprit : "");
    arena_free(&scratch);
    return culprit;
}
