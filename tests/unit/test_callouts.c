// What a mech's cockpit says, and when.
#include "sounds.h"

enum { ME, FRIEND, ENEMY };

static Mission *mission;
static View view;
static MechCockpitView *const cockpit = &view.cockpit.mech;
static Soundscape scape;
static Mixer mixer;
static char said[512];
static int counts[CALL_COUNT];

static void follow(void) {
    Speech before = scape.speech;
    soundscape_follow(&scape, &view, &mixer);
    int line = scape.speech.current;
    if (line == NONE || (line == before.current && scape.speech.end_tick == before.end_tick))
        return;
    counts[line]++;
    str_append(said, sizeof said, "%s%s", *said ? " " : "", scape.speech.voice->lines[line].name);
}

// These two give the names of the lines that begin. In the first only the View's clock moves, so a
// test can set the rest by hand.
static const char *said_in(float seconds) {
    said[0] = '\0';
    for (int tick = 0; tick < real_round(seconds * TICKS_PER_SECOND); tick++) {
        view.shared.tick++;
        follow();
    }
    return said;
}

static const char *said_in_play(float seconds) {
    said[0] = '\0';
    for (int tick = 0; tick < real_round(seconds * TICKS_PER_SECOND); tick++) {
        mission_step(mission);
        mission_view(mission, ME, &view);
        follow();
    }
    return said;
}

static void begin_listening(void) {
    mission_view(mission, ME, &view);
    scape = soundscape_start(game_sounds(), &view);
    mixer = (Mixer){0};
    memset(counts, 0, sizeof counts);
}

static int drop_in(void **state MAYBE_UNUSED) {
    mission = open_mission("range");
    mission_restart(mission, &(WorldSetup){.seed = 1, .rules = RULES_TEAMS});
    for (int pilot = ME; pilot <= ENEMY; pilot++)
        mission_join(mission,
                     &(Join){.callsign = {(char)('a' + pilot)},
                             .vehicle = vehicle_named(mission, "thor"),
                             .experience = EXPERT,
                             .team = pilot == ENEMY ? 2 : 1},
                     0);
    begin_listening();
    assert_string_equal(said_in_play(8), "first_drop");
    return 0;
}

static int close_mission(void **state MAYBE_UNUSED) {
    mission_close(mission);
    return 0;
}

static void happen(Event event) {
    event.tick = view.shared.tick;
    view.shared.events[view.shared.event_count++] = event;
    view.shared.event_total++;
}

static MechSubsystemView *first_weapon(void) {
    return &cockpit->subsystems[view_own_vehicle(&view)->mech.weapons[0]];
}

TEST(a_later_drop_has_a_shorter_line_and_the_dying_mech_has_none) {
    harm(mission, ME, "left_arm", 1000);
    assert_string_equal(said_in_play(30), "next_drop");
    const VoiceLine *lines = game_sounds()->voices[GAME_MECH].lines;
    assert_true(lines[CALL_NEXT_DROP].clip.count < lines[CALL_FIRST_DROP].clip.count / 2);
}

TEST(running_hot_is_said_again_only_after_real_cooling) {
    cockpit->strain = RED_STRAIN - 0.01f;
    assert_string_equal(said_in(5), "");
    cockpit->strain = RED_STRAIN;
    assert_string_equal(said_in(200), "running_hot");
    cockpit->strain = RED_STRAIN - 0.05f;
    said_in(1);
    cockpit->strain = 1;
    assert_string_equal(said_in(5), "");
    cockpit->strain = 0.3f;
    said_in(1);
    cockpit->strain = 1;
    assert_string_equal(said_in(5), "running_hot");
}

