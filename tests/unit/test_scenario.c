// What a pilot sees and hears of a mission, and what knows that a building has fallen.
#include "home.h"

#include "app/window/stage.h"
#include "audio/clip.h"
#include "audio/radio_lines.h"
#include "desktop/pointer.h"
#include "game/scenario/director.h"

static View view;

static Mission *start(const char *text) {
    Mission *mission = open_scenario(with_mission(text), "t");
    mission_join(mission, &(Join){.callsign = "a", .vehicle = vehicle_named(mission, "thor")}, 0);
    run_ticks(mission, 2);
    return mission;
}

static const char DEPOT[] = "map range\nplayer thor at 0 0\nforce Depot enemy\n"
                            "machine depot at 0 120\nobjective wait Wait task\n";

TEST(path_finding_goes_round_a_building_until_it_falls) {
    Mission *mission = start(DEPOT);
    const Breakage *breakage = &mission->world.sim.breakage;
    Nav nav;
    nav_build(&nav, &mission->defs.map, breakage, &arena);
    assert_false(nav_is_clear(&nav, (Vec3){0}, (Vec3){0, 240, 0}));
    harm(mission, 1, "hull", 9999);
    run_ticks(mission, 2);
    nav_follow_breakage(&nav, &mission->defs.map, breakage);
    assert_true(nav_is_clear(&nav, (Vec3){0}, (Vec3){0, 240, 0}));
    nav_follow_breakage(&nav, &mission->defs.map, &(Breakage){0}); // As at a restart.
    assert_false(nav_is_clear(&nav, (Vec3){0}, (Vec3){0, 240, 0}));
    mission_close(mission);
}

// Of a view in which only the map's props have changed.
TEST(the_radar_drops_a_prop_that_has_fallen) {
    static Planes before;
    Mission *mission = start(DEPOT);
    Instruments *instruments;
    Content content = {.cache = mission->defs.cache, .arena = &mission->arena};
    assert_ok(instruments = instruments_load(&content, mission_catalog(mission), &error));
    mission_view(mission, 0, &view);
    instruments_update(instruments, &view, ALL_SCREENS);
    before = instruments->planes;
    instruments_update(instruments, &view, ALL_SCREENS);
    assert_memory_equal(&before, &instruments->planes, sizeof before);
    breakage_add(&view.shared.breakage, mission->defs.scenario->members[1].prop, 1);
    instruments_update(instruments, &view, ALL_SCREENS);
    assert_memory_not_equal(&before, &instruments->planes, sizeof before);
    mission_close(mission);
}

static Hint word_pointer(const char *profile, Device device, bool has_board) {
    Bindings all;
    Hint hint;
    assert_ok(bindings_profile(profile, &arena, &all, &error));
    Bindings bindings = bindings_for_game(&all, (GameId)view.catalog->setting.game, &arena);
    assert_true(pointer_word(
        &(DesktopFrame){
            .view = &view, .bindings = &bindings, .device = device, .has_board = has_board},
        &hint));
    return hint;
}

TEST(a_pointer_is_named_for_the_device_in_use) {
    Mission *mission = start(arena_format(&arena, "%swhen time 0\npoint 0x37 target\n", DEPOT));
    mission_view(mission, 0, &view);
    assert_string_equal(word_pointer("wasd", DEVICE_KEYBOARD, false).keys, "T");
    assert_string_equal(word_pointer("wasd", DEVICE_PAD, false).keys, "Right shoulder");
    assert_string_equal(word_pointer("wasd", DEVICE_KEYBOARD, true).keys, "The flashing button");
    view.shared.tasks.pointer.controls->target = 0x14;
    assert_string_equal(word_pointer("wasd", DEVICE_PAD, false).keys, "Back + X");
    mission_close(mission);
}

TEST(whatever_the_games_missions_point_at_is_on_the_keyboard_and_on_the_pad) {
    ScenarioCards cards;
    int count = 0;
    assert_ok(scenario_cards_list(game_content(), &arena, &cards, &error));
    FOR_EACH(const ScenarioCard, card, cards.items, cards.count) {
        Mission *mission = open_scenario(game_content(), card->name);
        const Scenario *scenario = mission->defs.scenario;
        mission_view(mission, 0, &view);
        FOR_EACH(const Deed, deed, scenario->deeds, scenario->deed_count) {
            for (int i = 0; deed->pointer && i < 4; i++, count++) {
                view.shared.tasks.pointer = *deed->pointer;
                Hint hint = word_pointer(i / 2 ? "numpad" : "wasd",
                                         i % 2 ? DEVICE_PAD : DEVICE_KEYBOARD, false);
                if (str_same(hint.keys, "Not bound") || str_same(hint.keys, "The flashing button"))
                    fail_msg("%s: nothing is bound to '%s' in case %d", card->name, hint.words, i);
            }
        }
        mission_close(mission);
    }
    assert_true(count > 100);
}

TEST(every_line_is_recorded_and_ends_before_its_turn_does) {
    Mounts mounts = {0};
    RadioLines lines;
    assert_ok(mounts_add(&mounts, (MountSource){.path = CONTENT_FOLDER}, &arena, &error) &&
              mounts_add(&mounts, (MountSource){.path = SPEECH_FOLDER}, &arena, &error));
    assert_ok(radio_lines_list(&(Content){.cache = cache_open(&mounts, &arena), .arena = &arena},
                               &lines, &error));
    assert_true(lines.count > 100);
    int overruns = 0;
    FOR_EACH(const RadioLine, line, lines.items, lines.count) {
        Arena scratch = {0};
        Clip clip;
        assert_ok(clip_load(&(Content){.cache = cache_open(&mounts, &scratch), .arena = &scratch},
                            radio_name(line->speaker, line->text).text, &clip, &error));
        float over_s = (float)clip.count / CLIP_RATE - (float)deed_line_ticks(line->text) * TICK_S;
        if (over_s > 0)
            print_error("%s:%d is cut off by %.2f s\n", line->where.path, line->where.line,
                        (double)over_s);
        overruns += over_s > 0;
        arena_free(&scratch);
    }
    assert_int_equal(overruns, 0);
}

TEST(a_pilot_who_is_out_rides_with_a_friend_after_a_last_look) {
    static Stage stage;
    Mission *mission = start("map range\nplayer thor at 0 0\nmate Tarn thor at 50 0\n"
                             "mate Wick owens at 90 0\nobjective wait Wait task\n");
    mission_restart(mission, &(WorldSetup){.seed = 1});
    for (int i = 0; i < 2; i++)
        mission_join(mission, &(Join){.callsign = {(char)('a' + i)}}, 0);
    stage.session = &stage.local.session;
    harm(mission, 0, "center_torso", 9999);
    for (int seconds = 2; seconds <= 8; seconds += 6) {
        run_ticks(mission, seconds * TICKS_PER_SECOND);
        mission_view(mission, 0, &stage.view);
        assert_int_equal(stage_seat_to_show(&stage), seconds == 8);
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(path_finding_goes_round_a_building_until_it_falls),
        IN_A_HOME(the_radar_drops_a_prop_that_has_fallen),
        IN_A_HOME(a_pointer_is_named_for_the_device_in_use),
        IN_A_HOME(whatever_the_games_missions_point_at_is_on_the_keyboard_and_on_the_pad),
        IN_A_HOME(every_line_is_recorded_and_ends_before_its_turn_does),
        IN_A_HOME(a_pilot_who_is_out_rides_with_a_friend_after_a_last_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
