#include "support.h"

#include "controls/binder.h"

static Mapping mappings[] = {
    {.source = 5, .mask = 0x3, .target = 10, .edit_bit = NONE, .next_of_source = 2},
    {.source = 5, .mask = 0x4, .target = 11, .edit_bit = NONE, .next_of_source = 3},
    {.source = 5, .mask = MASK_ALWAYS, .target = 12, .edit_bit = NONE},
    {.source = SOURCE_KEYPAD + 17, .mask = MASK_ALWAYS, .target = 13, .edit_bit = NONE},
};
static const MappingStream STREAM = {.mappings = mappings,
                                     .mapping_count = COUNT_OF(mappings),
                                     .first_of_source = {[5] = 1, [SOURCE_KEYPAD + 17] = 4}};

TEST(a_release_goes_out_under_the_saved_mask) {
    ControlState controls = {.mode_mask = 0x12};
    ControlRecords records;
    mapper_event(&controls, &STREAM, (InputEvent){.source = 5, .is_down = true}, &records);
    assert_int_equal(records.count, 2);
    assert_true(records.items[0].target == 10 && records.items[0].value == 6);
    mapper_event(&controls, &STREAM, (InputEvent){.source = 5, .is_down = true}, &records);
    assert_int_equal(records.count, 0);

    mapper_replace_modes(&controls, 0x2, 0x4);
    assert_int_equal(controls.mode_mask, 0x14);
    mapper_event(&controls, &STREAM, (InputEvent){.source = 5}, &records);
    assert_int_equal(records.count, 2);
    assert_true(records.items[0].target == 10 && records.items[0].value == -6);
    mapper_event(&controls, &STREAM, (InputEvent){.source = 5, .is_down = true}, &records);
    assert_int_equal(records.items[0].target, 11);
}

TEST(all_ones_is_live_even_with_no_modes) {
    ControlState controls = {0};
    ControlRecords records;
    for (int i = 0; i < 2; i++) { // A keypad key is typed, so it needs no release in between.
        mapper_event(&controls, &STREAM,
                     (InputEvent){.source = SOURCE_KEYPAD + 17, .is_down = true}, &records);
        assert_true(records.count == 1 && records.items[0].target == 13);
    }
}

TEST(flashing_lamps_alternate) {
    int changes[4] = {0};
    for (int rate = 0; rate < 4; rate++)
        for (int tick = 0; tick < 120; tick++)
            changes[rate] +=
                lamp_at_tick(LAMP_LIT | rate, tick) != lamp_at_tick(LAMP_LIT | rate, tick + 1);
    assert_true(changes[0] == 0 && changes[1] > 0 && changes[2] > changes[1] &&
                changes[3] > changes[2]);
}

TEST(a_press_and_release_in_one_tick_both_count) {
    Mission *mission = open_mission("range");
    mission_join(mission, &(Join){.callsign = "a"}, 0);
    input_add_event(&mission->input.pilots[0], BUTTON_PINKY, true);
    input_add_event(&mission->input.pilots[0], BUTTON_PINKY, false);
    run_ticks(mission, 400);
    int ppc = mission->defs.mech.mechs[0].weapons[0];
    assert_int_equal(mission->world.mech.mechs[0].subsystems[ppc].shots, 1);
    mission_close(mission);
}

static Arena arena;
static Binder binder;

static void bind(const char *text) {
    Bindings all;
    assert_ok(bindings_parse("test", str_bytes(text), &arena, &all, &error));
    binder_init(&binder, bindings_for_game(&all, GAME_MECH, &arena));
}

static PilotInput tick(int count) {
    PilotInput input = {0};
    while (count-- > 0)
        binder_tick(&binder,
                    &(BinderVehicle){.full_rate_deg_s = {60, 60}, .room_deg = {{90, 90}, {90, 90}}},
                    &input);
    return input;
}

static void key(const char *name, bool is_down) {
    int code = 0;
    assert_ok(key_from_name(name, &code, &error));
    binder_control(&binder, DEVICE_KEYBOARD, code, is_down);
}

