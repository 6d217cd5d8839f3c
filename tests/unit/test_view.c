// A View holds all that is seen and heard, and needs no world once it is filled.
#include "support.h"

#include "replay/moments.h"
#include "view/query.h"

enum { PILOTS = 4 };

static View view;

TEST(every_member_that_is_recorded_is_in_its_table) {
    const FieldTable *tables[] = {&SHARED_VIEW_FIELDS,  &COCKPIT_VIEW_FIELDS, &SETTING_FIELDS,
                                  &VEHICLE_SPEC_FIELDS, &WEAPON_SPEC_FIELDS,  &CAPTION_FIELDS,
                                  &MOMENT_FIELDS};
    for (int i = 0; i < COUNT_OF(tables); i++)
        assert_table_is_whole(tables[i]);
}

// These two stop in the thick of it.
static Mission *open_battle(void) {
    static const char *const VEHICLES[PILOTS] = {"madcat", "thor", "bhk1", "vulture"};
    Mission *mission = open_mission("basin");
    for (int i = 0; i < PILOTS; i++) {
        join_at(mission, vehicle_named(mission, VEHICLES[i]), (float)(30 * i - 60),
                i % 2 ? -120 : -210, i % 2 ? 180 : 0);
        mission_seat_bot(mission, i, 3);
    }
    run_ticks(mission, 8 * TICKS_PER_SECOND);
    harm(mission, 3, "center_torso", 900);
    run_ticks(mission, 20);
    assert_int_equal(mission->world.mech.wreck_count, 1);
    return mission;
}

static Mission *open_match(void) {
    Mission *mission = open_course("locks", RULES_FOOTBALL);
    mission_add_bots(mission, PILOTS, 3);
    run_ticks(mission, 8 * TICKS_PER_SECOND);
    return mission;
}

static void assert_value_is_shown(const Mission *mission, const char *name) {
    int pilot = view.cockpit.pilot;
    char text[VALUE_TEXT_SIZE];
    ViewValue value;
    Answer answer;
    snprintf(text, sizeof text, "%s.%s", view_callsign(&view, pilot), name);
    assert_ok(value_query(&mission->world, &mission->defs, text, &answer, &error));
    assert_ok(view_value_find(view.catalog, view_pilot(&view)->vehicle, name, &value, &error));
    view_value_text(value, &view, text);
    if (strcmp(text, answer.text) != 0)
        fail_msg("%s is %s in the View and %s in the world", name, text, answer.text);
}

// `owners` are the subsystems or zones, if the table is of each of those. Gives how many it tried.
static int assert_values_are_shown(Mission *mission, const FieldTable *table, const Names *owners) {
    int count = 0;
    FOR_EACH(const Field, field, table->fields, table->count) {
        for (int i = 0; field->name && i < (owners ? owners->count : 1); i++, count++)
            assert_value_is_shown(mission, owners ? arena_format(&mission->arena, "%s.%s",
                                                                 names_at(*owners, i), field->name)
                                                  : field->name);
    }
    return count;
}

static void assert_all_values_are_shown(Mission *mission, int least) {
    const FieldTable *vehicle = game_of(mission->defs.game)->vehicle_fields;
    for (int pilot = 0; pilot < PILOTS; pilot++) {
        const VehicleCard *card = world_vehicle(&mission->world, &mission->defs, pilot);
        mission_view(mission, pilot, &view);
        int count = assert_values_are_shown(mission, &PILOT_FIELDS, NULL) +
                    assert_values_are_shown(mission, vehicle, NULL);
        FOR_EACH(const Field, field, vehicle->fields, vehicle->count)
            if (field->table)
                count += assert_values_are_shown(mission, field->table,
                                                 field->is_list ? &card->subsystems : &card->zones);
        assert_true(count >= least);
    }
    mission_close(mission);
}

TEST(gauges_can_show_every_value_that_scripts_can_print) {
    assert_all_values_are_shown(open_battle(), 400);
    assert_all_values_are_shown(open_match(), 70);
}

static void assert_answer_is_the_same(const Mission *mission, const char *name) {
    char text[VALUE_TEXT_SIZE];
    Answer answer;
    int pilot;
    assert_ok(value_query(&mission->world, &mission->defs, name, &answer, &error) &&
              view_query_pilot(&view, name, &pilot, &error) &&
              view_query(&view, name, text, &error));
    if (strcmp(text, answer.text) != 0)
        fail_msg("%s is %s in the View and %s in the world", name, text, answer.text);
}

