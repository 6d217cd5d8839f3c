// A seat belongs to its pod; and what pods may be called.
#include "bay.h"

static const Pilot *pilots_of(const Bay *bay) {
    return host_world(bay)->sim.pilots;
}

TEST(a_callsign_alone_gets_no_one_a_dropped_pilots_mech) {
    const double absences_s[] = {0, 2, 20}; // Before the host has noticed, and after.
    for (int i = 0; i < COUNT_OF(absences_s); i++) {
        Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
        Berth *ace = add_pod(bay, "Ace", CLEAN_LINE, 0);
        ace->vehicle = "thor";
        fly(bay, ace)->is_stalled = true;
        run_for(bay, absences_s[i]);
        Berth *thief = add_pod_as(bay, "Ace", CLEAN_LINE, (PodDesc){.run = ace->pod->desc.run});
        thief->wire.address = ace->wire.address; // Even from the very same port.
        hub_detach(&ace->wire);
        assert_string_equal(hosts_pilot(bay, fly(bay, thief))->callsign, "Ace2");
        assert_ptr_equal(hosts_pilot(bay, thief), &pilots_of(bay)[1]);
        Berth *back = fly(bay, restart_pod(bay, ace, "Ace"));
        assert_ptr_equal(hosts_pilot(bay, back), &pilots_of(bay)[0]);
        assert_int_equal(hosts_pilot(bay, back)->vehicle, vehicle_named(back->mission, "thor"));
        close_bay(bay);
    }
}

TEST(another_callsign_on_the_same_pod_is_another_pilot) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    Berth *ace = fly(bay, add_pod(bay, "Ace", CLEAN_LINE, 0));
    pod_leave(ace->pod);
    assert_ptr_equal(hosts_pilot(bay, fly(bay, restart_pod(bay, ace, "Bo"))), &pilots_of(bay)[1]);
    close_bay(bay);
}

// The second comes back first. With one folder only the number of its run tells it apart.
TEST(two_aces_keep_their_own_mechs_after_an_outage) {
    for (int shares_folder = 0; shares_folder < 2; shares_folder++) {
        Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 2));
        Berth *aces[2];
        for (int i = 0; i < 2; i++) {
            aces[i] = add_pod_as(bay, "Ace", FRAIL_LINE,
                                 (PodDesc){.identity = folder_key(shares_folder ? 7 : 7 + i)});
            run_for(bay, 1);
        }
        fly(bay, aces[1]);
        for (int i = 0; i < 2; i++)
            cut_off(aces[i], true);
        run_for(bay, 4.5);
        for (int i = 1; i >= 0; i--) {
            cut_off(aces[i], false);
            run_for(bay, 0.7);
        }
        for (int i = 0; i < 2; i++)
            assert_ptr_equal(hosts_pilot(bay, fly(bay, aces[i])), &pilots_of(bay)[i]);

        for (int i = 0; i < 2; i++) // And when both are switched off and on.
            aces[i]->is_stalled = true;
        run_for(bay, 10);
        for (int i = 1; i >= 0; i--)
            assert_ptr_equal(hosts_pilot(bay, fly(bay, restart_pod(bay, aces[i], "Ace"))),
                             &pilots_of(bay)[i]);
        close_bay(bay);
    }
}

TEST(a_second_copy_does_not_unseat_the_first) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    Berth *first = fly(bay, add_pod(bay, "Ace", CLEAN_LINE, 0));
    Berth *second = restart_pod(bay, first, "Ace");
    first->is_stalled = false;
    assert_string_equal(hosts_pilot(bay, fly(bay, second))->callsign, "Ace2");
    assert_null(strstr(bay->log, "left"));
    close_bay(bay);
}

