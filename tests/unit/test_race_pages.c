// The pages that choose a VTV, a course and a cup.
#include "pages.h"

static void choose_the_race(void) {
    rig.profile.game = GAME_VTV;
    rig.circuit = circuit_list(game_content(), &rig.arena);
    put_on_show(open_course("serpent", RULES_RACE), "quark");
}

// As the program does when a page has chosen another.
static const char *show_chosen_vehicle(void) {
    const char *name = rig.profile.plans[GAME_VTV].vehicle;
    rig.model.vehicle = vehicle_named(rig.mission, name);
    return name;
}

TEST(the_grid_has_every_vehicle_once_with_each_family_together) {
    bool was_seen[MAX_VEHICLES] = {0};
    int families = 0;
    choose_the_race();
    go(PAGE_SETUP, SHOW_VEHICLE);
    choose("Vehicle");
    assert_page(PAGE_VEHICLES);
    const VehicleCard *cards = rig.model.defs->vehicles;
    for (int i = 0; i < rig.model.defs->vehicle_count; i++) {
        const char *family = cards[rig.model.vehicle].family;
        key(KEY_RIGHT);
        show_chosen_vehicle();
        assert_false(was_seen[rig.model.vehicle]);
        was_seen[rig.model.vehicle] = true;
        families += !str_same(family, cards[rig.model.vehicle].family);
    }
    assert_int_equal(families, 7);
}

TEST(enter_takes_a_vehicle_and_escape_keeps_the_old_one) {
    choose_the_race();
    go(PAGE_SETUP, SHOW_VEHICLE);
    for (int takes = 0; takes <= 1; takes++) {
        choose("Vehicle");
        key(KEY_DOWN);
        assert_string_not_equal(show_chosen_vehicle(), "quark");
        key(takes ? KEY_ENTER : KEY_ESCAPE);
        assert_page(PAGE_SETUP);
        assert_int_equal(str_same(show_chosen_vehicle(), "quark"), !takes);
    }
}

TEST(a_click_on_an_arrow_steps_and_one_on_the_name_opens_the_grid) {
    choose_the_race();
    go(PAGE_SETUP, SHOW_VEHICLE);
    move_to("Vehicle");
    MenuColumn column = column_now();
    Point middle = column_value_middle(&column, column.cursor);
    for (int way = 1; way >= -1; way -= 2) {
        click((Point){middle.x + (float)way * column.scale * ROW_VALUE_WIDTH / 2, middle.y});
        assert_page(PAGE_SETUP);
        assert_int_equal(str_same(show_chosen_vehicle(), "quark"), way < 0);
    }
    click(middle);
    assert_page(PAGE_VEHICLES);
}

TEST(a_course_is_chosen_from_a_list_that_warns_of_its_steps) {
    choose_the_race();
    rig.model.vehicle = vehicle_named(rig.mission, "barge");
    go(PAGE_SETUP, SHOW_VEHICLE);
    choose("Course");
    assert_string_equal(current_row()->label, "Serpent");
    move_to("Brimstone Terraces");
    assert_contains(current_row()->help, "cannot climb");
    choose("Forks");
    assert_page(PAGE_SETUP);
    assert_string_equal(rig.profile.plans[GAME_VTV].map, "forks");
}

TEST(a_cup_keeps_its_class_and_vehicle_and_takes_two_presses_to_give_up) {
    choose_the_race();
    choose("Racing cups");
    choose("Haulers' Cup");
    assert_string_equal(labels(),
                        "Race 1 of 4: Trainer|Class|Vehicle|Control mode|Experience|Back");
    assert_string_equal(step("Class", -1), "Elite");
    CupRun run = profile_cup_run(&rig.profile, &rig.career.racing);
    assert_int_equal(run.class_index, 2);
    run.race_count = 1;
    racing_set_run(&rig.career.racing, &run);
    assert_string_equal(labels(), "Race 2 of 4: Serpent|Control mode|Experience|Give up|Back");
    choose("Give up");
    assert_nothing_asked();
    choose("Yes, give up");
    assert_int_equal(rig.asked->kind, UI_DROP_CUP_RUN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_RIG(the_grid_has_every_vehicle_once_with_each_family_together),
        WITH_A_RIG(enter_takes_a_vehicle_and_escape_keeps_the_old_one),
        WITH_A_RIG(a_click_on_an_arrow_steps_and_one_on_the_name_opens_the_grid),
        WITH_A_RIG(a_course_is_chosen_from_a_list_that_warns_of_its_steps),
        WITH_A_RIG(a_cup_keeps_its_class_and_vehicle_and_takes_two_presses_to_give_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
