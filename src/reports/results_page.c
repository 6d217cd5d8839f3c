// The score sheet to print. Each pilot's page has limits on its rows, so that it is one sheet of A4
// or Letter. The whole table of kills and the whole log follow on the screen only.
#include "reports/results.h"

#include "game/scenario/scenario.h"
#include "reports/markup.h"
#include "reports/results_figures.h"

extern const Bytes EMBEDDED_RESULTS_CSS;

enum { RANKING_ROWS = 10, RIVAL_ROWS = 9, LOG_ROWS = 20 };

static const char *number(const Results *results, int value) {
    return arena_format(results->arena, "%d", value);
}

static const char *headline(const Results *results) {
    const Defs *defs = results->defs;
    return arena_format(results->arena, "%s · %s · %s · %s", defs->place.title,
                        defs->scenario ? defs->scenario->card.title
                                       : results->game->words->contests[results->sim->rules],
                        results_clock(results, results->sim->tick), results->date);
}

// The fourth column of the ranking.
static int feat(const Results *results, int pilot) {
    return results->game->has_runs ? results_runs(results, pilot).count
                                   : (int)results->sim->pilots[pilot].damage_dealt;
}

// As in "2, runner".
static const char *side(const Results *results, int pilot) {
    const char *role = results_role(results, pilot);
    return arena_format(results->arena, "%d%s%s", results->sim->pilots[pilot].team,
                        role ? ", " : "", role ? role : "");
}

// As in "Thor · Team 2 · Pod Red · Veteran · Advanced controls".
static const char *describe_seat(const Results *results, int index) {
    const Pilot *pilot = &results->sim->pilots[index];
    const char *pod = results_pod(results, index);
    Arena *arena = results->arena;
    return arena_format(arena, "%s%s%s · %s · %s controls", results_vehicle(results, index)->title,
                        pilot->team ? arena_format(arena, " · Team %s", side(results, index)) : "",
                        *pod ? arena_format(arena, " · Pod %s", pod) : "",
                        EXPERIENCE_TITLES[pilot->experience],
                        results->game->words->modes[results_mode(results, index)]);
}

static void write_heading(const Results *results, int index, Writer *page) {
    const Pilot *pilot = &results->sim->pilots[index];
    MARKUP(page,
           "<header><b>PODBAY</b><i>%</i><span>%</span></header>\n<div "
           "class=who><div><h1>%</h1><p>%</p>"
           "</div><p class=place><b>%</b> of %</p><p class=place><b>%</b> points</p></div>\n",
           results_site(results), headline(results), pilot->callsign, describe_seat(results, index),
           number(results, results->ranks[index]), number(results, results->ranked_count),
           number(results, pilot->score));
}

static void write_ranking(const Results *results, int own, Writer *page) {
    TeamScore teams[MAX_TEAMS];
    int team_count = ranking_teams(results->sim, teams);
    int rows = int_min(results->ranked_count, RANKING_ROWS - team_count);
    MARKUP(page,
           "<h2>Ranking<b>%</b></h2><table "
           "class=ranking><tr><th><th>Pilot<th>Vehicle<th>Kills<th>%<th>%"
           "<th>Score\n",
           outcome_verdict(results->outcome).text, results->game->words->deaths,
           results->game->words->feat);
    for (int i = 0; i < team_count; i++)
        MARKUP(page, "<tr class=team><td><td>Team %<td>%<td><td><td><td>%\n",
               number(results, teams[i].team),
               teams[i].team == outcome_winner(results->outcome).team ? "wins" : "",
               number(results, teams[i].score));
    for (int row = 0; row < rows; row++) {
        int index = row == rows - 1 && results->ranks[own] > rows ? own : results->order[row];
        const Pilot *pilot = &results->sim->pilots[index];
        MARKUP(page, "<tr class=\"%\"><td>%<td>%<small>%%</small><td>%<td>%<td>%<td>%<td>%\n",
               index == own ? "own" : "", number(results, results->ranks[index]), pilot->callsign,
               pilot->team ? arena_format(results->arena, " team %s", side(results, index)) : "",
               results_is_bot(results, index) ? " bot" : (pilot->is_present ? "" : " left"),
               results_vehicle(results, index)->title, number(results, pilot->kills),
               number(results, pilot->deaths), number(results, feat(results, index)),
               number(results, pilot->score));
    }
    write_text(page, "</table>\n");
}

// Those with whom the most kills were traded.
static void write_rivals(const Results *results, int own, Writer *page) {
    const PilotRecord *records = results->chronicle->records;
    bool is_listed[MAX_PILOTS] = {0};
    write_text(page, "<h2>Who killed whom</h2><table class=rivals><tr><th>Rival<th>You killed"
                     "<th>Killed you\n");
    for (int row = 0; row < RIVAL_ROWS; row++) {
        int rival = NONE;
        int64_t most = 0;
        for (int i = 0; i < results->sim->pilot_count; i++) {
            int64_t traded = (int64_t)records[own].kills[i] + records[i].kills[own];
            if (!is_listed[i] && traded > most) {
                rival = i;
                most = traded;
            }
        }
        if (rival == NONE) {
            write_text(page, row == 0 ? "<tr><td>No one<td><td>" : "");
            break;
        }
        is_listed[rival] = true;
        MARKUP(page, "<tr><td>%<td>%<td>%\n", results_callsign(results, rival),
               number(results, records[own].kills[rival]),
               number(results, records[rival].kills[own]));
    }
    write_text(page, "</table>\n");
}

