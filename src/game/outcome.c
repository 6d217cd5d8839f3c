#include "game/outcome.h"

#include "base/str.h"
#include "game/mech/contest_view.h"
#include "game/scenario/scenario.h"

bool outcome_is_shared(Outcome outcome) {
    return outcome.defs->scenario ||
           game_is_cooperative(game_of(outcome.world->game), outcome.world->sim.rules);
}

Leader outcome_winner(Outcome outcome) {
    const SimState *sim = &outcome.world->sim;
    static const int TEAMS[OUTCOME_KINDS] = {
        [OUTCOME_WON] = LANCE_TEAM, [OUTCOME_LOST] = ENEMY_TEAM};
    if (outcome_is_shared(outcome))
        return (Leader){.pilot = NONE, .team = TEAMS[sim->progress.outcome]};
    return outcome.is_unfinished || sim->pilot_count < 2 ? (Leader){.pilot = NONE}
                                                         : ranking_leader(sim);
}

bool outcome_is_won_by(Outcome outcome, int pilot) {
    Leader winner = outcome_winner(outcome);
    return winner.team ? winner.team == outcome.world->sim.pilots[pilot].team
                       : winner.pilot == pilot;
}

static Verdict shared_verdict(Outcome outcome) {
    const Scenario *scenario = outcome.defs->scenario;
    bool is_won = outcome.world->sim.progress.outcome == OUTCOME_WON;
    Verdict verdict = {""};
    Battle battle = world_battle(outcome.world, outcome.defs);
    if (!scenario)
        contest_tell_ending(&battle, verdict.text);
    else if (scenario->card.series == SERIES_LESSON)
        verdict = is_won ? (Verdict){"Lesson passed"} : (Verdict){"Lesson failed"};
    else
        verdict = is_won ? (Verdict){"Mission accomplished"} : (Verdict){"Mission failed"};
    return verdict;
}

bool outcome_is_lesson(Outcome outcome) {
    return outcome.defs->scenario && outcome.defs->scenario->card.series == SERIES_LESSON;
}

bool outcome_is_lone_time(Outcome outcome) {
    const World *world = outcome.world;
    return world_is_trial(world) && world->sim.pilot_count == 1 &&
           game_of(world->game)->runs(world, 0).count > 0;
}

static Verdict trial_verdict(Outcome outcome) {
    Runs runs = game_of(outcome.world->game)->runs(outcome.world, 0);
    Verdict verdict = {""};
    str_append(verdict.text, sizeof verdict.text, "Finished in %s", str_time(runs.best_s).text);
    if (runs.medal != MEDAL_NONE)
        str_append(verdict.text, sizeof verdict.text, ", for %s", MEDAL_NAMES[runs.medal]);
    return verdict;
}

Verdict outcome_verdict(Outcome outcome) {
    const SimState *sim = &outcome.world->sim;
    Leader winner = outcome_winner(outcome);
    Verdict verdict = {""};
    if (outcome_is_lone_time(outcome))
        verdict = trial_verdict(outcome);
    else if (winner.team && outcome_is_shared(outcome))
        verdict = shared_verdict(outcome);
    else if (winner.team)
        str_append(verdict.text, sizeof verdict.text, "Team %d wins", winner.team);
    else if (winner.pilot != NONE)
        str_append(verdict.text, sizeof verdict.text, "%s wins",
                   sim->pilots[winner.pilot].callsign);
    else if (outcome.is_unfinished || outcome_is_shared(outcome))
        verdict = (Verdict){"Unfinished: no winner"};
    else
        verdict = sim->pilot_count < 2 ? (Verdict){"No opponent"} : (Verdict){"A draw"};
    return verdict;
}

Medal outcome_medal(Outcome outcome) {
    const Scenario *scenario = outcome.defs->scenario;
    const Progress *progress = &outcome.world->sim.progress;
    if (!scenario || progress->outcome != OUTCOME_WON)
        return MEDAL_NONE;
    for (int i = 0; i < scenario->objective_count; i++)
        if (scenario->objectives[i].is_optional && progress->objectives[i].status != OBJECTIVE_DONE)
            return MEDAL_BRONZE;
    float par_s = scenario->card.par_s;
    return par_s > 0 && (float)progress->outcome_tick * TICK_S > par_s ? MEDAL_SILVER : MEDAL_GOLD;
}
