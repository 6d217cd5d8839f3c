#include "game/vtv/cup.h"

#include "base/str.h"
#include "sim/ranking.h"

const char *const CUP_CLASS_NAMES[] = {"novice", "pro", "elite"};

Plan cup_plan(const Cup *cup, const CupRun *run) {
    const CupRace *race = &cup->races[int_min(run->race_count, cup->race_count - 1)];
    Plan plan = {
        .setup = {
            .rules = RULES_RACE, .time_s = race->time_s, .light = race->light, .game = GAME_VTV}};
    str_copy(plan.map, sizeof plan.map, race->course);
    return plan;
}

bool cup_check_rivals(const Cup *cup, const Defs *defs, Error *error) {
    int vehicle;
    FOR_EACH(const CupRival, rival, cup->rivals, cup->rival_count)
        if (!defs_find_vehicle(defs, rival->vehicle, &vehicle, error) ||
            !game_of(defs->game)->check_vehicle(defs, vehicle, error))
            return FAIL(error, "%s cannot race on '%s': %s", rival->name, defs->place.name,
                        error->text);
    return true;
}

// One who has the pilot's own callsign gives way.
void cup_add_rivals(const Cup *cup, int class_index, Mission *mission) {
    const Defs *defs = &mission->defs;
    int skill = class_index + 1;
    FOR_EACH(const CupRival, rival, cup->rivals, cup->rival_count) {
        Join join = {.vehicle =
                         names_find(NAMES_IN(defs->vehicles, defs->vehicle_count), rival->vehicle),
                     .mode = game_of(defs->game)->bots->mode_for_skill[skill],
                     .experience = STANDARD};
        bool is_namesake = str_same_folded(rival->name, mission->world.sim.pilots->callsign);
        str_copy(join.callsign, sizeof join.callsign - (is_namesake ? sizeof " II" : 0),
                 rival->name);
        str_append(join.callsign, sizeof join.callsign, "%s", is_namesake ? " II" : "");
        mission_join(mission, &join, skill);
    }
}

void cup_count_race(CupRun *run, const SimState *sim) {
    int order[MAX_PILOTS];
    int count = ranking_order(sim, order);
    for (int i = 0; i < count; i++)
        run->places[run->race_count][order[i]] = i + 1;
    run->race_count++;
}

int cup_points_for(int place) {
    static const int POINTS[1 + CUP_MOST_ENTRANTS] = {0, 10, 8, 6, 5, 4, 3, 2, 1};
    return POINTS[place];
}

static bool is_behind(const CupRun *run, CupStanding a, CupStanding b) {
    const int *last = run->places[int_max(run->race_count - 1, 0)];
    return a.points != b.points ? a.points < b.points : last[a.entrant] > last[b.entrant];
}

int cup_standings(const Cup *cup, const CupRun *run, CupStanding out[CUP_MOST_ENTRANTS]) {
    for (int entrant = 0; entrant <= cup->rival_count; entrant++) {
        CupStanding own = {.entrant = entrant};
        for (int race = 0; race < run->race_count; race++)
            own.points += cup_points_for(run->places[race][entrant]);
        int place = entrant;
        for (; place > 0 && is_behind(run, out[place - 1], own); place--)
            out[place] = out[place - 1];
        out[place] = own;
    }
    return cup->rival_count + 1;
}

int cup_own_place(const Cup *cup, const CupRun *run, int *points) {
    CupStanding standings[CUP_MOST_ENTRANTS] = {0};
    int count = cup_standings(cup, run, standings);
    int place = 0;
    while (place + 1 < count && standings[place].entrant != 0)
        place++;
    *points = standings[place].points;
    return place + 1;
}
