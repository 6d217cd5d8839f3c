// What we write, we read back; a bad line costs only itself; and copies can share a folder.
#include <sys/wait.h>

#include "home.h"

#include "controls/rebind.h"
#include "reports/json.h"
#include "reports/results.h"
#include "store/key_file.h"
#include "store/pilot_file.h"
#include "store/settings.h"
#include "store/window_places.h"

enum { ROUNDS = 300 };

// Mostly what a tokenizer or a file system might take for its own, and now and then any character.
static void random_text(Random *random, char *out, size_t size) {
    static const char *const PIECES[] = {"=",      "\"",      "“",    "”",   "#",    " ", "\u00A0",
                                         "\uFEFF", "\u200B",  "%",    "\\",  "/",    ".", "'",
                                         ":",      "*",       "con",  "NUL", "com1", "A", "é",
                                         "%41",    "version", "edit", "<",   "&",    "😀"};
    out[0] = '\0';
    for (int count = 1 + random_below(random, 1 + random_below(random, 12)); count > 0; count--) {
        char piece[8] = "";
        if (random_below(random, 8) > 0)
            str_copy(piece, sizeof piece, PIECES[random_below(random, COUNT_OF(PIECES))]);
        else
            utf8_encode((uint32_t)random_below(random, 0x3000), piece);
        if (str_is_printable(piece) && strlen(out) + strlen(piece) < size)
            str_append(out, size, "%s", piece);
    }
}

static void random_callsign(Random *random, char out[CALLSIGN_SIZE]) {
    do
        random_text(random, out, CALLSIGN_SIZE);
    while (!callsign_check(out, &(Error){""}));
}

static Settings load_settings_in_silence(void) {
    Error news = {""};
    Settings settings = settings_load(PLATFORM_DEV, &arena, &news);
    assert_string_equal(news.text, "");
    return settings;
}

TEST(any_text_comes_back_from_the_settings) {
    Random random = random_stream(1, 1);
    for (int round = 0; round < ROUNDS; round++) {
        Settings before = load_settings_in_silence();
        Settings now = before;
        random_callsign(&random, now.callsign);
        random_text(&random, now.last_host, sizeof now.last_host);
        random_text(&random, now.board_port, round % 9 ? sizeof now.board_port : 1);
        assert_ok(settings_save(&before, &now, &error));
        Settings got = load_settings_in_silence();
        assert_string_equal(got.callsign, now.callsign);
        assert_string_equal(got.last_host, now.last_host);
        assert_string_equal(got.board_port, now.board_port);
    }
}

static void assert_windows_takes(const char *name) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "com1", "lpt9"};
    char stem[OS_MAX_PATH];
    str_split(name, '.', stem, sizeof stem);
    assert_int_equal(names_find(NAMES(DEVICES), stem), NONE);
    assert_int_equal(strspn(stem, "abcdefghijklmnopqrstuvwxyz0123456789_-%"), strlen(stem));
}

TEST(any_callsign_has_a_file_of_its_own_and_comes_back_from_it) {
    static const char *const FIRST[] = {"=VX=Ace", "VX=Ace", "16” Gun", "con",  "NUL",
                                        "Aux",     "PRN",    "lpt9",    "%63on"};
    Random random = random_stream(2, 2);
    Mission *mission = open_course("range", RULES_RACE);
    VehicleCard def = mission->defs.vehicles[0];
    char vehicle[RESOURCE_MAX_NAME];
    def.name = vehicle;
    for (int round = 0; round < ROUNDS; round++) {
        Join join = {0};
        Error news = {""};
        random_callsign(&random, join.callsign);
        if (round < COUNT_OF(FIRST))
            str_copy(join.callsign, CALLSIGN_SIZE, FIRST[round]);
        Profile before = pilot_file_load_profile(pilot_file_of(join.callsign), &news);
        assert_int_equal(before.record.missions > 0, pilot_file_exists(join.callsign));
        Profile now = before;
        random_text(&random, now.plans[GAME_VTV].map, RESOURCE_MAX_NAME);
        random_text(&random, vehicle, sizeof vehicle);
        presets_set(&def.streams[0].presets, join.edits, 5, 1, 3, true);
        assert_ok(pilot_file_save_profile(pilot_file_of(join.callsign), &before, &now, &error));
        assert_ok(
            pilot_file_save(pilot_file_of(join.callsign), &def, (Join){0}.edits, &join, &error));
        assert_ok(
            pilot_file_add_flight(pilot_file_of(join.callsign), (Flight){0}, &(Record){0}, &error));

        Profile got = pilot_file_load_profile(pilot_file_of(join.callsign), &news);
        Join loaded = join;
        pilot_file_load(pilot_file_of(loaded.callsign), &def, &loaded);
        assert_string_equal(news.text, "");
        assert_string_equal(got.plans[GAME_VTV].map, now.plans[GAME_VTV].map);
        assert_int_equal(got.record.missions, before.record.missions + 1);
        assert_memory_equal(loaded.edits, join.edits, sizeof join.edits);
        assert_memory_not_equal(loaded.edits, (Join){0}.edits, sizeof join.edits);

        Names files;
        Names listed = pilot_file_list(&arena);
        assert_ok(os_list_folder(in_home("pilots"), &arena, &files, &error));
        assert_int_equal(listed.count, files.count);
        assert_string_equal(names_at(listed, names_find(listed, join.callsign)), join.callsign);
        for (int i = 0; i < files.count; i++)
            assert_windows_takes(names_at(files, i));
        for (int i = 0; files.count > 12 && i < files.count; i++) // To keep the listing quick.
            unlink(in_home(arena_format(&arena, "pilots/%s", names_at(files, i))));
    }
    mission_close(mission);
}

