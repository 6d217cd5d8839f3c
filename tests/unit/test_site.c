// A site: customers and their records, kiosks, the pause, the rotation, votes, and a host's memory.
#include "bay.h"
#include "home.h"

#include "net/host_status.h"
#include "store/host_file.h"
#include "store/pilot_file.h"
#include "store/regulars.h"

#define PODS "pod Red 10.0.0.2\npod Blue 10.0.0.3\n"

static WriteBehind writer;
static Regulars regulars;
static HostFile memory;

static Bay *open_site_as(HostDesc desc, const char *bay_file) {
    regulars_open(&regulars, &writer);
    desc.registry = &regulars.registry;
    Bay *bay = open_bay(desc);
    read_bay(bay, bay_file);
    assert_ok(host_file_open(&memory, bay->host, USUAL_PORT, false, &error));
    return bay;
}

static Bay *open_site(const char *bay_file) {
    return open_site_as(plan_for(GAME_MECH, "range", 0, 0, NONE), bay_file);
}

// Nothing is given the chance to end in good order.
static void close_site(Bay *bay) {
    host_file_update(&memory, &writer);
    close_bay(bay);
    assert_ok(write_behind_finish(&writer, &error));
    host_file_close(&memory);
    regulars_close(&regulars);
}

static Berth *add_kiosk(Bay *bay) {
    Berth *berth = add_pod_as(bay, "", FRAIL_LINE, (PodDesc){.is_kiosk = true});
    berth->is_unready = true;
    run_until(bay, berth, POD_LOBBY, 3);
    run_for(bay, 0.2);
    return berth;
}

static void tell(Bay *bay, const char *orders) {
    order(bay, orders);
    run_for(bay, 0.2);
}

static const char *answer_to(Bay *bay, const char *text) {
    Writer answer = {.arena = &arena};
    Error error;
    return host_order_for_answer(bay->host, text, &answer, &error)
               ? arena_text(&arena, answer.data, answer.size)
               : arena_format(&arena, "refused: %s", error.text);
}

static void end_mission(Bay *bay) {
    tell(bay, "stop");
    while (host_phase(bay->host) != PHASE_LOBBY)
        run_frame(bay);
    run_for(bay, 0.2);
}

static const char *lent_to(const Berth *berth) {
    return arena_text(&arena, berth->pod->record.data, berth->pod->record.size);
}

static const char *says(Bay *bay, Berth *berth, const char *command) {
    pod_say(berth->pod, MESSAGE_ORDER, command);
    run_for(bay, 0.6);
    return berth->pod->chat[CHAT_LINES - 1].text;
}

TEST(a_booking_made_in_one_mission_is_for_the_next) {
    Bay *bay = open_site(PODS "rules teams\nwait-for start");
    Berth *red = add_kiosk(bay);
    tell(bay, "seat red Big Ace experience=rookie mode=bas team=2\nstart");
    const Pilot *pilot = hosts_pilot(bay, fly(bay, red));
    tell(bay, "seat Red Bolt");
    assert_string_equal(given_callsign(red), "Big Ace");
    assert_string_equal(pilot->callsign, "Big Ace");
    assert_true(pilot->experience == ROOKIE && pilot->team == 2);
    assert_int_equal(MECH_GAME.mode(host_world(bay), 0), 0); // The pod asked for another.
    assert_string_equal(host_outcome(bay->host).venue->pods[0], "Red");
    assert_contains(answer_to(bay, "list"), "pod Red has Big Ace\n  pod Red is booked for Bolt\n");

    tell(bay, "stop\n");
    tell(bay, "start");
    pilot = hosts_pilot(bay, fly(bay, red));
    assert_string_equal(pilot->callsign, "Bolt");
    assert_true(pilot->experience == EXPERT && pilot->team == 1);
    end_mission(bay);
    assert_string_equal(given_callsign(red), "Red");
    assert_int_equal(red->pod->booking.id, 0);
    close_site(bay);
}

