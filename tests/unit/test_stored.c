// Users' files: what a released version stored still opens, and a save that fails loses nothing.
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "home.h"

#include "store/key_file.h"
#include "store/pilot_file.h"
#include "store/settings.h"
#include "store/window_places.h"

enum { NOBODY = 65534, KILLS = 40 };

static const char *const FILES[] = {"settings.txt", "screens.txt", "pilots/ace.txt"};

static Bytes sample(const char *name) {
    Bytes bytes;
    assert_ok(os_read_file(arena_format(&arena, DATA_FOLDER "/stored/%s", name), TEXT_MAX_FILE,
                           &arena, &bytes, &error));
    return bytes;
}

static int copy_samples(void **state) {
    make_home(state);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_ok(os_replace_file(in_home(FILES[i]), sample(FILES[i]), &error));
    return 0;
}

static void assert_unchanged(void) {
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Bytes now, before = sample(FILES[i]);
        assert_ok(os_read_file(in_home(FILES[i]), TEXT_MAX_FILE, &arena, &now, &error));
        assert_int_equal(now.size, before.size);
        assert_memory_equal(now.data, before.data, now.size);
    }
}

static void assert_settings(int fov_deg) {
    Error news = {""};
    Settings got = settings_load(PLATFORM_DEV, &arena, &news);
    assert_string_equal(news.text, "");
    assert_string_equal(arena_format(&arena, "%s|%s|%s|%s|%s|%s", got.callsign, got.last_host,
                                     got.board_port, got.plasma_port, got.outputs, got.span_order),
                        "Ace \"1\"|bay.example:19950|COM12|COM2|127.0.0.1:8000|"
                        "lower-right,none,upper-left,none,upper-right");
    assert_string_equal(DETAIL_NAMES[got.detail], "medium");
    const int32_t pairs[][2] = {
        {got.late_load, 1},
        {got.is_fullscreen, 1},
        {got.shake, 40},
        {got.palette, 1},
        {got.has_hints, 0},
        {got.volume, 70},
        {got.has_board, 1},
        {got.baud, 19200},
        {got.has_gauge_displays, 1},
        {got.has_span, 0},
        {got.main_display, 0},
        {got.radar_display, 2},
        {got.mfd_display, 1},
        {got.radar_turn, 1},
        {got.volumes[BUS_EFFECTS], 60},
        {got.volumes[BUS_ENGINES], 50},
        {got.volumes[BUS_COCKPIT], 30},
        {got.volumes[BUS_VOICE], 100}, // The sample is older than these three.
        {got.volumes[BUS_MUSIC], 100},
        {got.has_subtitles, 1}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(pairs[i][0], pairs[i][1]);
    assert_in_range(got.fov_deg, 75, fov_deg);
}

static void assert_places(void) {
    WindowPlace places[SURFACE_COUNT];
    window_places_load(places, &(Error){""});
    const WindowPlace *radar = &places[names_find(NAMES(SURFACE_NAMES), "radar")];
    assert_true(radar->is_on && radar->is_placed && radar->is_mirrored && radar->turn == 3);
    assert_memory_equal(&radar->area, (&(Rect){-1280, 40, 480, 640}), sizeof(Rect));
}

static void assert_profile(int added) {
    Profile got = pilot_file_load_profile(pilot_file_of("Ace"), &(Error){""});
    const GamePlan *mech = &got.plans[GAME_MECH], *vtv = &got.plans[GAME_VTV];
    assert_string_equal(arena_format(&arena, "%s %s %s %d %d %d, %s %s %s %d %d %d, %s %s %d %d",
                                     mech->map, mech->vehicle, MECH_RULES_NAMES[mech->rules],
                                     mech->bots, mech->time_s, mech->learned, vtv->map,
                                     vtv->vehicle, VTV_RULES_NAMES[vtv->rules], vtv->bots,
                                     vtv->time_s, vtv->learned, GAME_NAMES[got.game],
                                     EXPERIENCE_NAMES[got.experience], got.skill, got.record.wins),
                        "city thor teams 9 600 63, forks lepton football 5 240 3, vtv veteran 2 4");
    assert_int_equal(got.record.missions, 12 + added);
    assert_int_equal(got.record.kills, 31 + added);
}

TEST(version_1_of_each_file_opens_whole) {
    assert_settings(75);
    assert_places();
    assert_profile(0);
    Mission *mission = open_course("range", RULES_RACE);
    Join join = {.callsign = "Ace", .vehicle = vehicle_named(mission, "lepton")};
    pilot_file_load(pilot_file_of(join.callsign), &mission->defs.vehicles[join.vehicle], &join);
    assert_memory_not_equal(join.edits, (Join){0}.edits, sizeof join.edits);
    mission_close(mission);
    assert_unchanged();
}

// As version 1 wrote them, under callsigns that it could not read back, or that Windows refuses.
TEST(files_with_awkward_callsigns_open) {
    static const char *const PILOTS[][2] = {{"pilots/%3dvx%3dace.txt", "=VX=Ace"},
                                            {"pilots/16%e2%80%9d%20gun.txt", "16” Gun"},
                                            {"pilots/con.txt", "Con"}};
    for (int i = 0; i < COUNT_OF(PILOTS); i++) {
        const char *name = i < 2 ? PILOTS[i][0] : "pilots/device-name.txt";
        Error news = {""};
        assert_ok(os_replace_file(in_home(PILOTS[i][0]), sample(name), &error));
        assert_int_not_equal(names_find(pilot_file_list(&arena), PILOTS[i][1]), NONE);
        assert_true(pilot_file_exists(PILOTS[i][1]));
        assert_int_equal(
            pilot_file_load_profile(pilot_file_of(PILOTS[i][1]), &news).record.missions, 1);
        assert_string_equal(news.text, "");
    }
    assert_int_equal(os_path_kind(in_home("pilots/con.txt")), PATH_MISSING);
    assert_int_equal(os_path_kind(in_home("pilots/%63on.txt")), PATH_FILE);
    assert_ok(os_replace_file(in_home("settings.txt"), sample("settings-curly-quote.txt"), &error));
    assert_string_equal(settings_load(PLATFORM_DEV, &arena, &(Error){""}).callsign, "16” Gun");
}

TEST(version_1_of_the_key_file_gives_its_key) {
    Identity identity;
    assert_ok(os_replace_file(in_home("key.txt"), sample("key.txt"), &error));
    assert_ok(key_file_load(&identity, &error));
    assert_string_equal(key_text(identity.key.bytes).text,
                        "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
}

// Returns how many of the three saves failed, saying `cause`.
static int save_each(int change, const char *cause) {
    Settings settings = USUAL_SETTINGS;
    Error errors[3] = {{""}, {""}, {""}};
    settings.fov_deg = 75 + change;
    return (!settings_save(&USUAL_SETTINGS, &settings, &errors[0]) &&
            strstr(errors[0].text, cause)) +
           (!window_places_save(SURFACE_SPAN, &(WindowPlace){.is_on = change}, &errors[1]) &&
            strstr(errors[1].text, cause)) +
           (!pilot_file_add_flight(pilot_file_of("Ace"), (Flight){.bay_mission = 1, .kills = 1},
                                   &(Record){0}, &errors[2]) &&
            strstr(errors[2].text, cause));
}

static void assert_all_refused(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), COUNT_OF(FILES));
    assert_unchanged();
}

