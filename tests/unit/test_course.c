// Courses, and what meeting their walls does to a VTV.
#include "support.h"

static const char *const COURSES[] = {"trainer", "serpent", "pillars",  "forks",
                                      "tunnels", "locks",   "terraces", "gauntlet"};

TEST(courses_are_four_to_six_km_and_have_every_feature) {
    int kinds[OBSTACLE_FACE + 1] = {0};
    int tunnels = 0;
    int steps = 0;
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        Mission *mission = open_course(COURSES[i], RULES_RACE);
        const Course *course = &mission->defs.course;
        assert_in_range(course->length_m, 4000, 6000);
        for (int k = 0; k < course->obstacle_count; k++)
            kinds[course->obstacles[k].kind]++;
        steps += course->climb_m > 2;
        Random random = random_stream(1, (uint32_t)i);
        for (int k = 0; k < 500; k++) {
            Vec3 spot = {0, random_real(&random, 0, course->length_m), 0};
            Slice slice = course_slice(course, spot.y);
            tunnels += slice.roof_m > 0;
            spot.x = random_real(&random, -1, 1) * slice.half_width_m;
            assert_true(i > 0 || slice.bend == 0);
            assert_near(vec3_distance(course_search(course, course_point(course, spot)), spot), 0,
                        0.1);
        }
        mission_close(mission);
    }
    for (int kind = 0; kind < COUNT_OF(kinds); kind++)
        assert_true(kinds[kind] > 0);
    assert_true(tunnels > 0 && steps > 0);
}

// By geometry alone, with none of the collision code: its centre is in the canal, and its path in
// this tick went through nothing.
static void assert_clear(const Course *course, Vec3 from, Vec3 to, float time_s) {
    Vec3 end = course_search(course, to);
    Vec3 start = course_locate(course, from, end.y);
    Slice slice = course_slice(course, end.y);
    assert_true(fabsf(end.x) < slice.half_width_m - 1 && end.y > 1 && end.y < course->length_m - 1);
    assert_true(end.z > slice.center.z &&
                (slice.roof_m == 0 || end.z < slice.center.z + slice.roof_m));
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        for (int k = 0; k <= 8 && fabsf(end.y - it->along_m) < it->half_length_m + 20; k++) {
            Vec3 at = vec3_lerp(start, end, (float)k / 8);
            float x = fabsf(at.x - obstacle_across_m(it, time_s));
            float y = fabsf(at.y - it->along_m);
            float width_m =
                it->half_width_m * real_min((it->half_length_m - y) / (it->taper_m + 1e-3f), 1);
            bool is_within = it->kind == OBSTACLE_PILLAR
                                 ? x * x + y * y < it->half_width_m * it->half_width_m
                                 : x < width_m;
            assert_false(is_within && at.z > it->bottom_m && at.z < it->top_m);
        }
    }
}

// A Neutrino is thrown every way at up to 1,300 km/h with all four boosters lit, half the time
// straight at an obstacle.
TEST(nothing_passes_through_a_wall_with_every_booster_burning) {
    int crashes = 0;
    int scrapes = 0;
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        Mission *mission = open_course(COURSES[i], RULES_RACE);
        const Course *course = &mission->defs.course;
        Random random = random_stream(2, (uint32_t)i);
        for (int attempt = 0; attempt < 60; attempt++) {
            Vtv *vtv = fly_alone(mission, vehicle_named(mission, "neut"), VTV_MODE_MASTER, 0);
            Vec3 spot = {0, random_real(&random, 20, course->length_m - 20), 0};
            float turn_deg = random_real(&random, -180, 180);
            if (attempt % 2 && course->obstacle_count > 0) {
                const Obstacle *it =
                    &course->obstacles[random_below(&random, course->obstacle_count)];
                spot = (Vec3){it->across_m + random_real(&random, -4, 4),
                              it->along_m - it->half_length_m - 25, 0};
                turn_deg /= 30;
            }
            Slice slice = course_slice(course, spot.y);
            spot.z = slice.center.z + CRUISE_HEIGHT_M;
            if (course_contact(course, (Probe){.spot = spot, .radius_m = 3, .half_height_m = 1}, 0)
                    .depth_m > 0)
                continue;
            float heading_deg = wrap_deg(vec3_heading(slice.forward) + turn_deg);
            vtv->attitude = (VtvPose){.position = course_point(course, spot),
                                      .velocity = vec3_scale(vec3_from_heading(heading_deg),
                                                             random_real(&random, 10, 360)),
                                      .heading_deg = heading_deg,
                                      .along_m = spot.y};
            input_set_axis(&mission->input.pilots[0], AXIS_THROTTLE, 1);
            for (int booster = 0; booster < 4; booster++)
                input_tap(&mission->input.pilots[0], BUTTON_LOWER_LEFT + 2 * booster);
            for (int tick = 0; tick < 150 && mission->world.sim.pilots[0].is_alive; tick++) {
                Vec3 from = vtv->attitude.position;
                mission_step(mission);
                assert_clear(course, from, vtv->attitude.position, (float)tick * TICK_S);
                scrapes += vtv->is_scraping;
            }
            assert_true(value_of(mission, "a.booster4.shots") == 1);
            crashes += mission->world.sim.pilots[0].deaths;
        }
        mission_close(mission);
    }
    assert_true(crashes > 200 && scrapes > 200);
}