TEST(a_record_follows_its_regular_and_no_one_else) {
    Bay *bay = open_site(PODS "wait-for start");
    Berth *red = add_kiosk(bay);
    Berth *blue = add_kiosk(bay);
    tell(bay, "seat Red \xC3\x84rger\nstart");
    fly(bay, red);
    int number = red->pod->booking.number;
    pod_return_record(
        red->pod, red->pod->booking.id,
        str_bytes("mech_learned 5\nmissions 900\nnumber 111111\nfrom_the_future 1\n"));
    pod_return_record(blue->pod, red->pod->booking.id, str_bytes("mech_learned 7\n"));
    tell(bay, "seat Blue \xC3\xA4rger\nseat Red Bolt");
    assert_int_equal(blue->pod->booking.id, 0); // Not while she is flying another.
    end_mission(bay);
    assert_string_equal(lent_to(red), "");
    assert_contains(lent_to(blue), "mech_learned 5\n");
    assert_contains(lent_to(blue), "from_the_future 1\n");
    assert_contains(lent_to(blue), "missions 1\n");
    assert_null(strstr(lent_to(blue), "111111"));
    assert_int_equal(blue->pod->booking.number, number);
    assert_contains(answer_to(bay, "forget \xC3\x84rger"), "refused: \xC3\x84rger is on Blue");
    tell(bay, "unqueue \xC3\x84rger\nunqueue Bolt");
    close_site(bay);

    bay = open_site(PODS "wait-for start");
    red = add_kiosk(bay);
    pod_sign_in(red->pod, number);
    run_for(bay, 0.3);
    assert_string_equal(given_callsign(red), "\xC3\x84rger");
    assert_contains(lent_to(red), "mech_learned 5\n");
    pod_sign_in(red->pod, 0);
    run_for(bay, 0.3);
    assert_string_equal(given_callsign(red), "Red");
    assert_contains(answer_to(bay, "forget Bolt"), "refused: no regular");
    tell(bay, "forget \xC3\x84rger\nseat Red \xC3\x84rger");
    assert_string_equal(lent_to(red), "");
    close_site(bay);
}

TEST(a_number_cannot_be_guessed_nor_take_a_booked_pod) {
    assert_ok(os_make_folder(in_home("regulars"), &error));
    write_home_file("regulars/ace.txt", "callsign Ace\nnumber 654321\n");
    Bay *bay = open_site(PODS);
    Berth *red = add_kiosk(bay);
    Berth *blue = add_kiosk(bay);
    tell(bay, "seat Blue Bolt");
    pod_sign_in(blue->pod, 654321);
    for (int number = 654316; number <= 654321; number++)
        pod_sign_in(red->pod, number);
    run_for(bay, 0.3);
    assert_contains(blue->pod->notices, "booked for Bolt");
    assert_contains(red->pod->notices, "No one has that number. Too many wrong numbers");
    assert_string_equal(given_callsign(red), "Red");
    run_for(bay, 3);
    pod_sign_in(red->pod, 654321);
    run_for(bay, 0.3);
    assert_string_equal(given_callsign(red), "Ace");
    close_site(bay);
}

TEST(a_vacant_kiosk_neither_starts_a_mission_nor_flies_one) {
    Bay *bay = open_site(PODS);
    Berth *red = add_kiosk(bay);
    Berth *blue = add_kiosk(bay);
    tell(bay, "seat Red Ace");
    run_for(bay, 20);
    assert_contains(answer_to(bay, "list"), "lobby, mech range, pilots 1,");
    assert_contains(answer_to(bay, "list"), ": vacant\n");
    tell(bay, "start");
    fly(bay, red);
    tell(bay, "seat Blue Bolt"); // He can sit down and choose, but not join in.
    run_for(bay, 1);
    assert_string_equal(given_callsign(blue), "Bolt");
    assert_int_equal(blue->pod->phase, POD_LOBBY);
    assert_int_equal(host_world(bay)->sim.pilot_count, 1);
    end_mission(bay);
    red->pod->phase = POD_LOBBY; // A guest sits down, and says that she is ready.
    red->is_unready = false;
    run_until(bay, blue, POD_FLYING, 17);
    assert_int_equal(host_outcome(bay->host).venue->guests,
                     pilot_bit(fly(bay, red)->pod->prediction.pilot));
    close_site(bay);
}