TEST(a_disk_that_fills_in_mid_save_loses_nothing) {
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
        _exit(save_each(1, "too large"));
    }
    assert_all_refused(child);
}

TEST(a_read_only_folder_loses_nothing) {
    assert_int_equal(chmod(home, 0555) + chmod(in_home("pilots"), 0555), 0);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_int_equal(chmod(in_home(FILES[i]), 0444), 0);
    pid_t child = fork();
    if (child == 0)
        _exit(geteuid() == 0 && setuid(NOBODY) != 0 ? 0 : save_each(1, "Permission denied"));
    assert_all_refused(child);
}

// After each round it writes how many saves failed.
static _Noreturn void save_until_killed(int report) {
    for (int turn = 0;; turn++)
        if (write(report, &(char){(char)save_each(turn % 2, "")}, 1) != 1)
            _exit(1);
}

TEST(a_kill_in_mid_save_leaves_the_old_file_or_the_new) {
    Random random = random_stream(1, 1);
    for (int i = 0; i < KILLS; i++) {
        int saved[2];
        char failures = 1;
        assert_int_equal(pipe(saved), 0);
        pid_t child = fork();
        if (child == 0)
            save_until_killed(saved[1]);
        assert_int_equal(read(saved[0], &failures, 1), 1);
        usleep((useconds_t)random_below(&random, 5000));
        kill_child(child);
        assert_int_equal(failures + close(saved[0]) + close(saved[1]), 0);
        assert_settings(76);
        assert_places();
        assert_profile(1);
    }
}

#define IN_A_COPY(test) cmocka_unit_test_setup_teardown(test, copy_samples, remove_home)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_COPY(version_1_of_each_file_opens_whole),
        IN_A_COPY(files_with_awkward_callsigns_open),
        IN_A_COPY(version_1_of_the_key_file_gives_its_key),
        IN_A_COPY(a_disk_that_fills_in_mid_save_loses_nothing),
        IN_A_COPY(a_read_only_folder_loses_nothing),
        IN_A_COPY(a_kill_in_mid_save_leaves_the_old_file_or_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
