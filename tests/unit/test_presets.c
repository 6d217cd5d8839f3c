// The six presets: their tables, masks and lamps, and editing them in flight.
#include "support.h"

#include <stdio.h>
#include <unistd.h>

#include "os/os.h"
#include "store/pilot_file.h"
#include "vtv/panel.h"

enum { CFG = 0x36, SET_HORN = 0x2F, MASTER = 0x30 };
static const int COLUMNS[] = {BUTTON_TRIGGER, BUTTON_THUMB_HIGH, BUTTON_THUMB_LOW, BUTTON_PINKY};

static const char *printed(const Mission *mission, const char *format, int number) {
    static Answer answer;
    char name[64];
    snprintf(name, sizeof name, format, number);
    assert_ok(value_query(&mission->world, &mission->defs, name, &answer, &error));
    return answer.text;
}

static uint32_t mask_of(const Mission *mission) {
    return mission->world.sim.pilots[0].controls.mode_mask;
}

// Holds a button for a moment, and names the systems that are then at work.
static const char *acting_on(Mission *mission, int button) {
    static char names[200];
    Race race = mission_race(mission);
    push(mission, button, true);
    run_ticks(mission, 3);
    names[0] = '\0';
    for (int i = 0; i < race_def(&race, 0)->gear_count; i++)
        if (race.world->vtvs[0].gear[i].is_active)
            str_append(names, sizeof names, "%s%s", *names ? "," : "",
                       race_def(&race, 0)->gear[i].name);
    push(mission, button, false);
    return names;
}

static void check_table(const char *vehicle, const char *const table[PRESET_COUNT][GROUP_COUNT]) {
    Mission *mission = open_course("range", RULES_RACE);
    for (int i = 0; i < STREAM_COUNT * PRESET_COUNT * GROUP_COUNT; i++) {
        int column = i % GROUP_COUNT;
        int preset = i / GROUP_COUNT % PRESET_COUNT;
        int stream = i / GROUP_COUNT / PRESET_COUNT;
        mission_restart(mission, &(WorldSetup){.game = GAME_VTV});
        mission_join(
            mission,
            &(Join){.callsign = "a", .vehicle = vehicle_named(mission, vehicle), .stream = stream},
            0);
        tap(mission,
            stream == STREAM_RIO ? BUTTON_RADAR_RIGHT + preset : SOURCE_KEY + '1' + preset);
        assert_string_equal(acting_on(mission, COLUMNS[column]), table[preset][column]);
    }
    mission_close(mission);
}

TEST(each_cell_of_the_leptons_table_works_its_system) {
    static const char *const TABLE[PRESET_COUNT][GROUP_COUNT] = {
        {"booster1", "booster2", "chute", ""},
        {"booster1", "booster2", "chute", "lift_cut"},
        {"booster1", "booster2", "lift_cut", ""},
        {"booster1", "booster2", "lift_cut", "chute"},
        {"booster1", "booster2", "horn", "lift_cut"},
        {"lift_cut", "booster1", "booster2", "chute"}};
    check_table("lepton", TABLE);
}

TEST(each_cell_of_the_pucks_table_works_its_system) {
    static const char *const TABLE[PRESET_COUNT][GROUP_COUNT] = {
        {"laser", "booster1", "horn", ""},         {"laser", "booster1", "horn", "lift_cut"},
        {"laser", "booster1", "lift_cut", ""},     {"laser", "booster1", "lift_cut", "horn"},
        {"laser", "booster1", "horn", "lift_cut"}, {"lift_cut", "booster1", "", "laser"}};
    check_table("puck", TABLE);
}

static const char *cell(Mission *mission, int vehicle, int preset, int button) {
    fly_alone(mission, vehicle, VTV_MODE_BASIC, 0);
    tap(mission, BUTTON_RADAR_RIGHT + preset - 1);
    return acting_on(mission, button);
}