TEST(a_customer_outlasts_a_pod_that_is_restarted_even_with_a_new_key) {
    for (int keeps_key = 0; keeps_key < 2; keeps_key++) {
        Bay *bay = open_site(PODS "wait-for start\nbots 1");
        Berth *old = add_kiosk(bay);
        tell(bay, "seat Red Ace\nstart");
        fly(bay, old)->is_stalled = true;
        Berth *back =
            add_pod_as(bay, "", CLEAN_LINE,
                       (PodDesc){.identity = folder_key(keeps_key ? 1 : 9), .is_kiosk = true});
        back->wire.address = old->wire.address;
        back->wire.address.port++;
        run_until(bay, back, POD_FLYING, 8);
        run_for(bay, 0.5);
        assert_string_equal(hosts_pilot(bay, back)->callsign, "Ace");
        assert_true(hosts_pilot(bay, back)->is_present && host_world(bay)->sim.pilot_count == 2);
        end_mission(bay);
        assert_string_equal(given_callsign(back), "Red");
        assert_int_equal(regulars_find(&regulars, "Ace")->record.missions, keeps_key + 1);
        close_site(bay);
    }
}

TEST(a_pod_that_is_away_when_its_customer_leaves_does_not_keep_the_name) {
    Bay *bay = open_site("wait-for start\nbots 1");
    Berth *pod = add_pod(bay, "Laptop", FRAIL_LINE, 0);
    run_until(bay, pod, POD_LOBBY, 3);
    tell(bay, "seat laptop Ace\nstart");
    assert_string_equal(hosts_pilot(bay, fly(bay, pod))->callsign, "Ace");
    cut_off(pod, true);
    tell(bay, "stop");
    run_for(bay, 5.2);
    cut_off(pod, false);
    run_for(bay, 12);
    assert_string_equal(given_callsign(pod), "Laptop");
    assert_int_equal(pod->pod->booking.id, 0);
    close_site(bay);
}

TEST(one_whose_pod_never_came_is_still_booked_and_one_who_is_kicked_is_not) {
    Bay *bay = open_site(PODS "wait-for start\nbots 1");
    Berth *red = add_kiosk(bay);
    tell(bay, "seat Red Ace\nseat Blue Bolt\nstart");
    fly(bay, red);
    tell(bay, "kick Ace");
    assert_refused(bay, red, "removed by the operator");
    Berth *back = restart_pod(bay, red, "");
    back->pod->request.is_kiosk = true;
    run_for(bay, 2);
    assert_string_equal(given_callsign(back), "Red");
    assert_int_equal(back->pod->phase, POD_LOBBY);
    end_mission(bay);
    assert_contains(answer_to(bay, "list"), "pod Blue is booked for Bolt");
    assert_null(strstr(answer_to(bay, "list"), "Ace"));
    close_site(bay);
}

TEST(the_orders_for_customers_say_what_is_wrong_and_change_nothing) {
    static const char *const CASES[][2] = {
        {"seat Green Ace", "no pod is called 'Green'"},
        {"seat Red", "callsign"},
        {"seat Red vehicle=thor", "the callsign comes before"},
        {"seat Red Ace vehicle=thr", "did you mean 'thor'"},
        {"seat Red Ace experience=expret", "did you mean 'expert'"},
        {"seat Red Ace team=9", "from 1 to 8"},
        {"seat Red Ace colour=red", "unknown option 'colour'"},
        {"seat Red Blue", "too like the name of the pod Blue"},
        {"seat Red B0lt", "too like the customer Bolt"},
        {"queue Operator 2", "cannot begin with 'Operator'"},
        {"queue A name that goes on for far too long to fit", "1 to 31 bytes"},
        {"unseat Red", "no one is booked"},
        {"unqueue Ace", "neither in the queue nor booked"},
        {"pause", "no mission is running"},
        {"resume", "no mission is paused"},
        {"rotation basin citty", "did you mean 'city'"},
        {"rotation basin:race", "basin"},
        {"after rm", "unknown keyword"}};
    Bay *bay = open_site(PODS);
    order(bay, "queue Bolt");
    const char *before = answer_to(bay, "list");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(answer_to(bay, CASES[i][0]), "refused: ");
        assert_contains(answer_to(bay, CASES[i][0]), CASES[i][1]);
        assert_string_equal(answer_to(bay, "list"), before);
    }
    order(bay, "queue No #2\nqueue \"a \"\"b\"\" team=2\" team=3\nqueue 5\" gun\nseat Red No "
               "#2\nseat Red Bolt");
    assert_contains(answer_to(bay, "list"),
                    "queue 1: No #2\n  queue 2: a \"b\" team=2\n  queue 3: 5\" gun\n");
    close_site(bay);
}

