#include "game/outcome.h"

#include "base/str.h"

Leader outcome_winner(Outcome outcome) {
    const SimState *sim = &outcome.world->sim;
    return outcome.is_unfinished || sim->pilot_count < 2 ? (Leader){.pilot = NONE}
                                                         : ranking_leader(sim);
}

bool outcome_is_won_by(Outcome outcome, int pilot) {
    Leader winner = outcome_winner(outcome);
    return winner.team ? winner.team == outcome.world->sim.pilots[pilot].team
                       : winner.pilot == pilot;
}

Verdict outcome_verdict(Outcome outcome) {
    const SimState *sim = &outcome.world->sim;
    Leader winner = outcome_winner(outcome);
    Verdict verdict = {""};
    if (winner.team)
        str_append(verdict.text, sizeof verdict.text, "Team %d wins", winner.team);
    else if (winner.pilot != NONE)
        str_append(verdict.text, sizeof verdict.text, "%s wins",
                   sim->pilots[winner.pilot].callsign);
    else if (outcome.is_unfinished)
        verdict = (Verdict){"Unfinished: no winner"};
    else
        verdict = sim->pilot_count < 2 ? (Verdict){"No opponent"} : (Verdict){"A draw"};
    return verdict;
}
