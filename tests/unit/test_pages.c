// The menus' flows. This links only the `ui` layer, so there is no window and no SDL.
#include "pages.h"

TEST(two_presses_of_enter_start_a_mission) {
    key(KEY_ENTER);
    assert_page(PAGE_SETUP);
    assert_int_equal(rig.model.show, SHOW_VEHICLE);
    key(KEY_ENTER);
    assert_page(PAGE_FLIGHT);
    assert_asked(UI_SAVE_PROFILE, UI_SHOW);
    assert_int_equal(rig.model.show, SHOW_FLIGHT);
    assert_int_equal(rig.sound, UI_SOUND_CHOOSE);
}

TEST(going_back_returns_to_the_row_that_was_left) {
    choose("Video and audio");
    assert_string_equal(current_row()->label, "Full screen");
    choose("Cockpit");
    assert_page(PAGE_COCKPIT);
    key(KEY_ESCAPE);
    assert_page(PAGE_OPTIONS);
    assert_int_equal(current_row()->kind, ROW_BUTTON);
    choose("Back");
    assert_string_equal(current_row()->label, "Video and audio");
    choose("Hover race");
    key(KEY_ESCAPE);
    assert_asked(UI_SAVE_PROFILE, UI_SHOW);
    assert_string_equal(current_row()->label, "Hover race");
    key(KEY_ESCAPE);
    assert_page(PAGE_TITLE);
    assert_nothing_asked();
}

TEST(the_set_up_changes_the_profile_and_shows_only_what_can_be_seen) {
    const GamePlan *plan = &rig.profile.plans[GAME_MECH];
    choose("Mech combat");
    assert_string_equal(step("Light", -1), "Night");
    assert_asked(UI_SET_PROFILE, UI_SHOW);
    assert_string_equal(step("Rules", 1), "Teams");
    assert_asked(UI_SET_PROFILE);
    step("Vehicle", 1);
    assert_string_equal(plan->vehicle, rig.model.defs->vehicles[rig.model.vehicle + 1].name);
    const char *shown = step("Map", 1);
    assert_string_not_equal(plan->map, "range");
    assert_string_equal(shown, plan->map); // Its title is not known until it has been loaded.
    assert_string_equal(step("Map", -1), rig.model.defs->place.title);
    assert_string_equal(step("Control mode", -1), "Advanced");
}

TEST(bots_and_time_stop_at_their_ends) {
    GamePlan *plan = &rig.profile.plans[GAME_MECH];
    choose("Mech combat");
    plan->bots = MAX_PILOTS - 1;
    assert_string_equal(step("Bots", 1), "63");
    plan->bots = 0;
    assert_string_equal(step("Bots", -1), "0");
    plan->time_s = 90;
    assert_string_equal(step("Time", 1), "2:00");
    plan->time_s = 90;
    assert_string_equal(step("Time", -1), "1:00");
    assert_string_equal(step("Time", -1), "No limit");
    assert_string_equal(step("Time", -1), "No limit");
}

TEST(only_football_has_roles) {
    choose("Mech combat");
    step("Rules", 1);
    assert_null(strstr(labels(), "Role"));
    assert_string_equal(step("Game", 1), "Hover race");
    assert_contains(labels(), "|Course|Light|Rules|Control mode|");
    assert_string_equal(step("Rules", 1), "Football");
    assert_string_equal(step("Role", -1), "Blocker");
    assert_string_equal(step("Role", 1), "Runner");
}

TEST(a_callsign_is_typed_checked_and_only_then_used) {
    choose("Mech combat");
    step("Callsign", -1);
    assert_asked(UI_STEP_PILOT, UI_SHOW);
    assert_int_equal(rig.asked[0].number, -1);
    key(KEY_ENTER);
    assert_page(PAGE_CALLSIGN);
    for (size_t i = 0; i < strlen(USUAL_SETTINGS.callsign); i++)
        key(KEY_BACKSPACE);
    key(KEY_ENTER);
    assert_page(PAGE_CALLSIGN);
    assert_nothing_asked();
    assert_non_null(notice_text(&rig.ui.notice));
    type("Zo\xC3\xAB\xC3\xAB");
    key(KEY_SPACE); // It types here, and does not choose.
    key(KEY_BACKSPACE);
    type("\x1B");
    type("far too long to be added to any callsign at all");
    key(KEY_ENTER);
    assert_page(PAGE_SETUP);
    assert_asked(UI_BECOME_PILOT, UI_SHOW);
    assert_string_equal(rig.asked[0].text, "Zo\xC3\xAB");
}