TEST(a_pause_stops_every_clock_and_all_end_in_step) {
    Bay *bay = open_site_as(plan_for(GAME_MECH, "range", 5, 1, 2), "");
    Berth *first = add_pod(bay, "a", CLEAN_LINE, 2);
    Berth *second = add_pod(bay, "b", BAD_LINE, 2);
    fly(bay, second);
    order(bay, "pause");
    int tick = host_world(bay)->sim.tick;
    run_for(bay, 1);
    int ahead = first->pod->prediction.tick;
    Berth *late = add_pod(bay, "c", CLEAN_LINE, 2);
    run_for(bay, 70); // Longer than any silence, or than a deserted mission lasts.
    assert_contains(answer_to(bay, "list"), "time left: 0:05, paused");
    assert_true(ahead == first->pod->prediction.tick && ahead < tick + 10);
    tell(bay, "resume");
    assert_int_equal(first->pod->lobby.countdown_s, 3);
    assert_int_equal(host_world(bay)->sim.tick, tick);
    run_for(bay, 3.8);
    assert_in_range(host_world(bay)->sim.tick - tick, 55, 65); // None is made up for.
    assert_int_equal(late->pod->phase, POD_FLYING);
    tell(bay, "pause\nstop");
    finish_in_step(bay, 3, 0);
    close_site(bay);
}

TEST(the_host_knows_each_line) {
    Bay *bay = open_site("");
    add_pod(bay, "near", CLEAN_LINE, 0);
    run_for(bay, 1);
    add_pod(bay, "far", (Impairment){.lag_ms = 75, .loss_percent = 20}, 0);
    run_for(bay, 12);
    const PodStatus *pods = host_status(bay->host, &arena).pods;
    assert_in_range(pods[0].line.round_trip_ms, 0, 40);
    assert_int_equal(pods[0].line.loss_percent, 0);
    assert_in_range(pods[1].line.round_trip_ms, 150, 240);
    assert_in_range(pods[1].line.loss_percent, 10, 30);
    close_site(bay);
}

TEST(a_rotation_goes_round_and_keeps_the_operators_choices) {
    static const char *const ROUND[] = {"range teams 90 2", "trainer race 90 2", "walking ffa 0 0",
                                        "range hill 90 2", "range teams 90 2"};
    Bay *bay = open_site("rules teams\ntime 90\nbots 2\nrotation range trainer walking range:hill");
    Berth *pod = add_pod(bay, "a", CLEAN_LINE, 0);
    run_until(bay, pod, POD_LOBBY, 3);
    for (int i = 0; i < COUNT_OF(ROUND); i++) {
        tell(bay, "start");
        const Plan *plan = &fly(bay, pod)->pod->plan;
        assert_string_equal(arena_format(&arena, "%s %s %g %d", plan_name(plan),
                                         plan_rules_name(plan), (double)plan->setup.time_s,
                                         plan->bots),
                            ROUND[i]);
        assert_int_equal(plan->setup.seed, 1 + i);
        tell(bay, "stop");
    }
    close_site(bay);
}

