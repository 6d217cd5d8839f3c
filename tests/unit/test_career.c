// Medals, best scores and ranks, and what the debrief makes of a flight.
#include "pilot.h"

#include "store/pilot_file.h"

static const char MISSION[] = "map range\npar 2\nplayer thor at 0 0 mode adv\n"
                              "objective main Main task\nobjective extra \"Crouch\" task optional\n"
                              "when player.crouching == 1\ndone extra\n"
                              "when player.thermal.active == 1\ndone main\n";

static const Debrief *settle(Mission *mission) {
    Notice notice = {0};
    SessionResult result = {.outcome = mission_outcome(mission)};
    scorekeeper_settle(&keeper, &(Settlement){.result = &result, .mounts = game_content()}, &user,
                       &notice);
    assert_null(notice_text(&notice));
    mission_close(mission);
    return &keeper.debrief;
}

static const Debrief *fly(const char *text, int seconds, bool does_extra, bool wins) {
    Mission *mission = open_scenario(with_mission(text), "t");
    mission_join(mission, &(Join){.callsign = "a"}, 0);
    run_ticks(mission, seconds * TICKS_PER_SECOND);
    if (does_extra)
        tap(mission, 0x13);
    if (wins)
        tap(mission, 0x12);
    run_ticks(mission, TICKS_PER_SECOND);
    return settle(mission);
}

TEST(a_medal_needs_the_win_then_the_optional_objectives_then_the_time) {
    become("a");
    assert_int_equal(fly(MISSION, 1, true, false)->medal, MEDAL_NONE);
    assert_int_equal(user.career.count, 0);
    assert_int_equal(fly(MISSION, 1, false, true)->medal, MEDAL_BRONZE);
    assert_string_equal(keeper.debrief.review.advice, "For silver: Crouch.");
    assert_string_equal(keeper.debrief.news, "You are promoted to Cadet.");
    assert_int_equal(fly(MISSION, 3, true, true)->medal, MEDAL_SILVER);
    assert_contains(keeper.debrief.review.advice, "within 0:02");
    assert_contains(read_text(in_home("pilots/a.txt")), "\ncampaign t normal silver 0 1\n");
    assert_int_equal(fly(MISSION, 1, true, true)->medal, MEDAL_GOLD);
    fly(MISSION, 5, false, true);

    become("a");
    assert_int_equal(user.career.count, 1);
    assert_int_equal(user.career.feats->medal, MEDAL_GOLD);
    assert_int_equal(user.profile.record.missions, 5);
    assert_int_equal(user.profile.record.wins, 4);
}

TEST(a_lesson_is_not_in_the_record_and_its_control_mode_is_kept) {
    const char *lesson = arena_format(&arena, "lesson\n%s", MISSION);
    become("a");
    fly(lesson, 1, false, false);
    assert_int_equal(user_plan(&user)->mode, MECH_MODE_BASIC);
    assert_string_equal(fly(lesson, 1, false, true)->heading.text, "Lesson passed");
    become("a");
    assert_int_equal(user_plan(&user)->mode, MECH_MODE_ADVANCED);
    assert_int_equal(user.profile.record.missions, 0);
    assert_int_equal(user.career.feats->kind, FEAT_LESSON);
}

TEST(a_lesson_never_lowers_a_mode_that_flags_have_hidden) {
    write_home_file("pilots/a.txt", "version 1\nmech_mode adv\n");
    become("a");
    user_plan(&user)->mode = MECH_MODE_BASIC;
    user_forget_changes(&user);
    fly("lesson\nmap range\nplayer thor at 0 0 mode mid\nwhen time 0\nwin\n", 1, false, false);
    assert_contains(read_text(in_home("pilots/a.txt")), "\nmech_mode adv\nlesson t gold ");
}

static Mission *end_with_score(int score, bool is_finished) {
    Mission *mission = open_mission("range");
    mission_restart(mission, &(WorldSetup){.seed = 1, .time_s = is_finished ? 1 : 9});
    join_at(mission, 0, 0, 0, 0);
    mission->world.sim.pilots->score = score;
    run_ticks(mission, TICKS_PER_SECOND);
    return mission;
}

TEST(only_a_finished_flight_sets_a_best_score) {
    become("a");
    assert_string_equal(settle(end_with_score(100, true))->news, "");
    assert_contains(settle(end_with_score(130, true))->news, "by 30");
    settle(end_with_score(900, false));
    settle(end_with_score(50, true));
    const char *text = read_text(in_home("pilots/a.txt"));
    assert_contains(text, "\nbest ffa range 130\n");
    assert_null(strstr(strstr(text, "best") + 1, "best"));
}

TEST(the_stored_career_opens_whole_and_a_new_feat_keeps_the_rest) {
    const char *stored = read_text(DATA_FOLDER "/stored/pilots/career.txt");
    write_home_file("pilots/career.txt", stored);
    become("Career");
    const Record *record = &user.profile.record;
    assert_int_equal(user.career.count, 6);
    assert_true(record->shots == 400 && record->hits == 220 && user_plan(&user)->teams == 3);
    assert_int_equal(profile_plan(&user.profile, game_content()).setup.difficulty, DIFFICULTY_HARD);
    const Feat *hard = &user.career.feats[3];
    assert_true(hard->difficulty == DIFFICULTY_HARD && hard->medal == MEDAL_BRONZE &&
                hard->score == 4200 && hard->seconds == 410);
    Rank rank = career_rank(&user.career, record->wins);
    assert_int_equal(rank.merit, 4 + 2 + 3); // The mission counts once.
    assert_string_equal(rank.title, "Trooper");
    assert_ok(
        user_add_feat(&user, &(Feat){.kind = FEAT_LESSON, .name = "heat", .medal = 1}, &error));
    assert_string_equal(read_text(in_home("pilots/career.txt")),
                        arena_format(&arena, "%slesson heat bronze 0 0\n", stored));
}

