#include "support.h"

#include "gauges/instruments.h"

static Planes planes;

static const Rect WHOLE = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

TEST(drawing_on_one_plane_leaves_the_others) {
    static const uint16_t MASKS[PLANE_COUNT] = {0x00FF, 0x00C0, 0x0100, 0x0200, 0x0400,
                                                0x0800, 0x1000, 0x2000, 0x4000, 0x8000};
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        planes.pixels[9][7] = 0x5AA5;
        planes_fill(&planes, (Plane)plane, (Rect){7, 9, 1, 1}, 0xFF);
        assert_int_equal(planes.pixels[9][7], 0x5AA5 | MASKS[plane]);
        planes_fill(&planes, (Plane)plane, (Rect){7, 9, 1, 1}, 0);
        assert_int_equal(planes.pixels[9][7], 0x5AA5 & ~MASKS[plane]);
    }
}

TEST(reducing_keeps_a_thin_stroke_wherever_it_lies) {
    enum { WIDTH = 256, HEIGHT = 192 };
    for (int x = 0; x < 12; x++) {
        planes_fill(&planes, PLANE_HEAT, WHOLE, 0);
        planes_fill(&planes, PLANE_HEAT, (Rect){100 + x, 0, STROKE, SCREEN_HEIGHT}, 1);
        uint32_t row[WIDTH];
        screen_reduce(&planes, PLANE_HEAT, WIDTH, HEIGHT, (Rect){0, 50, WIDTH, 1}, row);
        double light = 0;
        for (int i = 0; i < WIDTH; i++)
            light += ((double)(row[i] >> 8 & 0xFF) - 0x0C) / (0xF0 - 0x0C);
        assert_near(light, STROKE * 0.4, 0.02);
    }
}

TEST(each_mfd_has_its_own_channel_of_the_span) {
    Arena arena = {0};
    Plane shown[SCREEN_COUNT];
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        shown[screen] = screen_usual_plane((Screen)screen);
    static const uint32_t HALVES[MFD_COUNT][2] = {
        {0xFF0000, 0}, {0xFF00, 0}, {0xFF, 0}, {0, 0xFF0000}, {0, 0xFF00}};
    for (int screen = 0; screen < MFD_COUNT; screen++) {
        planes.pixels[0][0] = PLANES[shown[screen]].mask;
        Image span = screen_span(&planes, shown, USUAL_SPAN_ORDER, &arena);
        assert_int_equal(span.pixels[0], 0xFF000000 | HALVES[screen][0]);
        assert_int_equal(span.pixels[SCREEN_WIDTH], 0xFF000000 | HALVES[screen][1]);
    }
    arena_free(&arena);
}

static Instruments *load_instruments(Mission *mission) {
    Instruments *instruments = NULL;
    Content content = {.cache = mission->defs.cache, .arena = &mission->arena, .digest = 0};
    assert_ok((instruments = instruments_load(&content, mission_catalog(mission), &error)));
    return instruments;
}

static int update(Instruments *instruments, Mission *mission) {
    View view;
    mission_view(mission, 0, &view);
    return instruments_update(instruments, &view, ALL_SCREENS);
}

TEST(only_what_changed_is_drawn) {
    Mission *mission = open_mission("range");
    mission_join(mission, &(Join){.callsign = "a", .experience = STANDARD}, 0);
    Instruments *instruments = load_instruments(mission);
    assert_true(update(instruments, mission) > 50);
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        assert_int_equal(instruments_take_dirty(instruments, (Screen)screen).width, SCREEN_WIDTH);
    run_ticks(mission, 100);
    assert_int_equal(update(instruments, mission), 0);

    tap(mission, 0x2F); // One valve.
    assert_int_equal(update(instruments, mission), 1);
    assert_int_equal(instruments_take_dirty(instruments, SCREEN_UPPER_LEFT).width, 146);

    tap(mission, BUTTON_LOWER_LEFT);
    update(instruments, mission);
    assert_int_equal(instruments->shown[SCREEN_LOWER_LEFT], PLANE_ENG1);
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        assert_int_equal(instruments_take_dirty(instruments, (Screen)screen).width > 0,
                         screen == SCREEN_LOWER_LEFT);
    mission_close(mission);
}

