#include "sim/vehicles.h"

#include "sim/pilots.h"

static bool parse_game(Line *line, void *context) {
    return line_choice(line, "game", NAMES(GAME_NAMES), context);
}

bool vehicle_find_game(const Mounts *mounts, const char *vehicle, GameId *out, Error *error) {
    static const Statement STATEMENTS[] = {{"game", parse_game}};
    static const Grammar GRAMMAR = {
        .type = "vehicle", .statements = STATEMENTS, .statement_count = COUNT_OF(STATEMENTS)};
    Arena scratch = {0};
    Content content = {
        .cache = cache_open(mounts, &scratch), .arena = &scratch, .skips_unknown = true};
    int game = USUAL_GAME;
    bool ok = content_parse(&content, &GRAMMAR, vehicle, &game, error);
    *out = (GameId)game;
    arena_free(&scratch);
    return ok;
}

bool vehicles_list(Content *content, GameId game, Names *out, Error *error) {
    Names all = mounts_list(&content->cache->mounts, "vehicle", content->arena);
    const char **names = ARENA_NEW(content->arena, const char *, all.count);
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        GameId own;
        if (!bloom_filter_may_contain(&content->cache->mounts.vehicles, names_at(all, i)))
            continue;
        if (!vehicle_find_game(&content->cache->mounts, names_at(all, i), &own, error))
            return false;
        if (own == game)
            names[count++] = names_at(all, i);
    }
    *out = NAMES_IN(names, count);
    return count <= MAX_VEHICLES || FAIL(error, "%d %s vehicles are mounted; the limit is %d",
                                         count, GAME_NAMES[game], MAX_VEHICLES);
}
