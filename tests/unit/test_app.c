#include "support.h"

#include "app/cli/options.h"
#include "app/cockpit/outputs.h"
#include "app/devices/display.h"
#include "app/devices/user_input.h"
#include "desktop/desktop.h"
#include "desktop/hints.h"
#include "session/pace.h"

TEST(game_speed_does_not_depend_on_the_frame_rate) {
    static const int RATES[] = {1, 7, 30, 59, 60, 144, 1000};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Pace pace = {0};
        int ticks = 0;
        for (int frame = 0; frame < 100 * RATES[i]; frame++)
            ticks += pace_advance(&pace, (frame % 2 ? 0.5 : 1.5) / RATES[i]);
        assert_near(ticks + (double)pace_blend(&pace), 100 * TICKS_PER_SECOND, 1e-3);
    }
}

TEST(a_slow_frame_skips_no_pulse_and_repeats_none) {
    OutputWatch watch = {0};
    Mission *mission = open_mission("range");
    View view;
    int values[OUTPUT_COUNT];
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    tap(mission, BUTTON_PINKY);
    run_ticks(mission, TICKS_PER_SECOND / 2);
    tap(mission, BUTTON_THUMB_LOW);
    for (int frame = 0; frame < 2; frame++) {
        run_ticks(mission, TICKS_PER_SECOND / 2);
        mission_view(mission, 0, &view);
        outputs_read(&watch, &view, values);
        assert_int_equal(values[OUTPUT_RECOIL], frame == 0 ? 2 : 0);
    }
    int lit = 0;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        assert_int_equal(values[OUTPUT_FIRST_LIT + i], values[i] == 2);
        lit += values[OUTPUT_FIRST_LIT + i];
    }
    assert_in_range(lit, 1, BUTTON_COUNT / 2);
    mission_close(mission);
}

TEST(pulses_that_come_together_each_last_a_tenth_of_a_second) {
    Pulse pulse = {.waiting = 3};
    int starts = 0;
    int on_ms = 0;
    for (int ms = 0; ms < 2000; ms++) {
        bool was_on = pulse.is_on;
        on_ms += pulse_step(&pulse, ms / 1000.0);
        starts += pulse.is_on && !was_on;
    }
    assert_int_equal(starts, 3);
    assert_in_range(on_ms, 300, 303);
}

TEST(nothing_overlaps_and_every_button_can_be_clicked) {
    static const int SIZES[][2] = {{640, 360},   {1024, 600},  {1280, 720},
                                   {1280, 1024}, {3440, 1440}, {3840, 2160}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Layout layout = layout_cockpit(SIZES[i][0], SIZES[i][1]);
        Rect parts[BUTTON_COUNT + SCREEN_COUNT + 1] = {[BUTTON_COUNT + SCREEN_COUNT] = layout.view};
        memcpy(parts, layout.buttons, sizeof layout.buttons);
        memcpy(parts + BUTTON_COUNT, layout.screens, sizeof layout.screens);
        int shown = 0;
        for (int a = 0; a < COUNT_OF(parts); a++) {
            Rect part = parts[a];
            if (part.width == 0)
                continue;
            shown++;
            Rect inside = rect_intersection(part, layout.window);
            assert_memory_equal(&inside, &part, sizeof part);
            for (int b = 0; b < a; b++)
                assert_int_equal(rect_intersection(part, parts[b]).width, 0);
            assert_int_equal(
                layout_button_near(&layout, part.x + part.width / 2, part.y + part.height / 2, 0),
                a < BUTTON_COUNT ? a : NONE);
        }
        assert_int_equal(shown, COUNT_OF(parts) - 6); // All but four relays, 0x38 and 0x3E.
    }
    Rect view = layout_cockpit(1280, 720).view;
    assert_int_equal(view.width * 3, view.height * 4);
}

static Bindings default_bindings(Arena *arena) {
    Bindings all;
    assert_ok(bindings_profile("wasd", arena, &all, &error));
    return bindings_for_game(&all, GAME_MECH, arena);
}

TEST(a_mission_lasts_ten_minutes_with_advanced_damage_unless_asked) {
    Options options;
    assert_ok(options_parse(2, (char *[]){"podbay", "play"}, &options, &error));
    assert_true(options.time_s < 0); // The game chooses.
    assert_near(MECH_GAME.usual_time_s, 600, 0);
    assert_false(options.has_simple_damage);
    assert_ok(options_parse(2, (char *[]){"podbay", "--advanced-damage=off"}, &options, &error));
    assert_true(options.has_simple_damage);
}

TEST(hints_name_the_function_and_the_keys) {
    Mission *mission = open_mission("range");
    mission_join(mission, &(Join){.callsign = "a", .vehicle = vehicle_named(mission, "bhk1")}, 0);
    View view;
    mission_view(mission, 0, &view);
    Bindings bindings = default_bindings(&mission->arena);
    char words[HINT_SIZE];
    hint_function(&view, BUTTON_THUMB_HIGH, words);
    assert_string_equal(words, "Fire SRM6 1, SRM6 2");
    hint_controls(&bindings, DEVICE_KEYBOARD, (HintTarget){BIND_SOURCE, BUTTON_THUMB_HIGH}, 3,
                  words);
    assert_string_equal(words, "3");
    for (int i = 0; i < bindings.count; i++) {
        hint_binding(&view, &bindings.items[i], words);
        assert_true(*words);
    }
    mission_close(mission);
}

