#include "reports/league.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/pilots.h"

#define FIRST_RATING 1500.0
#define MOST_GAIN 32.0 // In one mission.
#define TENFOLD 400.0  // One who is so far ahead is expected to win ten times for each loss.

bool league_filter_check(const LeagueFilter *filter, Error *error) {
    const char *const days[] = {filter->from, filter->to};
    for (int i = 0; i < COUNT_OF(days); i++)
        if (days[i] && (!date_has_day(days[i]) || days[i][DAY_LENGTH]))
            return FAIL(error, "a day is written as 2027-01-31, not '%.40s'", days[i]);
    return !filter->from || !filter->to || strcmp(filter->from, filter->to) <= 0 ||
           FAIL(error, "the first day, %s, is after the last, %s", filter->from, filter->to);
}

int league_row_rating(const LeagueRow *row) {
    return (int)round(row->rating);
}

static bool is_wanted(const LeagueFilter *filter, const Summary *sheet) {
    return (filter->game == NONE || filter->game == (int)sheet->game) &&
           (!filter->from || strncmp(sheet->date, filter->from, DAY_LENGTH) >= 0) &&
           (!filter->to || strncmp(sheet->date, filter->to, DAY_LENGTH) <= 0);
}

// Gives each different key a number, from 0 on.
typedef struct {
    struct Slot {
        uint64_t key;
        int number; // Plus 1; 0 is free.
    } * slots;
    size_t capacity;
    int count;
} Numbering;

static Numbering numbering_for(size_t most_keys, Arena *arena) {
    size_t capacity = 2 * most_keys + 1;
    return (Numbering){.slots = ARENA_NEW(arena, struct Slot, capacity), .capacity = capacity};
}

static int number_of(Numbering *numbering, uint64_t key) {
    size_t at = (size_t)(key % numbering->capacity);
    while (numbering->slots[at].number != 0 && numbering->slots[at].key != key)
        at = (at + 1) % numbering->capacity;
    if (numbering->slots[at].number == 0)
        numbering->slots[at] = (struct Slot){.key = key, .number = ++numbering->count};
    return numbering->slots[at].number - 1;
}

// One person in one mission.
typedef struct {
    const Entrant *entrant;
    int row;
    double strength;
} Rival;

// 1 if the first did better, 0.5 in a draw. A race can be won by a fraction of a point.
static double result_between(const Summary *sheet, const Entrant *a, const Entrant *b) {
    int own = sheet->has_teams ? a->team_score : a->score;
    int other = sheet->has_teams ? b->team_score : b->score;
    return own == other ? 0.5 + 0.5 * (a->has_won - b->has_won) : own > other;
}

// Elo's system, with each pair of opponents as one game. What one gains, another loses.
static void rate(const Summary *sheet, const Rival *rivals, int count, LeagueRow *rows) {
    for (int a = 0; a < count && !sheet->is_shared; a++) {
        for (int b = a + 1; b < count; b++) {
            if (sheet->has_teams && rivals[a].entrant->team == rivals[b].entrant->team)
                continue;
            double expected = rivals[a].strength / (rivals[a].strength + rivals[b].strength);
            double result = result_between(sheet, rivals[a].entrant, rivals[b].entrant);
            double gain = MOST_GAIN / (count - 1) * (result - expected);
            rows[rivals[a].row].rating += gain;
            rows[rivals[b].row].rating -= gain;
        }
    }
}

static void add_flight(LeagueRow *row, const Entrant *person, const char *date) {
    row->callsign = person->callsign;
    row->last_flown = date;
    row->best_score = row->missions == 0 ? person->score : int_max(row->best_score, person->score);
    row->missions++;
    row->wins += person->has_won;
    row->kills += person->kills;
    row->deaths += person->deaths;
    row->score += person->score;
}

static void add_sheet(Division *division, Numbering *people, const Summary *sheet, Arena *arena) {
    Rival rivals[MAX_PILOTS];
    int count = 0;
    FOR_EACH(const Entrant, person, sheet->people, sheet->person_count) {
        if (person->is_guest)
            continue;
        int row = number_of(people, hash_bytes(HASH_START, person->folded, strlen(person->folded)));
        if (row >= division->count || !division->rows)
            ARENA_PUSH(arena, division->rows, division->count)->rating = FIRST_RATING;
        add_flight(&division->rows[row], person, sheet->date);
        rivals[count++] = (Rival){.entrant = person,
                                  .row = row,
                                  .strength = pow(10, division->rows[row].rating / TENFOLD)};
    }
    rate(sheet, rivals, count, division->rows);
    division->missions += count > 0;
}

static int compare_standings(const void *a, const void *b) {
    const LeagueRow *first = a;
    const LeagueRow *second = b;
    if (league_row_rating(first) != league_row_rating(second))
        return league_row_rating(second) - league_row_rating(first);
    if (first->wins != second->wins)
        return second->wins - first->wins;
    if (first->score != second->score)
        return first->score < second->score ? 1 : -1;
    return strcmp(first->callsign, second->callsign);
}

static void put_in_order(Division *division) {
    LeagueRow *rows = division->rows;
    if (division->count > 0)
        qsort(rows, (size_t)division->count, sizeof *rows, compare_standings);
    for (int i = 0; i < division->count; i++)
        rows[i].rank = i > 0 && league_row_rating(&rows[i]) == league_row_rating(&rows[i - 1])
                           ? rows[i - 1].rank
                           : i + 1;
}

League league_total(const Ledger *ledger, LeagueFilter filter, Arena *arena) {
    League league = {.filter = filter};
    Arena scratch = {0};
    Sheets sheets = ledger_sheets(ledger, &scratch);
    size_t flights[GAME_COUNT] = {0};
    for (int i = 0; i < sheets.count; i++)
        flights[sheets.items[i]->summary.game] += (size_t)sheets.items[i]->summary.person_count;
    Numbering missions = numbering_for((size_t)sheets.count, &scratch);
    Numbering people[GAME_COUNT];
    for (int game = 0; game < GAME_COUNT; game++)
        people[game] = numbering_for(flights[game], &scratch);
    for (int i = 0; i < sheets.count; i++) {
        const Summary *sheet = &sheets.items[i]->summary;
        int known = missions.count;
        if (!is_wanted(&filter, sheet))
            continue;
        if (!sheet->is_finished)
            league.unfinished++;
        else if (number_of(&missions, sheet->identity) < known)
            league.copies++;
        else
            add_sheet(&league.divisions[sheet->game], &people[sheet->game], sheet, arena);
    }
    FOR_EACH(Division, division, league.divisions, GAME_COUNT)
        put_in_order(division);
    arena_free(&scratch);
    return league;
}
