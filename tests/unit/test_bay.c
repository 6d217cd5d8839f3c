// Missions over the network, seeded and faster than real time.
#include "bay.h"

static void play_on_a_bad_line(GameId game, const char *map, int rules, float time_s, int bots) {
    HostDesc desc = plan_for(game, map, time_s, bots, 3);
    desc.plan.setup.rules = rules;
    Bay *bay = open_bay(desc);
    add_pod(bay, "a", BAD_LINE, 3);
    add_pod(bay, "b", BAD_LINE, 3);
    add_pod(bay, "c", CLEAN_LINE, 3);
    add_pod_as(bay, "eye", BAD_LINE, (PodDesc){.is_watcher = true});
    finish_in_step(bay, time_s + 15, 0);
    const Mission *master = host_mission(bay->host);
    int between_pods = 0;
    for (int i = 0; i < 3; i++) {
        assert_true(master->world.sim.pilots[i].damage_taken > 0);
        for (int victim = 0; victim < 3; victim++)
            between_pods += master->chronicle.records[i].kills[victim];
        assert_memory_equal(&bay->berths[i].pod->prediction.chronicle, &master->chronicle,
                            sizeof master->chronicle);
    }
    assert_true(game == GAME_VTV ? master->world.vtv.vtvs[0].runs > 0 : between_pods > 0);
    assert_null(strstr(bay->log, "left"));
    close_bay(bay);
}

TEST(a_battle_ends_alike_everywhere_on_a_bad_line) {
    play_on_a_bad_line(GAME_MECH, "basin", RULES_FFA, 150, 1);
}

TEST(so_does_football) {
    play_on_a_bad_line(GAME_VTV, "trainer", RULES_FOOTBALL, 90, 3);
}

static int own_events(const Berth *berth, EventKind kind) {
    int count = 0;
    const Event *event;
    for (int back = 0; (event = events_recent(&berth->mission->events, back, 0)); back++)
        count += event->kind == kind && event->pilot == berth->pod->prediction.pilot;
    return count;
}

static int horn_button(const Berth *berth) {
    const Mission *mission = berth->mission;
    int horn = names_find(world_vehicle(&mission->world, &mission->defs, 0)->subsystems, "horn");
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (VTV_GAME.fired_by(&mission->world, &mission->defs, 0, button) == UINT64_C(1) << horn)
            return button;
    fail_msg("no button sounds the horn");
    return NONE;
}

// The horn counts every press. Presses are spaced so that no two can fall in one of the host's
// ticks, where they would sound as one; the next test crowds them.
TEST(no_press_is_lost_or_doubled_and_each_shows_at_once) {
    Bay *bay = open_bay(plan_for(GAME_VTV, "range", 0, 0, 1));
    Berth *berth = add_pod(bay, "a", BAD_LINE, 0);
    run_until(bay, berth, POD_FLYING, 10);
    run_for(bay, 5);
    int button = horn_button(berth);
    for (int presses = 1; presses <= 60; presses++) {
        input_tap(&berth->input, button);
        berth->input.axes[AXIS_STICK_X] = (int16_t)(presses * 10);
        while (berth->input.event_count > 0)
            run_frame(bay);
        assert_int_equal(own_events(berth, EVENT_SYSTEM), presses);
        assert_int_equal(berth->mission->world.sim.pilots[0].controls.axes[AXIS_STICK_X],
                         presses * 10);
        assert_int_equal(value_of(host_mission(bay->host), "a.horn.shots"), presses - 1);
        run_for(bay, 1);
    }
    assert_int_equal(value_of(host_mission(bay->host), "a.horn.shots"), 60);
    assert_int_equal(own_events(berth, EVENT_SYSTEM), 60);
    close_bay(bay);
}

// Each press steps to the next of six presets, so any that is lost or doubled shows.
TEST(crowded_presses_all_count_even_across_an_outage) {
    Bay *bay = open_bay(plan_for(GAME_VTV, "range", 0, 0, 1));
    Berth *berth = add_pod(bay, "a", BAD_LINE, 0);
    Random random = random_stream(5, 0);
    run_until(bay, berth, POD_FLYING, 10);
    int presses = 0;
    for (int round = 0; round < 12; round++) {
        berth->impaired.how.loss_percent = round % 3 == 1 ? 100 : BAD_LINE.loss_percent;
        for (int frame = 0; frame < 70; frame++) {
            for (int n = random_below(&random, 4); n > 0 && berth->input.event_count < 14; n--) {
                input_tap(&berth->input, SOURCE_ACTION + ACTION_NEXT_PRESET);
                presses++;
            }
            run_frame(bay);
        }
        berth->impaired.how = BAD_LINE;
        run_for(bay, 2);
        assert_int_equal(value_of(host_mission(bay->host), "a.preset"), 1 + presses % 6);
        assert_int_equal(value_of(berth->mission, "a.preset"), 1 + presses % 6);
    }
    assert_true(presses > 1000);
    close_bay(bay);
}