TEST(any_devices_name_comes_back_from_the_bindings) {
    Random random = random_stream(3, 3);
    for (int round = 0; round < ROUNDS; round++) {
        char name[64];
        random_text(&random, name, sizeof name);
        Writer text = {.arena = &arena};
        binding_write(
            &(Binding){
                .game = NONE, .device = DEVICE_JOYSTICK, .code = 1, .joystick = name, .curve = 1},
            &text);
        Bindings got;
        assert_ok(bindings_parse("", rebind_ignore(writer_bytes(&text), name, true, &arena), &arena,
                                 &got, &error));
        assert_true(got.count == 1 && got.ignored_count == 1);
        assert_string_equal(got.items[0].joystick, name);
        assert_string_equal(got.ignored[0], name);
    }
}

TEST(any_callsign_comes_back_from_a_score_sheet) {
    Random random = random_stream(4, 4);
    Mission *mission = open_mission("range");
    mission_add_bots(mission, 1, 1);
    char *callsign = mission->world.sim.pilots[0].callsign;
    for (int round = 0; round < ROUNDS; round++) {
        random_callsign(&random, callsign);
        Results results = results_gather(mission_outcome(mission), "", &arena);
        Writer text = {.arena = &arena};
        results_write_json(&results, &text);
        cJSON *json = cJSON_ParseWithLength((const char *)text.data, text.size);
        const cJSON *pilot = cJSON_GetArrayItem(cJSON_GetObjectItem(json, "pilots"), 0);
        assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(pilot, "callsign")), callsign);
        cJSON_Delete(json);
    }
    mission_close(mission);
}

TEST(a_bad_line_costs_only_itself_and_stays_in_its_file) {
    static const char *const BAD[] = {"volume 50%",   "callsign Jos\xE9", "volume 10 20",
                                      "callsign a.b", "last_host \"open", "mfd_channels up",
                                      "volume",       "\x01\x02"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Error news = {""};
        write_home_file("settings.txt",
                        arena_format(&arena, "fov 70\r\n%s\r\nshake 20\r\n", BAD[i]));
        Settings before = settings_load(PLATFORM_DEV, &arena, &news);
        Settings expected = USUAL_SETTINGS;
        expected.fov_deg = 70;
        expected.shake = 20;
        assert_memory_equal(&before, &expected, sizeof expected);
        assert_contains(news.text, "settings.txt:2: ");
        Settings now = before;
        now.volume = 30;
        assert_ok(settings_save(&before, &now, &error));
        assert_string_equal(read_text(in_home("settings.txt")),
                            arena_format(&arena, "fov 70\nvolume 30\n%s\nshake 20\n", BAD[i]));
        assert_int_equal(settings_load(PLATFORM_DEV, &arena, &news).volume, 30);
    }
}

