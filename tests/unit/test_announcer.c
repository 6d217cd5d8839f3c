// What the races' announcer says, and when.
#include "sounds.h"

// Gives the names of the lines that the first pilot hears, from the countdown to the end.
static const char *said_in(Mission *mission) {
    static char said[1024];
    static View view;
    static Mixer mixer;
    mission_view(mission, 0, &view);
    Soundscape scape = soundscape_start(game_sounds(), &view);
    mixer = (Mixer){0};
    said[0] = '\0';
    while (!sim_is_over(&mission->world.sim)) {
        Speech before = scape.speech;
        mission_step(mission);
        mission_view(mission, 0, &view);
        soundscape_follow(&scape, &view, &mixer);
        int line = scape.speech.current;
        if (line != NONE && (line != before.current || scape.speech.end_tick != before.end_tick))
            str_append(said, sizeof said, "%s%s", *said ? " " : "",
                       scape.speech.voice->lines[line].name);
    }
    mission_close(mission);
    return said;
}

static Mission *open_on_the_grid(VtvRules rules, float time_s, const char *vehicle) {
    Mission *mission = open_course("trainer", rules);
    mission_restart(
        mission,
        &(WorldSetup){
            .seed = 1, .rules = (int)rules, .time_s = time_s, .countdown_s = 3, .game = GAME_VTV});
    mission_join(mission,
                 &(Join){.callsign = "a",
                         .vehicle = vehicle_named(mission, vehicle),
                         .mode = VTV_MODE_MASTER},
                 3);
    return mission;
}

TEST(a_race_has_its_start_its_lead_its_goals_and_its_last_seconds_called) {
    Mission *mission = open_on_the_grid(RULES_RACE, 50, "bug");
    mission_join(mission, &(Join){.callsign = "b"}, 1);
    assert_string_equal(said_in(mission),
                        "get_ready go lead_taken thirty_seconds goal ten_seconds");
}

TEST(football_has_the_goals_of_both_runners_called) {
    Mission *mission = open_on_the_grid(RULES_FOOTBALL, 50, "bug");
    mission_add_bots(mission, 1, 1);
    const char *said = said_in(mission);
    assert_contains(said, "team_ahead");
    assert_contains(said, "their_goal");
}

TEST(a_trial_has_its_medal_called_and_no_last_seconds) {
    assert_string_equal(said_in(open_on_the_grid(RULES_TRIAL, 0, "bug")), "get_ready gold");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_has_its_start_its_lead_its_goals_and_its_last_seconds_called),
        cmocka_unit_test(football_has_the_goals_of_both_runners_called),
        cmocka_unit_test(a_trial_has_its_medal_called_and_no_last_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
