// A View holds all that is seen and heard, and needs no world once it is filled.
#include "by_name.h"
#include "sounds.h"

#include "app/devices/display.h"
#include "desktop/desktop.h"

enum { PILOTS = 4, WIDTH = 640, HEIGHT = 360, TICK_FRAMES = MIX_RATE / TICKS_PER_SECOND };

static View view;

TEST(every_member_that_is_recorded_is_in_its_table) {
    const FieldTable *tables[] = {&SHARED_VIEW_FIELDS,  &COCKPIT_VIEW_FIELDS, &SETTING_FIELDS,
                                  &VEHICLE_SPEC_FIELDS, &WEAPON_SPEC_FIELDS,  &CAPTION_FIELDS};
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

// Two ticks of a mission, as text.
typedef struct {
    const char *setting, **vehicles, **weapons, **captions;
    int vehicle_count, weapon_count, caption_count;
    const char *shared[2], *cockpits[2][PILOTS];
} Recording;

static const char **record_list(const FieldTable *table, const void *items, int count,
                                Arena *arena) {
    const char **texts = ARENA_NEW(arena, const char *, count);
    for (int i = 0; i < count; i++)
        texts[i] = as_text(table, (const char *)items + (size_t)i * table->size, arena);
    return texts;
}

static void *read_list(const FieldTable *table, const char **texts, int count, Arena *arena) {
    char *items = arena_alloc(arena, (size_t)count, table->size);
    for (int i = 0; i < count; i++)
        read_by_name(table, texts[i], items + (size_t)i * table->size);
    return items;
}

static Recording record_catalog(const Catalog *it, Arena *arena) {
    return (Recording){
        .setting = as_text(&SETTING_FIELDS, &it->setting, arena),
        .vehicles = record_list(&VEHICLE_SPEC_FIELDS, it->vehicles, it->vehicle_count, arena),
        .weapons = record_list(&WEAPON_SPEC_FIELDS, it->weapons, it->weapon_count, arena),
        .captions = record_list(&CAPTION_FIELDS, it->captions, it->caption_count, arena),
        .vehicle_count = it->vehicle_count,
        .weapon_count = it->weapon_count,
        .caption_count = it->caption_count};
}

static void record_tick(Recording *recording, int tick, Mission *mission, Arena *arena) {
    mission_view(mission, 0, &view);
    recording->shared[tick] = as_text(&SHARED_VIEW_FIELDS, &view.shared, arena);
    for (int pilot = 0; pilot < PILOTS; pilot++) {
        mission_view_cockpit(mission, pilot, &view.cockpit);
        recording->cockpits[tick][pilot] = as_text(&COCKPIT_VIEW_FIELDS, &view.cockpit, arena);
    }
}

// It loads the map, and no vehicle, weapon, mapping or tuning.
static Catalog read_catalog(const Recording *it, Arena *arena) {
    Content content = {.cache = cache_open(game_content(), arena), .arena = arena};
    Catalog catalog = {
        .vehicles = read_list(&VEHICLE_SPEC_FIELDS, it->vehicles, it->vehicle_count, arena),
        .weapons = read_list(&WEAPON_SPEC_FIELDS, it->weapons, it->weapon_count, arena),
        .captions = read_list(&CAPTION_FIELDS, it->captions, it->caption_count, arena),
        .vehicle_count = it->vehicle_count,
        .weapon_count = it->weapon_count,
        .caption_count = it->caption_count,
        .cache = content.cache};
    read_by_name(&SETTING_FIELDS, it->setting, &catalog.setting);
    const char *name = arena_string(arena, catalog.setting.map);
    if (catalog.setting.game == GAME_MECH) {
        Map *map = ARENA_NEW(arena, Map, 1);
        assert_ok(map_load(&content, name, map, &error));
        catalog.map = map;
    } else {
        Course *course = ARENA_NEW(arena, Course, 1);
        assert_ok(course_load(&content, name, course, &error));
        catalog.course = course;
    }
    return catalog;
}

static void read_view(const Recording *recording, int tick, int pilot, const Catalog *catalog,
                      View *out) {
    memset(out, 0, sizeof *out);
    out->catalog = catalog;
    read_by_name(&SHARED_VIEW_FIELDS, recording->shared[tick], &out->shared);
    read_by_name(&COCKPIT_VIEW_FIELDS, recording->cockpits[tick][pilot], &out->cockpit);
    view_blend(out, NULL, 1);
}

// Hashes of what one pilot is shown.
typedef struct {
    uint64_t window, screens, sound;
} Output;

typedef struct {
    Arena arena;
    Display display;
    Desktop desktop;
    Bindings bindings;
} Player;

// Plays the tick after `earlier`, and draws the instant half way between them.
static Output play(Player *player, const View *earlier, View *later) {
    static Mixer mixer;
    int16_t samples[2 * TICK_FRAMES];
    Soundscape scape = soundscape_start(game_sounds(), earlier);
    mixer = (Mixer){.volumes = {1, 1, 1, 1}};
    soundscape_follow(&scape, later, &mixer);
    mixer_render(&mixer, samples, TICK_FRAMES);

    Layout layout = layout_cockpit(WIDTH, HEIGHT);
    Image image = image_make(&player->arena, WIDTH, HEIGHT);
    view_blend(later, &earlier->poses, 0.5f);
    assert_true(display_begin_frame(&player->display));
    desktop_draw(&player->desktop, player->display.gfx,
                 &(DesktopFrame){.view = later,
                                 .layout = &layout,
                                 .bindings = &player->bindings,
                                 .screens = ALL_SCREENS,
                                 .hovered = NONE,
                                 .is_one_off = true});
    gfx_read_pixels(player->display.gfx, layout.window, image.pixels);
    gfx_end_frame(player->display.gfx);
    const Planes *planes = &player->desktop.instruments->planes;
    return (Output){.window =
                        hash_bytes(HASH_START, image.pixels, sizeof *image.pixels * WIDTH * HEIGHT),
                    .screens = hash_bytes(HASH_START, planes->pixels, sizeof planes->pixels),
                    .sound = hash_bytes(HASH_START, samples, sizeof samples)};
}

static void assert_recording_plays_the_same(Mission *mission) {
    static Player player;
    static View earlier[PILOTS];
    Arena *arena = &player.arena;
    assert_ok(display_open(&player.display,
                           (DisplayDesc){.width = WIDTH, .height = HEIGHT, .is_offscreen = true},
                           &error) &&
              bindings_profile("wasd", arena, &player.bindings, &error) &&
              desktop_open(&player.desktop, mission_catalog(mission), &error));
    Recording recording = record_catalog(mission_catalog(mission), arena);
    record_tick(&recording, 0, mission, arena);
    for (int pilot = 0; pilot < PILOTS; pilot++)
        mission_view(mission, pilot, &earlier[pilot]);
    mission_step(mission);
    record_tick(&recording, 1, mission, arena);
    Output live[PILOTS];
    for (int pilot = 0; pilot < PILOTS; pilot++) {
        mission_view(mission, pilot, &view);
        live[pilot] = play(&player, &earlier[pilot], &view);
    }
    desktop_close(&player.desktop);
    mission_close(mission);

    Catalog catalog = read_catalog(&recording, arena);
    assert_ok(desktop_open(&player.desktop, &catalog, &error));
    for (int pilot = 0; pilot < PILOTS; pilot++) {
        read_view(&recording, 0, pilot, &catalog, &earlier[pilot]);
        read_view(&recording, 1, pilot, &catalog, &view);
        Output replayed = play(&player, &earlier[pilot], &view);
        assert_memory_equal(&replayed, &live[pilot], sizeof replayed);
        const Output *other = &live[(pilot + 1) % PILOTS];
        assert_true(replayed.window != other->window && replayed.screens != other->screens &&
                    replayed.sound != other->sound);
    }
    desktop_close(&player.desktop);
    display_close(&player.display);
    arena_free(arena);
}

TEST(a_recorded_battle_looks_and_sounds_the_same_from_every_seat) {
    assert_recording_plays_the_same(open_battle());
}

TEST(a_recorded_match_looks_and_sounds_the_same_from_every_seat) {
    assert_recording_plays_the_same(open_match());
}

TEST(an_unknown_name_is_skipped_and_a_missing_one_is_zero) {
    static CockpitView read;
    Mission *mission = open_battle();
    Arena *arena = &mission->arena;
    mission_view(mission, 1, &view);
    char *text = arena_format(arena, "shield:0=0x1p+0\nmech:0/jump_jets:2/fuel:0=0x1p+3\n%s",
                              as_text(&COCKPIT_VIEW_FIELDS, &view.cockpit, arena));
    char *line = strstr(text, "mech:0/balance:");
    char *next = strchr(line, '\n') + 1;
    memmove(line, next, strlen(next) + 1);
    read_by_name(&COCKPIT_VIEW_FIELDS, text, &read);
    assert_true(view.cockpit.mech.balance > 0);
    view.cockpit.mech.balance = 0;
    assert_memory_equal(&read, &view.cockpit, sizeof read);
    mission_close(mission);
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
        cmocka_unit_test(a_recorded_battle_looks_and_sounds_the_same_from_every_seat),
        cmocka_unit_test(a_recorded_match_looks_and_sounds_the_same_from_every_seat),
        cmocka_unit_test(an_unknown_name_is_skipped_and_a_missing_one_is_zero),
        cmocka_unit_test(a_view_has_the_recent_events_and_tells_which_are_new),
        cmocka_unit_test(the_standings_always_have_the_viewer),
        cmocka_unit_test(a_mission_has_no_catalog_until_it_is_viewed_and_may_be_viewed_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
