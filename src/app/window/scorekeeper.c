#include "app/window/scorekeeper.h"

#include "base/str.h"
#include "game/scenario/scenario.h"
#include "game/vtv/circuit.h"
#include "replay/folder.h"
#include "store/ghosts.h"

void scorekeeper_open(Scorekeeper *keeper, const char *folder, int replay_limit_mb,
                      Notice *notice) {
    char path[OS_MAX_PATH];
    Error news;
    if (!archive_open(&keeper->archive, folder, replay_limit_mb, &news))
        notice_tell(notice, &news);
    while (archive_recover(&keeper->archive, path)) {
        error_set(&news, "%s: %s", archive_recovery_words(path), path);
        notice_tell(notice, &news);
    }
}

void scorekeeper_draft(Scorekeeper *keeper, Outcome outcome, Notice *notice) {
    Error error;
    if (!archive_draft(&keeper->archive, outcome, &error))
        notice_tell(notice, &error);
}

void scorekeeper_record(Scorekeeper *keeper, const Step *step, int pilot, Notice *notice) {
    Error error;
    if (!archive_record(&keeper->archive, step, pilot, &error))
        notice_tell(notice, &error);
}

void scorekeeper_note_sheet(Scorekeeper *keeper, const char *sheet) {
    str_copy(keeper->debrief.sheet, sizeof keeper->debrief.sheet, sheet);
    replay_beside(sheet, keeper->debrief.replay);
}

static void save_sheet(Scorekeeper *keeper, Outcome outcome, Notice *notice) {
    char sheet[OS_MAX_PATH];
    Error error;
    if (!archive_end_recording(&keeper->archive, outcome, &error))
        notice_tell(notice, &error);
    if (!archive_save(&keeper->archive, outcome, sheet, &error))
        notice_tell(notice, &error);
    scorekeeper_note_sheet(keeper, sheet);
}

static Verdict heading_of(Outcome outcome, bool has_won) {
    bool is_contest = !outcome.is_unfinished && outcome.world->sim.pilot_count > 1;
    if ((outcome_is_shared(outcome) && outcome_winner(outcome).team) ||
        outcome_is_lone_time(outcome))
        return outcome_verdict(outcome);
    if (has_won)
        return (Verdict){.text = "YOU WIN"};
    return is_contest ? outcome_verdict(outcome) : (Verdict){.text = "MISSION OVER"};
}

// A lesson is no part of the record. But a pilot who has passed one in a higher control mode keeps
// that mode, so that what it taught works in the next mission.
static bool count_flight(const SessionResult *result, bool has_won, User *user, Error *error) {
    const Scenario *scenario = result->outcome.defs->scenario;
    if (outcome_is_lesson(result->outcome)) {
        return user_raise_mode(user, scenario->card.game, has_won ? scenario->members->mode : NONE,
                               error);
    }
    Flight flight = flight_of(result->outcome, result->pilot);
    flight.bay_mission = result->bay_mission;
    return user_add_flight(user, flight, error);
}

// The time goes first. If the program is killed between the two, the ghost is only an older best's.
void scorekeeper_keep_time(Scorekeeper *keeper, const Settlement *settlement, User *user,
                           Notice *notice) {
    const SessionResult *result = settlement->result;
    KeptTime *kept = &keeper->trial;
    BestTime time;
    Error error;
    if (kept->seconds > 0 || !best_time_of_flight(result->outcome, result->pilot, &time))
        return;
    const BestTime *before =
        racing_fastest(&user->career.racing, time.course, time.vehicle, time.mode);
    const VehicleCard *vehicle =
        world_vehicle(result->outcome.world, result->outcome.defs, result->pilot);
    *kept = (KeptTime){.seconds = time.seconds,
                       .best_before_s = before ? before->seconds : 0,
                       .is_altered = circuit_is_altered(settlement->mounts, time.course, vehicle)};
    if (kept->is_altered)
        return;
    if (!user_add_time(user, &time, &error))
        notice_tell(notice, &error);
    if (settlement->ghost &&
        !ghosts_keep(user->settings.callsign, settlement->ghost, kept->ghost, &error))
        notice_tell(notice, &error);
}