TEST(two_keys_hold_one_button) {
    bind("key A button 7\nkey Ctrl button 7");
    key("A", true);
    key("LeftCtrl", true);
    key("RightCtrl", true);
    key("A", false);
    key("LeftCtrl", false);
    PilotInput input = tick(1);
    assert_true(input.event_count == 1 && input.events[0].source == 7 && input.events[0].is_down);
    binder_release_device(&binder, DEVICE_KEYBOARD);
    input = tick(1);
    assert_true(input.event_count == 1 && !input.events[0].is_down);
}

TEST(a_section_replaces_the_general_line) {
    bind("key A button 1\nkey B pckey +\n[vtv]\nkey B button 2\n[mech]\nkey A keypad external 3");
    key("A", true);
    key("B", true);
    PilotInput input = tick(1);
    assert_int_equal(input.event_count, 2);
    assert_int_equal(input.events[0].source, SOURCE_KEYPAD + 19);
    assert_int_equal(input.events[1].source, SOURCE_KEY + '+');
}

TEST(pad_axes) {
    bind("padaxis LeftStickX axis Pedals invert deadzone 0.2\npadaxis RightTrigger axis Throttle\n"
         "padaxis LeftStickY axis JoystickY curve 2\npadaxis RightStickX axis JoystickX rate 1");
    binder_control(&binder, DEVICE_PAD, PAD_LEFT_STICK_X, 0.15f);
    assert_int_equal(tick(1).axes[AXIS_LEFT_PEDAL], 0);
    binder_control(&binder, DEVICE_PAD, PAD_LEFT_STICK_X, 0.6f);
    binder_control(&binder, DEVICE_PAD, PAD_RIGHT_TRIGGER, 0.25f);
    binder_control(&binder, DEVICE_PAD, PAD_LEFT_STICK_Y, -0.5f);
    binder_control(&binder, DEVICE_PAD, PAD_RIGHT_STICK_X, 1);
    const int16_t moved[AXIS_COUNT] = {250, 500, 0, 500, -250};
    PilotInput input = tick(30);
    assert_memory_equal(input.axes, moved, sizeof moved);
    binder_release_device(&binder, DEVICE_PAD);
    const int16_t centred[AXIS_COUNT] = {0};
    input = tick(30);
    assert_memory_equal(input.axes, centred, sizeof centred);
}

TEST(the_mouse_aims_as_far_as_it_moved) {
    bind("key M action MouseAim\nmouseaxis x axis JoystickX");
    binder_move_mouse(&binder, 100, 0);
    assert_int_equal(tick(1).axes[AXIS_STICK_X], 0);
    key("M", true);
    binder_move_mouse(&binder, 100, 0);
    double degrees = 0;
    for (int i = 0; i < 60; i++)
        degrees += (double)tick(1).axes[AXIS_STICK_X] / AXIS_FULL;
    assert_near(degrees, 6, 0.02);
}

TEST(a_flood_leaves_nothing_stuck) {
    bind("");
    for (int i = 0; i < 50 * BUTTON_COUNT; i++)
        binder_push(&binder, i % BUTTON_COUNT, i / BUTTON_COUNT % 2 == 0);
    int held = 0;
    int events = 0;
    for (int i = 0; i < 100; i++) {
        PilotInput input = tick(1);
        for (int e = 0; e < input.event_count; e++, events++)
            held += input.events[e].is_down ? 1 : -1;
    }
    assert_true(events > 2 * BUTTON_COUNT);
    assert_int_equal(held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_release_goes_out_under_the_saved_mask),
        cmocka_unit_test(all_ones_is_live_even_with_no_modes),
        cmocka_unit_test(flashing_lamps_alternate),
        cmocka_unit_test(a_press_and_release_in_one_tick_both_count),
        cmocka_unit_test(two_keys_hold_one_button),
        cmocka_unit_test(a_section_replaces_the_general_line),
        cmocka_unit_test(pad_axes),
        cmocka_unit_test(the_mouse_aims_as_far_as_it_moved),
        cmocka_unit_test(a_flood_leaves_nothing_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
