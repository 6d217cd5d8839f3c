#include "app/commands/race_tables.h"

#include "base/str.h"
#include "game/mission.h"
#include "sim/ranking.h"
#include "vtv/bots/choice.h"
#include "vtv/football.h"

enum { RACE_S = 240, FOOTBALL_MATCHES = 20, TEAM_SIZE = 4, BUTTON_LIFT_CUT = 0x28 };

// Each prints its rows for one course.
typedef void CourseRows(Mission *mission, const Options *options);

static bool for_each_course(Program *program, CourseRows *print_rows, Error *error) {
    const Options *options = program->options;
    Names courses = options->map ? NAMES_IN(&options->map, 1)
                                 : mounts_list(&program->mounts, "course", program->arena);
    for (int i = 0; i < courses.count; i++) {
        Mission *mission = mission_open(&program->mounts, names_at(courses, i),
                                        &(WorldSetup){.game = GAME_VTV}, error);
        if (!mission)
            return false;
        print_rows(mission, options);
        mission_close(mission);
    }
    return true;
}

static void restart(Mission *mission, VtvRules rules, uint32_t seed) {
    mission_restart(
        mission,
        &(WorldSetup){.seed = seed, .rules = (int)rules, .time_s = RACE_S, .game = GAME_VTV});
}

static void finish(Mission *mission) {
    while (!sim_is_over(&mission->world.sim))
        mission_step(mission);
}

static uint32_t first_seed(const Options *options) {
    return options->has_seed ? options->seed : 1;
}

// With a skill of 0 it is the lazy pilot, who holds the throttle and the lift cut and never steers.
static void fly_alone(Mission *mission, VtvRules rules, int vehicle, int skill, VtvMode mode) {
    restart(mission, rules, 1);
    mission_join(
        mission,
        &(Join){.callsign = "a", .vehicle = vehicle, .mode = (int)mode, .experience = STANDARD},
        skill);
    if (skill == 0) {
        input_set_axis(mission->input.pilots, AXIS_THROTTLE, 1);
        input_add_event(mission->input.pilots, BUTTON_LIFT_CUT, true);
    }
    finish(mission);
}

static const struct {
    const char *name;
    int skill;
    VtvMode mode;
} RACERS[] = {{"skill_1", 1, VTV_MODE_STANDARD},
              {"skill_2", 2, VTV_MODE_VETERAN},
              {"lazy", 0, VTV_MODE_BASIC},
              {"3_basic", 3, VTV_MODE_BASIC},
              {"3_master", 3, VTV_MODE_MASTER}};
enum { RACER_LAZY = 2, RACER_BASIC, RACER_MASTER };

static void print_racing(Mission *mission, const Options *options MAYBE_UNUSED) {
    const VtvDefs *defs = &mission->defs.vtv;
    int totals[COUNT_OF(RACERS)] = {0};
    int least_over_lazy = INT32_MAX;
    int least_over_basic = INT32_MAX;
    int vehicles = 0;
    int crashes = 0;
    for (int vehicle = 0; vehicle < defs->count; vehicle++) {
        if (!vtv_can_fly(&defs->vtvs[vehicle], &mission->defs.course))
            continue;
        int scores[COUNT_OF(RACERS)];
        for (int i = 0; i < COUNT_OF(RACERS); i++) {
            fly_alone(mission, RULES_RACE, vehicle, RACERS[i].skill, RACERS[i].mode);
            scores[i] = mission->world.sim.pilots->score;
            totals[i] += scores[i];
            crashes += i == RACER_LAZY ? 0 : mission->world.sim.pilots->deaths;
        }
        least_over_lazy = int_min(least_over_lazy, scores[RACER_BASIC] - scores[RACER_LAZY]);
        least_over_basic = int_min(least_over_basic, scores[RACER_MASTER] - scores[RACER_BASIC]);
        vehicles++;
    }
    printf("%-10s", mission->defs.place.name);
    for (int i = 0; i < COUNT_OF(RACERS); i++)
        printf(" %8d", totals[i] / int_max(vehicles, 1));
    printf(" %10d %10d %8d\n", least_over_lazy, least_over_basic, crashes);
}

bool race_table_racing(Program *program, Error *error) {
    printf("%-10s", "score");
    for (int i = 0; i < COUNT_OF(RACERS); i++)
        printf(" %8s", RACERS[i].name);
    printf(" %10s %10s %8s\n", "over_lazy", "over_basic", "crashes");
    return for_each_course(program, print_racing, error);
}

static bool is_first_of_family(const VtvDefs *defs, int vehicle) {
    for (int i = 0; i < vehicle; i++)
        if (str_same(defs->vtvs[i].family, defs->vtvs[vehicle].family))
            return false;
    return true;
}

