// What lies behind the menus: rebinding, hints, team colours and the choice of detail.
#include "support.h"

#include "controls/rebind.h"
#include "desktop/coach.h"
#include "gfx/color.h"

static Bindings parsed(Bytes text, GameId game, Arena *arena) {
    Bindings all;
    assert_ok(bindings_parse("map", text, arena, &all, &error));
    return bindings_for_game(&all, game, arena);
}

// Its lines in canonical form, sorted.
static const char *described(Bindings bindings, Arena *arena) {
    const char **lines = ARENA_NEW(arena, const char *, bindings.count);
    for (int i = 0; i < bindings.count; i++) {
        Writer line = {.arena = arena};
        binding_write(&bindings.items[i], &line);
        lines[i] = arena_text(arena, line.data, line.size);
    }
    str_sort(lines, bindings.count);
    Writer all = {.arena = arena};
    for (int i = 0; i < bindings.count; i++)
        write_text(&all, lines[i]);
    write_bytes(&all, "", 1);
    return (const char *)all.data;
}

TEST(rebinding_changes_one_function_of_one_game_and_keeps_comments) {
    Arena arena = {0};
    Bytes text;
    assert_ok(bindings_profile_text("wasd", &text, &error));
    Random random = random_stream(5, 5);
    for (int i = 0; i < 80; i++) {
        GameId game = (GameId)random_below(&random, GAME_COUNT);
        const Function *function = &FUNCTIONS[random_below(&random, FUNCTION_COUNT)];
        Control control = {
            .device = i % 2 ? DEVICE_PAD : DEVICE_KEYBOARD, .code = 0, .sign = i % 3 ? 1 : -1};
        control.code = i % 2 ? random_below(&random, PAD_COUNT) : 4 + random_below(&random, 36);
        if (!function_takes(function, control))
            continue;
        const char *other = described(parsed(text, !game, &arena), &arena);
        text = rebind(text, game, function, control, &arena);
        assert_string_equal(described(parsed(text, !game, &arena), &arena), other);
        Bindings own = parsed(text, game, &arena);
        int count = 0;
        FOR_EACH(const Binding, it, own.items, own.count) {
            if (it->device == control.device)
                assert_int_equal(function_has(function, it), it->code == control.code);
            count += it->device == control.device && it->code == control.code;
        }
        assert_int_equal(count, 1);
    }
    assert_contains(arena_text(&arena, text.data, text.size),
                    "# The mouse, while mouse aim is on.");
    arena_free(&arena);
}

TEST(a_stick_moved_the_other_way_is_inverted) {
    Arena arena = {0};
    Bytes text =
        rebind(str_bytes("key A button 1"), GAME_VTV, &FUNCTIONS[4],
               (Control){.device = DEVICE_PAD, .code = PAD_RIGHT_STICK_Y, .sign = -1}, &arena);
    assert_string_equal(arena_text(&arena, text.data, text.size),
                        "key A button 1\n\n[vtv]\npadaxis RightStickY axis JoystickY invert "
                        "deadzone 0.15 curve 1.8\n");
    arena_free(&arena);
}

TEST(a_modifier_is_taken_on_both_sides_and_a_new_key_feels_like_the_old) {
    Arena arena = {0};
    Bytes text =
        rebind(str_bytes("[mech]\nkey W axis Throttle rate 0.9\nkey Shift button 0x3F\nkey "
                         "RightShift button 1\nmouse Left button 0x40"),
               GAME_MECH, &FUNCTIONS[0],
               (Control){.device = DEVICE_KEYBOARD, .code = KEY_LEFT_CTRL + 1, .sign = 1}, &arena);
    assert_string_equal(arena_text(&arena, text.data, text.size),
                        "[mech]\nmouse Left button 0x40\nkey Shift axis Throttle rate 0.9\n");
    assert_false(function_takes(&FUNCTIONS[0],
                                (Control){.device = DEVICE_MOUSE, .code = MOUSE_LEFT, .sign = 1}));
    for (int code = 0; code < KEY_EITHER_CTRL; code++) {
        Control key = {.device = DEVICE_KEYBOARD, .code = code, .sign = 1};
        if (function_takes(&FUNCTIONS[2], key))
            assert_in_range(
                parsed(rebind(text, GAME_VTV, &FUNCTIONS[2], key, &arena), GAME_VTV, &arena).count,
                1, 1);
    }
    arena_free(&arena);
}

