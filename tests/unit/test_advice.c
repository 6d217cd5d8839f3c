// What a mech's pilot is told: the coach's hints, tooltips, and what the coolant screen goes by.
#include "support.h"

#include "desktop/coach.h"

static View view;

static Bindings usual_bindings(Mission *mission) {
    Bindings all;
    assert_ok(bindings_profile("wasd", &mission->arena, &all, &error));
    return bindings_for_game(&all, GAME_MECH, &mission->arena);
}

// With "; " between them.
static const char *hints_of(Mission *mission, Device device, int learned) {
    Bindings bindings = usual_bindings(mission);
    Hint hints[COACH_MOST_HINTS];
    mission_view(mission, 0, &view);
    int count = coach_list(&(DesktopFrame){.view = &view, .bindings = &bindings, .device = device},
                           learned, hints);
    const char *text = "";
    for (int i = 0; i < count; i++)
        text = arena_format(&mission->arena, "%s%s%s: %s", text, i ? "; " : "", hints[i].keys,
                            hints[i].words);
    return text;
}

enum { WALKING_AND_FIRING = 0x0F };

TEST(hints_come_when_they_are_needed) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, 0), "W S: Walk; A D: Turn; Space: Fire");
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, WALKING_AND_FIRING), "");

    push(mission, BUTTON_THUMB_LOW, true);
    run_ticks(mission, 9 * TICKS_PER_SECOND);
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, 0),
                        "H: Hold to flush coolant; F2: Open the hot loop's valve");
    assert_contains(hints_of(mission, DEVICE_PAD, 0), "D-pad right: Hold to flush");
    mission->world.sim.pilots[0].experience = ROOKIE;
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, 0), "H: Hold to flush coolant");

    mission_restart(mission, &(WorldSetup){.seed = 1});
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    join_at(mission, vehicle_named(mission, "bhk1"), 30, 0, 0);
    mission_step(mission);
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, WALKING_AND_FIRING),
                        "Shift: Hold to reverse");
    harm(mission, 0, "right_rear", 80); // The generator of the sensors, and of the second weapon.
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, 0), "P: Reroute what has no power");
    tap(mission, SOURCE_ACTION + ACTION_NEXT_GENERATOR);
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, 0),
                        "Y: Select the weapon with no power");
    tap(mission, SOURCE_ACTION + ACTION_NEXT_WEAPON);
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, 0), "P: Reroute what has no power");
    harm(mission, 0, "head", 1000);
    run_ticks(mission, 2 * TICKS_PER_SECOND);
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, 0), "Right: Change mech");
    assert_string_equal(hints_of(mission, DEVICE_PAD, 0), "D-pad up: Change mech");
    mission_close(mission);
}

TEST(a_flush_that_was_not_needed_teaches_nothing) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    PilotInput input = {0};
    input_tap(&input, BUTTON_FLUSH);
    mission_view(mission, 0, &view);
    assert_int_equal(coach_watch(&view, &input), 0);
    push(mission, BUTTON_THUMB_LOW, true);
    run_ticks(mission, 9 * TICKS_PER_SECOND);
    mission_view(mission, 0, &view);
    assert_string_equal(hints_of(mission, DEVICE_KEYBOARD, coach_watch(&view, &input)),
                        "F2: Open the hot loop's valve");
    mission_close(mission);
}

static const char *tooltip_of(Mission *mission, int button) {
    char text[HINT_SIZE];
    mission_view(mission, 0, &view);
    hint_tooltip(&view, button, text);
    return arena_string(&mission->arena, text);
}

TEST(a_tooltip_names_what_the_button_works_in_this_mech) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "loki"), 0, 0, 0);
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 300, 0);
    assert_string_equal(tooltip_of(mission, 0x2B),
                        "Step the valve of loop 4. It cools AFC 1, AFC 2");
    assert_string_equal(tooltip_of(mission, 0x1A), "Generator A on or off. It feeds AFC 1, SRM4");
    assert_string_equal(tooltip_of(mission, 0x08), "Open the engineering page of AFC 1");
    assert_string_equal(tooltip_of(mission, 0x30), "Target the pilot named here: b");
    tap(mission, 0x08);
    assert_string_equal(tooltip_of(mission, 0x0D), "Power AFC 1 from generator B");
    tap(mission, 0x0D);
    assert_string_equal(tooltip_of(mission, 0x1A), "Generator A on or off. It feeds SRM4");
    mission_close(mission);
}

// A laser barely warms its condenser, so a condenser's own temperature would point elsewhere.
TEST(the_loop_of_a_weapon_that_is_too_hot_shows_as_the_hottest) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    push(mission, BUTTON_TRIGGER, true);
    push(mission, BUTTON_THUMB_HIGH, true);
    do {
        mission_step(mission);
        mission_view(mission, 0, &view);
    } while (!view.cockpit.mech.has_overheated && view.shared.tick < 30 * TICKS_PER_SECOND);
    const MechCockpitView *mech = &view.cockpit.mech;
    int loop = mech->selected_loop - 1;
    assert_int_equal(mech->subsystems[mech->hottest[loop]].status, STATUS_HOT);
    assert_near(mech->subsystems[view_own_vehicle(&view)->mech.condensers[loop]].strain, 1, 0);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_come_when_they_are_needed),
        cmocka_unit_test(a_flush_that_was_not_needed_teaches_nothing),
        cmocka_unit_test(a_tooltip_names_what_the_button_works_in_this_mech),
        cmocka_unit_test(the_loop_of_a_weapon_that_is_too_hot_shows_as_the_hottest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
