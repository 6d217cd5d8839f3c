// A league for a terminal, a program, a printer and a spreadsheet.
#include "reports/league.h"

#include <inttypes.h>
#include <string.h>

#include "base/str.h"
#include "game/games.h"
#include "reports/json.h"
#include "reports/markup.h"

extern const Bytes EMBEDDED_LEAGUE_CSS;

// The figures of a row, in the order of every form.
enum { COLUMNS = 8 };
static const char *const KEYS[COLUMNS] = {"rank",  "rating", "missions", "wins",
                                          "kills", "deaths", "score",    "best_score"};
static const char *const HEADINGS[COLUMNS] = {"Rank",  "Rating", "Missions", "Wins",
                                              "Kills", "Deaths", "Score",    "Best"};

static const char *figure(const LeagueRow *row, int column, Arena *arena) {
    const int64_t figures[COLUMNS] = {
        row->rank,  league_row_rating(row), row->missions, row->wins, row->kills, row->deaths,
        row->score, row->best_score};
    return arena_format(arena, "%" PRId64, figures[column]);
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

// As in "Mech combat: 12 missions from 2027-01-01".
static const char *heading(const League *league, int game, Arena *arena) {
    const LeagueFilter *filter = &league->filter;
    int missions = league->divisions[game].missions;
    return arena_format(arena, "%s: %d mission%s%s%s%s%s", game_of((GameId)game)->words->title,
                        missions, plural(missions), filter->from ? " from " : "",
                        filter->from ? filter->from : "", filter->to ? " to " : "",
                        filter->to ? filter->to : "");
}

// What there is to say under the tables; it may be empty.
static const char *footnote(const League *league, Arena *arena) {
    char text[200] = "";
    if (league->divisions[GAME_MECH].count + league->divisions[GAME_VTV].count == 0)
        str_append(text, sizeof text, "No one has finished a mission. ");
    if (league->unfinished > 0)
        str_append(text, sizeof text, "Left out: %d unfinished mission%s. ", league->unfinished,
                   plural(league->unfinished));
    if (league->copies > 0)
        str_append(text, sizeof text, "Left out: %d further sheet%s of the same missions. ",
                   league->copies, plural(league->copies));
    return arena_text(arena, text, strlen(text) - (*text != '\0'));
}

// The callsign comes last, as there is no telling how wide a terminal will draw it.
void league_write_text(const League *league, Writer *out) {
    static const int WIDTHS[COLUMNS] = {4, 7, 9, 6, 7, 7, 10, 8};
    Arena *arena = out->arena;
    for (int game = 0; game < GAME_COUNT; game++) {
        const Division *division = &league->divisions[game];
        if (division->count == 0)
            continue;
        write_text(out, arena_format(arena, "%s%s\n", out->size ? "\n" : "",
                                     heading(league, game, arena)));
        for (int column = 0; column < COLUMNS; column++)
            write_text(out, arena_format(arena, "%*s ", WIDTHS[column], HEADINGS[column]));
        write_text(out, " Callsign\n");
        FOR_EACH(const LeagueRow, row, division->rows, division->count) {
            for (int column = 0; column < COLUMNS; column++)
                write_text(out,
                           arena_format(arena, "%*s ", WIDTHS[column], figure(row, column, arena)));
            write_text(out, arena_format(arena, " %s\n", row->callsign));
        }
    }
    const char *note = footnote(league, arena);
    if (*note)
        write_text(out, arena_format(arena, "%s%s\n", out->size ? "\n" : "", note));
}

void league_write_json(const League *league, Writer *out) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "format", "podbay-league");
    json_add_int(json, "version", 1);
    json_add_text(json, "from", league->filter.from);
    json_add_text(json, "to", league->filter.to);
    json_add_int(json, "unfinished", league->unfinished);
    json_add_int(json, "copies", league->copies);
    cJSON *games = cJSON_AddObjectToObject(json, "games");
    for (int game = 0; game < GAME_COUNT; game++) {
        if (league->filter.game != NONE && league->filter.game != game)
            continue;
        const Division *division = &league->divisions[game];
        cJSON *table = cJSON_AddObjectToObject(games, GAME_NAMES[game]);
        json_add_int(table, "missions", division->missions);
        cJSON *rows = cJSON_AddArrayToObject(table, "standings");
        FOR_EACH(const LeagueRow, row, division->rows, division->count) {
            cJSON *item = json_add_item(rows);
            json_add_text(item, "callsign", row->callsign);
            for (int column = 0; column < COLUMNS; column++)
                cJSON_AddRawToObject(item, KEYS[column], figure(row, column, out->arena));
            json_add_text(item, "last_flown", row->last_flown);
        }
    }
    write_text(out, json_finish(json, out->arena));
    write_text(out, "\n");
}

