// A pilot's valves, routing and groups, in the pilot's file and through a bay.
#include "bay.h"
#include "home.h"

#include "store/pilot_file.h"

static const char *sample(void) {
    return read_text(DATA_FOLDER "/stored/pilots/wrench.txt");
}

static Mech *fly_as_wrench(Mission *mission, const char *vehicle, Experience experience) {
    Join join = {.callsign = "Wrench",
                 .vehicle = vehicle_named(mission, vehicle),
                 .experience = (int)experience};
    pilot_file_load_panels(pilot_file_of(join.callsign), &mission->defs.mech, &join);
    mission_restart(mission, &(WorldSetup){.seed = 1});
    assert_int_equal(mission_join(mission, &join, 0), 0);
    return &mission->world.mech.mechs[0];
}

static const char *text_of(const Mission *mission, const char *name) {
    Answer answer;
    assert_ok(value_query(&mission->world, &mission->defs, name, &answer, &error));
    return arena_string(&arena, answer.text);
}

static void save(const Mission *mission) {
    Battle battle = mission_battle(mission);
    assert_ok(pilot_file_save_panel(pilot_file_of("Wrench"), battle_def(&battle, 0),
                                    &battle.world->mechs[0].cockpit.panels.panels[0], &error));
}

TEST(the_stored_sample_sets_each_mech_up) {
    Mission *mission = open_mission("range");
    write_home_file("pilots/wrench.txt", sample());
    fly_as_wrench(mission, "bhk1", STANDARD);
    assert_string_equal(text_of(mission, "Wrench.condenser4.valve"), "3");
    assert_string_equal(text_of(mission, "Wrench.condenser1.valve"), "2");
    assert_string_equal(text_of(mission, "Wrench.ppc1.generator"), "c");
    assert_string_equal(text_of(mission, "Wrench.myomers.auto"), "1");
    assert_string_equal(text_of(mission, "Wrench.bound.0x45"), "ppc2");
    assert_contains(text_of(mission, "Wrench.bound.0x40"), "srm1");
    fly_as_wrench(mission, "thor", STANDARD);
    assert_string_equal(text_of(mission, "Wrench.condenser1.valve"), "1");
    assert_string_equal(text_of(mission, "Wrench.condenser4.valve"), "2");
    mission_close(mission);
}

TEST(a_rookie_flies_it_as_built_and_loses_nothing) {
    Mission *mission = open_mission("range");
    write_home_file("pilots/wrench.txt", sample());
    fly_as_wrench(mission, "bhk1", ROOKIE);
    assert_string_equal(text_of(mission, "Wrench.condenser4.valve"), "2");
    assert_string_equal(text_of(mission, "Wrench.ppc1.generator"), "a");
    tap(mission, 0x28);
    save(mission);
    fly_as_wrench(mission, "bhk1", STANDARD);
    assert_string_equal(text_of(mission, "Wrench.condenser4.valve"), "3");
    mission_close(mission);
}

TEST(saving_keeps_other_mechs_unknown_names_and_bad_lines) {
    static const char *const KEPT[] = {"valve thor 1 1\n", "route bhk1 railgun a\n",
                                       "valve gone 2 4\n", "valve bhk1 9 9\n"};
    Mission *mission = open_mission("range");
    write_home_file("pilots/wrench.txt",
                    arena_format(&arena, "%s%s%s%s", sample(), KEPT[1], KEPT[2], KEPT[3]));
    fly_as_wrench(mission, "bhk1", STANDARD);
    tap(mission, 0x28);
    tap(mission, 0x29);
    save(mission);
    const char *text = read_text(in_home("pilots/wrench.txt"));
    for (int i = 0; i < COUNT_OF(KEPT); i++)
        assert_contains(text, KEPT[i]);
    assert_contains(text, "valve bhk1 6 3\nroute bhk1 ppc1 c\ngroup bhk1 ppc1 pinky off\n"
                          "group bhk1 srm1 trigger on\nauto bhk1 myomers\n");
    assert_null(strstr(text, "valve bhk1 4"));
    mission_close(mission);
}

TEST(the_least_recently_used_settings_give_way) {
    PanelMemory memory = {0};
    for (int vehicle = 0; vehicle < PANELS_KEPT; vehicle++)
        panel_memory_use(&memory, vehicle)->autos = 1;
    assert_int_equal(panel_memory_use(&memory, 0)->autos, 1);
    assert_int_equal(panel_memory_use(&memory, PANELS_KEPT)->autos, 0);
    assert_int_equal(memory.count, PANELS_KEPT);
    assert_int_equal(panel_memory_use(&memory, 2)->autos, 1);
    assert_int_equal(panel_memory_use(&memory, 1)->autos, 0);
}

TEST(in_a_bay_a_pod_changes_to_a_mech_that_is_set_as_it_remembers) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    Berth *ace = add_pod(bay, "Ace", CLEAN_LINE, 0);
    Mission *names = open_mission("range");
    int loki = vehicle_named(names, "loki");
    mission_close(names);
    panel_memory_use(&ace->panels, loki)->valves[3] = VALVE_MOST;
    fly(bay, ace);
    input_add_event(&ace->input, BUTTON_PANIC, true);
    run_for(bay, 3);
    input_tap(&ace->input, BUTTON_HAT_RIGHT);
    run_for(bay, 6);
    assert_int_equal(hosts_pilot(bay, ace)->vehicle, loki);
    assert_true(hosts_pilot(bay, ace)->is_alive);
    assert_string_equal(text_of(ace->mission, "Ace.condenser4.valve"), "4");
    assert_null(strstr(bay->log, "out of step"));
    close_bay(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(the_stored_sample_sets_each_mech_up),
        IN_A_HOME(a_rookie_flies_it_as_built_and_loses_nothing),
        IN_A_HOME(saving_keeps_other_mechs_unknown_names_and_bad_lines),
        IN_A_HOME(the_least_recently_used_settings_give_way),
        IN_A_HOME(in_a_bay_a_pod_changes_to_a_mech_that_is_set_as_it_remembers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