TEST(a_pad_can_type) {
    static const PadControl PRESSES[] = {PAD_RIGHT, PAD_DOWN, PAD_RIGHT, PAD_RIGHT,
                                         PAD_LEFT,  PAD_UP,   PAD_A};
    go(PAGE_NETWORK, SHOW_DEMO);
    choose("Password");
    for (int i = 0; i < COUNT_OF(PRESSES); i++)
        tap_control(DEVICE_PAD, (int)PRESSES[i]);
    assert_asked(UI_SET_PASSWORD);
    assert_string_equal(rig.asked[0].text, "BZ");
}

TEST(every_way_out_of_a_mission_asks_first) {
    static const struct {
        const char *label;
        UiActionKind action;
        PageId page;
    } WAYS[] = {{"End the mission", UI_END_MISSION, PAGE_FLIGHT},
                {"Start again", UI_SHOW, PAGE_FLIGHT},
                {"Change the set-up", UI_SHOW, PAGE_SETUP},
                {"Title", UI_SHOW, PAGE_TITLE},
                {"Quit", UI_QUIT, PAGE_LEAVE}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        go(PAGE_FLIGHT, SHOW_FLIGHT);
        ui_push(&rig.ui, &rig.model, PAGE_PAUSE, 0);
        choose(WAYS[i].label);
        assert_page(PAGE_LEAVE);
        assert_nothing_asked();
        key(KEY_ENTER);
        assert_page(PAGE_PAUSE);
        assert_nothing_asked();
        key(KEY_ENTER);
        key(KEY_DOWN);
        key(KEY_ENTER);
        assert_asked(WAYS[i].action);
        assert_page(WAYS[i].page);
    }
}

TEST(a_double_click_cannot_leave_a_mission) {
    go(PAGE_FLIGHT, SHOW_FLIGHT);
    ui_push(&rig.ui, &rig.model, PAGE_PAUSE, 0);
    Menu pause = menu_now();
    MenuColumn column = column_now();
    int ways = 0;
    for (int row = 0; row < pause.count; row++) {
        if (pause.rows[row].reply.open != PAGE_LEAVE)
            continue;
        go(PAGE_FLIGHT, SHOW_FLIGHT);
        ui_push(&rig.ui, &rig.model, PAGE_PAUSE, 0);
        Point middle = box_point(column_row_box(&column, row), 0.5f, 0.5f);
        click(middle);
        assert_page(PAGE_LEAVE);
        click(middle);
        assert_nothing_asked();
        ways++;
    }
    assert_int_equal(ways, 5);
}

TEST(q_asks_in_a_pause_and_quits_from_the_debrief) {
    go(PAGE_FLIGHT, SHOW_FLIGHT);
    ui_push(&rig.ui, &rig.model, PAGE_PAUSE, 0);
    key(KEY_Q);
    assert_string_equal(labels(), "Stay|Leave, and quit");
    tap_control(DEVICE_PAD, PAD_BACK);
    assert_page(PAGE_LEAVE);
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    ui_be_deaf_until(&rig.ui, rig.model.now_s + 1);
    key(KEY_Q);
    key(KEY_ENTER);
    assert_nothing_asked();
    rig.model.now_s += 1;
    key(KEY_Q);
    assert_asked(UI_QUIT);
}

TEST(the_debrief_leads_on_from_where_the_mission_came) {
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    assert_string_equal(labels(), "Play again|Change the set-up|Title|Quit");
    key(KEY_ENTER);
    assert_page(PAGE_FLIGHT);
    assert_asked(UI_SHOW);

    rig.model.is_from_bay = true;
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    key(KEY_ESCAPE);
    assert_page(PAGE_NETWORK);

    enter_bay(false);
    str_copy(rig.debrief.sheet, sizeof rig.debrief.sheet, "sheet.html");
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    assert_string_equal(labels(), "Lobby|Score sheet|Leave the bay|Quit");
    choose("Score sheet");
    assert_asked(UI_OPEN_SHEET);
    key(KEY_ESCAPE);
    assert_page(PAGE_LOBBY);
    assert_int_equal(rig.model.show, SHOW_VEHICLE);
}

