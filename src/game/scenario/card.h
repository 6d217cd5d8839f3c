// game/scenario/card.h: what menus and lists know of a mission's file, without loading its map.
#pragma once

#include "sim/pilots.h"

typedef enum { SERIES_LESSON, SERIES_CAMPAIGN, SERIES_COUNT } Series;
extern const char *const SERIES_NAMES[SERIES_COUNT];

typedef struct {
    const char *name; // Of its resource.
    const char *title, *about;
    GameId game;
    const char *map;
    int light; // Daylight
    int series;
    int number;   // Its place in the series, from 1; or 0 for one that stands alone.
    float time_s; // After which it is lost.
    float par_s;  // For the best medal; 0 is any time.
} ScenarioCard;

bool scenario_card_load(Content *content, const char *name, ScenarioCard *out, Error *error);

// The first words of the lines that it reads, which the rest of the loader passes over.
Names scenario_card_keywords(void);

typedef struct {
    ScenarioCard *items;
    int count;
} ScenarioCards;

// All that are mounted: each game's lessons and then the campaign, each in its order.
bool scenario_cards_list(const Mounts *mounts, Arena *arena, ScenarioCards *out, Error *error);
