#include "game/review.h"

#include <string.h>

#include "base/str.h"
#include "game/scenario/scenario.h"

// With less than these, a share says nothing of the pilot.
enum { FEWEST_SHOTS = 10, FEWEST_SECONDS = 30 };
#define LEAST_DAMAGE 100.0f

// Something that costs fights. It is worth telling once its share is over what good pilots show.
typedef struct {
    float share, usual_share;
    const char *before, *after; // The share, as a percentage.
} Habit;

static float share_of(float part, float whole, float least_whole) {
    return whole >= least_whole ? part / whole : 0;
}

static bool tell_worst_habit(const PilotRecord *record, Names zones, char out[ADVICE_SIZE]) {
    float taken = 0;
    float behind = 0;
    float in_one_zone = 0;
    for (int i = 0; i < zones.count; i++) {
        taken += record->zone_damage[i];
        behind += str_ends_with(names_at(zones, i), "_rear") ? record->zone_damage[i] : 0;
        in_one_zone = real_max(in_one_zone, record->zone_damage[i]);
    }
    const Habit habits[] = {
        {share_of((float)record->overheated_s, (float)record->alive_s, FEWEST_SECONDS), 0.2f,
         "Something was overheated for",
         "of the time. Open its loop's valve early, and flush "
         "before it cuts out."},
        {record->shots >= FEWEST_SHOTS ? 1 - record_accuracy(record) : 0, 0.5f, "You missed with",
         "of your shots. Each miss still makes heat: get closer, and wait for the lock."},
        {share_of(behind, taken, LEAST_DAMAGE), 0.2f, "Your thin back armour took",
         "of the damage. Watch the radar, and turn to face whoever is behind you."},
        {share_of(record->damage_standing, taken, LEAST_DAMAGE), 0.5f,
         "You were standing still for",
         "of the damage that you took. Keep walking across the enemy's aim."},
        {share_of(in_one_zone, taken, LEAST_DAMAGE), 0.45f, "One zone took",
         "of the damage. Between shots, twist to show the enemy fresh armour."},
    };
    const Habit *worst = habits;
    FOR_EACH(const Habit, habit, habits, COUNT_OF(habits))
        if (habit->share / habit->usual_share > worst->share / worst->usual_share)
            worst = habit;
    if (worst->share <= worst->usual_share)
        return false;
    str_append(out, ADVICE_SIZE, "%s %d%% %s", worst->before, real_round(100 * worst->share),
               worst->after);
    return true;
}

// What stands between a win and the gold medal.
static bool tell_way_to_gold(Outcome outcome, char out[ADVICE_SIZE]) {
    const Scenario *scenario = outcome.defs->scenario;
    Medal medal = outcome_medal(outcome);
    if (!scenario)
        return false;
    for (int i = 0; medal == MEDAL_BRONZE && !*out && i < scenario->objective_count; i++)
        if (scenario->objectives[i].is_optional &&
            outcome.world->sim.progress.objectives[i].status != OBJECTIVE_DONE)
            str_append(out, ADVICE_SIZE, "For silver: %s.", scenario->objectives[i].text);
    if (medal == MEDAL_SILVER)
        str_append(out, ADVICE_SIZE, "For gold, do all that within %s.",
                   str_clock((int)scenario->card.par_s).text);
    return *out;
}

static const char *general_advice(Outcome outcome, int pilot) {
    const Scenario *scenario = outcome.defs->scenario;
    bool has_won = outcome_is_won_by(outcome, pilot);
    if (scenario && scenario->card.series == SERIES_LESSON)
        return has_won ? "Nothing: that was flown as taught."
                       : "Do one step at a time. The control that it needs is named on the screen.";
    if (outcome.chronicle->records[pilot].shots == 0)
        return "You never fired. Target the closest enemy, turn to it, and pull the trigger.";
    if (scenario && !has_won && scenario->lance_count > 1)
        return "Order the lance to attack your target, so that one enemy meets all your guns.";
    return has_won ? "That was cleanly flown. Try harder opposition, or a higher experience."
                   : "Put every shot into one zone of one enemy, rather than spreading them.";
}

static void advise(Outcome outcome, int pilot, char out[ADVICE_SIZE]) {
    const Scenario *scenario = outcome.defs->scenario;
    bool is_lesson = scenario && scenario->card.series == SERIES_LESSON;
    Names zones = world_vehicle(outcome.world, outcome.defs, pilot)->zones;
    if (!tell_way_to_gold(outcome, out) &&
        (is_lesson || !tell_worst_habit(&outcome.chronicle->records[pilot], zones, out)))
        str_copy(out, ADVICE_SIZE, general_advice(outcome, pilot));
}

static ScoreLine score_line(Outcome outcome, int pilot) {
    const Chronicle *chronicle = outcome.chronicle;
    ScoreLine line = {0};
    memcpy(line.callsign, outcome.world->sim.pilots[pilot].callsign, CALLSIGN_SIZE);
    memcpy(line.scores, chronicle->records[pilot].scores, sizeof chronicle->records->scores);
    line.scores[chronicle->sample_count] = outcome.world->sim.pilots[pilot].score;
    return line;
}

Review review_of(Outcome outcome, int pilot) {
    Review review = {.record = outcome.chronicle->records[pilot],
                     .ticks = outcome.world->sim.tick,
                     .sample_ticks = outcome.chronicle->sample_ticks,
                     .sample_count = outcome.chronicle->sample_count + 1,
                     .own = score_line(outcome, pilot)};
    int order[MAX_PILOTS];
    if (ranking_order(&outcome.world->sim, order) > 1)
        review.rival = score_line(outcome, order[order[0] == pilot]);
    if (game_of(outcome.world->game)->has_damage_zones ||
        (outcome.defs->scenario && outcome.defs->scenario->card.series == SERIES_LESSON))
        advise(outcome, pilot, review.advice);
    return review;
}
