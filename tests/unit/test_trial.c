// Time trials: their clock, their ghosts, and the best times that a pilot keeps.
#include "pilot.h"

#include "sim/ranking.h"
#include "store/ghosts.h"
#include "store/pilot_file.h"

#define STORED_GHOST DATA_FOLDER "/stored/serpent.ghost"
#define OWN_GHOST "ghosts/a/range.quark.basic.ghost"
enum { KILLS = 40 };

static Ghost ghost;
static View view;

static Mission *start_trial(const Mounts *mounts, const char *course, float throttle) {
    Mission *mission;
    assert_ok(mission = mission_open(
                  mounts, course, &(WorldSetup){.rules = RULES_TRIAL, .game = GAME_VTV}, &error));
    mission_join(mission, &(Join){.callsign = "a", .vehicle = vehicle_named(mission, "quark")}, 0);
    input_set_axis(mission->input.pilots, AXIS_THROTTLE, throttle);
    return mission;
}

static Mission *finish(Mission *mission) {
    for (int tick = 0; !sim_is_over(&mission->world.sim); tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        mission_step(mission);
    }
    return mission;
}

static float fly_and_settle(const Mounts *mounts, float throttle) {
    Mission *mission = finish(start_trial(mounts, "range", throttle));
    SessionResult result = {.outcome = mission_outcome(mission)};
    Settlement settlement = {
        .result = &result, .mounts = mounts, .ghost = mission_flown_ghost(mission)};
    Notice notice = {0};
    float seconds = mission->world.vtv.vtvs->last_run_s;
    scorekeeper_keep_time(&keeper, &settlement, &user, &notice);
    scorekeeper_settle(&keeper, &settlement, &user, &notice);
    assert_null(notice_text(&notice));
    mission_close(mission);
    return seconds;
}

static void assert_best(float seconds) {
    become("a");
    const BestTime *best = racing_fastest(&user.career.racing, "range", "quark", VTV_MODE_BASIC);
    assert_non_null(best);
    assert_near(best->seconds, seconds, 0.001);
    assert_ok(ghosts_load_best("a", &user.career.racing, best, &ghost, &error));
    assert_near(ghost.seconds, seconds, 0.001);
}

TEST(the_difference_from_a_ghost_is_that_of_the_clocks) {
    Mission *first = finish(start_trial(game_content(), "range", 1));
    const Vtv *fast = first->world.vtv.vtvs;
    assert_ok(ghost_from_bytes(ghost_to_bytes(mission_flown_ghost(first), &arena), &ghost, &error));
    Mission *second = start_trial(game_content(), "range", 0.8f);
    const Vtv *slow = second->world.vtv.vtvs;
    assert_ok(mission_race_ghost(second, &ghost, &error));
    run_ticks(second, 15 * TICKS_PER_SECOND);
    mission_view(second, 0, &view);
    const TrialView *trial = &view.cockpit.vtv.trial;
    assert_true(view.shared.vtv.ghost.is_seen && trial->gap_s > 0.5f);
    assert_true(view.shared.vtv.ghost.pose.along_m > slow->attitude.along_m + 50);
    mission_view(finish(second), 0, &view);
    for (int i = 0; i < SPLITS; i++)
        assert_near(trial->split_gaps_s[i], slow->splits_s[i] - fast->splits_s[i], 0.03);
    assert_near(trial->gap_s, slow->last_run_s - fast->last_run_s, 0.011);
    assert_int_equal(slow->runs, 1);
    mission_close(first);
    mission_close(second);
}

TEST(whoever_finishes_is_ahead_of_whoever_does_not) {
    Mission *mission = start_trial(game_content(), "range", 1);
    const Pilot *pilots = mission->world.sim.pilots;
    mission_join(mission, &(Join){.callsign = "b", .vehicle = pilots->vehicle}, 0);
    input_set_axis(&mission->input.pilots[1], AXIS_THROTTLE, 0.5f);
    while (mission->world.vtv.vtvs[1].runs == 0) {
        if (mission->world.vtv.vtvs->to_go_m < 900)
            input_set_axis(mission->input.pilots, AXIS_THROTTLE, -0.1f);
        mission_step(mission);
    }
    assert_int_equal(mission->world.vtv.vtvs->runs, 0);
    assert_true(ranking_leader(&mission->world.sim).pilot == 1);
    mission_close(mission);
}