TEST(help_opens_over_any_page_and_closes_back_to_it) {
    choose("Mech combat");
    move_to("Bots");
    key(KEY_F1);
    assert_page(PAGE_HELP);
    key(KEY_RIGHT);
    assert_nothing_asked();
    key(KEY_F1);
    assert_string_equal(current_row()->label, "Bots");
    tap_control(DEVICE_PAD, PAD_BACK);
    assert_page(PAGE_HELP);
    click((Point){1, 1});
    assert_page(PAGE_SETUP);
}

TEST(settings_stop_at_their_ends_or_wrap_round) {
    choose("Video and audio");
    assert_string_equal(step("Detail", -1), "High");
    assert_string_equal(DETAIL_NAMES[rig.settings.detail], "high");
    assert_string_equal(step("Field of view", -1), "55\xC2\xB0");
    assert_string_equal(step("Shake", 1), "100%");
    assert_nothing_asked();
    assert_string_equal(step("Engines", -1), "90%");
    assert_int_equal(rig.settings.volumes[BUS_ENGINES], 90);
    assert_int_equal(rig.settings.volumes[BUS_EFFECTS], 100);
    assert_string_equal(step("Voice", -1), "90%");
    assert_int_equal(rig.settings.volumes[BUS_VOICE], 90);
    assert_string_equal(step("Music", -1), "90%");
    assert_int_equal(rig.settings.volumes[BUS_MUSIC], 90);
    assert_string_equal(step("Subtitles", 1), "Off");
    assert_false(rig.settings.has_subtitles);
    key(KEY_ESCAPE);
    choose("Controls");
    assert_string_equal(step("Mouse sensitivity", 1), "110%");
    assert_string_equal(step("Invert the mouse", 1), "Yes");
    assert_true(rig.settings.is_mouse_inverted);
}

TEST(the_mouse_points_at_rows_and_clicks_either_arrow) {
    choose("Mech combat");
    move_to("Bots");
    MenuColumn column = column_now();
    Point middle = column_value_middle(&column, column.cursor);
    int bots = model_plan(&rig.model)->bots;
    key(KEY_UP);
    feed((UiInput){.change = NO_CHANGE, .has_pointer = true, .pointer = middle});
    assert_string_equal(current_row()->label, "Bots");
    key(KEY_UP); // A pointer that lies still does not take the cursor back.
    assert_string_equal(current_row()->label, "Experience");
    click((Point){middle.x - ROW_VALUE_WIDTH / 2.0f, middle.y});
    assert_int_equal(model_plan(&rig.model)->bots, bots - 1);
    click((Point){middle.x + ROW_VALUE_WIDTH / 2.0f, middle.y});
    assert_int_equal(model_plan(&rig.model)->bots, bots);
    click((Point){1000, middle.y});
    assert_nothing_asked();
}

TEST(a_long_page_scrolls_to_keep_the_cursor_in_sight) {
    choose("Controls");
    key(KEY_UP);
    MenuColumn column = column_now();
    assert_string_equal(current_row()->label, "Back");
    assert_true(column.first_row > 0);
    assert_int_equal(column.first_row + column.rows_shown, menu_now().count);
    click(box_point(column_row_box(&column, column.cursor - 1), 0.5f, 0.5f));
    assert_asked(UI_RESTORE_BINDINGS);
}

TEST(a_direction_repeats_only_once_it_is_seen_to_be_held) {
    set_control(DEVICE_KEYBOARD, KEY_DOWN, 0, 1);
    rig.model.now_s += 0.3;
    next_frame();
    assert_int_equal(column_now().cursor, 1);
    rig.model.now_s += 0.2;
    next_frame();
    next_frame();
    assert_int_equal(column_now().cursor, 2);
    rig.model.now_s += 2;
    set_control(DEVICE_KEYBOARD, KEY_DOWN, 1, 0);
    assert_int_equal(column_now().cursor, 2);
}