TEST(without_a_password_most_of_the_pilots_choose_the_map) {
    Bay *bay = open_site("");
    Berth *pods[] = {add_pod(bay, "a", CLEAN_LINE, 0), add_pod(bay, "b", CLEAN_LINE, 0),
                     add_pod(bay, "c", CLEAN_LINE, 0)};
    Berth *watcher = add_pod_as(bay, "w", CLEAN_LINE, (PodDesc){.is_watcher = true});
    run_for(bay, 1);
    assert_contains(says(bay, pods[0], "map city"), "/vote MAP");
    assert_contains(says(bay, pods[0], "login "), "no operator's password");
    assert_contains(says(bay, pods[0], "vote citty"), "did you mean 'city'");
    assert_contains(says(bay, watcher, "vote serpent"), "Only pilots");
    says(bay, pods[0], "vote serpent");
    assert_contains(says(bay, pods[0], "vote serpent"), "1 of the 2");
    assert_string_equal(host_lobby(bay->host).plan.map, "range");
    assert_string_equal(says(bay, pods[1], "vote serpent"), "The next map is serpent");
    assert_int_equal(host_lobby(bay->host).plan.setup.game, GAME_VTV);
    close_site(bay);
}

TEST(with_a_password_only_one_who_knows_it_gives_orders) {
    Bay *bay = open_site("operator-password \"open sesame\"");
    Berth *staff = add_pod(bay, "staff", CLEAN_LINE, 0);
    Berth *other = add_pod(bay, "other", CLEAN_LINE, 0);
    run_for(bay, 1);
    assert_contains(says(bay, staff, "vote city"), "takes no votes");
    assert_contains(says(bay, staff, "bots 3"), "/login PASSWORD");
    for (int i = 0; i < 8; i++)
        pod_say(other->pod, MESSAGE_ORDER, "login open");
    assert_contains(says(bay, other, "login open sesame"), "Too many wrong passwords");
    assert_contains(says(bay, staff, "login open sesame"), "may now give orders");
    assert_contains(says(bay, staff, "bots 3"), "bots 3");
    assert_contains(says(bay, other, "bots 5"), "Only the host's operator");
    assert_int_equal(host_lobby(bay->host).plan.bots, 3);
    tell(bay, "seat staff Ace");
    assert_contains(says(bay, staff, "bots 5"), "Only the host's operator");
    assert_null(strstr(bay->log, "sesame"));
    close_site(bay);
}

TEST(a_restarted_host_has_its_orders_its_queue_and_its_count) {
    Bay *bay = open_site(PODS);
    Berth *red = add_kiosk(bay);
    tell(bay,
         "wait-for start\nbots 1\nlight dusk\nrotation range:teams range:hill range:kills\nstart");
    fly(bay, red);
    end_mission(bay);
    tell(bay, "queue \"Cy \"\"#3\"\"\" vehicle=thor mode=adv\nseat Red Ace team=2\nstart");
    fly(bay, red);
    tell(bay, "seat Red Bolt\nseat Blue Dee\ntime 77");
    close_site(bay);
    write_home_file("hosts/19950.txt", arena_format(&arena, "%sfrom_the_future 1\norder quit\n",
                                                    read_text(in_home("hosts/19950.txt"))));

    bay = open_site(PODS);
    HostStatus status = host_status(bay->host, &arena);
    assert_int_equal(status.mission_number, 1);
    assert_true(status.wait_for == NONE && status.next_plan.setup.time_s == 77);
    assert_true(status.next_plan.bots == 1 && status.next_plan.setup.light == LIGHT_DUSK);
    assert_string_equal(status.queue[1].vehicle, "thor");
    assert_int_equal(status.pods[0].booked->team, 2);
    const char *list = answer_to(bay, "list");
    assert_contains(list, "pod Red is booked for Ace");
    assert_contains(list, "pod Blue is booked for Dee\n  queue 1: Bolt\n  queue 2: Cy \"#3\"\n");
    assert_contains(list, "range:kills, next");
    assert_true(host_update(bay->host, bay->now_s));
    close_site(bay);
    assert_contains(read_text(in_home("hosts/19950.txt")), "from_the_future 1\n");

    bay = open_site("pod Red 10.0.0.2\nbots 4"); // What the operator has since written counts.
    status = host_status(bay->host, &arena);
    assert_true(status.mission_number == 0 && status.next_plan.bots == 4 &&
                status.rotation_count == 0);
    assert_contains(answer_to(bay, "list"), "pod Red is booked for Ace\n");
    assert_int_equal(status.queue_count, 3);
    close_site(bay);
}

