// What a race pays, what a goal gives back, and how the levels of experience differ.
#include "support.h"

enum { RACE_S = 240, WINDOW_S = 3, BUTTON_BOOSTER_1 = 0x08, BUTTON_CFG = 0x36 };

static void start_race(Mission *mission, uint32_t seed, Join join, int skill) {
    mission_restart(mission, &(WorldSetup){.seed = seed, .time_s = RACE_S, .game = GAME_VTV});
    str_copy(join.callsign, sizeof join.callsign, "a");
    assert_int_equal(mission_join(mission, &join, skill), 0);
}

TEST(no_three_seconds_of_a_race_are_worth_more_than_three_percent) {
    static const char *const COURSES[] = {"trainer", "forks", "locks", "gauntlet"};
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        Mission *mission = open_course(COURSES[i], RULES_RACE);
        const Pilot *pilot = mission->world.sim.pilots;
        Random random = random_stream(21, (uint32_t)i);
        for (int skill = 1; skill <= BOT_SKILLS; skill++) {
            int scores[RACE_S + 1] = {0};
            Join join = {.mode = skill, .experience = STANDARD};
            do
                join.vehicle = random_below(&random, mission->defs.vehicle_count);
            while (!vtv_can_fly(&mission->defs.vtv.vtvs[join.vehicle], &mission->defs.course));
            start_race(mission, (uint32_t)skill, join, skill);
            for (int second = 1; second <= RACE_S; second++) {
                run_ticks(mission, TICKS_PER_SECOND);
                scores[second] = pilot->score + 100 * pilot->deaths;
                assert_true(scores[second] >= scores[second - 1]);
            }
            for (int second = WINDOW_S; second <= RACE_S; second++)
                assert_true(100 * (scores[second] - scores[second - WINDOW_S]) <=
                            3 * scores[RACE_S]);
        }
        mission_close(mission);
    }
}

TEST(flying_back_and_forth_over_the_same_ground_earns_nothing_more) {
    Mission *mission = open_course("range", RULES_RACE);
    start_race(mission, 1, (Join){.vehicle = vehicle_named(mission, "puck")}, 0);
    input_set_axis(mission->input.pilots, AXIS_THROTTLE, 1);
    run_ticks(mission, 10 * TICKS_PER_SECOND);
    input_set_axis(mission->input.pilots, AXIS_STICK_X, 1);
    run_ticks(mission, 10 * TICKS_PER_SECOND);
    int score = mission->world.sim.pilots->score;
    run_ticks(mission, 60 * TICKS_PER_SECOND);
    assert_true(score > 0 && value_of(mission, "a.speed") > 100);
    assert_int_equal(mission->world.sim.pilots->score, score);
    mission_close(mission);
}

// Flies a Lepton with half its armour and no booster 1 into the goal. Gives its health there.
static float health_after_a_goal(Mission *mission, int experience) {
    const Vtv *vtv = mission->world.vtv.vtvs;
    start_race(mission, 1,
               (Join){.vehicle = vehicle_named(mission, "lepton"), .experience = experience}, 0);
    mission->input.commands[mission->input.command_count++] =
        (Command){.kind = COMMAND_DAMAGE, .amount = 0.8f * vtv->armor};
    input_set_axis(mission->input.pilots, AXIS_THROTTLE, 1);
    tap(mission, BUTTON_BOOSTER_1);
    run_ticks(mission, 10 * TICKS_PER_SECOND);
    assert_true(value_of(mission, "a.booster1.ready") == 0);
    while (vtv->runs == 0 && !sim_is_over(&mission->world.sim))
        mission_step(mission);
    run_ticks(mission, 2);
    assert_true(value_of(mission, "a.booster1.ready") == 1);
    return vtv->health;
}

TEST(a_goal_refills_boosters_and_each_level_of_experience_is_harder) {
    Mission *mission = open_course("range", RULES_RACE);
    const Vtv *vtv = mission->world.vtv.vtvs;
    float health = health_after_a_goal(mission, STANDARD);
    assert_near(health, 0.7, 0.01);
    for (int experience = STANDARD + 1; experience <= EXPERT; experience++) {
        float before_s = vtv->last_run_s;
        float harder = health_after_a_goal(mission, experience);
        assert_true(harder < health - 0.1f && vtv->last_run_s > before_s + 0.5f);
        health = harder;
    }
    mission_close(mission);
}

TEST(a_wall_does_more_harm_at_each_level_of_experience) {
    Mission *mission = open_course("trainer", RULES_RACE);
    double less = 0;
    for (int experience = 0; experience < EXPERIENCE_COUNT; experience++) {
        start_race(mission, 1,
                   (Join){.vehicle = vehicle_named(mission, "barge"),
                          .experience = experience,
                          .has_heading = true,
                          .heading_deg = 10},
                   0);
        input_set_axis(mission->input.pilots, AXIS_THROTTLE, 1);
        run_ticks(mission, 10 * TICKS_PER_SECOND);
        assert_true(value_of(mission, "a.damage_taken") > less);
        less = value_of(mission, "a.damage_taken");
    }
    mission_close(mission);
}

TEST(cfg_in_the_basic_mode_says_why_it_does_nothing) {
    Mission *mission = open_course("range", RULES_RACE);
    for (int mode = VTV_MODE_BASIC; mode <= VTV_MODE_STANDARD; mode++) {
        start_race(mission, 1, (Join){.mode = mode}, 0);
        tap(mission, BUTTON_CFG);
        assert_int_equal(value_of(mission, "a.cfg_refused") > 0, mode == VTV_MODE_BASIC);
        assert_int_equal(value_of(mission, "a.configuring") > 0, mode != VTV_MODE_BASIC);
        run_ticks(mission, 10 * TICKS_PER_SECOND);
        assert_true(value_of(mission, "a.cfg_refused") == 0);
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_three_seconds_of_a_race_are_worth_more_than_three_percent),
        cmocka_unit_test(flying_back_and_forth_over_the_same_ground_earns_nothing_more),
        cmocka_unit_test(a_goal_refills_boosters_and_each_level_of_experience_is_harder),
        cmocka_unit_test(a_wall_does_more_harm_at_each_level_of_experience),
        cmocka_unit_test(cfg_in_the_basic_mode_says_why_it_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