TEST(a_pilot_from_before_careers_keeps_every_line) {
    const char *stored = read_text(DATA_FOLDER "/stored/pilots/ace.txt");
    write_home_file("pilots/ace.txt", stored);
    become("Ace");
    assert_int_equal(user.career.count, 0);
    assert_int_equal(profile_plan(&user.profile, game_content()).setup.difficulty,
                     DIFFICULTY_NORMAL);
    assert_ok(
        user_add_feat(&user, &(Feat){.kind = FEAT_LESSON, .name = "heat", .medal = 1}, &error));
    assert_contains(read_text(in_home("pilots/ace.txt")), stored);
}

TEST(two_copies_of_the_program_keep_the_better_of_their_medals) {
    static User other;
    become("a");
    other = user;
    Feat feat = {
        .kind = FEAT_CAMPAIGN, .name = "m", .medal = MEDAL_GOLD, .score = 5, .seconds = 90};
    assert_ok(user_add_feat(&other, &feat, &error));
    feat = (Feat){
        .kind = FEAT_CAMPAIGN, .name = "M", .medal = MEDAL_BRONZE, .score = 8, .seconds = 99};
    assert_ok(user_add_feat(&user, &feat, &error));
    assert_contains(read_text(in_home("pilots/a.txt")), "normal gold 8 90\n");
}

TEST(shots_count_once_for_one_who_leaves_a_bay_and_returns) {
    Record record = {0};
    record_add(&record, (Flight){.bay_mission = 7, .shots = 10, .hits = 4});
    record_add(&record, (Flight){.bay_mission = 7, .shots = 30, .hits = 9});
    record_add(&record, (Flight){.shots = 5, .hits = 5});
    assert_true(record.missions == 2 && record.shots == 35 && record.hits == 14);
}

TEST(the_review_counts_shots_hits_and_heat) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    join_at(mission, vehicle_named(mission, "sunder"), 0, 120, 180);
    run_ticks(mission, 2 * TICKS_PER_SECOND);
    tap(mission, BUTTON_TRIGGER);
    run_ticks(mission, 2 * TICKS_PER_SECOND);
    Review review = review_of(mission_outcome(mission), 0);
    assert_true(review.record.shots > 0 && review.record.overheated_s == 0);
    assert_near(record_accuracy(&review.record), 1, 0);
    assert_true(review.own.scores[0] == 0 && review.own.scores[review.sample_count - 1] > 0);
    assert_string_equal(review.rival.callsign, "b");

    mission->world.mech.mechs->stance.heading_deg = 180;
    push(mission, BUTTON_TRIGGER, true);
    run_ticks(mission, 40 * TICKS_PER_SECOND);
    review = review_of(mission_outcome(mission), 0);
    assert_true(record_accuracy(&review.record) < 0.5f && review.record.overheated_s > 10);
    mission_close(mission);
}

TEST(the_advice_is_of_the_worst_habit) {
    static const struct {
        int hits, overheated_s;
        float standing;
        const char *zone, *advice;
    } CASES[] = {{80, 60, 0, NULL, "overheated for 60%"},
                 {10, 25, 0, NULL, "missed with 90%"},
                 {80, 0, 0, "center_rear", "back armour took"},
                 {80, 0, 0, "left_arm", "One zone took"},
                 {80, 0, 200, NULL, "standing still for"},
                 {80, 0, 0, NULL, "into one zone of one enemy"}};
    Mission *mission = end_with_score(0, true);
    Names zones = world_vehicle(&mission->world, &mission->defs, 0)->zones;
    PilotRecord *record = mission->chronicle.records;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        *record = (PilotRecord){.shots = 100,
                                .hits = CASES[i].hits,
                                .alive_s = 100,
                                .overheated_s = CASES[i].overheated_s,
                                .damage_standing = CASES[i].standing};
        for (int zone = 0; zone < zones.count; zone++)
            record->zone_damage[zone] =
                CASES[i].zone && zone == names_find(zones, CASES[i].zone) ? 400 : 10;
        assert_contains(review_of(mission_outcome(mission), 0).advice, CASES[i].advice);
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(a_medal_needs_the_win_then_the_optional_objectives_then_the_time),
        IN_A_HOME(a_lesson_is_not_in_the_record_and_its_control_mode_is_kept),
        IN_A_HOME(a_lesson_never_lowers_a_mode_that_flags_have_hidden),
        IN_A_HOME(only_a_finished_flight_sets_a_best_score),
        IN_A_HOME(the_stored_career_opens_whole_and_a_new_feat_keeps_the_rest),
        IN_A_HOME(a_pilot_from_before_careers_keeps_every_line),
        IN_A_HOME(two_copies_of_the_program_keep_the_better_of_their_medals),
        cmocka_unit_test(shots_count_once_for_one_who_leaves_a_bay_and_returns),
        cmocka_unit_test(the_review_counts_shots_hits_and_heat),
        cmocka_unit_test(the_advice_is_of_the_worst_habit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