TEST(a_host_that_closes_waits_for_the_last_record_and_starts_afresh_next_time) {
    HostDesc desc = plan_for(GAME_MECH, "range", 1, 1, NONE);
    desc.missions = 1;
    Bay *bay = open_site_as(desc, PODS "wait-for start");
    Berth *red = add_kiosk(bay);
    tell(bay, "bots 2\nseat Red Ace\nstart");
    fly(bay, red);
    while (host_phase(bay->host) != PHASE_DEBRIEF)
        run_frame(bay);
    while (red->pod->phase != POD_DEBRIEF) {
        assert_true(host_update(bay->host, bay->now_s += 0.01));
        pod_update(red->pod, bay->now_s);
    }
    take_outcome(red);
    pod_return_record(red->pod, red->pod->booking.id, str_bytes("mech_learned 3\n"));
    while (host_update(bay->host, bay->now_s += 0.01))
        run_berth(red, bay->now_s);
    close_site(bay);
    assert_contains(read_text(in_home("regulars/ace.txt")), "mech_learned 3\n");

    bay = open_site_as(desc, PODS "wait-for start");
    HostStatus status = host_status(bay->host, &arena);
    assert_true(status.mission_number == 0 && status.next_plan.bots == 1 && !status.pods[0].booked);
    close_site(bay);
}

TEST(no_one_loses_a_turn_when_the_host_is_stopped) {
    Bay *bay = open_site(PODS "guests on\nwait-for start");
    Berth *red = add_kiosk(bay);
    add_kiosk(bay);
    run_until(bay, add_pod(bay, "Laptop", CLEAN_LINE, 0), POD_LOBBY, 3);
    tell(bay, "queue First\nseat Red Ace\nseat Laptop Cy\nstart");
    fly(bay, red);
    tell(bay, "queue Ace vehicle=loki\nquit");
    for (int restart = 0; restart < 2; restart++) {
        close_site(bay);
        bay = open_site(PODS "guests on\nwait-for start");
        assert_contains(answer_to(bay, "list"),
                        "pod Red is booked for Ace\n  pod Blue is missing\n"
                        "  queue 1: Cy\n  queue 2: First\n  queue 3: Ace\n");
    }
    close_site(bay);
}

TEST(signing_in_and_out_costs_no_place_and_overrules_no_operator) {
    assert_ok(os_make_folder(in_home("regulars"), &error));
    write_home_file("regulars/ace.txt", "callsign Ace\nnumber 654321\n");
    Bay *bay = open_site(PODS "wait-for start");
    Berth *red = add_kiosk(bay);
    tell(bay, "seat Blue Ace team=2");
    pod_sign_in(red->pod, 654321);
    run_for(bay, 0.3);
    assert_contains(red->pod->notices, "has booked you on Blue");
    tell(bay, "unseat Blue");
    pod_sign_in(red->pod, 654321);
    run_for(bay, 0.3);
    assert_int_equal(red->pod->booking.team, 2);
    pod_sign_in(red->pod, 0);
    run_for(bay, 0.3);
    assert_contains(answer_to(bay, "list"), "queue 1: Ace\n");
    close_site(bay);
}

TEST(a_bot_does_not_take_the_name_of_a_customer_who_is_late) {
    Bay *bay = open_site(PODS "bots 16\nwait-for 0\nseat Red Ivy");
    run_for(bay, 1);
    Berth *red = add_pod_as(bay, "", CLEAN_LINE, (PodDesc){.is_kiosk = true});
    assert_string_equal(hosts_pilot(bay, fly(bay, red))->callsign, "Ivy");
    close_site(bay);
}

TEST(a_kicked_guest_leaves_the_kiosk_free) {
    Bay *bay = open_site(PODS "bots 1");
    Berth *red = add_kiosk(bay);
    tell(bay, "start");
    fly(bay, red);
    tell(bay, "kick Red");
    Berth *back = restart_pod(bay, red, "");
    back->pod->request.is_kiosk = true;
    run_for(bay, 2);
    assert_true(back->pod->phase == POD_LOBBY && !host_world(bay)->sim.pilots[0].is_present);
    close_site(bay);
}