TEST(each_trouble_is_told_once) {
    first_weapon()->status = STATUS_HOT;
    cockpit->strain = 1;
    assert_string_equal(said_in(200), "weapon_cut_out");
    first_weapon()->is_ammo_hot = true;
    assert_string_equal(said_in(200), "ammunition_hot");
    cockpit->subsystems[view_own_vehicle(&view)->mech.reservoir].charge = 0;
    assert_string_equal(said_in(200), "coolant_gone");
    cockpit->has_missile_warning = true;
    assert_string_equal(said_in(200), "missiles");
    happen((Event){.kind = EVENT_COOK_OFF, .pilot = ME});
    assert_string_equal(said_in(200), "ammunition_lost");
}

TEST(the_reactor_warns_shuts_down_and_restarts_or_is_overridden) {
    cockpit->reactor_heat = 0.5f;
    assert_string_equal(said_in(5), "");
    cockpit->reactor_heat = 0.8f;
    assert_string_equal(said_in(0.5f), "reactor_hot");
    cockpit->reactor_heat = 1;
    cockpit->is_shut_down = true;
    assert_string_equal(said_in(TICK_S), "shutdown");
    assert_string_equal(said_in(60), "");
    cockpit->is_shut_down = false;
    assert_string_equal(said_in(60), "restart");
    cockpit->is_shut_down = true;
    assert_string_equal(said_in(5), "shutdown");
    cockpit->is_shut_down = false;
    cockpit->is_overridden = true;
    assert_string_equal(said_in(60), "override");
}

// With no damage left over for the zone behind it.
static void destroy(int pilot, const char *zone) {
    Battle battle = mission_battle(mission);
    const MechDef *def = battle_def(&battle, pilot);
    harm(mission, pilot, zone, def->zones[names_find(mech_zone_names(def), zone)].armor);
}

TEST(it_names_what_its_own_mech_loses) {
    destroy(FRIEND, "left_arm");
    assert_string_equal(said_in_play(10), "");
    destroy(ME, "left_arm"); // With its cannon.
    assert_string_equal(said_in_play(10), "left_arm_lost");
    destroy(ME, "right_arm");
    assert_string_equal(said_in_play(10), "right_arm_lost");
    destroy(ME, "left_shoulder"); // With its launcher.
    assert_string_equal(said_in_play(10), "weapon_lost");
    harm(mission, ME, "left_foot", 121);
    assert_string_equal(said_in_play(10), "leg_hurt");
}

TEST(it_tells_whose_death_it_was) {
    static const struct {
        Event event;
        const char *line;
    } DEATHS[] = {
        {{.kind = EVENT_KILL, .pilot = ENEMY, .other = ME}, "kill"},
        {{.kind = EVENT_EJECT, .pilot = ENEMY, .other = ME}, "kill"},
        {{.kind = EVENT_KILL, .pilot = FRIEND, .other = ME}, "friend_killed"},
        {{.kind = EVENT_KILL, .pilot = FRIEND, .other = ENEMY}, "friend_lost"},
        {{.kind = EVENT_KILL, .pilot = ENEMY, .other = FRIEND}, ""},
        {{.kind = EVENT_EJECT, .pilot = ENEMY, .other = NONE}, ""},
    };
    for (int i = 0; i < COUNT_OF(DEATHS); i++) {
        happen(DEATHS[i].event);
        assert_string_equal(said_in(10), DEATHS[i].line);
    }
}

TEST(it_calls_the_time_and_falls_silent_at_the_end) {
    assert_string_equal(said_in(100), "");
    view.shared.end_tick = view.shared.tick + 70 * TICKS_PER_SECOND;
    assert_string_equal(said_in(9.9f), "");
    assert_string_equal(said_in(0.2f), "one_minute");
    assert_string_equal(said_in(29.8f), "");
    assert_string_equal(said_in(30), "thirty_seconds");
    cockpit->is_shut_down = true;
    assert_string_equal(said_in(TICK_S), "shutdown");
    cockpit->is_overridden = true;
    assert_string_equal(said_in(0.2f), "");
    assert_null(speech_subtitle(&scape.speech));
    assert_string_equal(said_in(10), "");
}