TEST(a_bay_file_keeps_each_name_and_team_for_its_pod) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    char text[400] = "";
    str_append(text, sizeof text, "pod Red key %s team 2\npod Blue 10.0.0.2 team 1\n",
               key_text(folder_key(20).key.bytes).text);
    str_append(text, sizeof text, "pod Gold 10.9.9.9 key=%s\nrules teams\nwait-for 2\n",
               key_text(folder_key(21).key.bytes).text);
    read_bay(bay, text);
    Berth *blue = add_pod(bay, "Red", CLEAN_LINE, 0);
    run_until(bay, blue, POD_LOBBY, 1);
    assert_string_equal(given_callsign(blue), "Red2");
    Berth *guest = add_pod(bay, "Red", CLEAN_LINE, 0);
    assert_refused(bay, guest, key_text(guest->pod->desc.identity.key.bytes).text);
    assert_refused(bay, add_pod_as(bay, "", CLEAN_LINE, (PodDesc){.identity = folder_key(21)}),
                   "only the pods on its list"); // Gold's key, but not at its address.
    Berth *red = fly(bay, add_pod_as(bay, "", CLEAN_LINE, (PodDesc){.identity = folder_key(20)}));
    const Pilot *pilot = hosts_pilot(bay, red);
    assert_true(str_same(pilot->callsign, "Red") && pilot->team == 2);

    pod_leave(red->pod);
    pod_leave(blue->pod);
    Berth *thief = add_pod(bay, "Red", CLEAN_LINE, 0);
    thief->wire.address = address_ipv4(0x0A000002, 6000); // A listed address.
    assert_ptr_not_equal(hosts_pilot(bay, fly(bay, thief)), pilot);
    assert_int_equal(hosts_pilot(bay, thief)->team, 1);
    close_bay(bay);
}

TEST(a_bay_file_says_what_is_wrong_with_a_key) {
    const char *key = "00112233445566778899aabbccddeeff00112233445566778899AABBCCDDEEFF";
    const char *const cases[][2] = {
        {"pod a key 0011%.0s", "bay.txt:1: a key is 64 hex digits"},
        {"pod a key %1$s\npod b key %1$s", "bay.txt:2: the pod a already"},
        {"pod a%.0s", "missing address or key"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
        char text[400] = "";
        Error error;
        str_append(text, sizeof text, cases[i][0], key);
        assert_false(host_read_bay(bay->host, "bay.txt", str_bytes(text), &error));
        assert_contains(error.text, cases[i][1]);
        close_bay(bay);
    }
}

TEST(forty_unnamed_pods_from_one_folder_all_come_in_at_once) {
    enum { PODS = 40 };
    HostDesc desc = plan_for(GAME_MECH, "range", 0, 0, NONE);
    desc.password = "x";
    Bay *bay = open_bay(desc);
    for (int i = 0; i < PODS; i++)
        add_pod_as(bay, "", CLEAN_LINE, (PodDesc){.password = "x", .identity = folder_key(1)})
            ->wire.address = address_ipv4(0x7F000001, 5000 + i);
    run_for(bay, 2);
    for (int i = 0; i < PODS; i++) {
        assert_int_equal(bay->berths[i].pod->phase, POD_LOBBY);
        for (int other = 0; other < i; other++)
            assert_string_not_equal(given_callsign(&bay->berths[i]),
                                    given_callsign(&bay->berths[other]));
    }
    assert_null(strstr(bay->log, "left"));
    close_bay(bay);
}

TEST(blank_callsigns_and_the_operators_are_refused) {
    const char *const cases[][2] = {{" ", "blank"},
                                    {"\u00A0\u3000", "blank"},
                                    {"\u200B", "blank"},
                                    {"\u3164", "blank"},
                                    {"\u2800", "blank"},
                                    {"\u0301", "blank"},
                                    {"Operator", "Operator"},
                                    {"0PERAT0R", "Operator"},
                                    {"[Оperator]", "Operator"},
                                    {" Operator: hi", "Operator"},
                                    {"\u202EecA\u202C", "turn text round"}};
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, NONE));
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(bay, add_pod(bay, cases[i][0], CLEAN_LINE, 0), cases[i][1]);
    const char *const good[] = {"Opera", "Co-operator", "Иван", "=VX=", "日本", "♥"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        Berth *berth = add_pod(bay, good[i], CLEAN_LINE, 0);
        run_until(bay, berth, POD_LOBBY, 1);
        assert_string_equal(given_callsign(berth), good[i]);
    }
    close_bay(bay);
}