static void report_time(Debrief *debrief, const KeptTime *kept) {
    float gain_s = kept->best_before_s - kept->seconds;
    debrief->best_before_s = kept->best_before_s;
    str_copy(debrief->ghost, sizeof debrief->ghost, kept->ghost);
    if (kept->is_altered) {
        str_append(debrief->news, sizeof debrief->news,
                   "A mod changes this course, vehicle or tuning, so the time is not kept. ");
        return;
    }
    if (gain_s > 0)
        str_append(debrief->news, sizeof debrief->news,
                   "Your best time in this vehicle and mode, by %.2f s. ", (double)gain_s);
    debrief->is_good_news |= kept->best_before_s == 0 || gain_s > 0;
}

static void add_cup_race(Debrief *debrief, const Settlement *settlement, User *user,
                         Notice *notice) {
    CupRun run = settlement->cup_run;
    Feat feat;
    Error error;
    cup_count_race(&run, &settlement->result->outcome.world->sim);
    int place = run.places[run.race_count - 1][0];
    str_append(debrief->news, sizeof debrief->news, "Cup points: %d. ", cup_points_for(place));
    debrief->is_good_news |= cup_medal_for(place) != MEDAL_NONE;
    if (!user_save_cup_run(user, &run, feat_of_cup_run(settlement->cup, &run, &feat) ? &feat : NULL,
                           &error))
        notice_tell(notice, &error);
}

static void add_feat(Debrief *debrief, const Feat *feat, User *user, Notice *notice) {
    const Feat *best = career_find(&user->career, feat);
    Error error;
    if (best && feat->score > best->score)
        str_append(debrief->news, sizeof debrief->news, "Your best score here, by %lld. ",
                   (long long)feat->score - best->score);
    if (!user_add_feat(user, feat, &error))
        notice_tell(notice, &error);
}

static void add_to_career(Scorekeeper *keeper, const Settlement *settlement, User *user,
                          Notice *notice) {
    Debrief *debrief = &keeper->debrief;
    const SessionResult *result = settlement->result;
    const char *rank_before = career_rank(&user->career, user->profile.record.wins).title;
    Feat feat;
    Error error;
    scorekeeper_keep_time(keeper, settlement, user, notice);
    if (keeper->trial.seconds > 0)
        report_time(debrief, &keeper->trial);
    keeper->trial = (KeptTime){0};
    if (settlement->cup && !result->outcome.is_unfinished &&
        !cup_is_over(settlement->cup, &settlement->cup_run))
        add_cup_race(debrief, settlement, user, notice);
    if (feat_of_flight(result->outcome, result->pilot, &feat))
        add_feat(debrief, &feat, user, notice);
    if (!count_flight(result, debrief->has_won, user, &error))
        notice_tell(notice, &error);
    const char *rank = career_rank(&user->career, user->profile.record.wins).title;
    if (!str_same(rank, rank_before))
        str_append(debrief->news, sizeof debrief->news, "You are promoted to %s.", rank);
}

void scorekeeper_settle(Scorekeeper *keeper, const Settlement *settlement, User *user,
                        Notice *notice) {
    const SessionResult *result = settlement->result;
    Outcome outcome = result->outcome;
    Debrief *debrief = &keeper->debrief;
    bool has_flown = result->pilot != NONE;
    bool is_trial_alone = world_is_trial(outcome.world) && result->bay_mission == 0;
    debrief->is_of_trial = is_trial_alone && outcome_is_lone_time(outcome);
    if (debrief->is_of_trial) // It may be restarted as soon as it is over the line.
        outcome.is_unfinished = false;
    keeper->was_cut_short = outcome.is_unfinished;
    debrief->winner = outcome_winner(outcome);
    debrief->has_won = has_flown && outcome_is_won_by(outcome, result->pilot);
    debrief->is_good_news = debrief->has_won;
    debrief->heading = heading_of(outcome, debrief->has_won);
    debrief->medal = outcome_medal(outcome);
    debrief->news[0] = debrief->ghost[0] = '\0';
    debrief->has_review = has_flown;
    if (has_flown)
        debrief->review = review_of(outcome, result->pilot);
    if (is_trial_alone)
        scorekeeper_note_sheet(keeper, "");
    if (outcome.world->sim.tick == 0 || (is_trial_alone && !debrief->is_of_trial)) {
        archive_discard(&keeper->archive);
        return;
    }
    if (settlement->saves_sheet)
        save_sheet(keeper, outcome, notice);
    if (has_flown)
        add_to_career(keeper, settlement, user, notice);
}