TEST(the_rules_hold_for_all_38) {
    Mission *mission = open_course("range", RULES_RACE);
    assert_int_equal(mission->defs.vehicle_count, 38);
    int blacker = 0;
    for (int i = 0; i < 38; i++) {
        const VtvDef *def = &mission->defs.vtv.vtvs[i];
        const char *primary = gear_is_weapon(def->gear[0].kind) ? def->gear[0].name : "booster1";
        for (int preset = 1; preset <= 5; preset++)
            assert_string_equal(cell(mission, i, preset, BUTTON_TRIGGER), primary);
        assert_string_equal(cell(mission, i, 2, BUTTON_PINKY), "lift_cut");
        assert_string_equal(cell(mission, i, 6, BUTTON_TRIGGER), "lift_cut");
        blacker += str_after(def->title, "Blacker ") != NULL;
    }
    assert_int_equal(blacker, 9);
    mission_close(mission);
}

TEST(each_system_has_a_button_that_works_it_and_the_next_sets_it) {
    Mission *mission = open_course("range", RULES_RACE);
    Race race = mission_race(mission);
    for (int vehicle = 0; vehicle < race.defs->count; vehicle++) {
        const VtvDef *def = &race.defs->vtvs[vehicle];
        for (int gear = 0; gear < def->gear_count; gear++) {
            const Vtv *vtv = fly_alone(mission, vehicle, VTV_MODE_MASTER, 0);
            int button = BUTTON_UPPER_RIGHT;
            while (--button >= 0 && vtv_panel_fired_by(&race, 0, button) != 1u << gear) {
            }
            assert_true(button >= 0 && button % 2 == 0);
            tap(mission, button);
            assert_int_equal(vtv->gear[gear].shots, 1);
            tap(mission, CFG);
            tap(mission, button + 1);
            assert_int_equal(vtv->helm.armed, gear);
        }
    }
    mission_close(mission);
}

TEST(what_is_known_of_the_others_holds) {
    static const char *const TWINS[] = {"quark", "dragon", "roach", "spitter"};
    static const char *const HEAVY[] = {"bttlbrg", "gator", "roadblk"};
    Mission *mission = open_course("range", RULES_RACE);
    const VtvDef *defs = mission->defs.vtv.vtvs;
    for (int i = 0; i < COUNT_OF(TWINS); i++) {
        const Presets *presets = &defs[vehicle_named(mission, TWINS[i])].streams[0].presets;
        assert_memory_equal(presets->cells[2], presets->cells[3], sizeof presets->cells[2]);
    }
    for (int i = 0; i < COUNT_OF(HEAVY); i++) {
        int vehicle = vehicle_named(mission, HEAVY[i]);
        assert_true(gear_is_weapon(defs[vehicle].gear[2].kind));
        assert_string_equal(cell(mission, vehicle, 1, BUTTON_THUMB_LOW),
                            defs[vehicle].gear[1].name);
        assert_string_equal(cell(mission, vehicle, 5, BUTTON_THUMB_LOW),
                            defs[vehicle].gear[2].name);
    }
    assert_string_equal(cell(mission, vehicle_named(mission, "blkspk"), 4, BUTTON_THUMB_HIGH),
                        "booster3");
    assert_string_equal(cell(mission, vehicle_named(mission, "dark"), 5, BUTTON_THUMB_LOW),
                        "demo2");
    assert_string_equal(cell(mission, vehicle_named(mission, "dragon"), 1, BUTTON_THUMB_LOW),
                        "booster2");
    assert_string_equal(cell(mission, vehicle_named(mission, "neut"), 1, BUTTON_PINKY), "booster4");
    mission_close(mission);
}

static void assert_lamps(const Mission *mission, int first, int count, int lit) {
    for (int i = 0; i < count; i++)
        assert_string_equal(printed(mission, "a.lamp.%d", first + i), i == lit ? "0x3C" : "0x14");
}