TEST(a_pods_stick_works_the_pages_but_not_in_flight) {
    InputEvent pull = {.source = BUTTON_TRIGGER, .is_down = true};
    for (int i = 0; i < 2; i++) {
        ui_feed_board(&rig.ui, pull, rig.model.now_s);
        next_frame();
    }
    assert_page(PAGE_FLIGHT);
    ui_feed_board(&rig.ui, pull, rig.model.now_s);
    assert_false(ui_has_press(&rig.ui));
}

TEST(a_function_takes_the_next_control_unless_that_is_cancelled) {
    choose("Controls");
    key(KEY_DOWN);
    key(KEY_ENTER);
    assert_true(ui_is_capturing(&rig.ui));
    key(KEY_F1);
    assert_page(PAGE_CONTROLS);
    assert_asked(UI_REBIND);
    assert_ptr_equal(rig.asked[0].rebinding.function, &FUNCTIONS[0]);
    assert_int_equal(rig.asked[0].rebinding.control.code, KEY_F1);

    key(KEY_ENTER);
    key(KEY_ESCAPE);
    assert_page(PAGE_CONTROLS);
    assert_nothing_asked();

    key(KEY_ENTER);
    tap_control(DEVICE_MOUSE, MOUSE_LEFT); // The second of a double click.
    assert_true(ui_is_capturing(&rig.ui));
    rig.model.now_s += 1;
    tap_control(DEVICE_MOUSE, MOUSE_LEFT); // A throttle cannot be a mouse's button.
    assert_nothing_asked();
    assert_contains(notice_text(&rig.ui.notice), "cannot work it");

    key(KEY_ENTER);
    rig.model.now_s += 7;
    next_frame();
    assert_false(ui_is_capturing(&rig.ui));

    key(KEY_RIGHT);
    key(KEY_DELETE);
    assert_asked(UI_REBIND);
    assert_int_equal(rig.asked[0].rebinding.control.device, DEVICE_PAD);
    assert_int_equal(rig.asked[0].rebinding.control.code, NONE);
}

TEST(a_lever_is_captured_by_how_far_it_moves_from_its_rest) {
    Joystick *stick = plug_in_stick("Lever");
    stick->values[JOY_AXIS + 2] = 1;
    choose("Controls");
    key(KEY_DOWN);
    key(KEY_ENTER);
    move_stick(stick, JOY_AXIS + 2, 0.8f);
    assert_nothing_asked();
    move_stick(stick, JOY_AXIS + 2, 0.2f);
    assert_asked(UI_REBIND);
    assert_ptr_equal(rig.asked[0].rebinding.device, stick);
    assert_int_equal(rig.asked[0].rebinding.control.sign, -1);
}

TEST(the_guide_asks_for_each_control_and_changes_nothing_until_the_end) {
    Joystick *stick = plug_in_stick("Stick");
    choose("Set up Stick");
    choose("Begin");
    move_stick(stick, JOY_AXIS, 1);
    move_stick(stick, JOY_AXIS, -1); // It has been given a role already.
    move_stick(stick, 3, 1);         // A button is no answer to this question.
    move_stick(stick, JOY_AXIS + 1, -1);
    assert_nothing_asked();
    choose("Skip the rest");
    assert_page(PAGE_TITLE);
    assert_asked(UI_SET_UP_DEVICE);
    const StickPlan *plan = &rig.asked[0].device_plan.plan;
    assert_int_equal(plan->codes[STICK_ACROSS], JOY_AXIS);
    assert_int_equal(plan->codes[STICK_BACK], JOY_AXIS + 1);
    assert_int_equal(plan->signs[STICK_BACK], -1);
    assert_int_equal(plan->codes[STICK_TRIGGER], NONE);

    choose("Set up Stick");
    choose("Begin");
    while (ui_page(&rig.ui) == PAGE_GUIDE)
        choose("Skip this one");
    assert_nothing_asked();

    choose("Set up Stick");
    stick->is_connected = false;
    key(KEY_ENTER);
    assert_page(PAGE_TITLE);
    assert_nothing_asked();
}