// It would not, if a gauge's signature missed a change or two gauges overlapped.
TEST(drawing_bit_by_bit_matches_drawing_afresh) {
    for (int vehicle = 0; vehicle < 8; vehicle++) {
        Mission *mission = open_mission("range");
        mission_join(mission, &(Join){.callsign = "a", .vehicle = vehicle, .experience = EXPERT},
                     2);
        mission_add_bots(mission, 3, 2);
        Instruments *kept = load_instruments(mission);
        Instruments *fresh = load_instruments(mission);
        Random random = random_stream(5, 5);
        for (int round = 0; round < 25; round++) {
            tap(mission, random_below(&random, BUTTON_PANIC));
            for (int i = 0; i < 2; i++) {
                run_ticks(mission, 25);
                update(kept, mission);
            }
            fresh->panel = NULL;
            update(fresh, mission);
            assert_true(memcmp(kept->planes.pixels, fresh->planes.pixels, sizeof planes.pixels) ==
                        0);
        }
        mission_close(mission);
    }
}

static int count_lit(const Instruments *instruments, Plane plane, Rect area) {
    int lit = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            lit += (instruments->planes.pixels[y][x] & PLANES[plane].mask) != 0;
    return lit;
}

TEST(a_destroyed_subsystem_s_panel_goes_dark) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    Instruments *instruments = load_instruments(mission);
    const Rect quadrants[] = {{0, 44, 316, 192}, {324, 44, 316, 192}};
    update(instruments, mission);
    int whole = count_lit(instruments, PLANE_MFD1, quadrants[0]);
    int other = count_lit(instruments, PLANE_MFD1, quadrants[1]);
    harm(mission, 0, "left_arm", 110);
    update(instruments, mission);
    assert_true(count_lit(instruments, PLANE_MFD1, quadrants[0]) <
                whole / 8); // It still says LOST.
    assert_int_equal(count_lit(instruments, PLANE_MFD1, quadrants[1]), other);
    assert_int_equal(count_lit(instruments, PLANE_MFD1, legend_cell(1)), 0);
    mission_close(mission);
}

TEST(the_grouping_gauge_shows_four_states) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "madcat"), 0, 0, 0);
    Instruments *instruments = load_instruments(mission);
    push(mission, BUTTON_LOWER_LEFT + 1, true);
    tap(mission, BUTTON_PINKY);
    update(instruments, mission);
    // Pinky: this weapon only. Thumb low: nothing. Trigger: both. Thumb high: others only.
    for (int i = 0; i < GROUP_COUNT; i++) {
        Rect others = {4 + 78 * i, 196, 6, 38};
        Rect own = {4 + 78 * i + 9, 196, 63, 2};
        assert_int_equal(count_lit(instruments, PLANE_MFD1, others) > 0, i >= 2);
        assert_int_equal(count_lit(instruments, PLANE_MFD1, own) > 0, i % 2 == 0);
    }
    mission_close(mission);
}

TEST(every_mfd_legend_fits_in_type_28_pixels_tall) {
    Mission *mission = open_mission("range");
    const Font *font = &load_instruments(mission)->font;
    assert_in_range(font_next(font, &(const char *){"H"})->height, 28, 30);
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        const MappingStream *stream = &mission->defs.mech.mechs[vehicle].streams[STREAM_RIO];
        for (int i = 0; i < stream->mapping_count; i++) {
            const Mapping *mapping = &stream->mappings[i];
            if (mapping->source < BUTTON_RADAR_LEFT || mapping->source >= BUTTON_UPPER_CENTER)
                assert_true(font_width(font, mapping->legend) <= legend_cell(0).width);
        }
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_on_one_plane_leaves_the_others),
        cmocka_unit_test(reducing_keeps_a_thin_stroke_wherever_it_lies),
        cmocka_unit_test(each_mfd_has_its_own_channel_of_the_span),
        cmocka_unit_test(only_what_changed_is_drawn),
        cmocka_unit_test(drawing_bit_by_bit_matches_drawing_afresh),
        cmocka_unit_test(a_destroyed_subsystem_s_panel_goes_dark),
        cmocka_unit_test(the_grouping_gauge_shows_four_states),
        cmocka_unit_test(every_mfd_legend_fits_in_type_28_pixels_tall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
