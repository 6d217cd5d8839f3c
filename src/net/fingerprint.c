#include "net/fingerprint.h"

#include <string.h>

#include "base/str.h"
#include "game/chronicle.h"
#include "game/scenario/scenario.h"
#include "net/protocol.h"

// What names other files comes before them. A course counts as a map.
static const char *const TYPES[FINGERPRINT_TYPES] = {
    "map", "mission", "machine", "prop", "model", "vehicle", "weapon", "mapping", "tuning"};

static int type_of(const FileDigest *file) {
    return int_max(names_find(NAMES(TYPES), file->key.type), 0);
}

static uint32_t weight_of(const FileDigest *file) {
    return (uint32_t)(hash_bytes(HASH_START, file->key.name, strlen(file->key.name)) >> 16);
}

void own_fingerprint_clear(OwnFingerprint *own_fingerprint) {
    arena_free(&own_fingerprint->arena);
    *own_fingerprint =
        (OwnFingerprint){.fingerprint.simulation = fields_layout(&CHRONICLE_FIELDS, HASH_START)};
    for (int game = 0; game < GAME_COUNT; game++)
        own_fingerprint->fingerprint.simulation =
            fields_layout(game_of((GameId)game)->world_fields,
                          own_fingerprint->fingerprint.simulation ^ PINNED_HASHES[game]);
}

// A file that many include counts once, so that one vehicle more changes one term.
void own_fingerprint_take(OwnFingerprint *own_fingerprint, const Defs *defs) {
    Fingerprint *fingerprint = &own_fingerprint->fingerprint;
    Arena *arena = &own_fingerprint->arena;
    own_fingerprint_clear(own_fingerprint);
    fingerprint->game = defs->game;
    fingerprint->digest = defs->digest;
    fingerprint->is_of_scenario = defs->scenario != NULL;
    str_copy(fingerprint->name, sizeof fingerprint->name,
             defs->scenario ? defs->scenario->card.name : defs->place.name);
    KeyTable counted = {.arena = arena};
    FOR_EACH(const FileDigest, file, defs->files, defs->file_count) {
        Key copy = {.type = file->key.type, .name = file->key.name, .variation = file->digest};
        if (keys_claim(&counted, copy, own_fingerprint->file_count) != own_fingerprint->file_count)
            continue;
        *ARENA_PUSH(arena, own_fingerprint->files, own_fingerprint->file_count) = *file;
        uint32_t term = (uint32_t)(file->digest ^ file->digest >> 32) + weight_of(file);
        fingerprint->sums[type_of(file)] += term;
        fingerprint->weighted_sums[type_of(file)] += term * weight_of(file);
    }
}

bool own_fingerprint_load(OwnFingerprint *own_fingerprint, const Mounts *mounts, const Plan *plan,
                          Error *error) {
    Arena scratch = {0};
    Defs *defs = ARENA_NEW(&scratch, Defs, 1);
    bool ok = defs_load(mounts, plan->map, &plan->setup, &scratch, defs, error);
    if (ok)
        own_fingerprint_take(own_fingerprint, defs);
    else
        own_fingerprint_clear(own_fingerprint);
    arena_free(&scratch);
    return ok;
}

Plan fingerprint_plan(const Fingerprint *fingerprint) {
    Plan plan = {.setup = {.game = fingerprint->game}};
    str_copy(fingerprint->is_of_scenario ? plan.setup.mission : plan.map, RESOURCE_MAX_NAME,
             fingerprint->name);
    return plan;
}

bool plans_load_alike(const Plan *a, const Plan *b) {
    return *plan_name(a) && a->setup.game == b->setup.game &&
           plan_has_scenario(a) == plan_has_scenario(b) && str_same(plan_name(a), plan_name(b));
}

void wire_fingerprint(Wire *wire, Fingerprint *fingerprint) {
    fingerprint->simulation = wire_u64(wire, fingerprint->simulation);
    fingerprint->game = (GameId)wire_int(wire, (int)fingerprint->game, 0, GAME_COUNT - 1);
    wire_text(wire, fingerprint->name, sizeof fingerprint->name);
    fingerprint->is_of_scenario = wire_flag(wire, fingerprint->is_of_scenario);
    fingerprint->digest = wire_u64(wire, fingerprint->digest);
    for (int i = 0; i < FINGERPRINT_TYPES; i++) {
        fingerprint->sums[i] = wire_bits(wire, fingerprint->sums[i], 32);
        fingerprint->weighted_sums[i] = wire_bits(wire, fingerprint->weighted_sums[i], 32);
    }
}

static const FileDigest *find_culprit(const OwnFingerprint *own, const Fingerprint *other,
                                      int type) {
    uint32_t gap = own->fingerprint.sums[type] - other->sums[type];
    uint32_t weighted_gap = own->fingerprint.weighted_sums[type] - other->weighted_sums[type];
    FOR_EACH(const FileDigest, file, own->files, own->file_count)
        if (type_of(file) == type && gap * weight_of(file) == weighted_gap)
            return file;
    return NULL;
}

FingerprintMatch own_fingerprint_compare(const OwnFingerprint *own, const Fingerprint *other,
                                         Error *out) {
    const Fingerprint *fingerprint = &own->fingerprint;
    if (fingerprint->simulation != other->simulation) {
        error_set(out, "the host runs another version of Podbay's simulation");
        return FINGERPRINTS_DIFFER;
    }
    Plan own_plan = fingerprint_plan(fingerprint);
    Plan other_plan = fingerprint_plan(other);
    if (!plans_load_alike(&own_plan, &other_plan) || fingerprint->digest == other->digest)
        return FINGERPRINTS_AGREE;
    int type = 0;
    while (type < FINGERPRINT_TYPES && fingerprint->sums[type] == other->sums[type])
        type++;
    const FileDigest *culprit = type < FINGERPRINT_TYPES ? find_culprit(own, other, type) : NULL;
    Arena scratch = {0};
    const char *where = "the order of its mods";
    if (culprit)
        where = arena_format(&scratch, "the %s %s", culprit->key.type,
                             file_stem(culprit->key.name, &scratch));
    else if (type < FINGERPRINT_TYPES)
        where = arena_format(&scratch, "more than one %s", TYPES[type]);
    error_set(out, "the content differs from the host's, in %s; mount the same mods", where);
    arena_free(&scratch);
    return culprit ? FINGERPRINTS_DIFFER : FINGERPRINTS_DIFFER_ELSEWHERE;
}