TEST(a_pods_clock_settles_just_ahead_of_the_host) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    Berth *berth = add_pod(bay, "a", (Impairment){.lag_ms = 20}, 0);
    run_until(bay, berth, POD_FLYING, 10);
    const float lags_ms[] = {20, 150, 20};
    for (int i = 0; i < COUNT_OF(lags_ms); i++) {
        berth->impaired.how.lag_ms = lags_ms[i];
        run_for(bay, 10);
        int lead = berth->pod->prediction.tick - host_world(bay)->sim.tick;
        assert_in_range(lead - real_round(lags_ms[i] * 0.06f), 1, 6);
    }
    close_bay(bay);
}

TEST(predictions_harm_no_one_and_no_shot_is_shown_twice) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "basin", 0, 3, 1));
    Berth *berth = add_pod(bay, "a", BAD_LINE, 3);
    run_until(bay, berth, POD_FLYING, 10);
    int shown[2] = {0};
    int fired[2] = {0};
    uint64_t seen[2] = {0};
    for (int frame = 0; frame < 70 * TICKS_PER_SECOND; frame++) {
        if (frame == 69 * TICKS_PER_SECOND)
            order(bay, "stop");
        run_frame(bay);
        for (int i = 0; i < 4; i++) {
            const Pilot *confirmed = &berth->pod->prediction.confirmed.sim.pilots[i];
            assert_true(berth->mission->world.sim.pilots[i].damage_taken ==
                        confirmed->damage_taken);
            assert_int_equal(berth->mission->world.sim.pilots[i].score, confirmed->score);
        }
        const EventLog *logs[] = {&berth->mission->events, &host_mission(bay->host)->events};
        for (int side = 0; side < 2; side++)
            for (; seen[side] < logs[side]->total; seen[side]++) {
                const Event *event = &logs[side]->ring[seen[side] % EVENT_LOG_SIZE];
                (side ? fired : shown)[event->pilot != 0] += event->kind == EVENT_SHOT;
            }
    }
    assert_true(fired[0] > 20 && fired[1] > 20);
    assert_int_equal(shown[1], fired[1]);
    assert_in_range(shown[0], fired[0], fired[0] + 3); // Some were fired after death, or the end.
    close_bay(bay);
}

// A mission that is stopped ends on the host's tick, which the pod had already passed.
TEST(no_event_is_from_the_future_when_a_pod_falls_back) {
    Bay *bay = open_bay(plan_for(GAME_VTV, "range", 0, 0, 1));
    Berth *berth = add_pod(bay, "a", (Impairment){.lag_ms = 75}, 0);
    run_until(bay, berth, POD_FLYING, 10);
    run_for(bay, 5);
    order(bay, "stop");
    input_tap(&berth->input, horn_button(berth));
    run_until(bay, berth, POD_DEBRIEF, 5);
    View view;
    mission_view(berth->mission, 0, &view);
    const Event *horn = view_event(&view, 0, 1);
    assert_non_null(horn);
    assert_true(horn->tick > view.shared.tick);
    assert_true(view_age_s(&view, horn) == 0);
    close_bay(bay);
}

TEST(a_correction_glides) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    Berth *berth = add_pod(bay, "a", (Impairment){.lag_ms = 50}, 0);
    run_until(bay, berth, POD_FLYING, 10);
    run_for(bay, 2);
    Prediction *prediction = &berth->pod->prediction;
    View view;
    float x = prediction->confirmed.mech.mechs[0].stance.position.x;
    prediction->confirmed.mech.mechs[0].stance.position.x += 4;
    prediction->is_stale = true;
    prediction_refresh(prediction);
    pod_view(berth->pod, 0, &view);
    assert_near(view.poses.mechs[0].position.x, x, 0.01);
    run_for(bay, 0.099);
    pod_view(berth->pod, 0, &view);
    assert_near(view.poses.mechs[0].position.x, x + 4, 0.4);
    close_bay(bay);
}

