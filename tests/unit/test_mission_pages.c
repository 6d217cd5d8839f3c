// The pages of the academy, the campaign and the career.
#include "pages.h"

#include "game/scenario/scenario.h"

static const ScenarioCard *card_of(Series series, int number) {
    FOR_EACH(const ScenarioCard, card, rig.missions.items, rig.missions.count)
        if (card->series == (int)series && card->number == number)
            return card;
    fail();
    abort();
}

static void win(Series series, int number) {
    Feat feat = feat_of_mission(card_of(series, number), DIFFICULTY_NORMAL);
    feat.medal = MEDAL_SILVER;
    career_add(&rig.career, &feat);
}

static void brief(Series series, int number) {
    str_copy(rig.profile.mission, RESOURCE_MAX_NAME, card_of(series, number)->name);
    load_chosen_mission();
    go(PAGE_BRIEFING, SHOW_VEHICLE);
}

TEST(two_presses_of_enter_give_a_new_pilot_the_first_lesson) {
    list_missions();
    key(KEY_ENTER);
    assert_page(PAGE_BRIEFING);
    assert_string_equal(rig.profile.mission, card_of(SERIES_LESSON, 1)->name);
    load_chosen_mission();
    assert_string_equal(labels(), "Start|Back");
    key(KEY_ENTER);
    assert_page(PAGE_FLIGHT);
    assert_int_equal(rig.model.show, SHOW_FLIGHT);
}

TEST(the_offer_goes_after_a_lesson_or_a_flight_and_the_cursor_keeps_its_row) {
    list_missions();
    choose("Hover race");
    rig.profile.record.missions = 1;
    key(KEY_ESCAPE);
    assert_null(strstr(labels(), "First lesson"));
    assert_string_equal(current_row()->label, "Hover race");
    rig.profile.record.missions = 0;
    assert_contains(labels(), "First lesson|Mech combat|");
    win(SERIES_LESSON, 2);
    assert_null(strstr(labels(), "First lesson"));
}

TEST(a_mission_opens_when_the_one_before_it_is_won) {
    list_missions();
    win(SERIES_CAMPAIGN, 1);
    win(SERIES_CAMPAIGN, 7); // At a friend's side.
    choose("Campaign");
    assert_int_equal(column_now().cursor, 1);
    char locks[13] = "";
    for (int i = 0; i < 12; i++)
        locks[i] = menu_now().rows[i].is_locked ? 'x' : '-';
    assert_string_equal(locks, "--xxxx--xxxx");
    key(KEY_DOWN);
    assert_contains(current_row()->help, card_of(SERIES_CAMPAIGN, 2)->title);
    key(KEY_ENTER);
    assert_page(PAGE_CAMPAIGN);
    assert_nothing_asked();
    key(KEY_UP);
    key(KEY_ENTER);
    assert_string_equal(rig.profile.mission, card_of(SERIES_CAMPAIGN, 2)->name);
}

TEST(a_briefing_chooses_a_mech_and_a_difficulty_and_leaves_the_set_up_alone) {
    list_missions();
    GamePlan before = rig.profile.plans[GAME_MECH];
    brief(SERIES_CAMPAIGN, 1);
    step("Vehicle", 1);
    assert_string_equal(rig.profile.mission_vehicle, "vulture");
    assert_string_equal(step("Difficulty", 1), "Hard");
    assert_memory_equal(&before, &rig.profile.plans[GAME_MECH], sizeof before);
    Plan plan = profile_plan(&rig.profile, game_content());
    assert_int_equal(plan.setup.difficulty, DIFFICULTY_HARD);
    assert_string_equal(plan.map, card_of(SERIES_CAMPAIGN, 1)->map);
    key(KEY_ESCAPE);
    assert_page(PAGE_CAMPAIGN);
}

TEST(one_press_tries_a_lost_mission_again_and_goes_on_from_a_won_one) {
    list_missions();
    brief(SERIES_CAMPAIGN, 1);
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    key(KEY_ENTER);
    assert_page(PAGE_FLIGHT);
    assert_asked(UI_SHOW);
    rig.debrief.has_won = true;
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    key(KEY_ENTER);
    assert_page(PAGE_BRIEFING);
    assert_string_equal(rig.profile.mission, card_of(SERIES_CAMPAIGN, 2)->name);
    brief(SERIES_CAMPAIGN, 12);
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    key(KEY_ENTER);
    assert_page(PAGE_CAREER);
}

TEST(an_operator_can_choose_the_missions_that_are_open_and_everyone_can_read_the_briefing) {
    list_missions();
    win(SERIES_CAMPAIGN, 1);
    enter_bay(true);
    go(PAGE_LOBBY, SHOW_VEHICLE);
    assert_string_equal(step("Campaign", -1), card_of(SERIES_CAMPAIGN, 2)->title);
    load_chosen_mission();
    assert_string_equal(labels(), "Start|Briefing|Vehicle|Control mode|Experience|Chat|Campaign|"
                                  "Difficulty|Leave the bay");
    assert_string_equal(step("Campaign", 1), "No");
    rig.model.bay.is_operator = false;
    choose("Briefing");
    assert_string_equal(labels(), "Back");
    key(KEY_ENTER);
    assert_page(PAGE_LOBBY);
}

TEST(only_some_rules_take_a_number_of_teams) {
    choose("Mech combat");
    assert_string_equal(step("Rules", -1), "Waves");
    assert_contains(labels(), "|Rules|Control mode|");
    assert_string_equal(step("Rules", -1), "Survival");
    assert_string_equal(step("Teams", 1), "2");
    assert_int_equal(profile_plan(&rig.profile, game_content()).setup.teams, 2);
    assert_string_equal(step("Teams", -1), "None");
    assert_string_equal(step("Teams", -1), "8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_RIG(two_presses_of_enter_give_a_new_pilot_the_first_lesson),
        WITH_A_RIG(the_offer_goes_after_a_lesson_or_a_flight_and_the_cursor_keeps_its_row),
        WITH_A_RIG(a_mission_opens_when_the_one_before_it_is_won),
        WITH_A_RIG(a_briefing_chooses_a_mech_and_a_difficulty_and_leaves_the_set_up_alone),
        WITH_A_RIG(one_press_tries_a_lost_mission_again_and_goes_on_from_a_won_one),
        WITH_A_RIG(
            an_operator_can_choose_the_missions_that_are_open_and_everyone_can_read_the_briefing),
        WITH_A_RIG(only_some_rules_take_a_number_of_teams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
