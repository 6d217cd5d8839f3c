// What differs from one player's desk to another's: letters, keys, the mouse and folders.
#include "support.h"

#include "controls/binder.h"
#include "gfx/font.h"
#include "os/os.h"
#include "ui/cards/help_table.h"

static bool looks_like(const Glyph *a, const Glyph *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->coverage, b->coverage, (size_t)a->width * (size_t)a->height) == 0;
}

TEST(latin_greek_and_cyrillic_have_their_own_glyphs) {
    static const uint32_t RANGES[][2] = {
        {0xC0, 0x17F}, {0x391, 0x3A1}, {0x3A3, 0x3CE}, {0x400, 0x45F}, {0x1EA0, 0x1EF9}};
    Arena arena = {0};
    Font font;
    font_build(&font, 14, 1, &arena);
    const Glyph *unknown = font_next(&font, &(const char *){"?"});
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        for (uint32_t character = RANGES[i][0]; character <= RANGES[i][1]; character++) {
            char text[5] = "";
            utf8_encode(character, text);
            const Glyph *glyph = font_next(&font, &(const char *){text});
            assert_true(glyph->width > 0 && !looks_like(glyph, unknown));
        }
    }
    assert_true(looks_like(font_next(&font, &(const char *){"\xF4\x8F\xBF\xBD"}), unknown));
    arena_free(&arena);
}

static float flick(Mission *mission, Binder *binder, float x, float y, int ticks) {
    binder_move_mouse(binder, x, y);
    while (ticks-- > 0) {
        BinderVehicle vehicle = MECH_GAME.describe(&mission->world, &mission->defs, 0);
        binder_tick(binder, &vehicle, &mission->input.pilots[0]);
        mission_step(mission);
    }
    return mission->world.mech.mechs[0].stance.twist_deg;
}

TEST(the_torso_catches_up_with_a_flick_and_leaves_its_stop_at_once) {
    static const char *const PROFILES[] = {"mouseaxis x axis JoystickX",
                                           "mouseaxis x axis JoystickX rate 2"};
    for (int i = 0; i < COUNT_OF(PROFILES); i++) {
        static Binder binder;
        Mission *mission = open_mission("range");
        Bindings bindings;
        assert_ok(bindings_parse("", str_bytes(PROFILES[i]), &mission->arena, &bindings, &error));
        binder_init(&binder, bindings);
        binder.is_toggled[ACTION_MOUSE_AIM] = true;
        join_at(mission, vehicle_named(mission, "madcat"), 0, 0, 0);
        float counts_per_deg = 1 / (0.06f * (float)(1 + i));
        assert_near(flick(mission, &binder, 40 * counts_per_deg, 0, 180), -40, 1);
        float stop_deg = flick(mission, &binder, -300 * counts_per_deg, 0, 300);
        assert_near(flick(mission, &binder, 10 * counts_per_deg, 0, 60), stop_deg - 10, 1);
        mission_close(mission);
    }
}

TEST(help_lists_every_binding_however_many) {
    Mission *mission = open_mission("range");
    Writer text = {.arena = &mission->arena};
    write_text(&text, "key < button 0x40\nkey IsoLess button 0x45\n");
    for (int i = 0; i < 200; i++)
        write_text(&text, arena_format(text.arena, "joy Box%d 1 button 0x40\n", i));
    write_text(&text, "pad Back+A button 0x40\n");
    Bindings bindings;
    View view;
    assert_ok(bindings_parse("", writer_bytes(&text), text.arena, &bindings, &error));
    join_at(mission, 0, 0, 0, 0);
    mission_view(mission, 0, &view);
    HelpRows rows = help_rows(&view, &bindings, false, text.arena);
    int listed = 0;
    for (int i = 0; i < rows.count; i++)
        listed += str_same(rows.items[i].keys, "1") || str_same(rows.items[i].keys, "<");
    assert_int_equal(listed, 202);
    assert_string_equal(rows.items[rows.count - 1].keys, "Back+A");
    mission_close(mission);
}

TEST(a_relative_xdg_config_home_is_ignored) {
    char folder[OS_MAX_PATH];
    unsetenv("PODBAY_HOME");
    setenv("HOME", "/home/a", 1);
    setenv("XDG_CONFIG_HOME", "here", 1);
    assert_ok(os_user_folder(folder, &error));
    assert_string_equal(folder, "/home/a/.config/podbay");
    setenv("XDG_CONFIG_HOME", "/there", 1);
    assert_ok(os_user_folder(folder, &error));
    assert_string_equal(folder, "/there/podbay");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(latin_greek_and_cyrillic_have_their_own_glyphs),
        cmocka_unit_test(the_torso_catches_up_with_a_flick_and_leaves_its_stop_at_once),
        cmocka_unit_test(help_lists_every_binding_however_many),
        cmocka_unit_test(a_relative_xdg_config_home_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
