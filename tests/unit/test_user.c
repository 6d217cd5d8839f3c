// Changing pilots, settings and bindings, as the pages ask for it.
#include "home.h"

#include "store/controls_file.h"
#include "store/user.h"

static User load_user(void) {
    User user;
    Error news = {0};
    Settings settings = settings_load(PLATFORM_DEV, &arena, &news);
    user_load(&user, &settings, &news);
    assert_string_equal(news.text, "");
    return user;
}

TEST(a_new_pilot_keeps_the_set_up_but_not_the_hints_or_the_record) {
    User user = load_user();
    Error news = {0};
    assert_ok(user_become(&user, "Ace", &news, &error));
    user_plan(&user)->bots = 11;
    user_plan(&user)->learned = 5;
    assert_ok(user_add_flight(&user, (Flight){.kills = 3}, &error));
    assert_ok(user_become(&user, "Bolt", &news, &error));
    assert_int_equal(user_plan(&user)->bots, 11);
    assert_int_equal(user_plan(&user)->learned, 0);
    assert_int_equal(user.profile.record.kills, 0);

    user_plan(&user)->bots = 2;
    assert_ok(user_become_next(&user, 1, &news, &error));
    user = load_user();
    assert_string_equal(user.settings.callsign, "Ace");
    assert_int_equal(user_plan(&user)->bots, 11);
    assert_int_equal(user_plan(&user)->learned, 5);
    assert_int_equal(user.profile.record.kills, 3);
    assert_string_equal(news.text, "");
}

TEST(switching_the_hints_on_brings_them_all_back) {
    User user = load_user();
    Settings settings = user.settings;
    user.profile.plans[GAME_VTV].learned = 7;
    settings.has_hints = false;
    assert_ok(user_change_settings(&user, &settings, &error));
    assert_int_equal(user.profile.plans[GAME_VTV].learned, 7);
    settings.has_hints = true;
    assert_ok(user_change_settings(&user, &settings, &error));
    assert_int_equal(user.profile.plans[GAME_VTV].learned, 0);
}

TEST(a_substitute_for_a_missing_map_is_not_saved) {
    User user = load_user();
    str_copy(user_plan(&user)->map, RESOURCE_MAX_NAME, "modded");
    assert_ok(user_save_profile(&user, &error));
    user_substitute_map(&user, GAME_MECH, "basin");
    user_plan(&user)->bots = 1;
    assert_ok(user_save_profile(&user, &error));
    user = load_user();
    assert_string_equal(user_plan(&user)->map, "modded");
    assert_int_equal(user_plan(&user)->bots, 1);
}

static Joysticks joysticks;

static ControlsFile load_controls(const char *substitute) {
    ControlsFile controls = {.arena = &arena, .joysticks = &joysticks, .substitute = substitute};
    Error news = {0};
    joysticks = (Joysticks){0};
    assert_ok(controls_file_load(&controls, &news, &error));
    assert_string_equal(news.text, "");
    return controls;
}

static const Rebinding THROTTLE_ON_S = {
    .game = GAME_MECH,
    .function = &FUNCTIONS[0],
    .control = {.device = DEVICE_KEYBOARD, .code = KEY_S, .sign = 1}};

TEST(a_rebinding_says_what_lost_a_control_and_keeps_edits_made_meanwhile) {
    write_home_file("CONTROLS.MAP", "key S axis Throttle rate -1\n");
    ControlsFile controls = load_controls(NULL);
    int changes = controls.changes;
    Error news = {0};
    write_home_file("CONTROLS.MAP", "# Mine.\nkey S axis Throttle rate -1\n");
    assert_true(controls_file_rebind(&controls, &THROTTLE_ON_S, &news));
    assert_contains(news.text, "This took a control from: ");
    assert_contains(news.text, FUNCTIONS[1].labels[GAME_MECH]);
    assert_contains(read_text(in_home("CONTROLS.MAP")), "# Mine.");
    assert_int_equal(controls.changes, changes + 1);

    assert_true(controls_file_restore(&controls, &news));
    assert_int_equal(os_path_kind(in_home("CONTROLS.MAP")), PATH_MISSING);
    assert_contains(read_text(str_after(news.text, "Your own are kept as ")), "# Mine.");
    assert_true(controls.bindings[GAME_MECH].count > 20);
}

TEST(with_a_substitute_a_change_is_used_but_not_saved) {
    ControlsFile controls = load_controls("numpad");
    Error news = {0};
    Joystick *stick = &joysticks.items[0];
    *stick = (Joystick){.is_connected = true, .name = "Box", .number = 1};
    assert_true(controls_file_ignore(&controls, GAME_MECH, stick, true, &news));
    assert_contains(news.text, "only until you quit");
    assert_int_equal(controls.bindings[GAME_VTV].ignored_count, 1);
    assert_int_equal(os_path_kind(in_home("CONTROLS.MAP")), PATH_MISSING);
}

TEST(only_a_device_that_changes_the_bindings_counts_as_a_change) {
    ControlsFile controls = load_controls(NULL);
    int changes = controls.changes;
    joysticks.items[0] = (Joystick){.is_connected = true, .name = "Box", .number = 1};
    controls_file_follow_devices(&controls);
    assert_int_equal(controls.changes, changes);
    joysticks.items[1] = (Joystick){
        .is_connected = true, .name = "Stick", .number = 1, .axis_count = 3, .button_count = 4};
    controls_file_follow_devices(&controls);
    assert_int_equal(controls.changes, changes + 1);
    assert_string_equal(joystick_name_in(&joysticks.items[1], &controls.bindings[GAME_VTV]),
                        "Stick");
    assert_true(joystick_is_new(&joysticks.items[1], controls.bindings));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(a_new_pilot_keeps_the_set_up_but_not_the_hints_or_the_record),
        IN_A_HOME(switching_the_hints_on_brings_them_all_back),
        IN_A_HOME(a_substitute_for_a_missing_map_is_not_saved),
        IN_A_HOME(a_rebinding_says_what_lost_a_control_and_keeps_edits_made_meanwhile),
        IN_A_HOME(with_a_substitute_a_change_is_used_but_not_saved),
        IN_A_HOME(only_a_device_that_changes_the_bindings_counts_as_a_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
