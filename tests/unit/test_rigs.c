// What moves a home cockpit: the motion that rigs are sent, the tracked head, and a pad's rumble.
#include "support.h"

#include "app/cockpit/head_tracker.h"
#include "app/cockpit/motion.h"
#include "app/devices/rumble.h"
#include "gauges/hud.h"

static View view;

// Easing adds a little to what the limits let through.
static void assert_gentle(const Motion *before, const Motion *now) {
    assert_true(vec3_length(now->acceleration) <= MOTION_MOST_M_S2 + 0.01f);
    assert_true(vec3_length(vec3_sub(now->acceleration, before->acceleration)) <=
                1.3f * MOTION_MOST_M_S3 * TICK_S);
    assert_true(fabsf(now->pitch_deg) <= MOTION_MOST_TILT_DEG + 0.5f &&
                fabsf(now->roll_deg) <= MOTION_MOST_TILT_DEG + 0.5f);
    assert_true(fabsf(now->pitch_deg - before->pitch_deg) <=
                MOTION_MOST_TILT_DEG_S * TICK_S + 0.01f);
    assert_true(fabsf(now->roll_deg - before->roll_deg) <= MOTION_MOST_TILT_DEG_S * TICK_S + 0.01f);
    assert_true(fabsf(wrap_deg(now->heading_deg - before->heading_deg)) <=
                MOTION_MOST_TURN_DEG_S * TICK_S + 0.01f);
    assert_true(fabsf(now->spin_deg_s.z - before->spin_deg_s.z) <=
                1.4f * MOTION_MOST_DEG_S2 * TICK_S);
    assert_true(vec3_length(vec3_sub(now->velocity, before->velocity)) < 10);
    assert_near(vec3_length(vec3_sub(now->position, before->position)),
                vec3_length(now->velocity) * TICK_S, 0.01);
}

static void assert_comes_to_rest(MotionFilter *filter) {
    for (int step = 0; step < 80; step++) {
        Motion before = filter->last;
        Motion now = motion_step(filter, NULL);
        assert_gentle(&before, &now);
    }
    const Motion *last = &filter->last;
    assert_true(motion_is_at_rest(filter));
    assert_true(vec3_length(last->acceleration) + vec3_length(last->velocity) +
                    vec3_length(last->spin_deg_s) ==
                0);
}

// It is paused now and then. Gives how many lives the rig has felt.
static int ride_with_a_bot(Mission *mission, int seconds) {
    MotionFilter filter = {0};
    CabWatch watch = {0};
    int lives = 0;
    mission_add_bots(mission, 16, BOT_SKILLS);
    for (int tick = 1; tick <= seconds * TICKS_PER_SECOND; tick++) {
        MotionFilter before = filter;
        mission_step(mission);
        mission_view(mission, 5 * (tick / 1500), &view); // A watcher may change seats too.
        CabSample sample = cab_sample(&watch, &view);
        Motion now = motion_step(&filter, &sample);
        if (before.has_begun)
            assert_gentle(&before.last, &now);
        lives += filter.life != before.life;
        if (tick % 1111 == 0)
            assert_comes_to_rest(&filter);
    }
    mission_close(mission);
    return lives;
}

TEST(no_fight_or_race_throws_a_rig) {
    assert_true(ride_with_a_bot(open_mission("range"), 90) >= 4);
    assert_true(ride_with_a_bot(open_course("gauntlet", RULES_RACE), 90) >= 4);
}

TEST(a_hosts_correction_is_no_kick) {
    Mission *mission = open_mission("range");
    Mech *mech = join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    MotionFilter filter = {0};
    CabWatch watch = {0};
    for (int tick = 0; tick < 30; tick++) {
        mech->stance.position.x += tick == 10 ? 1 : 0;
        mission_step(mission);
        mission_view(mission, 0, &view);
        CabSample sample = cab_sample(&watch, &view);
        assert_true(vec3_length(motion_step(&filter, &sample).acceleration) == 0);
    }
    assert_true(filter.last.presence == 1);
    mission_close(mission);
}

TEST(no_samples_at_all_can_throw_one) {
    Random random = random_stream(2, 0);
    MotionFilter filter = {0};
    CabSample sample = {.is_live = true};
    motion_step(&filter, &sample);
    for (int step = 0; step < 50000; step++) {
        float *values[] = {&sample.velocity.x, &sample.velocity.z, &sample.heading_deg,
                           &sample.pitch_deg, &sample.roll_deg};
        int change = random_below(&random, 200);
        if (change < 4 * COUNT_OF(values))
            *values[change % COUNT_OF(values)] = random_real(&random, -180, 180);
        sample.life += change == 100;
        sample.is_live ^= change == 101;
        filter.last.position = (Vec3){0};
        Motion before = filter.last;
        Motion now = motion_step(&filter, &sample);
        assert_gentle(&before, &now);
    }
    assert_comes_to_rest(&filter);
}