TEST(a_look_alike_gets_a_number) {
    const char *const alikes[] = {"Alex",     "Аlех", "AIex", "Alex ", "A\u200Blex",
                                  "Ａｌｅｘ", "Aléx", "ΑLΕΧ", "A1ex"};
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 1, NONE));
    for (int i = 0; i < COUNT_OF(alikes); i++) {
        char expected[CALLSIGN_SIZE] = "";
        str_append(expected, sizeof expected, i ? "%s%d" : "%s", alikes[i], i + 1);
        Berth *berth = add_pod(bay, alikes[i], CLEAN_LINE, 0);
        run_until(bay, berth, POD_LOBBY, 1);
        assert_string_equal(given_callsign(berth), expected);
    }
    order(bay, "kick Alex2"); // As the operator can type it.
    assert_refused(bay, &bay->berths[1], "removed by the operator");
    close_bay(bay);
    assert_true(callsign_shape("Alex") != callsign_shape("Alec"));
}

TEST(an_order_takes_the_rest_of_its_line_as_it_is) {
    const char *const kicks[][2] = {{"Ace#2", "kick Ace#2"},       {"Big Al", "kick Big Al"},
                                    {"Wee Al", "kick \"Wee Al\""}, {"6\" Gun", "KICK\t6\" gun \r"},
                                    {"\"Q\"", "kick \"Q\""},       {"#1", "\xEF\xBB\xBFkick #1"}};
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, NONE));
    Berth *ace = add_pod(bay, "Ace", CLEAN_LINE, 0);
    Berth *q = add_pod(bay, "Q", CLEAN_LINE, 0);
    for (int i = 0; i < COUNT_OF(kicks); i++) {
        Berth *berth = add_pod(bay, kicks[i][0], CLEAN_LINE, 0);
        run_until(bay, berth, POD_LOBBY, 1);
        order(bay, kicks[i][1]);
        assert_refused(bay, berth, "removed by the operator");
    }
    assert_true(ace->pod->phase == POD_LOBBY && q->pod->phase == POD_LOBBY);
    order(bay, "# A comment.\n\nsay Pod #3  is \"next\nmap \"city\"");
    run_for(bay, 0.2);
    assert_string_equal(ace->pod->chat[CHAT_LINES - 1].text, "Operator: Pod #3  is \"next");
    assert_string_equal(ace->pod->lobby.plan.map, "city");

    char speech[400] = "say";
    for (int i = 0; i < 40; i++)
        str_append(speech, sizeof speech, " é%02d", i);
    order(bay, speech);
    run_for(bay, 0.2);
    assert_true(str_ends_with(ace->pod->chat[CHAT_LINES - 2].text, "é20 "));
    assert_non_null(str_after(ace->pod->chat[CHAT_LINES - 1].text, "Operator: é21"));
    assert_true(str_ends_with(ace->pod->chat[CHAT_LINES - 1].text, "é39"));
    close_bay(bay);
}

TEST(those_who_left_keep_their_places_until_a_newcomer_needs_one) {
    for (int game = 0; game < GAME_COUNT; game++) {
        Bay *bay = open_bay(plan_for((GameId)game, "range", 0, MAX_PILOTS - 3, 2));
        Berth *early = add_pod(bay, "early", CLEAN_LINE, 0);
        Berth *stayer = add_pod(bay, "stayer", CLEAN_LINE, 0);
        fly(bay, early);
        int place = early->pod->prediction.pilot;
        pod_leave(early->pod);
        run_for(bay, 0.2);
        assert_int_equal(fly(bay, add_pod(bay, "third", CLEAN_LINE, 0))->pod->prediction.pilot,
                         MAX_PILOTS - 1);
        assert_string_equal(pilots_of(bay)[place].callsign, "early");

        Berth *late = add_pod(bay, "late", CLEAN_LINE, 0);
        late->vehicle = game == GAME_MECH ? "thor" : "puck";
        assert_int_equal(fly(bay, late)->pod->prediction.pilot, place);
        assert_true(pilots_of(bay)[place].is_present);
        assert_string_equal(pilots_of(bay)[place].callsign, "late");
        assert_int_equal(pilots_of(bay)[place].vehicle,
                         vehicle_named(late->mission, late->vehicle));

        Berth *again = fly(bay, restart_pod(bay, early, "early"));
        assert_int_equal(again->pod->prediction.pilot, NONE);
        assert_contains(again->pod->notices, "This mission is full");
        order(bay, "stop");
        finish_in_step(bay, 2, 0);
        const Chronicle *chronicle = &stayer->pod->prediction.chronicle;
        assert_memory_equal(chronicle, &host_mission(bay->host)->chronicle, sizeof *chronicle);
        assert_int_equal(chronicle->former_count, 1);
        FOR_EACH(const ChronicleEntry, it, chronicle->entries, chronicle->entry_count)
            if (it->pilot == place && (it->kind == ENTRY_LEAVE || it->kind == ENTRY_JOIN))
                assert_ptr_equal(chronicle_former(chronicle, it, place),
                                 it->kind == ENTRY_LEAVE ? chronicle->formers : NULL);
        assert_string_equal(chronicle->formers[0].callsign, "early");
        close_bay(bay);
    }
}