TEST(each_hint_goes_when_its_own_control_is_used) {
    Mission *mission = open_mission("range");
    join_at(mission, 0, 0, 0, 0);
    View view;
    mission_view(mission, 0, &view);
    assert_int_equal(coach_watch(&view, &(PilotInput){0}), 0);
    assert_int_equal(coach_watch(&view, &(PilotInput){.axes[AXIS_THROTTLE] = 500}), 1);
    assert_int_equal(coach_watch(&view, &(PilotInput){.axes[AXIS_STICK_X] = -500}), 2);
    assert_int_equal(coach_watch(&view, &(PilotInput){.axes[AXIS_RIGHT_PEDAL] = 500}), 2);
    assert_int_equal(
        coach_watch(&view, &(PilotInput){.event_count = 1, .events = {{BUTTON_TRIGGER, true}}}), 4);
    mission_close(mission);
}

// Machado, Oliveira and Fernandes (2009), at full severity, on linear light.
static Vec3 as_seen(uint32_t color, int kind) {
    static const Vec3 ROWS[3][3] = {
        {{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}},
        {{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}},
        {{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}}};
    Vec3 rgb = color_rgb(color);
    Vec3 light = {powf(rgb.x, 2.2f), powf(rgb.y, 2.2f), powf(rgb.z, 2.2f)};
    float seen[3];
    for (int i = 0; i < 3; i++)
        seen[i] = powf(real_clamp(vec3_dot(ROWS[kind][i], light), 0, 1), 1 / 2.2f);
    return (Vec3){seen[0], seen[1], seen[2]};
}

static float closest_pair(int palette, int teams) {
    static View view;
    view.palette = palette;
    float least = 2;
    for (int kind = 0; kind < 3; kind++)
        for (int a = 2; a <= teams; a++)
            for (int b = 1; b < a; b++)
                least = real_min(least, vec3_distance(as_seen(team_color(&view, a), kind),
                                                      as_seen(team_color(&view, b), kind)));
    return least;
}

TEST(the_second_palette_stays_distinct_without_any_one_kind_of_cone) {
    assert_true(closest_pair(1, 2) > 0.8f);
    assert_true(closest_pair(1, MAX_TEAMS) > 0.25f);
    assert_true(closest_pair(0, MAX_TEAMS) < 0.25f);
}

TEST(detail_drops_for_lasting_slowness_and_not_for_a_hiccup) {
    Governor governor = governor_start(false);
    for (int frame = 0; frame < 2000; frame++)
        governor_count(&governor, frame % 100 ? 0.016f : 3);
    assert_int_equal(governor.level, DETAIL_HIGH);
    for (int frame = 0; frame < 2000; frame++)
        governor_count(&governor, governor.level > DETAIL_LOW ? 0.05f : 0.03f);
    assert_int_equal(governor.level, DETAIL_LOW);
    for (int frame = 0; frame < 2000; frame++)
        governor_count(&governor, 1);
    assert_int_equal(governor.level, DETAIL_LOWEST);
    assert_int_equal(governor_start(true).level, DETAIL_LOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rebinding_changes_one_function_of_one_game_and_keeps_comments),
        cmocka_unit_test(a_stick_moved_the_other_way_is_inverted),
        cmocka_unit_test(a_modifier_is_taken_on_both_sides_and_a_new_key_feels_like_the_old),
        cmocka_unit_test(each_hint_goes_when_its_own_control_is_used),
        cmocka_unit_test(the_second_palette_stays_distinct_without_any_one_kind_of_cone),
        cmocka_unit_test(detail_drops_for_lasting_slowness_and_not_for_a_hiccup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