TEST(an_axis_is_tuned_and_a_device_ignored) {
    Joystick *stick = plug_in_stick("Stick");
    choose("Controls");
    step("Game", 1);
    choose("Axes and devices");
    step("Inverted", 1);
    assert_asked(UI_TUNE_AXIS);
    Binding before = rig.asked[0].axis;
    step("Dead zone", 1);
    assert_near(rig.asked[0].axis.dead_zone, before.dead_zone + 0.01, 1e-6);
    assert_int_not_equal(rig.asked[0].axis.is_inverted, before.is_inverted);
    step("Stick", 1);
    assert_asked(UI_IGNORE_DEVICE);
    assert_ptr_equal(rig.asked[0].ignoring.device, stick);
    assert_int_equal(rig.asked[0].ignoring.game, GAME_VTV);
    assert_true(rig.asked[0].ignoring.is_ignored);
}

TEST(mods_are_listed_as_they_are_mounted_and_switched) {
    static Mod mods[] = {{.name = "zip", .is_own_mount = true}, {.name = "loose", .is_on = true}};
    rig.mods = (ModList){.folder = "mods", .items = mods, .count = COUNT_OF(mods)};
    choose("Mods");
    key(KEY_ENTER);
    assert_asked(UI_SWITCH_MOD);
    assert_string_equal(rig.asked[0].mod->name, "loose");
    key(KEY_DOWN);
    key(KEY_LEFT);
    assert_string_equal(rig.asked[0].mod->name, "zip");
    choose("Look again");
    assert_asked(UI_RELOAD_MODS);
}

TEST(a_screen_gets_a_window_and_turning_it_swaps_its_sides) {
    go(PAGE_TITLE, SHOW_DEMO);
    ui_push(&rig.ui, &rig.model, PAGE_COCKPIT, 0);
    assert_string_equal(step("Screen", -1), "Main view");
    assert_string_equal(labels(), "Screen|Own window|Tablets|Back");
    step("Own window", 1);
    assert_asked(UI_PLACE_WINDOW);
    assert_int_equal(rig.asked[0].window.surface, SURFACE_MAIN);
    assert_true(rig.asked[0].window.place.is_on);
    rig.has_window[SURFACE_MAIN] = true;
    rig.places[SURFACE_MAIN].area = (Rect){0, 0, 800, 600};
    step("Turn", -1);
    assert_int_equal(rig.asked[0].window.place.turn, 3);
    assert_int_equal(rig.asked[0].window.place.area.width, 600);
}

TEST(a_host_is_joined_from_the_list_or_by_address) {
    choose("Network");
    key(KEY_ENTER);
    assert_nothing_asked();
    rig.discovery.count = 2;
    rig.discovery.found[1] =
        (FoundHost){.address = address_ipv4(0x7F000001, 4000), .lobby = {.name = "Second"}};
    assert_string_equal(step("Join", -1), "Second");
    key(KEY_ENTER);
    assert_asked(UI_JOIN_FOUND);
    assert_string_equal(rig.asked[0].text, "127.0.0.1:4000");

    ui_show_network_trouble(&rig.ui, "It is full");
    next_frame();
    assert_string_equal(menu_now().alert, "It is full");
    str_copy(rig.settings.last_host, sizeof rig.settings.last_host, "localhost");
    choose("Join by address");
    type(":1");
    key(KEY_ENTER);
    assert_asked(UI_JOIN_TYPED);
    assert_string_equal(rig.asked[0].text, "localhost:1");
    assert_null(menu_now().alert);

    key(KEY_ESCAPE);
    assert_asked(UI_LEAVE_BAY);
    assert_string_equal(current_row()->label, "Network");
}

TEST(the_lobby_offers_each_only_what_is_theirs_to_choose) {
    enter_bay(false);
    go(PAGE_LOBBY, SHOW_DEMO);
    assert_string_equal(menu_now().heading, "CONNECTING");
    assert_string_equal(labels(), "Leave the bay");
    rig.model.show = SHOW_VEHICLE;
    assert_string_equal(labels(), "Ready|Vehicle|Control mode|Experience|Chat|Leave the bay");
    key(KEY_ENTER);
    assert_asked(UI_SET_READY);
    rig.pod.lobby.plan.setup.rules = RULES_TEAMS;
    step("Team", -1);
    assert_asked(UI_SET_TEAM);
    assert_int_equal(rig.asked[0].number, 2);
    rig.model.bay.is_entering = true;
    assert_string_equal(labels(), "Ready|Chat|Leave the bay");
    rig.model.bay.is_watcher = true;
    assert_string_equal(labels(), "Chat|Leave the bay");

    key(KEY_ESCAPE);
    assert_nothing_asked();
    key(KEY_ENTER);
    assert_asked(UI_LEAVE_BAY, UI_SHOW);
    assert_page(PAGE_NETWORK);
}