void league_write_page(const League *league, Writer *out) {
    Arena *arena = out->arena;
    write_page_head(out, "Podbay: the league", EMBEDDED_LEAGUE_CSS);
    write_text(out, "<h1>The league</h1>\n");
    for (int game = 0; game < GAME_COUNT; game++) {
        const Division *division = &league->divisions[game];
        if (division->count == 0)
            continue;
        MARKUP(out, "<h2>%</h2>\n<div><table><thead><tr><th><th>Pilot",
               heading(league, game, arena));
        for (int column = 1; column < COLUMNS; column++)
            MARKUP(out, "<th>%", HEADINGS[column]);
        write_text(out, "<tbody>\n");
        FOR_EACH(const LeagueRow, row, division->rows, division->count) {
            MARKUP(out, "<tr><td>%<td><bdi>%</bdi>", figure(row, 0, arena), row->callsign);
            for (int column = 1; column < COLUMNS; column++)
                MARKUP(out, "<td>%", figure(row, column, arena));
            write_text(out, "\n");
        }
        write_text(out, "</table></div>\n");
    }
    MARKUP(out, "<p>%</p>\n</html>\n", footnote(league, arena));
}

// A spreadsheet may take a cell for a formula, a number or a date unless it begins with a letter.
// These ranges are the alphabets: the signs that pass for = + - and @ lie outside them.
static bool begins_with_a_letter(const char *text) {
    uint32_t first = utf8_next(&text);
    uint32_t lower = first | 0x20;
    return (lower >= 'a' && lower <= 'z') || (first >= 0xC0 && first < 0x2000) ||
           (first >= 0x3040 && first < 0xD800);
}

// Any other gets the apostrophe by which a spreadsheet marks text.
static void write_cell(Writer *out, const char *text) {
    write_text(out, begins_with_a_letter(text) ? "\"" : "\"'");
    for (; *text; text++) {
        write_text(out, *text == '"' ? "\"" : "");
        write_bytes(out, text, 1);
    }
    write_text(out, "\"");
}

// The callsign comes first, so that its quotes hold even where columns are split at semicolons.
void league_write_csv(const League *league, Writer *out) {
    Arena *arena = out->arena;
    write_text(out, "\xEF\xBB\xBF"); // Without a BOM, Excel does not take it for UTF-8.
    write_text(out, "callsign,game");
    for (int column = 0; column < COLUMNS; column++)
        write_text(out, arena_format(arena, ",%s", KEYS[column]));
    write_text(out, ",last_flown\r\n");
    for (int game = 0; game < GAME_COUNT; game++) {
        FOR_EACH(const LeagueRow, row, league->divisions[game].rows,
                 league->divisions[game].count) {
            write_cell(out, row->callsign);
            write_text(out, arena_format(arena, ",%s", GAME_NAMES[game]));
            for (int column = 0; column < COLUMNS; column++)
                write_text(out, arena_format(arena, ",%s", figure(row, column, arena)));
            write_text(out, arena_format(arena, ",%.*s\r\n", DAY_LENGTH, row->last_flown));
        }
    }
}