static void assert_answers_are_the_same(Mission *mission) {
    Names lists[] = {NAMES(WORLD_COUNT_NAMES), fields_published(&PROGRESS_FIELDS),
                     fields_published(game_of(mission->defs.game)->own_world_fields)};
    Arena *arena = &mission->arena;
    mission_view(mission, 1, &view);
    FOR_EACH(const Names, list, lists, COUNT_OF(lists))
        for (int i = 0; i < list->count; i++)
            if (names_at(*list, i) && !str_same(names_at(*list, i), "hash"))
                assert_answer_is_the_same(mission,
                                          arena_format(arena, "world.%s", names_at(*list, i)));
    FOR_EACH(const ObjectiveView, it, view.shared.tasks.objectives,
             view.shared.tasks.objective_count)
        assert_answer_is_the_same(mission, arena_format(arena, "world.objective.%s", it->name));
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const char *callsign = view_callsign(&view, 1);
        assert_answer_is_the_same(mission, arena_format(arena, "%s.lamp.0x%02X", callsign, button));
        assert_answer_is_the_same(mission,
                                  arena_format(arena, "%s.bound.0x%02X", callsign, button));
    }
    mission_close(mission);
}

TEST(a_view_answers_as_a_script_does_of_the_world_the_lamps_and_the_groups) {
    Mission *mission = open_scenario(game_content(), "first_notice");
    mission_join(mission, &(Join){.callsign = "a"}, 3);
    run_ticks(mission, 5 * TICKS_PER_SECOND);
    assert_answers_are_the_same(mission);
    assert_true(view.shared.tasks.objective_count > 0);
    assert_answers_are_the_same(open_battle());
    assert_answers_are_the_same(open_match());
}

TEST(a_view_has_the_recent_events_and_tells_which_are_new) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    tap(mission, BUTTON_THUMB_LOW);
    mission_view(mission, 0, &view);
    int seen = view.shared.event_total;
    assert_true(seen > 0);
    assert_int_equal(view_first_new_event(&view, 0), 0);

    run_ticks(mission, (VIEW_EVENT_S + 1) * TICKS_PER_SECOND);
    tap(mission, BUTTON_THUMB_LOW);
    mission_view(mission, 0, &view);
    assert_int_equal(view.shared.event_count, view.shared.event_total - seen);
    assert_int_equal(view_first_new_event(&view, view.shared.event_total - 1),
                     view.shared.event_count - 1);
    assert_memory_equal(view_event(&view, 0, 1), events_recent(&mission->events, 0, 0),
                        sizeof(Event));
    assert_null(view_event(&view, view.shared.event_count, VIEW_EVENT_S));
    mission_close(mission);
}

TEST(the_standings_always_have_the_viewer) {
    Mission *mission = open_mission("range");
    mission_add_bots(mission, PILOTS, 1);
    for (int i = 0; i < PILOTS; i++)
        mission->world.sim.pilots[i].score = 10 * i;
    Standing rows[MAX_PILOTS];
    mission_view(mission, 0, &view);
    assert_int_equal(view_standings(&view, 2, rows), 2);
    const Standing expected[] = {{.pilot = 3, .rank = 1}, {.pilot = 0, .rank = 4}};
    assert_memory_equal(rows, expected, sizeof expected);
    assert_int_equal(view_standings(&view, 9, rows), PILOTS);
    assert_int_equal(rows[1].pilot, 2);
    mission_close(mission);
}

TEST(a_mission_has_no_catalog_until_it_is_viewed_and_may_be_viewed_empty) {
    Mission *mission = open_match();
    assert_null(mission->catalog);
    mission_view(mission, 0, &view);
    mission_restart(mission, &(WorldSetup){.game = GAME_VTV});
    mission_view(mission, 0, &view);
    assert_ptr_equal(view.catalog, mission->catalog);
    assert_int_equal(view.shared.pilot_count + view.shared.event_count + view.poses.vtv_count, 0);
    assert_null(view_caption(&view, BUTTON_RADAR_LEFT));
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_that_is_recorded_is_in_its_table),
        cmocka_unit_test(gauges_can_show_every_value_that_scripts_can_print),
        cmocka_unit_test(a_view_answers_as_a_script_does_of_the_world_the_lamps_and_the_groups),
        cmocka_unit_test(a_view_has_the_recent_events_and_tells_which_are_new),
        cmocka_unit_test(the_standings_always_have_the_viewer),
        cmocka_unit_test(a_mission_has_no_catalog_until_it_is_viewed_and_may_be_viewed_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