static void hear_head(HeadTracker *tracker, const double values[6], double now_s) {
    head_tracker_take(tracker, (Bytes){(const uint8_t *)values, 6 * sizeof *values}, now_s);
    head_tracker_update(tracker, now_s);
}

TEST(a_head_is_followed_centred_and_let_go_and_nonsense_is_ignored) {
    static const double NONSENSE[] = {NAN, INFINITY, -1e300, 361};
    HeadTracker tracker = {0};
    hear_head(&tracker, (double[]){3, 4, 5, 30, 10, -5}, 10);
    assert_near(tracker.pose.yaw_deg, -30, 0.01);
    assert_near(tracker.pose.pitch_deg, 10, 0.01);
    assert_near(tracker.pose.offset_m.z, 0.04, 1e-4);
    for (int i = 0; i < 6 * COUNT_OF(NONSENSE); i++) {
        double values[6] = {0};
        values[i % 6] = NONSENSE[i / 6];
        hear_head(&tracker, values, 10.5);
    }
    head_tracker_take(&tracker, (Bytes){(uint8_t[49]){0}, 49}, 10.5);
    head_tracker_update(&tracker, 10.9);
    assert_near(tracker.pose.yaw_deg, -30, 0.01);

    head_tracker_center(&tracker);
    hear_head(&tracker, (double[]){3, 104, 5, 20, 10, -5}, 11.5);
    assert_near(tracker.pose.yaw_deg, 10, 0.01);
    assert_near(tracker.pose.offset_m.z, 0.15, 1e-4); // It stays under the canopy.
    head_tracker_update(&tracker, 12.49);
    head_tracker_update(&tracker, 12.55);
    assert_true(tracker.pose.yaw_deg > 5 && tracker.pose.yaw_deg < 10);
    head_tracker_update(&tracker, 20);
    assert_near(tracker.pose.yaw_deg, 0, 0.01);
}

TEST(the_hud_stays_with_the_guns_when_the_head_turns) {
    const Rect area = {0, 0, 800, 600};
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 40);
    mission_view(mission, 0, &view);
    ViewChoice choice = {.head = {.yaw_deg = 15, .pitch_deg = 5}};
    Viewpoint seen = viewpoint_find(&view, choice, 4.0f / 3);
    assert_near(vec3_heading(seen.camera.forward), 55, 0.01);
    assert_near(vec3_heading(seen.head.forward), 15, 0.01);

    Overlay overlay = {.scale = 1};
    Hud glass = hud_on_glass(
        &(Hud){.overlay = &overlay, .camera = &seen.camera, .area = area, .ahead = seen.ahead});
    Ray guns = mech_pose_boresight(&view.poses.mechs[0], view_own_vehicle(&view)->eye);
    Vec3 aim = camera_project(&seen.camera, area, vec3_along(guns.from, guns.direction, 500));
    Point middle = hud_point(&glass, 0.5f, 0.5f, 0, 0);
    assert_true(aim.x > 550 && aim.y > 330);
    assert_near(middle.x, aim.x, 1);
    assert_near(middle.y, aim.y, 1);
    choice.is_chasing = true;
    assert_near(vec3_heading(viewpoint_find(&view, choice, 1).camera.forward), 40, 0.01);
    mission_close(mission);
}

static Rumble strongest_rumble(Mission *mission, int pilot, int ticks) {
    Rumble most = {0};
    while (ticks-- > 0) {
        mission_step(mission);
        mission_view(mission, pilot, &view);
        Rumble now = rumble_of(&view);
        most = (Rumble){real_max(most.heavy, now.heavy), real_max(most.light, now.light)};
    }
    return most;
}

TEST(a_pad_rumbles_with_steps_shots_and_hits_and_with_no_one_elses) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    join_at(mission, vehicle_named(mission, "thor"), 0, 80, 0);
    input_set_axis(&mission->input.pilots[0], AXIS_THROTTLE, 0.3f);
    assert_true(strongest_rumble(mission, 1, 120).heavy == 0);
    Rumble step = strongest_rumble(mission, 0, 120);
    assert_true(step.heavy > 0 && step.light == 0);
    tap(mission, BUTTON_TRIGGER);
    assert_true(strongest_rumble(mission, 0, 2).light > 0);
    assert_true(strongest_rumble(mission, 1, 40).heavy > step.heavy);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_fight_or_race_throws_a_rig),
        cmocka_unit_test(a_hosts_correction_is_no_kick),
        cmocka_unit_test(no_samples_at_all_can_throw_one),
        cmocka_unit_test(a_head_is_followed_centred_and_let_go_and_nonsense_is_ignored),
        cmocka_unit_test(the_hud_stays_with_the_guns_when_the_head_turns),
        cmocka_unit_test(a_pad_rumbles_with_steps_shots_and_hits_and_with_no_one_elses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
