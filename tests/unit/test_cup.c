// Cups: their points and standings, and what a pilot's file keeps of them.
#include "pilot.h"

#include "game/vtv/circuit.h"

static const Cup *cup_named(const char *name) {
    Circuit circuit = circuit_list(game_content(), &arena);
    const Cup *cup = circuit_cup(&circuit, name);
    assert_non_null(cup);
    return cup;
}

// The next race, cut down to its first 20 s. Gives what the pilot was told, or NULL.
static const char *race(const Cup *cup, CupRun run, int skill, User *who) {
    static Notice notice;
    Plan plan = cup_plan(cup, &run);
    Mission *mission;
    plan.setup.time_s = 20;
    assert_ok(mission = mission_open(game_content(), plan.map, &plan.setup, &error));
    mission_join(mission,
                 &(Join){.callsign = "a",
                         .vehicle = vehicle_named(mission, run.vehicle),
                         .mode = VTV_MODE_MASTER},
                 skill);
    cup_add_rivals(cup, run.class_index, mission);
    assert_string_equal(mission->world.sim.pilots[1].callsign, cup->rivals->name);
    while (!sim_is_over(&mission->world.sim))
        mission_step(mission);
    SessionResult result = {.outcome = mission_outcome(mission)};
    notice = (Notice){0};
    scorekeeper_settle(
        &keeper,
        &(Settlement){.result = &result, .mounts = game_content(), .cup = cup, .cup_run = run}, who,
        &notice);
    mission_close(mission);
    return notice_text(&notice);
}

static const CupRun NEW_RUN = {.cup = "haulers", .vehicle = "blklep"};

static CupRun stored_run(void) {
    become("a");
    const CupRun *run = racing_run(&user.career.racing, NEW_RUN.cup);
    return run ? *run : NEW_RUN;
}

TEST(each_of_the_games_cups_has_four_courses_and_seven_rivals) {
    Circuit circuit = circuit_list(game_content(), &arena);
    assert_int_equal(circuit.cup_count, 3);
    FOR_EACH(const Cup, cup, circuit.cups, circuit.cup_count)
        assert_true(cup->race_count == 4 && cup->rival_count == 7);
}

TEST(points_add_up_and_the_last_race_settles_a_tie) {
    Cup cup = {.race_count = 2, .rival_count = 2};
    CupRun run = {.race_count = 2, .places = {{1, 2, 3}, {2, 1, 3}}};
    CupStanding standings[CUP_MOST_ENTRANTS];
    int points;
    assert_int_equal(cup_standings(&cup, &run, standings), 3);
    assert_true(standings[0].entrant == 1 && standings[1].entrant == 0 &&
                standings[2].entrant == 2);
    assert_int_equal(cup_own_place(&cup, &run, &points), 2);
    assert_int_equal(points, 18);
    for (int place = 1; place < CUP_MOST_ENTRANTS; place++)
        assert_true(cup_points_for(place) > cup_points_for(place + 1));
}

TEST(a_cup_goes_on_after_each_restart_and_only_the_podium_has_medals) {
    const Cup *cup = cup_named("haulers");
    for (int skill = 0; skill <= BOT_SKILLS; skill += BOT_SKILLS) {
        for (int i = 0; i < cup->race_count; i++) {
            CupRun run = stored_run();
            assert_int_equal(run.race_count, i);
            assert_int_equal(career_cup_medal(&user.career, cup->name), MEDAL_NONE);
            assert_null(race(cup, run, skill, &user));
        }
        assert_int_equal(stored_run().race_count, cup->race_count);
        assert_ok(user_save_cup_run(&user, &NEW_RUN, NULL, &error));
    }
    assert_int_equal(stored_run().race_count, 0);
    assert_int_equal(career_cup_medal(&user.career, cup->name), MEDAL_GOLD);
}

TEST(a_second_window_does_not_undo_the_races_of_the_first) {
    const Cup *cup = cup_named("haulers");
    become("a");
    static User other;
    other = user;
    race(cup, stored_run(), BOT_SKILLS, &user);
    race(cup, stored_run(), BOT_SKILLS, &user);
    CupRun before = stored_run();
    assert_contains(race(cup, NEW_RUN, 0, &other), "Another window");
    CupRun after = stored_run();
    assert_memory_equal(after.places, before.places, sizeof after.places);
    assert_int_equal(racing_run(&other.career.racing, cup->name)->race_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(each_of_the_games_cups_has_four_courses_and_seven_rivals),
        IN_A_HOME(points_add_up_and_the_last_race_settles_a_tie),
        IN_A_HOME(a_cup_goes_on_after_each_restart_and_only_the_podium_has_medals),
        IN_A_HOME(a_second_window_does_not_undo_the_races_of_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