TEST(a_time_counts_for_the_highest_mode_that_it_used) {
    Mission *mission = start_trial(game_content(), "range", 1);
    BestTime time;
    run_ticks(mission, 10);
    assert_false(best_time_of_flight(mission_outcome(mission), 0, &time));
    tap(mission, 0x31);
    run_ticks(mission, 10);
    tap(mission, 0x33);
    assert_true(best_time_of_flight(mission_outcome(finish(mission)), 0, &time));
    assert_int_equal(mission->world.vtv.vtvs->helm.mode, VTV_MODE_BASIC);
    assert_int_equal(time.mode, VTV_MODE_VETERAN);
    mission_close(mission);
}

TEST(only_a_faster_run_replaces_the_best_time_and_its_ghost) {
    become("a");
    float first_s = fly_and_settle(game_content(), 0.9f);
    assert_best(first_s);
    assert_true(fly_and_settle(game_content(), 0.8f) > first_s);
    assert_false(keeper.debrief.is_good_news);
    assert_best(first_s);
    float faster_s = fly_and_settle(game_content(), 1);
    assert_contains(keeper.debrief.news, "Your best time");
    assert_near(keeper.debrief.best_before_s, first_s, 0.001);
    assert_best(faster_s);
}

TEST(a_mod_that_changes_the_vehicle_sets_no_time) {
    static const char *const FILES[][2] = {
        {"mod/vehicle/quark.txt", "include quark\nhandling top 800\n"},
        {"mod/vehicle/hull/dart.txt", "include hull/dart\nhandling thrust 60\n"},
        {"mod/tuning/vtv.txt", "include vtv\nmode basic power 1.5 turn 1 grip 1 slip 38\n"}};
    become("a");
    float honest_s = fly_and_settle(with_mission(""), 1);
    assert_ok(os_make_folder(in_home("mod/vehicle/hull"), &error) &&
              os_make_folder(in_home("mod/tuning"), &error));
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Mounts mounts = {0};
        write_home_file(FILES[i][0], FILES[i][1]);
        assert_ok(mounts_add(&mounts, (MountSource){.path = CONTENT_FOLDER}, &arena, &error) &&
                  mounts_add(&mounts, (MountSource){.path = in_home("mod"), .origin = ORIGIN_MOD},
                             &arena, &error));
        fly_and_settle(&mounts, 1);
        assert_contains(keeper.debrief.news, "the time is not kept");
        assert_best(honest_s);
        assert_int_equal(remove(in_home(FILES[i][0])), 0);
    }
}

TEST(an_unreadable_ghost_of_ones_own_is_named_and_then_set_aside) {
    Error why;
    become("a");
    fly_and_settle(game_content(), 0.9f);
    write_home_file(OWN_GHOST, "PODGHOST of a later version");
    assert_false(
        ghosts_load_best("a", &user.career.racing, user.career.racing.times, &ghost, &why));
    assert_contains(why.text, OWN_GHOST ": this ghost is damaged");
    assert_best(fly_and_settle(game_content(), 1));
    assert_string_equal(read_text(in_home(OWN_GHOST ".1.unread")), "PODGHOST of a later version");
}

TEST(any_cut_and_any_changed_byte_of_a_ghost_is_noticed) {
    Bytes whole;
    Error why;
    assert_ok(os_read_file(STORED_GHOST, TEXT_MAX_FILE, &arena, &whole, &error));
    uint8_t *copy = memcpy(arena_alloc(&arena, whole.size, 1), whole.data, whole.size);
    for (size_t at = 0; at < whole.size; at += at < 100 ? 1 : 37) {
        assert_false(ghost_from_bytes((Bytes){copy, at}, &ghost, &why));
        assert_contains(why.text, "damaged");
        copy[at] ^= 4;
        assert_false(ghost_from_bytes((Bytes){copy, whole.size}, &ghost, &why));
        assert_contains(why.text, "damaged");
        copy[at] ^= 4;
    }
}

TEST(version_1_of_a_ghost_opens_whole_and_can_be_raced) {
    assert_ok(ghost_file_read(STORED_GHOST, &ghost, &error));
    const GhostPose *pose = &ghost.poses[200];
    assert_string_equal(arena_format(&arena, "%s %s %s %s %.2f %.2f %d", ghost.callsign,
                                     ghost.course, ghost.vehicle, ghost.mode,
                                     (double)ghost.course_m, (double)ghost.seconds,
                                     ghost.pose_count),
                        "Racer serpent quark veteran 5300.00 36.65 368");
    assert_near(vec3_distance(pose->position, (Vec3){-486.85f, 2693.14f, -23.2f}), 0, 0.001);
    assert_near(pose->along_m, 2877.73, 0.001);
    assert_near(pose->heading_deg, -6.3, 0.001);
    assert_near(pose->pitch_deg, -0.6, 0.001);
    assert_near(pose->roll_deg, -0.99, 0.001);
    Mission *mission = start_trial(game_content(), "serpent", 0);
    assert_ok(mission_race_ghost(mission, &ghost, &error));
    run_ticks(mission, 20 * TICKS_PER_SECOND);
    mission_view(mission, 0, &view);
    assert_near(vec3_distance(view.shared.vtv.ghost.pose.position, pose->position), 0, 0.1);
    mission_close(mission);
}

