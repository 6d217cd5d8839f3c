#include "game/scenario/card.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "game/games.h"

#define USUAL_TIME_S 1200.0f
enum { LAST_NUMBER = 999 };

const char *const SERIES_NAMES[] = {"lesson", "campaign"};

typedef struct {
    Content *content;
    ScenarioCard *card;
} Loader;

static bool parse_title(Line *line, void *context) {
    Loader *loader = context;
    ScenarioCard *card = loader->card;
    return content_title(loader->content, line, &card->title, &card->about) &&
           line_check_printable(line, card->title) && line_check_printable(line, card->about);
}

static bool parse_game(Line *line, void *context) {
    ScenarioCard *card = ((Loader *)context)->card;
    int game = GAME_MECH;
    bool ok = line_choice(line, "game", NAMES(GAME_NAMES), &game);
    card->game = (GameId)game;
    return ok &&
           (!card->map || game == GAME_MECH || LINE_FAIL(line, "'game' must come before 'map'"));
}

static bool parse_map(Line *line, void *context) {
    Loader *loader = context;
    const char *type = game_of(loader->card->game)->map_type;
    return content_reference(loader->content, line, type, &loader->card->map);
}

static bool parse_light(Line *line, void *context) {
    return line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &((Loader *)context)->card->light);
}

static bool parse_series(Line *line, void *context) {
    ScenarioCard *card = ((Loader *)context)->card;
    card->series = names_find(NAMES(SERIES_NAMES), line->words[0]);
    card->number = 0;
    return !line_more(line) || line_int(line, "number", 1, LAST_NUMBER, &card->number);
}

static bool parse_time(Line *line, void *context) {
    return line_real(line, "time limit", 1, MAX_MISSION_S, &((Loader *)context)->card->time_s);
}

static bool parse_par(Line *line, void *context) {
    return line_real(line, "par time", 1, MAX_MISSION_S, &((Loader *)context)->card->par_s);
}

static bool finish(void *context, Error *error) {
    return ((Loader *)context)->card->map || FAIL(error, "a mission needs a 'map' line");
}

static const Statement STATEMENTS[] = {{"title", parse_title},   {"game", parse_game},
                                       {"map", parse_map},       {"light", parse_light},
                                       {"lesson", parse_series}, {"campaign", parse_series},
                                       {"time", parse_time},     {"par", parse_par}};

Names scenario_card_keywords(void) {
    return NAMES_OF(STATEMENTS);
}

bool scenario_card_load(Content *content, const char *name, ScenarioCard *out, Error *error) {
    static const Grammar GRAMMAR = {.type = "mission",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    Content skimming = {.cache = content->cache, .arena = content->arena, .skips_unknown = true};
    name = arena_fold(content->arena, name);
    *out = (ScenarioCard){.name = name,
                          .title = name,
                          .about = "",
                          .game = GAME_MECH,
                          .series = SERIES_CAMPAIGN,
                          .time_s = USUAL_TIME_S};
    return content_parse(&skimming, &GRAMMAR, name, &(Loader){.content = &skimming, .card = out},
                         error);
}

static int place_of(const ScenarioCard *card) {
    int shelf = card->series * GAME_COUNT + (int)card->game;
    return shelf * 2 * LAST_NUMBER + (card->number ? card->number : LAST_NUMBER + 1);
}

static int compare_cards(const void *a, const void *b) {
    int lead = place_of(a) - place_of(b);
    return lead ? lead : strcmp(((const ScenarioCard *)a)->name, ((const ScenarioCard *)b)->name);
}

bool scenario_cards_list(const Mounts *mounts, Arena *arena, ScenarioCards *out, Error *error) {
    Content content = {.cache = cache_open(mounts, arena), .arena = arena};
    Names names = mounts_list(mounts, "mission", arena);
    *out = (ScenarioCards){.items = ARENA_NEW(arena, ScenarioCard, names.count)};
    for (; out->count < names.count; out->count++)
        if (!scenario_card_load(&content, names_at(names, out->count), &out->items[out->count],
                                error))
            return false;
    qsort(out->items, (size_t)out->count, sizeof *out->items, compare_cards);
    return true;
}
