// reports/league.h: score sheets totalled into standings, with a rating. See docs/league.md.
#pragma once

#include "base/bytes.h"
#include "reports/ledger.h"

typedef struct {
    int game;              // Or NONE, for both.
    const char *from, *to; // Days, which both count; or NULL.
} LeagueFilter;

// Says what is wrong with its days.
bool league_filter_check(const LeagueFilter *filter, Error *error);

typedef struct {
    const char *callsign; // As it was last spelt.
    const char *last_flown;
    int rank; // Equal ratings share one.
    double rating;
    int missions, wins, best_score;
    int64_t kills, deaths, score;
} LeagueRow;

typedef struct {
    LeagueRow *rows; // Best first.
    int count;
    int missions;
} Division;

// Its text is the ledger's.
typedef struct {
    LeagueFilter filter;
    Division divisions[GAME_COUNT];
    int unfinished, copies; // Sheets that were left out.
} League;

// The ledger must have been taken.
League league_total(const Ledger *ledger, LeagueFilter filter, Arena *arena);

int league_row_rating(const LeagueRow *row); // As it is shown.

void league_write_text(const League *league, Writer *out);
void league_write_json(const League *league, Writer *out);
void league_write_page(const League *league, Writer *out);
void league_write_csv(const League *league, Writer *out);