TEST(masks_and_lamps_follow_every_change_by_button_or_key) {
    Mission *mission = open_course("range", RULES_RACE);
    fly_alone(mission, vehicle_named(mission, "lepton"), VTV_MODE_BASIC, 0);
    assert_int_equal(mask_of(mission), 0x209);
    assert_lamps(mission, BUTTON_RADAR_RIGHT, 6, 0);
    for (int mode = 0; mode < VTV_MODE_COUNT; mode++) {
        tap(mission, MASTER + 3 - mode);
        for (int i = 0; i < 2 * 36; i++) { // From each preset to each, both ways of asking.
            int preset = i % 2 ? i / 2 % 6 : i / 12;
            tap(mission,
                (i + i / 2 + mode) % 2 ? BUTTON_RADAR_RIGHT + preset : SOURCE_KEY + '1' + preset);
            assert_int_equal(mask_of(mission), 1 | 8 << preset | (mode ? 0x400 : 0x200));
            assert_lamps(mission, BUTTON_RADAR_RIGHT, 6, preset);
            assert_lamps(mission, MASTER, 4, 3 - mode);
        }
    }
    mission_close(mission);
}

TEST(a_button_held_across_a_change_of_preset_lets_go) {
    Mission *mission = open_course("range", RULES_RACE);
    fly_alone(mission, vehicle_named(mission, "lepton"), VTV_MODE_BASIC, 0);
    tap(mission, BUTTON_RADAR_RIGHT + 5);
    push(mission, BUTTON_TRIGGER, true);
    tap(mission, BUTTON_RADAR_RIGHT);
    assert_true(value_of(mission, "a.lift_cut.active") == 1);
    push(mission, BUTTON_TRIGGER, false);
    assert_true(value_of(mission, "a.lift_cut.active") + value_of(mission, "a.booster1.shots") ==
                0);
    mission_close(mission);
}

static Mission *put_horn_on_pinky_in_preset_3(void) {
    Mission *mission = open_course("range", RULES_RACE);
    fly_alone(mission, vehicle_named(mission, "lepton"), VTV_MODE_BASIC, 0);
    tap(mission, BUTTON_RADAR_RIGHT + 2);
    tap(mission, CFG);
    assert_int_equal(mask_of(mission), 0x221);
    tap(mission, MASTER);
    tap(mission, CFG + 1);
    assert_int_equal(mask_of(mission), 0x402);
    assert_string_equal(printed(mission, "a.lamp.%d", BUTTON_PANIC), "0x3C");
    assert_string_equal(acting_on(mission, BUTTON_TRIGGER), "");
    tap(mission, BUTTON_RADAR_RIGHT);
    tap(mission, SOURCE_KEY + '2');
    tap(mission, MASTER + 3);
    tap(mission, SET_HORN);
    assert_int_equal(mask_of(mission), 0x404);
    assert_lamps(mission, BUTTON_RADAR_RIGHT, 6, 2);
    assert_lamps(mission, MASTER, 4, 0);
    assert_string_equal(acting_on(mission, BUTTON_PINKY), "");
    assert_string_equal(printed(mission, "a.bound.%d", BUTTON_PINKY), "horn");
    tap(mission, BUTTON_TRIGGER);
    assert_string_equal(printed(mission, "a.bound.%d", BUTTON_TRIGGER), "booster1,horn");
    tap(mission, BUTTON_TRIGGER);
    tap(mission, CFG);
    assert_int_equal(mask_of(mission), 0x421);
    return mission;
}

TEST(an_edit_changes_the_selected_preset_only) {
    static const char *const PINKIES[] = {"none", "lift_cut", "horn", "chute", "lift_cut", "chute"};
    Mission *mission = put_horn_on_pinky_in_preset_3();
    assert_string_equal(acting_on(mission, BUTTON_PINKY), "horn");
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        tap(mission, BUTTON_RADAR_RIGHT + preset);
        assert_string_equal(printed(mission, "a.bound.%d", BUTTON_PINKY), PINKIES[preset]);
        assert_string_equal(printed(mission, "a.bound.%d", BUTTON_TRIGGER),
                            preset < 5 ? "booster1" : "lift_cut");
    }
    mission_close(mission);
}