TEST(a_pod_joins_in_minute_nine_within_five_seconds) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "basin", 500, 16, 0));
    run_for(bay, 8 * 60 + 5);
    Berth *late = add_pod(bay, "Anvil", BAD_LINE, 2);
    run_until(bay, late, POD_FLYING, 5);
    assert_string_equal(hosts_pilot(bay, late)->callsign, "Anvil2"); // A bot has that name.
    finish_in_step(bay, 25, 0);
    assert_memory_equal(&late->pod->prediction.chronicle, &host_mission(bay->host)->chronicle,
                        sizeof(Chronicle));
    close_bay(bay);
}

TEST(a_killed_pod_stalls_no_one_and_comes_back_to_its_score) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "basin", 0, 2, 2));
    Berth *other = add_pod(bay, "other", CLEAN_LINE, 0);
    Berth *berth = add_pod(bay, "ace", CLEAN_LINE, 3);
    berth->vehicle = "thor";
    run_until(bay, berth, POD_FLYING, 10);
    run_for(bay, 60);
    const double absences_s[] = {0, 50}; // Before the host has noticed, and long after.
    for (int i = 0; i < COUNT_OF(absences_s); i++) {
        const Pilot *pilot = hosts_pilot(bay, berth);
        berth->bot_skill = 0;
        input_add_event(&berth->input, BUTTON_HAT_LEFT, true);
        run_for(bay, 1);
        berth->is_stalled = true;
        float dealt = pilot->damage_dealt;
        int tick = other->pod->prediction.confirmed.sim.tick;
        run_for(bay, absences_s[i]);
        assert_near(other->pod->prediction.confirmed.sim.tick - tick, 60 * absences_s[i], 3);
        assert_int_equal(pilot->is_present, absences_s[i] == 0);
        berth = restart_pod(bay, berth, "ACE");
        if (i == 1) // The second time its folder is on another machine.
            berth->wire.address = address_ipv4(0x0A000100, 5000);
        run_until(bay, berth, POD_FLYING, 5);
        assert_ptr_equal(hosts_pilot(bay, berth), pilot);
        assert_true(pilot->is_present && dealt > 0 && pilot->damage_dealt >= dealt);
        assert_int_equal(pilot->vehicle, vehicle_named(berth->mission, "thor"));
        assert_false(mapper_is_held(&pilot->controls, BUTTON_HAT_LEFT));
    }
    order(bay, "stop");
    finish_in_step(bay, 5, 0);
    close_bay(bay);
}

// Two machines whose pilots have chosen no callsign, and a watcher who would take one.
TEST(unnamed_pods_keep_their_own_places) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 2));
    Berth *first = add_pod(bay, "", CLEAN_LINE, 0);
    run_until(bay, first, POD_LOBBY, 1);
    first->is_stalled = true;
    run_for(bay, 2);
    Berth *second = add_pod(bay, "", CLEAN_LINE, 0);
    run_until(bay, second, POD_ENTERING, 1);
    first->is_stalled = false;
    run_until(bay, first, POD_FLYING, 2);
    run_for(bay, 1);
    pod_fail(first->pod, "done");
    second->is_stalled = true;
    run_until(bay, add_pod_as(bay, "Pilot", CLEAN_LINE, (PodDesc){.is_watcher = true}), POD_FLYING,
              2);
    for (int turn = 0; turn < 2; turn++) {
        Berth *again = restart_pod(bay, second, "");
        run_until(bay, again, turn == 0 ? POD_FLYING : POD_GONE, 4);
        if (turn == 0) {
            assert_string_equal(hosts_pilot(bay, again)->callsign, "Pilot2");
            order(bay, "kick Pilot2");
        }
    }
    assert_contains(bay->log, "Pilot3 is watching");
    assert_contains(bay->log, "the operator removed you");
    close_bay(bay);
}

TEST(a_slow_loader_joins_late_under_a_callsign_of_its_own) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 30, 1, 1));
    Berth *slow = add_pod(bay, "Anvil", CLEAN_LINE, 0);
    while (host_lobby(bay->host).phase != PHASE_LOADING)
        run_frame(bay);
    slow->is_stalled = true;
    run_for(bay, 22);
    slow->is_stalled = false;
    run_until(bay, slow, POD_FLYING, 2);
    assert_string_equal(hosts_pilot(bay, slow)->callsign, "Anvil2");
    close_bay(bay);
}