TEST(a_pod_is_told_when_it_gets_another_vehicle) {
    Bay *bay = open_bay(plan_for(GAME_VTV, "terraces", 0, 0, 1));
    Berth *berth = add_pod(bay, "a", CLEAN_LINE, 0);
    berth->vehicle = "armadillo";
    char words[CHAT_SIZE] = "";
    int given = hosts_pilot(bay, fly(bay, berth))->vehicle;
    str_append(words, sizeof words,
               "armadillo cannot climb the 8 m step on this course, so you fly %s",
               berth->mission->defs.vehicles[given].name);
    assert_string_equal(berth->pod->notices, words);
    assert_contains(bay->log, words);
    assert_true(vtv_can_fly(&berth->mission->defs.vtv.vtvs[given], &berth->mission->defs.course));
    close_bay(bay);
}

static Berth *fly_as_runner(Bay *bay, Berth *berth, const char *vehicle) {
    berth->vehicle = vehicle;
    berth->role = ROLE_RUNNER;
    pod_choose(berth->pod, "", 1, ROLE_NONE, false);
    return fly(bay, berth);
}

TEST(a_pod_is_told_when_it_gets_another_role_too) {
    HostDesc desc = plan_for(GAME_VTV, "terraces", 0, 0, 1);
    desc.plan.setup.rules = RULES_FOOTBALL;
    Bay *bay = open_bay(desc);
    Berth *first = fly_as_runner(bay, add_pod(bay, "a", CLEAN_LINE, 0), "lepton");
    Berth *second = fly_as_runner(bay, add_pod(bay, "b", CLEAN_LINE, 0), "armadillo");
    assert_contains(second->pod->notices, "armadillo cannot climb");
    assert_contains(second->pod->notices, ". You have another role");

    pod_leave(first->pod);
    run_for(bay, 1);
    fly_as_runner(bay, add_pod(bay, "c", CLEAN_LINE, 0), "lepton");
    Berth *back = fly_as_runner(bay, restart_pod(bay, first, "a"), "lepton");
    assert_contains(back->pod->notices, "you are now a crusher");
    assert_int_equal(host_mission(bay->host)->world.vtv.vtvs[0].role, ROLE_CRUSHER);
    close_bay(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_callsign_alone_gets_no_one_a_dropped_pilots_mech),
        cmocka_unit_test(another_callsign_on_the_same_pod_is_another_pilot),
        cmocka_unit_test(two_aces_keep_their_own_mechs_after_an_outage),
        cmocka_unit_test(a_second_copy_does_not_unseat_the_first),
        cmocka_unit_test(a_bay_file_keeps_each_name_and_team_for_its_pod),
        cmocka_unit_test(a_bay_file_says_what_is_wrong_with_a_key),
        cmocka_unit_test(forty_unnamed_pods_from_one_folder_all_come_in_at_once),
        cmocka_unit_test(blank_callsigns_and_the_operators_are_refused),
        cmocka_unit_test(a_look_alike_gets_a_number),
        cmocka_unit_test(an_order_takes_the_rest_of_its_line_as_it_is),
        cmocka_unit_test(those_who_left_keep_their_places_until_a_newcomer_needs_one),
        cmocka_unit_test(a_pod_is_told_when_it_gets_another_vehicle),
        cmocka_unit_test(a_pod_is_told_when_it_gets_another_role_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
