#include "net/fingerprint.h"

#include <string.h>

#include "base/str.h"
#include "game/chronicle.h"
#include "game/games.h"
#include "net/protocol.h"

// What names other files comes before them. A course counts as a map.
static const char *const TYPES[FINGERPRINT_TYPES] = {"map",    "prop",    "model", "vehicle",
                                                     "weapon", "mapping", "tuning"};

static int type_of(const FileDigest *file) {
    return int_max(names_find(NAMES(TYPES), file->key.type), 0);
}

static uint32_t weight_of(const FileDigest *file) {
    return (uint32_t)(hash_bytes(HASH_START, file->key.name, strlen(file->key.name)) >> 16);
}

void inventory_clear(Inventory *inventory) {
    arena_free(&inventory->arena);
    *inventory = (Inventory){.print.simulation = fields_layout(&CHRONICLE_FIELDS, HASH_START)};
    for (int game = 0; game < GAME_COUNT; game++)
        inventory->print.simulation = fields_layout(
            game_of((GameId)game)->world_fields, inventory->print.simulation ^ PINNED_HASHES[game]);
}

// A file that many include counts once, so that one vehicle more changes one term.
void inventory_take(Inventory *inventory, const Defs *defs) {
    Fingerprint *print = &inventory->print;
    Arena *arena = &inventory->arena;
    inventory_clear(inventory);
    print->game = defs->game;
    print->digest = defs->digest;
    str_copy(print->map, sizeof print->map, defs->place.name);
    KeyTable counted = {.arena = arena};
    FOR_EACH(const FileDigest, file, defs->files, defs->file_count) {
        Key copy = {file->key.type, file->key.name, file->digest};
        if (keys_claim(&counted, copy, inventory->file_count) != inventory->file_count)
            continue;
        *ARENA_PUSH(arena, inventory->files, inventory->file_count) = *file;
        uint32_t term = (uint32_t)(file->digest ^ file->digest >> 32) + weight_of(file);
        print->sums[type_of(file)] += term;
        print->weighted_sums[type_of(file)] += term * weight_of(file);
    }
}

bool inventory_load(Inventory *inventory, const Mounts *mounts, GameId game, const char *map,
                    Daylight light, Error *error) {
    Arena scratch = {0};
    Defs *defs = ARENA_NEW(&scratch, Defs, 1);
    bool ok = defs_load(mounts, game, map, light, &scratch, defs, error);
    if (ok)
        inventory_take(inventory, defs);
    else
        inventory_clear(inventory);
    arena_free(&scratch);
    return ok;
}

bool fingerprint_is_of(const Fingerprint *print, GameId game, const char *map) {
    return *map && print->game == game && str_same(print->map, map);
}

void wire_fingerprint(Wire *wire, Fingerprint *print) {
    print->simulation = wire_u64(wire, print->simulation);
    print->game = (GameId)wire_int(wire, (int)print->game, 0, GAME_COUNT - 1);
    wire_text(wire, print->map, sizeof print->map);
    print->digest = wire_u64(wire, print->digest);
    for (int i = 0; i < FINGERPRINT_TYPES; i++) {
        print->sums[i] = wire_bits(wire, print->sums[i], 32);
        print->weighted_sums[i] = wire_bits(wire, print->weighted_sums[i], 32);
    }
}

static const FileDigest *find_culprit(const Inventory *own, const Fingerprint *other, int type) {
    uint32_t gap = own->print.sums[type] - other->sums[type];
    uint32_t weighted_gap = own->print.weighted_sums[type] - other->weighted_sums[type];
    FOR_EACH(const FileDigest, file, own->files, own->file_count)
        if (type_of(file) == type && gap * weight_of(file) == weighted_gap)
            return file;
    return NULL;
}

PrintVerdict inventory_compare(const Inventory *own, const Fingerprint *other, Error *out) {
    const Fingerprint *print = &own->print;
    if (print->simulation != other->simulation) {
        error_set(out, "the host runs another version of Podbay's simulation");
        return PRINTS_DIFFER;
    }
    if (!fingerprint_is_of(print, other->game, other->map) || print->digest == other->digest)
        return PRINTS_AGREE;
    int type = 0;
    while (type < FINGERPRINT_TYPES && print->sums[type] == other->sums[type])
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
    return culprit ? PRINTS_DIFFER : PRINTS_DIFFER_ELSEWHERE;
}