TEST(a_time_that_was_skipped_is_not_called) {
    view.shared.end_tick = view.shared.tick + 600 * TICKS_PER_SECOND;
    said_in(1);
    view.shared.end_tick = view.shared.tick + 20 * TICKS_PER_SECOND;
    assert_string_equal(said_in(20), "");
}

TEST(a_dead_pilot_hears_news_but_no_warning) {
    cockpit->is_shut_down = cockpit->is_hobbled = true;
    happen((Event){.kind = EVENT_KILL, .pilot = FRIEND, .other = ENEMY});
    assert_string_equal(said_in(0.5f), "shutdown");
    view.shared.pilots[ME].is_alive = false;
    cockpit->is_shut_down = false;
    cockpit->has_missile_warning = true;
    happen((Event){.kind = EVENT_COOK_OFF, .pilot = ME});
    assert_string_equal(said_in(TICK_S), "friend_lost");
    happen((Event){.kind = EVENT_KILL, .pilot = ENEMY, .other = ME});
    assert_string_equal(said_in(10), "kill");
    assert_string_equal(said_in_play(10), "next_drop");
}

TEST(a_watcher_who_changes_seat_hears_only_what_is_new) {
    cockpit->is_shut_down = true;
    assert_string_equal(said_in(0.5f), "shutdown");
    mission_view(mission, ENEMY, &view);
    cockpit->is_hobbled = true;
    assert_string_equal(said_in(TICK_S), "");
    assert_null(speech_subtitle(&scape.speech));
    assert_string_equal(said_in(10), "");
    cockpit->has_missile_warning = true;
    assert_string_equal(said_in(10), "missiles");
}

TEST(listening_from_the_middle_begins_with_no_start_up) {
    cockpit->is_hobbled = true;
    scape = soundscape_resume(game_sounds(), &view);
    cockpit->has_missile_warning = true;
    assert_string_equal(said_in(10), "missiles");
}

TEST(in_a_ten_minute_fight_it_is_mostly_silent) {
    enum { MINUTES = 10 };
    mission = open_mission("basin");
    mission_restart(mission,
                    &(WorldSetup){.seed = 1, .rules = RULES_TEAMS, .time_s = 60 * MINUTES});
    mission_add_bots(mission, 8, BOT_SKILLS);
    begin_listening();
    said_in_play(60 * MINUTES);
    int total = 0;
    float speaking_s = 0;
    for (int i = 0; i < CALL_COUNT; i++) {
        total += counts[i];
        speaking_s += (float)(counts[i] * scape.speech.voice->lines[i].clip.count) / CLIP_RATE;
        assert_in_range(counts[i], 0, 3 * MINUTES / 2);
    }
    print_message("%d lines, in %.0f s\n", total, (double)speaking_s);
    assert_in_range(total, MINUTES, 6 * MINUTES);
    assert_true(speaking_s < 0.15f * 60 * MINUTES);
}

#define DROPPED(test) cmocka_unit_test_setup_teardown(test, drop_in, close_mission)

int main(void) {
    const struct CMUnitTest tests[] = {
        DROPPED(a_later_drop_has_a_shorter_line_and_the_dying_mech_has_none),
        DROPPED(running_hot_is_said_again_only_after_real_cooling),
        DROPPED(each_trouble_is_told_once),
        DROPPED(the_reactor_warns_shuts_down_and_restarts_or_is_overridden),
        DROPPED(it_names_what_its_own_mech_loses),
        DROPPED(it_tells_whose_death_it_was),
        DROPPED(it_calls_the_time_and_falls_silent_at_the_end),
        DROPPED(a_time_that_was_skipped_is_not_called),
        DROPPED(a_dead_pilot_hears_news_but_no_warning),
        DROPPED(a_watcher_who_changes_seat_hears_only_what_is_new),
        DROPPED(listening_from_the_middle_begins_with_no_start_up),
        cmocka_unit_test_teardown(in_a_ten_minute_fight_it_is_mostly_silent, close_mission),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