TEST(the_operator_starts_the_mission_and_gives_orders_by_chat) {
    enter_bay(true);
    go(PAGE_LOBBY, SHOW_VEHICLE);
    choose("Start");
    assert_asked(UI_ORDER);
    assert_string_equal(rig.asked[0].text, "start");
    step("Map", 1);
    assert_asked(UI_SET_PROFILE); // What is on show waits for the host.
    choose("Chat");
    key(KEY_ENTER);
    assert_nothing_asked();
    choose("Chat");
    type("/kick b");
    key(KEY_ENTER);
    assert_asked(UI_ORDER);
    assert_string_equal(rig.asked[0].text, "kick b");
    choose("Chat");
    type("hello");
    key(KEY_ENTER);
    assert_asked(UI_CHAT);
}

TEST(only_the_operator_can_end_a_bays_mission) {
    enter_bay(false);
    go(PAGE_FLIGHT, SHOW_FLIGHT);
    ui_push(&rig.ui, &rig.model, PAGE_PAUSE, 0);
    assert_string_equal(labels(), "Resume|Chat|Controls|Video and audio|Leave the bay|Quit");
    rig.model.bay.is_operator = true;
    assert_contains(labels(), "|Chat|End the mission|Controls|");
}

TEST(the_intercoms_page_chooses_a_channel_and_mutes) {
    enter_bay(false);
    rig.pod.lobby.has_intercom = true;
    str_copy(rig.pod.members[3].callsign, CALLSIGN_SIZE, "Loud");
    go(PAGE_LOBBY, SHOW_VEHICLE);
    choose("Intercom");
    assert_string_equal(labels(), "Channel|Volume|Microphone|Loud|Back");
    assert_string_equal(current_row()->value, "Everyone");
    step("Channel", -1); // With no team, there is no such channel to stop at.
    assert_asked(UI_SET_CHANNEL);
    assert_int_equal(rig.asked[0].number, CHANNEL_OPERATOR);
    step("Loud", 1);
    assert_asked(UI_SWITCH_MUTE);
    assert_string_equal(rig.asked[0].text, "Loud");
    rig.model.bay.is_kiosk = true;
    assert_string_equal(labels(), "Channel|Loud|Back");
    rig.model.bay.pod = NULL;
    assert_string_equal(labels(), "Back");
}

TEST(a_notice_is_shown_for_five_seconds_from_its_first_frame) {
    Notice notice = {0};
    notice_update(&notice, 1);
    assert_null(notice_text(&notice));
    notice_show(&notice, "Saved");
    notice_update(&notice, 60);
    notice_update(&notice, 64.9);
    assert_string_equal(notice_text(&notice), "Saved");
    notice_update(&notice, 65);
    assert_null(notice_text(&notice));
}