TEST(only_holding_the_lit_preset_for_two_seconds_restores_it) {
    Mission *mission = put_horn_on_pinky_in_preset_3();
    tap(mission, BUTTON_RADAR_RIGHT);
    for (int attempt = 0; attempt < 3; attempt++) { // Not lit; too short; long enough.
        assert_string_equal(printed(mission, "a.bound.%d", BUTTON_PINKY),
                            attempt ? "horn" : "none");
        push(mission, BUTTON_RADAR_RIGHT + 2, true);
        push(mission, BUTTON_PINKY, true);
        run_ticks(mission, attempt == 1 ? 110 : 125);
        push(mission, BUTTON_PINKY, false);
        push(mission, BUTTON_RADAR_RIGHT + 2, false);
    }
    assert_string_equal(printed(mission, "a.bound.%d", BUTTON_PINKY), "none");
    assert_true(value_of(mission, "a.horn.active") == 0);
    mission_close(mission);
}

TEST(a_pilots_file_keeps_other_vehicles_edits_and_a_bad_line_costs_only_itself) {
    char home[] = "/tmp/podbay-test-XXXXXX";
    assert_non_null(mkdtemp(home));
    setenv("PODBAY_HOME", home, 1);
    Mission *mission = open_course("range", RULES_RACE);
    const VehicleCard *defs = mission->defs.vehicles;
    Join joins[2] = {{.callsign = "../Zo\xC3\xAB", .vehicle = 0},
                     {.callsign = "../zO\xC3\xAB", .vehicle = 1}};
    for (int i = 0; i < 2; i++) {
        presets_set(&defs[i].streams[0].presets, joins[i].edits, i, 2, 0, false);
        presets_set(&defs[i].streams[0].presets, joins[i].edits, 5, i, 3, true);
        assert_ok(pilot_file_save(pilot_file_of(joins[i].callsign), &defs[i], (Join){0}.edits,
                                  &joins[i], &error));
    }
    Join loaded = joins[1];
    for (int i = 0; i < 2; i++) {
        pilot_file_load(pilot_file_of(loaded.callsign), &defs[i], &loaded);
        assert_memory_equal(loaded.edits, joins[i].edits, sizeof loaded.edits);
    }
    const char *path = arena_format(&mission->arena, "%s/pilots/%%2e%%2e%%2fzo%%c3%%ab.txt", home);
    assert_int_equal(os_path_kind(path), PATH_FILE);
    Bytes saved;
    assert_ok(os_read_file(path, TEXT_MAX_FILE, &mission->arena, &saved, &error));
    const char *spoiled =
        arena_format(&mission->arena, "edit barge 9\n%.*s", (int)saved.size, saved.data);
    assert_ok(os_replace_file(path, str_bytes(spoiled), &error));
    pilot_file_load(pilot_file_of(loaded.callsign), &defs[1], &loaded);
    assert_memory_equal(loaded.edits, joins[1].edits, sizeof loaded.edits);
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(arena_format(&mission->arena, "%s/pilots", home)) + rmdir(home), 0);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_of_the_leptons_table_works_its_system),
        cmocka_unit_test(each_cell_of_the_pucks_table_works_its_system),
        cmocka_unit_test(the_rules_hold_for_all_38),
        cmocka_unit_test(each_system_has_a_button_that_works_it_and_the_next_sets_it),
        cmocka_unit_test(what_is_known_of_the_others_holds),
        cmocka_unit_test(masks_and_lamps_follow_every_change_by_button_or_key),
        cmocka_unit_test(a_button_held_across_a_change_of_preset_lets_go),
        cmocka_unit_test(an_edit_changes_the_selected_preset_only),
        cmocka_unit_test(only_holding_the_lit_preset_for_two_seconds_restores_it),
        cmocka_unit_test(a_pilots_file_keeps_other_vehicles_edits_and_a_bad_line_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
