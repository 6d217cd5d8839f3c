// Missions from files, flown by several pods of a bay.
#include "bay.h"

static Bay *open_mission_bay(const char *name, int pods) {
    HostDesc desc = plan_for(GAME_MECH, "range", 0, 0, pods);
    desc.plan.setup.difficulty = DIFFICULTY_EASY;
    assert_ok(plan_choose_scenario(&desc.plan, game_content(), name, &error));
    return open_bay(desc);
}

TEST(two_pods_win_a_mission_of_the_campaign_over_a_bad_line) {
    Bay *bay = open_mission_bay("first_notice", 2);
    Berth *pods[] = {add_pod(bay, "a", BAD_LINE, 3), add_pod(bay, "b", BAD_LINE, 3)};
    pods[0]->vehicle = pods[1]->vehicle = "madcat";
    finish_in_step(bay, 900, 0);
    assert_int_equal(host_world(bay)->sim.progress.outcome, OUTCOME_WON);
    for (int i = 0; i < COUNT_OF(pods); i++)
        assert_true(pods[i]->has_won && hosts_pilot(bay, pods[i])->kills > 0);
    close_bay(bay);
}

TEST(a_latecomer_takes_over_a_mate_and_a_bot_takes_it_back) {
    Bay *bay = open_mission_bay("first_notice", 1);
    fly(bay, add_pod(bay, "a", CLEAN_LINE, 3));
    run_for(bay, 30);
    const Pilot *mate = &host_world(bay)->sim.pilots[1];
    int vehicle = mate->vehicle;
    assert_string_equal(mate->callsign, "Tarn");

    Berth *late = add_pod(bay, "b", BAD_LINE, 2);
    late->vehicle = "owens";
    fly(bay, late);
    assert_ptr_equal(hosts_pilot(bay, late), mate);
    assert_true(mate->is_player && mate->vehicle == vehicle);
    Berth *third = fly(bay, add_pod(bay, "c", CLEAN_LINE, 0));
    assert_int_equal(third->pod->prediction.pilot, NONE); // The lance is full, so it watches.
    run_for(bay, 10);
    assert_int_equal(late->pod->repairs, 0);

    order(bay, "kick b");
    run_for(bay, 2);
    assert_true(!mate->is_player && mate->is_alive && mate->duty.kind == DUTY_FOLLOW);
    assert_ptr_equal(hosts_pilot(bay, fly(bay, add_pod(bay, "d", CLEAN_LINE, 0))), mate);

    order(bay, "kick a"); // With only one left to watch, it soon ends.
    order(bay, "kick d");
    run_for(bay, 2);
    finish_in_step(bay, 65, 0);
    close_bay(bay);
}

TEST(each_game_type_stays_in_step_with_a_latecomer) {
    for (int rules = RULES_KILLS; rules < MECH_RULES_COUNT; rules++) {
        HostDesc desc = plan_for(GAME_MECH, "range", 20, 3, 1);
        desc.plan.setup.rules = rules;
        desc.plan.setup.teams = rules % 2 * 2;
        Bay *bay = open_bay(desc);
        fly(bay, add_pod(bay, "a", BAD_LINE, 2));
        run_for(bay, 8);
        Berth *late = fly(bay, add_pod(bay, "b", CLEAN_LINE, 2));
        assert_string_equal(hosts_pilot(bay, late)->callsign, "b");
        finish_in_step(bay, 20, 0);
        close_bay(bay);
    }
}

TEST(a_hosts_own_choices_outlast_a_mission_and_its_bots_leave_room_for_waves) {
    HostDesc desc = plan_for(GAME_MECH, "range", 20, MAX_PILOTS - 1, NONE);
    desc.plan.setup.has_simple_damage = true;
    Bay *bay = open_bay(desc);
    Berth *berth = add_pod(bay, "a", CLEAN_LINE, 0);
    run_until(bay, berth, POD_LOBBY, 5);
    static const char *const ORDERS[] = {"mission first_notice", "rules waves", "bots 63", "start"};
    for (int i = 0; i < COUNT_OF(ORDERS); i++)
        order(bay, ORDERS[i]);
    fly(bay, berth);
    assert_true(berth->pod->plan.setup.has_simple_damage);
    assert_int_equal(host_world(bay)->sim.pilot_count, 32);
    close_bay(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pods_win_a_mission_of_the_campaign_over_a_bad_line),
        cmocka_unit_test(a_latecomer_takes_over_a_mate_and_a_bot_takes_it_back),
        cmocka_unit_test(a_hosts_own_choices_outlast_a_mission_and_its_bots_leave_room_for_waves),
        cmocka_unit_test(each_game_type_stays_in_step_with_a_latecomer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