static Image draw_desktop(Desktop *desktop, Display *display, const DesktopFrame *frame,
                          Arena *arena) {
    Image image = image_make(arena, frame->layout->window.width, frame->layout->window.height);
    assert_true(display_begin_frame(display));
    desktop_draw(desktop, display->gfx, frame);
    gfx_read_pixels(display->gfx, frame->layout->window, image.pixels);
    gfx_end_frame(display->gfx);
    return image;
}

TEST(a_kept_panel_matches_one_drawn_afresh) {
    Mission *mission = open_mission("range");
    mission_join(mission, &(Join){.callsign = "a", .vehicle = 1, .experience = EXPERT}, 2);
    mission_add_bots(mission, 2, 2);
    Bindings bindings = default_bindings(&mission->arena);
    Display display;
    Desktop desktop;
    assert_ok(display_open(
        &display, (DisplayDesc){.width = 800, .height = 450, .is_offscreen = true}, &error));
    assert_ok(desktop_open(&desktop, mission_catalog(mission), &error));
    Layout layout = layout_cockpit(800, 450);
    Random random = random_stream(6, 6);
    View view;
    DesktopFrame frame = {
        .view = &view, .layout = &layout, .bindings = &bindings, .screens = ALL_SCREENS};
    for (int round = 0; round < 25; round++) {
        Arena scratch = {0};
        Image kept = {0};
        frame.is_one_off = false;
        for (int i = 0; i < 3; i++) {
            if (i == 1 && round % 2)
                input_add_event(&mission->input.pilots[0], random_below(&random, BUTTON_COUNT),
                                true);
            else if (i == 1)
                frame.hovered = random_below(&random, BUTTON_COUNT);
            run_ticks(mission, 20);
            mission_view(mission, 0, &view);
            kept = draw_desktop(&desktop, &display, &frame, &scratch);
        }
        frame.is_one_off = true;
        Image fresh = draw_desktop(&desktop, &display, &frame, &scratch);
        // The first pixel carries the frame's number.
        for (int i = 1; i < kept.width * kept.height; i++)
            if (kept.pixels[i] != fresh.pixels[i])
                fail_msg("round %d differs at %d, %d", round, i % kept.width, i / kept.width);
        arena_free(&scratch);
    }
    desktop_close(&desktop);
    display_close(&display);
    mission_close(mission);
}

static PilotInput poll(UserInput *user) {
    Layout layout = layout_cockpit(1280, 720);
    SDL_Event event;
    while (SDL_PollEvent(&event))
        user_input_event(user, &event, &layout, 1);
    PilotInput input = {0};
    binder_tick(&user->binder, &(BinderVehicle){.stick_steers = true}, &input);
    return input;
}

TEST(a_pad_works_through_a_lost_focus_and_lets_go_when_unplugged) {
    Arena arena = {0};
    UserInput *user = ARENA_NEW(&arena, UserInput, 1);
    user_input_open(user, default_bindings(&arena));
    for (int plug = 0; plug < 2; plug++) {
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        poll(user);
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        assert_non_null(pad);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
        poll(user);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_Z}});
        PilotInput input = poll(user);
        assert_true(input.axes[AXIS_STICK_X] == AXIS_FULL && input.axes[AXIS_STICK_Y] == AXIS_FULL);
        const bool *is_down = user->binder.is_sent;
        assert_true(is_down[BUTTON_TRIGGER] && is_down[BUTTON_THUMB_LOW] && is_down[BUTTON_PINKY]);

        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        poll(user);
        assert_true(is_down[BUTTON_TRIGGER] && !is_down[BUTTON_PINKY]);

        SDL_JoystickDetachVirtual(index);
        assert_int_equal(poll(user).axes[AXIS_STICK_X], 0);
        assert_false(is_down[BUTTON_TRIGGER] || is_down[BUTTON_THUMB_LOW]);
    }
    user_input_close(user);
    SDL_Quit();
    arena_free(&arena);
}

TEST(running_rumbles_the_seat_and_walking_does_not) {
    Mission *mission = open_mission("range");
    static View view;
    int values[OUTPUT_COUNT];
    const Mech *mech = join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    for (int runs = 0; runs < 2; runs++) {
        input_set_axis(&mission->input.pilots[0], AXIS_THROTTLE, runs ? 1 : 0.3f);
        run_ticks(mission, 5 * TICKS_PER_SECOND);
        int turns = 0; // Of the eye, from rising to falling, in two seconds.
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            bool was_rising = mech->sway_m_s.z > 0;
            mission_step(mission);
            turns += was_rising && mech->sway_m_s.z <= 0;
        }
        assert_int_equal(turns > 10, runs);
        mission_view(mission, 0, &view);
        outputs_read(&(OutputWatch){0}, &view, values);
        assert_int_equal(values[OUTPUT_RUMBLE], 100 * runs);
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_speed_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(a_slow_frame_skips_no_pulse_and_repeats_none),
        cmocka_unit_test(pulses_that_come_together_each_last_a_tenth_of_a_second),
        cmocka_unit_test(nothing_overlaps_and_every_button_can_be_clicked),
        cmocka_unit_test(a_mission_lasts_ten_minutes_with_advanced_damage_unless_asked),
        cmocka_unit_test(hints_name_the_function_and_the_keys),
        cmocka_unit_test(a_kept_panel_matches_one_drawn_afresh),
        cmocka_unit_test(a_pad_works_through_a_lost_focus_and_lets_go_when_unplugged),
        cmocka_unit_test(running_rumbles_the_seat_and_walking_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