TEST(a_record_that_cannot_be_written_now_is_written_later) {
    Error error;
    Bytes held;
    write_home_file("in the way", "");
    write_behind_put(&writer, in_home("in the way/a.txt"), str_bytes("kept"));
    while (write_behind_update(&writer, &error))
        os_sleep(0.001);
    assert_contains(error.text, "in the way");
    assert_true(write_behind_peek(&writer, in_home("in the way/a.txt"), &held));
    assert_true(os_remove_file(in_home("in the way"), &error) &&
                write_behind_finish(&writer, &error));
    assert_string_equal(read_text(in_home("in the way/a.txt")), "kept");
}

TEST(the_stored_records_of_a_host_open) {
    static const char *const FILES[] = {"hosts/19950.txt", "regulars/ace.txt"};
    assert_ok(os_make_folder(in_home("hosts"), &error) &&
              os_make_folder(in_home("regulars"), &error));
    for (int i = 0; i < COUNT_OF(FILES); i++)
        write_home_file(FILES[i],
                        read_text(arena_format(&arena, DATA_FOLDER "/stored/%s", FILES[i])));
    Bay *bay = open_site(PODS);
    Berth *red = add_kiosk(bay);
    assert_string_equal(answer_to(bay, "list"), "Test bay: lobby, mech city, pilots 1, watchers 0\n"
                                                "  Ace, 10.0.0.2:5000: not ready\n"
                                                "  pod Red is booked for Ace\n"
                                                "  pod Blue is missing\n"
                                                "  queue 1: Big Bo\n"
                                                "  rotation 1: range:ffa\n"
                                                "  rotation 2: city:teams, next\n");
    assert_int_equal(host_status(bay->host, &arena).mission_number, 3);
    assert_int_equal(red->pod->booking.number, 482913);
    assert_string_equal(red->pod->booking.vehicle, "thor");
    assert_contains(lent_to(red), "valve thor 4 3\n");
    assert_int_equal(regulars_find(&regulars, "ace")->record.wins, 2);
    close_site(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(a_booking_made_in_one_mission_is_for_the_next),
        IN_A_HOME(a_record_follows_its_regular_and_no_one_else),
        IN_A_HOME(a_number_cannot_be_guessed_nor_take_a_booked_pod),
        IN_A_HOME(a_vacant_kiosk_neither_starts_a_mission_nor_flies_one),
        IN_A_HOME(a_customer_outlasts_a_pod_that_is_restarted_even_with_a_new_key),
        IN_A_HOME(a_pod_that_is_away_when_its_customer_leaves_does_not_keep_the_name),
        IN_A_HOME(one_whose_pod_never_came_is_still_booked_and_one_who_is_kicked_is_not),
        IN_A_HOME(the_orders_for_customers_say_what_is_wrong_and_change_nothing),
        IN_A_HOME(a_pause_stops_every_clock_and_all_end_in_step),
        IN_A_HOME(the_host_knows_each_line),
        IN_A_HOME(a_rotation_goes_round_and_keeps_the_operators_choices),
        IN_A_HOME(without_a_password_most_of_the_pilots_choose_the_map),
        IN_A_HOME(with_a_password_only_one_who_knows_it_gives_orders),
        IN_A_HOME(a_restarted_host_has_its_orders_its_queue_and_its_count),
        IN_A_HOME(a_host_that_closes_waits_for_the_last_record_and_starts_afresh_next_time),
        IN_A_HOME(no_one_loses_a_turn_when_the_host_is_stopped),
        IN_A_HOME(signing_in_and_out_costs_no_place_and_overrules_no_operator),
        IN_A_HOME(a_bot_does_not_take_the_name_of_a_customer_who_is_late),
        IN_A_HOME(a_kicked_guest_leaves_the_kiosk_free),
        IN_A_HOME(a_record_that_cannot_be_written_now_is_written_later),
        IN_A_HOME(the_stored_records_of_a_host_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