static bool is_about(const Chronicle *chronicle, const ChronicleEntry *entry, int pilot) {
    if (entry->kind == ENTRY_DONE || entry->kind == ENTRY_FAILED || entry->kind == ENTRY_ROUND)
        return true;
    return (entry->pilot == pilot || entry->other == pilot) &&
           !chronicle_former(chronicle, entry, pilot);
}

// Of one pilot, cut to fit the page; or with NONE, all of it.
static void write_log(const Results *results, int own, Writer *page) {
    const Chronicle *chronicle = results->chronicle;
    int count = 0;
    write_text(page, "<h2>Log</h2><ol class=log>\n");
    FOR_EACH(const ChronicleEntry, it, chronicle->entries, chronicle->entry_count)
        if (own == NONE || (is_about(chronicle, it, own) && ++count < LOG_ROWS - 1))
            MARKUP(page, "<li><time>%</time>%\n", results_clock(results, it->tick),
                   results_tell(results, it));
    int left_out = own == NONE ? chronicle->entries_left_out : count - (LOG_ROWS - 2);
    if (left_out > 0)
        MARKUP(page, "<li><time></time>And % more.\n", number(results, left_out));
    MARKUP(page, "<li><time>%</time>%</ol>\n", results_clock(results, results->sim->tick),
           results->outcome.is_unfinished ? "The record breaks off here." : "The mission ended.");
}

static void write_pilot(const Results *results, int pilot, Writer *page) {
    MARKUP(page, "<section class=\"sheet %\">\n",
           results_is_bot(results, pilot) ? "bot" : "person");
    write_heading(results, pilot, page);
    write_ranking(results, pilot, page);
    write_text(page, "<h2>Score over time</h2>\n");
    figure_chart(pilot, page);
    MARKUP(page, "<div class=pair><div><h2>%</h2>\n", results->game->words->figure);
    if (results->game->has_runs)
        figure_runs(results, pilot, page);
    if (results->game->has_damage_zones)
        figure_damage(results, pilot, page);
    write_text(page, "</div><div>\n");
    write_rivals(results, pilot, page);
    write_text(page, "</div></div>\n");
    write_log(results, pilot, page);
    write_text(page, "</section>\n");
}

static void write_all_kills(const Results *results, Writer *page) {
    int count = results->ranked_count;
    write_text(page, "<h2>Who killed whom: each row's kills, by the victim's rank</h2>\n"
                     "<div class=wide><table class=kills><tr><th>");
    for (int column = 0; column < count; column++)
        MARKUP(page, "<th title=\"%\">%", results_callsign(results, results->order[column]),
               number(results, column + 1));
    for (int row = 0; row < count; row++) {
        const PilotRecord *record = &results->chronicle->records[results->order[row]];
        MARKUP(page, "\n<tr><th>% %", number(results, row + 1),
               results_callsign(results, results->order[row]));
        for (int column = 0; column < count; column++) {
            int kills = record->kills[results->order[column]];
            MARKUP(page, "<td>%", kills ? number(results, kills) : "");
        }
    }
    write_text(page, "\n</table></div>\n");
}

static void write_formers(const Results *results, Writer *page) {
    const Chronicle *chronicle = results->chronicle;
    if (chronicle->former_count == 0)
        return;
    write_text(page, "<h2>Left, and gave their places to newcomers</h2><table class=ranking><tr>"
                     "<th><th>Pilot<th>Vehicle<th>Kills<th>Deaths<th>Score\n");
    FOR_EACH(const FormerPilot, it, chronicle->formers, chronicle->former_count)
        MARKUP(page, "<tr><td><td>%<td>%<td>%<td>%<td>%\n", it->callsign,
               results->defs->vehicles[it->vehicle].title, number(results, it->kills),
               number(results, it->deaths), number(results, it->score));
    write_text(page, "</table>\n");
}

void results_write_page(const Results *results, Writer *page) {
    write_page_head(page, arena_format(results->arena, "Podbay: %s", headline(results)),
                    EMBEDDED_RESULTS_CSS);
    bool has_person = false;
    for (int i = 0; i < results->ranked_count; i++)
        has_person |= !results_is_bot(results, results->order[i]);
    MARKUP(page, "<input type=checkbox id=bots%><label for=bots>Include the bots' pages</label>\n",
           has_person ? "" : " checked");
    figure_define_chart(results, page);
    for (int is_bot = 0; is_bot <= 1; is_bot++)
        for (int i = 0; i < results->ranked_count; i++)
            if (results_is_bot(results, results->order[i]) == is_bot)
                write_pilot(results, results->order[i], page);
    write_text(page, "<section class=whole>\n<h1>The whole mission</h1>\n");
    write_all_kills(results, page);
    write_formers(results, page);
    write_log(results, NONE, page);
    write_text(page, "</section>\n</html>\n");
}