// The fastest of a family's vehicles, and its time.
typedef struct {
    int vehicle;
    float seconds;
} Fastest;

static Fastest find_fastest(Mission *mission, const char *family, int skill, VtvMode mode) {
    const VtvDefs *defs = &mission->defs.vtv;
    const Vtv *vtv = mission->world.vtv.vtvs;
    Fastest best = {.vehicle = NONE, .seconds = RACE_S};
    for (int i = 0; i < defs->count; i++) {
        if (!str_same(defs->vtvs[i].family, family) ||
            !vtv_can_fly(&defs->vtvs[i], &mission->defs.course))
            continue;
        fly_alone(mission, RULES_TRIAL, i, skill, mode);
        if (vtv->runs > 0 && vtv->last_run_s < best.seconds)
            best = (Fastest){.vehicle = i, .seconds = vtv->last_run_s};
    }
    return best;
}

static void print_trials(Mission *mission, const Options *options MAYBE_UNUSED) {
    const VtvDefs *defs = &mission->defs.vtv;
    for (int i = 0; i < defs->count; i++) {
        const char *family = defs->vtvs[i].family;
        Fastest bot = is_first_of_family(defs, i)
                          ? find_fastest(mission, family, BOT_SKILLS, VTV_MODE_MASTER)
                          : (Fastest){.vehicle = NONE};
        if (bot.vehicle == NONE)
            continue;
        MedalTimes times = course_medal_times(&mission->defs.course, family);
        Fastest lazy = find_fastest(mission, family, 0, VTV_MODE_MASTER);
        printf("%-10s %-8s %-10s %7.2f %7.2f %7.2f %7.2f %7s\n", mission->defs.place.name, family,
               defs->vtvs[bot.vehicle].name, (double)bot.seconds, (double)times.seconds[MEDAL_GOLD],
               (double)times.seconds[MEDAL_SILVER], (double)times.seconds[MEDAL_BRONZE],
               lazy.vehicle == NONE ? "-" : str_time(lazy.seconds).text);
    }
}

bool race_table_trials(Program *program, Error *error) {
    printf("%-10s %-8s %-10s %7s %7s %7s %7s %7s\n", "course", "family", "vehicle", "bot", "gold",
           "silver", "bronze", "lazy");
    return for_each_course(program, print_trials, error);
}

// As the game would fill it; but the `bare` team, unless that is 0, has crushers for its blockers.
static void play_match(Mission *mission, uint32_t seed, int skill, int bare) {
    const GameBots *bots = game_of(GAME_VTV)->bots;
    restart(mission, RULES_FOOTBALL, seed);
    for (int i = 0; i < 2 * TEAM_SIZE; i++) {
        Race race = mission_race(mission);
        Join join = football_fill_in(
            &race, (Join){.mode = bots->mode_for_skill[skill], .experience = STANDARD});
        if (join.team == bare && join.role == ROLE_BLOCKER)
            join.role = ROLE_CRUSHER;
        join.vehicle = vtv_bot_choose_vehicle(&race, (Role)join.role);
        str_append(join.callsign, sizeof join.callsign, "p%d", i);
        mission_join(mission, &join, skill);
    }
    finish(mission);
}

static void print_football(Mission *mission, const Options *options) {
    const SimState *sim = &mission->world.sim;
    int matches = options->duels ? options->duels : FOOTBALL_MATCHES;
    int skill = options->skill ? options->skill : BOT_SKILLS;
    double points[ROLE_COUNT] = {0};
    double all = 0;
    int losses = 0;
    for (int match = 0; match < matches; match++) {
        uint32_t seed = first_seed(options) + (uint32_t)match;
        int bare = 1 + match % 2;
        play_match(mission, seed, skill, 0);
        for (int i = 0; i < sim->pilot_count; i++) {
            points[mission->world.vtv.vtvs[i].role] += sim->pilots[i].score;
            all += sim->pilots[i].score;
        }
        play_match(mission, seed, skill, bare);
        losses += ranking_leader(sim).team == 3 - bare;
    }
    printf("%-10s", mission->defs.place.name);
    for (int role = ROLE_RUNNER; role < ROLE_COUNT; role++)
        printf(" %7.0f%%", 100 * points[role] / fmax(all, 1));
    printf(" %8.0f %16.0f%%\n", all / (2 * matches), 100.0 * losses / matches);
}

bool race_table_football(Program *program, Error *error) {
    printf("%-10s %8s %8s %8s %8s %17s\n", "course", "runner", "crusher", "blocker", "team",
           "no_blockers_lose");
    return for_each_course(program, print_football, error);
}
