#include "sim/ranking.h"

static bool is_behind(const Pilot *a, const Pilot *b) {
    if (a->is_unranked != b->is_unranked)
        return a->is_unranked;
    return a->score != b->score ? a->score < b->score : a->score_fraction < b->score_fraction;
}

int ranking_order(const SimState *sim, int order[MAX_PILOTS]) {
    int ranked = 0;
    for (int pilot = 0; pilot < sim->pilot_count; pilot++) {
        ranked += !sim->pilots[pilot].is_unranked;
        int place = pilot;
        for (; place > 0 && is_behind(&sim->pilots[order[place - 1]], &sim->pilots[pilot]); place--)
            order[place] = order[place - 1];
        order[place] = pilot;
    }
    return ranked;
}

int ranking_teams(const SimState *sim, TeamScore out[MAX_TEAMS]) {
    int count = 0;
    for (int team = 1; sim_has_teams(sim) && !sim_has_scenario(sim) && team <= MAX_TEAMS; team++) {
        int members = 0;
        int score = 0;
        for (int i = 0; i < sim->pilot_count; i++) {
            if (sim->pilots[i].team != team)
                continue;
            members++;
            score = int_clamp(score + sim->pilots[i].score, -(int)MAX_TOTAL, (int)MAX_TOTAL);
        }
        if (members == 0)
            continue;
        int place = count++;
        for (; place > 0 && out[place - 1].score < score; place--)
            out[place] = out[place - 1];
        out[place] = (TeamScore){.team = team, .score = score};
    }
    return count;
}

Leader ranking_leader(const SimState *sim) {
    Leader leader = {.pilot = NONE};
    TeamScore teams[MAX_TEAMS];
    int team_count = ranking_teams(sim, teams);
    if (team_count == 1 || (team_count > 1 && teams[0].score > teams[1].score))
        leader.team = teams[0].team;
    if (team_count > 0 || sim->pilot_count <= 0)
        return leader;
    int order[MAX_PILOTS];
    ranking_order(sim, order);
    if (sim->pilot_count == 1 || is_behind(&sim->pilots[order[1]], &sim->pilots[order[0]]))
        leader.pilot = order[0];
    return leader;
}