TEST(so_it_is_in_a_pilots_file_the_screens_and_the_bindings) {
    Error news = {""};
    write_home_file("pilots/jos%c3%a9.txt", "callsign Jos\xE9\nwins 4 5\nmissions 9\n");
    assert_string_equal(names_at(pilot_file_list(&arena), 0), "josé");
    Record record = pilot_file_load_profile(pilot_file_of("José"), &news).record;
    assert_true(record.wins == 0 && record.missions == 9);
    assert_contains(news.text, ".txt:1: this line is not valid UTF-8");
    assert_ok(pilot_file_add_flight(pilot_file_of("José"), (Flight){0}, &record, &error));
    assert_string_equal(read_text(in_home("pilots/jos%c3%a9.txt")),
                        "callsign \"José\"\nmissions 10\ncallsign Jos\xE9\nwins 4 5\n");

    WindowPlace places[SURFACE_COUNT];
    write_home_file("screens.txt", "main on turn 90 size big\nradar on turn 180\n");
    window_places_load(places, &news);
    assert_contains(news.text, "screens.txt:1: size must be a number");
    assert_true(places[SURFACE_MAIN].turn == 0 && places[SCREEN_RADAR].turn == 2);
    assert_ok(window_places_save(SURFACE_MAIN, &places[SURFACE_MAIN], &error));
    assert_contains(read_text(in_home("screens.txt")), "main on turn 90 size big\n");

    static const char BINDINGS[] = "[mehc]\nkey W buton 1\ncaf\xE9\0!\nignore x\n";
    Bytes kept =
        rebind_ignore((Bytes){(const uint8_t *)BINDINGS, sizeof BINDINGS - 1}, "x", false, &arena);
    assert_int_equal(kept.size, sizeof BINDINGS - 1 - strlen("ignore x\n"));
    assert_memory_equal(kept.data, BINDINGS, kept.size);
}

TEST(a_count_that_is_mended_after_a_flight_is_not_lost) {
    write_home_file("pilots/ace.txt", "missions 120x\n");
    assert_ok(pilot_file_add_flight(pilot_file_of("Ace"), (Flight){0}, &(Record){0}, &error));
    char *text = arena_string(&arena, read_text(in_home("pilots/ace.txt")));
    *strchr(text, 'x') = ' ';
    write_home_file("pilots/ace.txt", text);
    Record record;
    assert_ok(pilot_file_add_flight(pilot_file_of("Ace"), (Flight){0}, &record, &error));
    assert_int_equal(record.missions, 121);
}

TEST(a_file_that_cannot_be_read_is_not_written_over) {
    Error news = {""};
    Settings now = USUAL_SETTINGS;
    now.volume = 1;
    write_home_file("settings.txt", "");
    assert_int_equal(truncate(in_home("settings.txt"), TEXT_MAX_FILE + 1), 0);
    settings_load(PLATFORM_DEV, &arena, &news);
    assert_contains(news.text, "neither used nor changed");
    assert_false(settings_save(&USUAL_SETTINGS, &now, &news));
    assert_int_equal(os_path_facts(in_home("settings.txt")).size, TEXT_MAX_FILE + 1);

    write_home_file("key.txt", "secret 0123\n");
    assert_false(key_file_load(&(Identity){0}, &news));
    assert_string_equal(read_text(in_home("key.txt")), "secret 0123\n");
}

enum { COPIES = 4, FLIGHTS = 25 };

// Each holds the profile as it was when it started, as a window does.
static bool run_a_copy(int number) {
    Error error;
    Identity identity;
    Profile before = pilot_file_load_profile(pilot_file_of("Ace"), &error);
    Profile now = before;
    Settings settings = USUAL_SETTINGS;
    int32_t *own_settings[COPIES] = {&settings.volume, &settings.shake, &settings.volumes[0],
                                     &settings.volumes[1]};
    bool ok = key_file_load(&identity, &error) &&
              os_replace_file(in_home(arena_format(&arena, "seen%d", number)),
                              str_bytes(key_text(identity.key.bytes).text), &error);
    now.plans[GAME_MECH].learned |= 1 << number;
    for (int i = 1; ok && i <= FLIGHTS; i++) {
        *own_settings[number] = i;
        ok =
            pilot_file_add_flight(pilot_file_of("Ace"), (Flight){.kills = 2, .has_won = i % 5 == 0},
                                  &now.record, &error) &&
            pilot_file_save_profile(pilot_file_of("Ace"), &before, &now, &error) &&
            settings_save(&USUAL_SETTINGS, &settings, &error);
    }
    return ok;
}