TEST(the_stored_times_and_cups_open_whole_and_a_new_time_keeps_the_rest) {
    const char *stored = read_text(DATA_FOLDER "/stored/pilots/racer.txt");
    const Racing *racing = &user.career.racing;
    write_home_file("pilots/racer.txt", stored);
    become("Racer");
    assert_true(racing->time_count == 3 && racing->run_count == 1 && user.profile.cup_class == 1);
    assert_near(racing_fastest(racing, "serpent", NULL, NONE)->seconds, 36.65, 0.001);
    assert_near(racing_fastest(racing, "serpent", "quark", VTV_MODE_BASIC)->seconds, 49.84, 0.001);
    assert_int_equal(racing_best_medal(racing, "of a mod", "bug"), MEDAL_BRONZE);
    assert_int_equal(career_cup_medal(&user.career, "haulers"), MEDAL_SILVER);
    const CupRun *run = racing->runs;
    assert_true(run->class_index == 1 && run->race_count == 2 && run->places[1][0] == 6 &&
                run->places[1][6] == 1);
    assert_string_equal(run->vehicle, "lepton");
    assert_ok(user_add_time(
        &user, &(BestTime){.course = "forks", .vehicle = "bug", .seconds = 60.5f}, &error));
    const char *now = read_text(in_home("pilots/racer.txt"));
    assert_contains(now, stored);
    assert_contains(now, "\ntrial forks bug basic none 60.5");
}

// Each run is faster than the last. After each it writes whether it was saved.
static _Noreturn void save_until_killed(int report) {
    BestTime time = user.career.racing.times[0];
    char path[OS_MAX_PATH];
    Error error;
    for (;;) {
        ghost.seconds = time.seconds -= 0.01f;
        char is_saved =
            (char)(user_add_time(&user, &time, &error) && ghosts_keep("a", &ghost, path, &error));
        if (write(report, &is_saved, 1) != 1)
            _exit(1);
    }
}

TEST(a_kill_while_saving_leaves_a_whole_time_and_a_whole_ghost) {
    Random random = random_stream(1, 1);
    become("a");
    float best_s = fly_and_settle(game_content(), 0.3f);
    assert_best(best_s);
    for (int i = 0; i < KILLS; i++) {
        int saved[2];
        char is_saved = 0;
        assert_int_equal(pipe(saved), 0);
        pid_t child = fork();
        if (child == 0)
            save_until_killed(saved[1]);
        assert_int_equal(read(saved[0], &is_saved, 1), 1);
        usleep((useconds_t)random_below(&random, 3000));
        kill_child(child);
        assert_true(is_saved && close(saved[0]) == 0 && close(saved[1]) == 0);
        become("a");
        assert_int_equal(user.career.racing.time_count, 1);
        assert_ok(ghost_file_read(in_home(OWN_GHOST), &ghost, &error));
        assert_true(ghost.seconds < best_s && user.career.racing.times->seconds <= ghost.seconds);
        best_s = ghost.seconds;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(the_difference_from_a_ghost_is_that_of_the_clocks),
        IN_A_HOME(whoever_finishes_is_ahead_of_whoever_does_not),
        IN_A_HOME(a_time_counts_for_the_highest_mode_that_it_used),
        IN_A_HOME(only_a_faster_run_replaces_the_best_time_and_its_ghost),
        IN_A_HOME(a_mod_that_changes_the_vehicle_sets_no_time),
        IN_A_HOME(an_unreadable_ghost_of_ones_own_is_named_and_then_set_aside),
        IN_A_HOME(any_cut_and_any_changed_byte_of_a_ghost_is_noticed),
        IN_A_HOME(version_1_of_a_ghost_opens_whole_and_can_be_raced),
        IN_A_HOME(the_stored_times_and_cups_open_whole_and_a_new_time_keeps_the_rest),
        IN_A_HOME(a_kill_while_saving_leaves_a_whole_time_and_a_whole_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