// Flies straight on from 150 m before the first obstacle that stands between these heights.
static Vtv *approach(Mission *mission, const char *vehicle, VtvMode mode, float low_m, float high_m,
                     float speed_m_s) {
    const Course *course = &mission->defs.course;
    const Obstacle *it = course->obstacles;
    while (it->kind != OBSTACLE_FACE || obstacle_rise_m(course, it, 1) < low_m ||
           obstacle_rise_m(course, it, 1) > high_m)
        assert_true(++it < course->obstacles + course->obstacle_count);
    Vtv *vtv = fly_alone(mission, vehicle_named(mission, vehicle), mode, 0);
    Slice slice = course_slice(course, it->along_m - 150);
    vtv->attitude = (VtvPose){.position = vec3_raise(slice.center, CRUISE_HEIGHT_M),
                              .velocity = vec3_scale(slice.forward, speed_m_s),
                              .heading_deg = vec3_heading(slice.forward),
                              .along_m = it->along_m - 150};
    input_set_axis(&mission->input.pilots[0], AXIS_THROTTLE, speed_m_s / 125);
    for (int tick = 0;
         tick < 1200 && value_of(mission, "a.alive") && vtv->attitude.along_m < it->along_m + 20;
         tick++)
        mission_step(mission);
    return vtv;
}

TEST(steps_need_height_and_pits_need_speed) {
    Mission *mission = open_course("terraces", RULES_RACE);
    assert_near(approach(mission, "quark", VTV_MODE_BASIC, 7, 9, 100)->health, 1, 0);
    assert_near(approach(mission, "quark", VTV_MODE_STANDARD, 7, 9, 100)->health, 0, 0);
    assert_near(approach(mission, "barge", VTV_MODE_BASIC, 7, 9, 100)->health, 0, 0);
    assert_near(approach(mission, "barge", VTV_MODE_BASIC, 3, 5, 100)->health, 1, 0);
    assert_near(approach(mission, "armadillo", VTV_MODE_BASIC, 3, 5, 100)->health, 0, 0);
    assert_near(approach(mission, "quark", VTV_MODE_BASIC, 40, 50, 100)->health, 1, 0);
    assert_near(approach(mission, "quark", VTV_MODE_BASIC, 40, 50, 15)->health, 0, 0);
    mission_close(mission);
}

TEST(bots_boost_on_straights_and_are_faster_with_skill) {
    Mission *mission = open_course("trainer", RULES_RACE);
    float slower_s = 1000;
    for (int skill = 1; skill <= BOT_SKILLS; skill++) {
        const Vtv *vtv =
            fly_alone(mission, vehicle_named(mission, "lepton"), VTV_MODE_BASIC, skill);
        for (int tick = 0; vtv->runs == 0 && tick < 70 * TICKS_PER_SECOND; tick++)
            mission_step(mission);
        assert_true(vtv->runs > 0 && vtv->best_run_s < slower_s - 1);
        assert_true(value_of(mission, "a.booster2.shots") == 1);
        slower_s = vtv->best_run_s;
    }
    mission_close(mission);
}

// A stand-in for a person: it holds W, and taps A or D toward the canal a fifth of a second late.
TEST(the_first_course_can_be_flown_flat_out_with_two_keys_and_slow_hands) {
    enum { DELAY = 12, KEY_A = 4, KEY_D = 7, KEY_W = 26 };
    Mission *mission = open_course(VTV_GAME.usual_map, RULES_RACE);
    const Vtv *vtv =
        fly_alone(mission, vehicle_named(mission, VTV_GAME.usual_vehicle), VTV_MODE_BASIC, 0);
    Binder *binder = ARENA_NEW(&mission->arena, Binder, 1);
    Bindings all;
    assert_ok(bindings_profile("wasd", &mission->arena, &all, &error));
    binder_init(binder, bindings_for_game(&all, GAME_VTV, &mission->arena));
    binder_control(binder, DEVICE_KEYBOARD, KEY_W, 1);
    float seen_deg[DELAY] = {0};
    for (int tick = 0; tick < 110 * TICKS_PER_SECOND; tick++) {
        binder_control(binder, DEVICE_KEYBOARD, KEY_A, (float)(seen_deg[tick % DELAY] > 4));
        binder_control(binder, DEVICE_KEYBOARD, KEY_D, (float)(seen_deg[tick % DELAY] < -4));
        Vec3 aim = course_point(&mission->defs.course,
                                (Vec3){0, vtv->attitude.along_m + 130 * (float)vtv->way, 0});
        seen_deg[tick % DELAY] = wrap_deg(vec3_heading(vec3_sub(aim, vtv->attitude.position)) -
                                          vtv->attitude.heading_deg);
        BinderVehicle vehicle = VTV_GAME.describe(&mission->world, &mission->defs, 0);
        binder_tick(binder, &vehicle, &mission->input.pilots[0]);
        mission_step(mission);
    }
    assert_int_equal(vtv->runs, 2);
    assert_near(value_of(mission, "a.damage_taken"), 0, 30);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(courses_are_four_to_six_km_and_have_every_feature),
        cmocka_unit_test(nothing_passes_through_a_wall_with_every_booster_burning),
        cmocka_unit_test(steps_need_height_and_pits_need_speed),
        cmocka_unit_test(bots_boost_on_straights_and_are_faster_with_skill),
        cmocka_unit_test(the_first_course_can_be_flown_flat_out_with_two_keys_and_slow_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
