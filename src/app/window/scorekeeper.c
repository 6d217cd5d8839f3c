#include "app/window/scorekeeper.h"

#include "base/str.h"
#include "game/scenario/scenario.h"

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
    if (outcome_is_shared(outcome) && outcome_winner(outcome).team)
        return outcome_verdict(outcome);
    if (has_won)
        return (Verdict){.text = "YOU WIN"};
    return is_contest ? outcome_verdict(outcome) : (Verdict){.text = "MISSION OVER"};
}

// A lesson is no part of the record. But a pilot who has passed one in a higher control mode keeps
// that mode, so that what it taught works in the next mission.
static bool count_flight(const SessionResult *result, bool has_won, User *user, Error *error) {
    const Scenario *scenario = result->outcome.defs->scenario;
    const PilotRecord *record = &result->outcome.chronicle->records[result->pilot];
    if (scenario && scenario->card.series == SERIES_LESSON) {
        return user_raise_mode(user, scenario->card.game, has_won ? scenario->members->mode : NONE,
                               error);
    }
    return user_add_flight(user,
                           (Flight){.bay_mission = result->bay_mission,
                                    .pilot = result->pilot,
                                    .kills = result->outcome.world->sim.pilots[result->pilot].kills,
                                    .shots = record->shots,
                                    .hits = record->hits,
                                    .has_won = has_won},
                           error);
}

static void add_to_career(Debrief *debrief, const SessionResult *result, User *user,
                          Notice *notice) {
    const char *rank_before = career_rank(&user->career, user->profile.record.wins).title;
    Feat feat;
    Error error;
    if (feat_of_flight(result->outcome, result->pilot, &feat)) {
        const Feat *best = career_find(&user->career, &feat);
        if (best && feat.score > best->score)
            str_append(debrief->news, sizeof debrief->news, "Your best score here, by %lld. ",
                       (long long)feat.score - best->score);
        if (!user_add_feat(user, &feat, &error))
            notice_tell(notice, &error);
    }
    if (!count_flight(result, debrief->has_won, user, &error))
        notice_tell(notice, &error);
    const char *rank = career_rank(&user->career, user->profile.record.wins).title;
    if (!str_same(rank, rank_before))
        str_append(debrief->news, sizeof debrief->news, "You are promoted to %s.", rank);
}

void scorekeeper_settle(Scorekeeper *keeper, const SessionResult *result, bool saves_sheet,
                        User *user, Notice *notice) {
    Outcome outcome = result->outcome;
    Debrief *debrief = &keeper->debrief;
    bool has_flown = result->pilot != NONE;
    Error error;
    keeper->was_cut_short = outcome.is_unfinished;
    debrief->winner = outcome_winner(outcome);
    debrief->has_won = has_flown && outcome_is_won_by(outcome, result->pilot);
    debrief->heading = heading_of(outcome, debrief->has_won);
    debrief->medal = outcome_medal(outcome);
    debrief->news[0] = '\0';
    debrief->has_review = has_flown;
    if (has_flown)
        debrief->review = review_of(outcome, result->pilot);
    if (outcome.world->sim.tick == 0)
        return;
    if (saves_sheet && !archive_save(&keeper->archive, outcome, debrief->sheet, &error))
        notice_tell(notice, &error);
    if (has_flown)
        add_to_career(debrief, result, user, notice);
}
