#include "app/window/scorekeeper.h"

void scorekeeper_open(Scorekeeper *keeper, const char *folder, Notice *notice) {
    char path[OS_MAX_PATH];
    Error news;
    if (!archive_open(&keeper->archive, folder, &news))
        notice_tell(notice, &news);
    while (archive_recover(&keeper->archive, path)) {
        error_set(&news, "Recovered the score sheet of an unfinished mission: %s", path);
        notice_tell(notice, &news);
    }
}

void scorekeeper_draft(Scorekeeper *keeper, Outcome outcome, Notice *notice) {
    Error error;
    if (!archive_draft(&keeper->archive, outcome, &error))
        notice_tell(notice, &error);
}

static Verdict heading_of(Outcome outcome, bool has_won) {
    bool is_contest = !outcome.is_unfinished && outcome.world->sim.pilot_count > 1;
    if (has_won)
        return (Verdict){.text = "YOU WIN"};
    return is_contest ? outcome_verdict(outcome) : (Verdict){.text = "MISSION OVER"};
}

void scorekeeper_settle(Scorekeeper *keeper, const SessionResult *result, bool saves_sheet,
                        User *user, Notice *notice) {
    Outcome outcome = result->outcome;
    bool has_won = result->pilot != NONE && outcome_is_won_by(outcome, result->pilot);
    Error error;
    keeper->was_cut_short = outcome.is_unfinished;
    keeper->debrief.winner = outcome_winner(outcome);
    keeper->debrief.heading = heading_of(outcome, has_won);
    keeper->debrief.has_won = has_won;
    if (outcome.world->sim.tick == 0)
        return;
    if (saves_sheet && !archive_save(&keeper->archive, outcome, keeper->debrief.sheet, &error))
        notice_tell(notice, &error);
    if (result->pilot == NONE)
        return;
    Flight flight = {.bay_mission = result->bay_mission,
                     .pilot = result->pilot,
                     .kills = outcome.world->sim.pilots[result->pilot].kills,
                     .has_won = has_won};
    if (!user_add_flight(user, flight, &error))
        notice_tell(notice, &error);
}
