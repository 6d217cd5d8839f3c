#include "vtv/football.h"

#include "vtv/goals.h"

int football_count(const Race *race, int team, Role role) {
    int count = 0;
    for (int i = 0; i < race->sim->pilot_count; i++)
        count += race->sim->pilots[i].is_present && race->sim->pilots[i].team == team &&
                 (role == ROLE_NONE || race->world->vtvs[i].role == (int)role);
    return count;
}

// The teams that have pilots, in the order that they joined. 0 where there is none yet.
static void find_teams(const Race *race, int teams[2]) {
    teams[0] = teams[1] = 0;
    for (int i = 0; i < race->sim->pilot_count; i++)
        if (race->sim->pilots[i].team != teams[0])
            teams[teams[0] != 0] = race->sim->pilots[i].team;
}

Role football_wanted_role(const int counts[ROLE_COUNT]) {
    if (counts[ROLE_RUNNER] == 0)
        return ROLE_RUNNER;
    return counts[ROLE_BLOCKER] < counts[ROLE_CRUSHER] ? ROLE_BLOCKER : ROLE_CRUSHER;
}

Join football_fill_in(const Race *race, Join join) {
    if (race->sim->rules != RULES_FOOTBALL)
        return join;
    int teams[2];
    find_teams(race, teams);
    teams[0] = teams[0] ? teams[0] : 1;
    teams[1] = teams[1] ? teams[1] : 1 + (teams[0] == 1);
    if (join.team == 0)
        join.team = teams[football_count(race, teams[1], ROLE_NONE) <
                          football_count(race, teams[0], ROLE_NONE)];
    int counts[ROLE_COUNT];
    for (int role = 0; role < ROLE_COUNT; role++)
        counts[role] = football_count(race, join.team, (Role)role);
    if (join.role == ROLE_NONE)
        join.role = (int)football_wanted_role(counts);
    return join;
}

bool football_check_join(const Race *race, const Join *join, Error *error) {
    if (race->sim->rules != RULES_FOOTBALL)
        return join->role == ROLE_NONE || FAIL(error, "a role needs the rules 'football'");
    int teams[2];
    find_teams(race, teams);
    if (teams[1] && join->team != teams[0] && join->team != teams[1])
        return FAIL(error, "football has only two teams");
    if (join->role <= ROLE_NONE || join->role >= ROLE_COUNT)
        return FAIL(error, "that is no role");
    return join->role != ROLE_RUNNER || football_count(race, join->team, ROLE_RUNNER) == 0 ||
           FAIL(error, "that team already has its runner");
}

bool football_is_hit(const Race *race, int attacker, int victim) {
    const Vtv *vtvs = race->world->vtvs;
    if (vtvs[attacker].role == ROLE_CRUSHER)
        return vtvs[victim].role == ROLE_RUNNER;
    return vtvs[attacker].role == ROLE_BLOCKER && football_is_threat(race, attacker, victim);
}

bool football_is_threat(const Race *race, int blocker, int other) {
    const Vtv *vtvs = race->world->vtvs;
    int runner = vtvs[other].role == ROLE_CRUSHER ? race_runner(race, blocker, true) : NONE;
    return runner != NONE &&
           vec3_distance(vtvs[runner].attitude.position, vtvs[other].attitude.position) <
               race->defs->tuning.guard_m;
}

// The fastest of those whose role the team has most of; or NONE.
static int choose_runner(const Race *race, int team) {
    Role spare = football_count(race, team, ROLE_BLOCKER) > football_count(race, team, ROLE_CRUSHER)
                     ? ROLE_BLOCKER
                     : ROLE_CRUSHER;
    int best = NONE;
    for (int i = 0; i < race->sim->pilot_count; i++) {
        const Pilot *pilot = &race->sim->pilots[i];
        if (pilot->is_present && pilot->team == team && race->world->vtvs[i].role == (int)spare &&
            (best == NONE || race_def(race, i)->top_m_s >= race_def(race, best)->top_m_s))
            best = i;
    }
    return best;
}

static bool is_absent_runner(const Race *race, int pilot) {
    return !race->sim->pilots[pilot].is_present && race->world->vtvs[pilot].role == ROLE_RUNNER;
}

// If the team has none. `gone` is the runner that it had, or NONE.
static void appoint_runner(VtvStep *step, int team, int gone) {
    const Race *race = &step->race;
    int chosen = football_count(race, team, ROLE_RUNNER) == 0 ? choose_runner(race, team) : NONE;
    if (chosen == NONE)
        return;
    VtvUnit unit = vtv_unit_at(step, chosen);
    const VtvPose *pose = &unit.vtv->attitude;
    unit.vtv->role = ROLE_RUNNER;
    unit.vtv->spares = RUNNER_SPARES;
    goals_begin_run(&unit, unit.vtv->is_in_goal
                               ? race_way_out_of_goal(unit.course, pose->along_m)
                               : race_way_faced(unit.course, pose->along_m, pose->heading_deg));
    unit.vtv->is_part_run = gone != NONE && !unit.vtv->is_in_goal;
    vtv_unit_event(&unit, (Event){.kind = EVENT_NEW_RUNNER, .other = gone});
}

void football_replace_runners(VtvStep *step) {
    for (int i = 0; i < step->sim->pilot_count; i++)
        if (is_absent_runner(&step->race, i))
            appoint_runner(step, step->sim->pilots[i].team, i);
}

void football_kick_off(VtvStep *step) {
    for (int i = 0; step->sim->rules == RULES_FOOTBALL && i < step->sim->pilot_count; i++)
        appoint_runner(step, step->sim->pilots[i].team, NONE);
}

bool football_is_replaced_runner(const Race *race, int pilot) {
    return is_absent_runner(race, pilot) && race_runner(race, pilot, true) != NONE;
}

void football_return(const VtvUnit *unit) {
    if (football_is_replaced_runner(&unit->step->race, unit->index)) {
        unit->vtv->role = ROLE_CRUSHER;
        unit->vtv->spares = 0;
    }
    pilot_set_present(unit->pilot, true);
}