TEST(copies_that_share_a_folder_lose_nothing_of_each_others) {
    pid_t children[COPIES];
    for (int i = 0; i < COPIES; i++)
        if ((children[i] = fork()) == 0)
            _exit(!run_a_copy(i));
    for (int i = 0; i < COPIES; i++) {
        int status;
        assert_int_equal(waitpid(children[i], &status, 0), children[i]);
        assert_int_equal(status, 0);
        assert_string_equal(read_text(in_home(arena_format(&arena, "seen%d", i))),
                            read_text(in_home("seen0")));
    }
    Profile got = pilot_file_load_profile(pilot_file_of("Ace"), &(Error){""});
    assert_int_equal(got.record.missions, COPIES * FLIGHTS);
    assert_int_equal(got.record.wins, COPIES * FLIGHTS / 5);
    assert_int_equal(got.record.kills, COPIES * FLIGHTS * 2);
    assert_int_equal(got.plans[GAME_MECH].learned, (1 << COPIES) - 1);
    Settings settings = load_settings_in_silence();
    assert_int_equal(settings.volume + settings.shake + settings.volumes[0] + settings.volumes[1],
                     COPIES * FLIGHTS);
    struct stat key;
    assert_int_equal(stat(in_home("key.txt"), &key), 0);
    assert_int_equal(key.st_mode & 0777, 0600);
}

TEST(one_who_leaves_a_bays_mission_and_returns_is_counted_once) {
    Record record;
    const Flight flights[] = {{.bay_mission = 7, .kills = 2},
                              {.kills = 1},
                              {.bay_mission = 7, .kills = 5, .has_won = true},
                              {.bay_mission = 8, .kills = 1}};
    FOR_EACH(const Flight, it, flights, COUNT_OF(flights))
        assert_ok(pilot_file_add_flight(pilot_file_of("Ace"), *it, &record, &error));
    assert_true(record.missions == 3 && record.wins == 1 && record.kills == 7);
}

TEST(two_windows_with_one_callsign_in_one_bay_both_count) {
    Record record;
    const Flight flights[] = {{.bay_mission = 7, .pilot = 0, .kills = 2},
                              {.bay_mission = 7, .pilot = 1, .kills = 3, .has_won = true},
                              {.bay_mission = 7, .pilot = 0, .kills = 5, .has_won = true}};
    FOR_EACH(const Flight, it, flights, COUNT_OF(flights))
        assert_ok(pilot_file_add_flight(pilot_file_of("Ace"), *it, &record, &error));
    assert_true(record.missions == 2 && record.wins == 2 && record.kills == 8);
}

TEST(copies_keep_each_others_edits_to_presets) {
    Mission *mission = open_course("range", RULES_RACE);
    const VehicleCard *def = &mission->defs.vehicles[0];
    const Presets *authored = &def->streams[STREAM_RIO].presets;
    const Join unedited = {.callsign = "Ace"};
    Join copies[2] = {unedited, unedited};
    Join expected = unedited;
    Join loaded = unedited;
    for (int i = 0; i < 2; i++) {
        bool is_on = !(authored->cells[i][0] & 1);
        presets_set(authored, copies[i].edits, i, 0, 0, is_on);
        presets_set(authored, expected.edits, i, 0, 0, is_on);
        assert_ok(pilot_file_save(pilot_file_of(copies[i].callsign), def, unedited.edits,
                                  &copies[i], &error));
    }
    pilot_file_load(pilot_file_of(loaded.callsign), def, &loaded);
    assert_memory_equal(loaded.edits, expected.edits, sizeof loaded.edits);
    assert_ok(
        pilot_file_save(pilot_file_of(unedited.callsign), def, copies[0].edits, &unedited, &error));
    pilot_file_load(pilot_file_of(loaded.callsign), def, &loaded);
    assert_memory_equal(loaded.edits, copies[1].edits, sizeof loaded.edits);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(any_text_comes_back_from_the_settings),
        IN_A_HOME(any_callsign_has_a_file_of_its_own_and_comes_back_from_it),
        IN_A_HOME(any_devices_name_comes_back_from_the_bindings),
        IN_A_HOME(any_callsign_comes_back_from_a_score_sheet),
        IN_A_HOME(a_bad_line_costs_only_itself_and_stays_in_its_file),
        IN_A_HOME(so_it_is_in_a_pilots_file_the_screens_and_the_bindings),
        IN_A_HOME(a_count_that_is_mended_after_a_flight_is_not_lost),
        IN_A_HOME(a_file_that_cannot_be_read_is_not_written_over),
        IN_A_HOME(copies_that_share_a_folder_lose_nothing_of_each_others),
        IN_A_HOME(one_who_leaves_a_bays_mission_and_returns_is_counted_once),
        IN_A_HOME(two_windows_with_one_callsign_in_one_bay_both_count),
        IN_A_HOME(copies_keep_each_others_edits_to_presets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