TEST(random_presses_reach_every_page_and_drawing_changes_nothing) {
    static const PageId STARTS[] = {PAGE_TITLE, PAGE_TITLE,   PAGE_SETUP,  PAGE_NETWORK,
                                    PAGE_LOBBY, PAGE_DEBRIEF, PAGE_FLIGHT, PAGE_KIOSK};
    static const int KEYS[] = {KEY_UP,    KEY_UP,    KEY_UP, KEY_DOWN,   KEY_LEFT,   KEY_RIGHT,
                               KEY_ENTER, KEY_ENTER, KEY_F1, KEY_ESCAPE, KEY_DELETE, KEY_Q};
    enum { MECH_PRESSES = 12000, VTV_PRESSES = 3000 };
    static Rig before;
    Random random = random_stream(18, 1);
    bool was_drawn[PAGE_COUNT] = {0};
    Gfx *gfx = gfx_open_null();
    Overlay overlay;
    overlay_open(&overlay, gfx);
    overlay_set_scale(&overlay, 1);
    rig.takes_any_pin = true;
    plug_in_stick("Stick");
    list_missions();
    rig.circuit = circuit_list(game_content(), &rig.arena);
    for (int press = 0; press < MECH_PRESSES + VTV_PRESSES; press++) {
        if (press % 30 == 0) {
            PageId start = STARTS[random_below(&random, COUNT_OF(STARTS))];
            rig.model.bay.pod = NULL;
            if (press == MECH_PRESSES) // The race has pages of its own.
                put_on_show(open_course("trainer", RULES_RACE), "quark");
            rig.profile.game = (int32_t)rig.model.defs->game;
            rig.model.bay.is_kiosk = start == PAGE_KIOSK;
            if (start == PAGE_LOBBY || start == PAGE_KIOSK)
                enter_bay(random_below(&random, 2));
            rig.pod.lobby.has_intercom = true;
            go(start, SHOW_VEHICLE);
        }
        PageId page = ui_page(&rig.ui);
        if (!was_drawn[page] || press % 50 == 0) {
            memcpy(&before, &rig, sizeof rig);
            ui_draw(&rig.ui, &rig.model, &overlay);
            assert_memory_equal(&before, &rig, sizeof rig);
            was_drawn[page] = true;
        }
        if (page == PAGE_FLIGHT)
            ui_push(&rig.ui, &rig.model, PAGE_PAUSE, 0);
        if (press % 4 == 0) { // So that a row in the middle is as likely as the first.
            for (int rows = random_below(&random, 1 + menu_now().count); rows > 0; rows--)
                key(KEY_DOWN);
            key(KEY_ENTER);
        } else {
            key(KEYS[random_below(&random, COUNT_OF(KEYS))]);
        }
    }
    for (int page = PAGE_TITLE; page < PAGE_COUNT; page++)
        if (!was_drawn[page])
            fail_msg("the page '%s' was never reached", ui_page_name((PageId)page));
    overlay_close(&overlay);
    gfx_close(gfx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_RIG(two_presses_of_enter_start_a_mission),
        WITH_A_RIG(going_back_returns_to_the_row_that_was_left),
        WITH_A_RIG(the_set_up_changes_the_profile_and_shows_only_what_can_be_seen),
        WITH_A_RIG(bots_and_time_stop_at_their_ends),
        WITH_A_RIG(only_football_has_roles),
        WITH_A_RIG(a_callsign_is_typed_checked_and_only_then_used),
        WITH_A_RIG(a_pad_can_type),
        WITH_A_RIG(every_way_out_of_a_mission_asks_first),
        WITH_A_RIG(a_double_click_cannot_leave_a_mission),
        WITH_A_RIG(q_asks_in_a_pause_and_quits_from_the_debrief),
        WITH_A_RIG(the_debrief_leads_on_from_where_the_mission_came),
        WITH_A_RIG(help_opens_over_any_page_and_closes_back_to_it),
        WITH_A_RIG(settings_stop_at_their_ends_or_wrap_round),
        WITH_A_RIG(the_mouse_points_at_rows_and_clicks_either_arrow),
        WITH_A_RIG(a_long_page_scrolls_to_keep_the_cursor_in_sight),
        WITH_A_RIG(a_direction_repeats_only_once_it_is_seen_to_be_held),
        WITH_A_RIG(a_pods_stick_works_the_pages_but_not_in_flight),
        WITH_A_RIG(a_function_takes_the_next_control_unless_that_is_cancelled),
        WITH_A_RIG(a_lever_is_captured_by_how_far_it_moves_from_its_rest),
        WITH_A_RIG(the_guide_asks_for_each_control_and_changes_nothing_until_the_end),
        WITH_A_RIG(an_axis_is_tuned_and_a_device_ignored),
        WITH_A_RIG(mods_are_listed_as_they_are_mounted_and_switched),
        WITH_A_RIG(a_screen_gets_a_window_and_turning_it_swaps_its_sides),
        WITH_A_RIG(a_host_is_joined_from_the_list_or_by_address),
        WITH_A_RIG(the_lobby_offers_each_only_what_is_theirs_to_choose),
        WITH_A_RIG(the_operator_starts_the_mission_and_gives_orders_by_chat),
        WITH_A_RIG(only_the_operator_can_end_a_bays_mission),
        WITH_A_RIG(a_notice_is_shown_for_five_seconds_from_its_first_frame),
        WITH_A_RIG(the_intercoms_page_chooses_a_channel_and_mutes),
        WITH_A_RIG(random_presses_reach_every_page_and_drawing_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
