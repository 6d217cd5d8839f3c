// A kiosk's pages, and what a customer's visit leaves behind.
#include "home.h"
#include "pages.h"

#include "store/user.h"

static void be_a_kiosk(void) {
    enter_bay(false);
    rig.model.bay.is_kiosk = true;
    go(PAGE_KIOSK, SHOW_VEHICLE);
}

static void keypad(const char *keys) {
    for (; *keys; keys++) {
        forget_actions();
        feed((UiInput){.change = NO_CHANGE, .keypad = *keys});
    }
}

static const char *chosen_vehicle(void) {
    return rig.profile.plans[rig.profile.game].vehicle;
}

TEST(the_keypad_picks_a_vehicle_and_signs_in) {
    be_a_kiosk();
    put_on_show(open_course("trainer", RULES_RACE), "quark");
    rig.profile.game = GAME_VTV;
    const VehicleCard *vehicles = rig.model.defs->vehicles;
    keypad("2");
    assert_string_equal(chosen_vehicle(), vehicles[1].name);
    keypad("7");
    assert_string_equal(chosen_vehicle(), vehicles[26].name);
    keypad("3");
    assert_string_equal(chosen_vehicle(), vehicles[2].name);
    rig.model.now_s += 3;
    keypad("1");
    assert_string_equal(chosen_vehicle(), vehicles[0].name);
    keypad("C");
    assert_string_equal(chosen_vehicle(), vehicles[rig.model.vehicle + 1].name);
    keypad("F");
    assert_asked(UI_SET_READY);

    keypad("A48F");
    assert_page(PAGE_KEYPAD);
    keypad("E4829137F");
    assert_asked(UI_SIGN_IN);
    assert_int_equal(rig.asked[0].number, 482913);
    assert_page(PAGE_KIOSK);
}

TEST(what_the_operator_has_chosen_is_not_offered) {
    be_a_kiosk();
    assert_string_equal(labels(),
                        "Ready|Vehicle|Control mode|Experience|Sign in|Controls|Operator");
    rig.model.bay.booking =
        (Booking){.id = 1, .callsign = "Ace", .mode = "bas", .experience = ROOKIE};
    assert_string_equal(labels(), "Ready|Vehicle|Controls|Operator");
    assert_string_equal(menu_now().heading, "Ace");
    keypad("A");
    assert_page(PAGE_KIOSK);
}

TEST(no_presses_on_a_kiosk_ask_for_more_than_a_pilot_may) {
    static const PageId STARTS[] = {PAGE_KIOSK, PAGE_FLIGHT, PAGE_DEBRIEF};
    static const int USUAL_KEYS[] = {KEY_DOWN, KEY_ENTER, KEY_ESCAPE, KEY_Q, KEY_RIGHT};
    static const bool IS_ALLOWED[UI_ACTION_KINDS] = {[UI_SHOW] = true,
                                                     [UI_SET_PROFILE] = true,
                                                     [UI_SET_READY] = true,
                                                     [UI_SIGN_IN] = true,
                                                     [UI_ENTER_PIN] = true};
    Random random = random_stream(1, 1);
    bool was_seen[PAGE_COUNT] = {0};
    be_a_kiosk();
    for (int press = 0; press < 6000; press++) {
        if (press % 40 == 0) {
            rig.model.bay.pod = press % 280 ? &rig.pod : NULL;
            go(STARTS[rig.model.bay.pod ? press / 40 % 3 : 0], SHOW_VEHICLE);
        }
        if (ui_page(&rig.ui) == PAGE_FLIGHT)
            ui_push(&rig.ui, &rig.model, PAGE_PAUSE, 0);
        was_seen[ui_page(&rig.ui)] = true;
        int kind = random_below(&random, 4);
        if (kind == 0)
            tap_control(DEVICE_PAD, random_below(&random, PAD_COUNT));
        else if (kind == 1)
            key(random_below(&random, KEY_EITHER_CTRL));
        else
            key(USUAL_KEYS[random_below(&random, COUNT_OF(USUAL_KEYS))]);
        for (int i = 0; i < rig.asked_count; i++)
            assert_true(IS_ALLOWED[rig.asked[i].kind]);
    }
    for (int page = 0; page < PAGE_COUNT; page++)
        assert_int_equal(was_seen[page], page == PAGE_KIOSK || page == PAGE_PAUSE ||
                                             page == PAGE_DEBRIEF || page == PAGE_HELP ||
                                             page == PAGE_KEYPAD);
}

TEST(the_lobby_offers_a_vote_only_where_it_counts) {
    enter_bay(false);
    go(PAGE_LOBBY, SHOW_VEHICLE);
    assert_null(strstr(labels(), "Vote"));
    rig.pod.lobby.takes_votes = true;
    const char *map = step("Vote for", -1);
    assert_nothing_asked();
    key(KEY_ENTER);
    assert_asked(UI_ORDER);
    assert_string_equal(rig.asked[0].text, arena_format(&rig.arena, "vote %s", map));
    assert_int_not_equal(names_find(mounts_list(game_content(), "course", &rig.arena), map), NONE);
}

TEST(a_visitor_sees_no_one_elses_record_and_leaves_none) {
    static User user;
    make_home(NULL);
    write_home_file("pilots/pilot.txt", "mech_learned 9\nmissions 4\n");
    user_load(&user, &USUAL_SETTINGS, &(Error){""});
    user_begin_visit(&user, "Pilot", (Bytes){0});
    assert_true(user_plan(&user)->learned == 0 && user.profile.record.missions == 0);
    user_plan(&user)->learned = 6;
    assert_ok(user_add_flight(&user, (Flight){.kills = 2}, &error));
    assert_contains((const char *)user.visitor_file.text.data, "mech_learned 6\n");
    user_begin_visit(&user, "Bolt", str_bytes("mech_learned 1\n"));
    assert_true(user_plan(&user)->learned == 1 && user.profile.record.kills == 0);
    user_end_visit(&user);
    assert_true(user_plan(&user)->learned == 9 && user.profile.record.missions == 4);
    assert_string_equal(read_text(in_home("pilots/pilot.txt")), "mech_learned 9\nmissions 4\n");
    assert_int_equal(pilot_file_list(&arena).count, 1);
    remove_home(NULL);
}

TEST(what_is_tapped_in_a_pause_is_not_fired_after_it) {
    static Binder binder;
    PilotInput input = {0};
    binder_init(&binder, rig.bindings[GAME_MECH]);
    binder_push(&binder, 1, true);
    binder_tick(&binder, &(BinderVehicle){0}, &input);
    for (int i = 0; i < 3; i++) {
        binder_push(&binder, 1, i == 1);
        binder_push(&binder, 2, i == 1);
        binder_push(&binder, 3, i != 1);
    }
    binder_forget_taps(&binder);
    input = (PilotInput){0};
    binder_tick(&binder, &(BinderVehicle){0}, &input);
    assert_int_equal(input.event_count, 2);
    assert_true(input.events[0].source == 1 && !input.events[0].is_down);
    assert_true(input.events[1].source == 3 && input.events[1].is_down);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_RIG(the_keypad_picks_a_vehicle_and_signs_in),
        WITH_A_RIG(what_the_operator_has_chosen_is_not_offered),
        WITH_A_RIG(no_presses_on_a_kiosk_ask_for_more_than_a_pilot_may),
        WITH_A_RIG(the_lobby_offers_a_vote_only_where_it_counts),
        WITH_A_RIG(a_visitor_sees_no_one_elses_record_and_leaves_none),
        WITH_A_RIG(what_is_tapped_in_a_pause_is_not_fired_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