TEST(a_pod_finds_its_way_back_after_a_short_outage) {
    Bay *bay = open_bay(plan_for(GAME_VTV, "trainer", 20, 1, 1));
    Berth *berth = add_pod(bay, "a", BAD_LINE, 2);
    run_until(bay, berth, POD_FLYING, 10);
    berth->impaired.how.loss_percent = 100;
    run_until(bay, berth, POD_CONNECTING, 4);
    berth->impaired.how = BAD_LINE;
    run_until(bay, berth, POD_FLYING, 5);
    finish_in_step(bay, 25, 0);
    assert_int_equal(host_world(bay)->sim.pilot_count, 2);
    close_bay(bay);
}

TEST(a_lost_host_is_reported) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    Berth *berth = add_pod(bay, "a", CLEAN_LINE, 0);
    run_until(bay, berth, POD_FLYING, 10);
    hub_detach(&bay->wire);
    Host *host = bay->host;
    bay->host = NULL;
    run_until(bay, berth, POD_GONE, 7);
    assert_contains(berth->pod->reason.text, "lost the host");
    bay->host = host;
    close_bay(bay);
}

TEST(a_corrupted_pod_is_noticed_within_a_second_and_repaired) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "basin", 20, 15, 1));
    Berth *berth = add_pod(bay, "a", BAD_LINE, 2);
    run_until(bay, berth, POD_FLYING, 10);
    run_for(bay, 5);
    berth->pod->prediction.confirmed.sim.pilots[7].score ^= 1;
    run_for(bay, 1);
    assert_contains(bay->log, "a fell out of step");
    run_for(bay, 3);
    assert_int_equal(berth->pod->repairs, 1);
    while (!sim_is_over(&host_world(bay)->sim))
        run_frame(bay);
    berth->pod->prediction.confirmed.sim.pilots[3].deaths++; // Too late for any but the last hash.
    finish_in_step(bay, 5, 2);
    close_bay(bay);
}

TEST(missions_follow_each_other_as_the_operator_says) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 2, 0, 2));
    Berth *first = add_pod(bay, "a", BAD_LINE, 0);
    run_until(bay, first, POD_LOBBY, 5);
    run_for(bay, 20);
    assert_int_equal(first->pod->phase, POD_LOBBY);
    Berth *second = add_pod(bay, "b", CLEAN_LINE, 0);
    second->is_unready = true;
    assert_near(run_until(bay, second, POD_FLYING, 20), 15.5, 1);
    order(bay, "map serpent\nrules football\nbots 3\ntime 1");
    finish_in_step(bay, 5, 0);
    pod_choose(first->pod, "", 2, ROLE_NONE, false);
    pod_choose(second->pod, "", 2, ROLE_NONE, false);
    run_for(bay, 1);
    order(bay, "start");
    run_until(bay, second, POD_FLYING, 3);
    run_until(bay, first, POD_FLYING, 3);
    finish_in_step(bay, 8, 0);
    const SimState *sim = &host_world(bay)->sim;
    assert_true(host_world(bay)->game == GAME_VTV && sim->seed == 2 && sim->pilot_count == 5);
    assert_true(sim->pilots[0].team == 2 && sim->pilots[1].team == 2 && sim->pilots[2].team == 1);
    close_bay(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_ends_alike_everywhere_on_a_bad_line),
        cmocka_unit_test(so_does_football),
        cmocka_unit_test(no_press_is_lost_or_doubled_and_each_shows_at_once),
        cmocka_unit_test(crowded_presses_all_count_even_across_an_outage),
        cmocka_unit_test(a_pods_clock_settles_just_ahead_of_the_host),
        cmocka_unit_test(predictions_harm_no_one_and_no_shot_is_shown_twice),
        cmocka_unit_test(no_event_is_from_the_future_when_a_pod_falls_back),
        cmocka_unit_test(a_correction_glides),
        cmocka_unit_test(a_pod_joins_in_minute_nine_within_five_seconds),
        cmocka_unit_test(a_killed_pod_stalls_no_one_and_comes_back_to_its_score),
        cmocka_unit_test(unnamed_pods_keep_their_own_places),
        cmocka_unit_test(a_slow_loader_joins_late_under_a_callsign_of_its_own),
        cmocka_unit_test(a_pod_finds_its_way_back_after_a_short_outage),
        cmocka_unit_test(a_lost_host_is_reported),
        cmocka_unit_test(a_corrupted_pod_is_noticed_within_a_second_and_repaired),
        cmocka_unit_test(missions_follow_each_other_as_the_operator_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
