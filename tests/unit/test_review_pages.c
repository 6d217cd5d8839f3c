// The Replays page, and the controls of a replay by keyboard, mouse and pad.
#include "pages.h"

#include "ui/cards/review_bar.h"

static const Playback *begin_review(void) {
    choose("Replays");
    key(KEY_ENTER);
    assert_page(PAGE_REVIEW);
    return &rig.viewer->playback;
}

// The middle of the control's button.
static Point button_of(const ReviewControl *control) {
    float left = 0;
    float right = 0;
    for (int x = 0; x < 1280; x++) {
        Point point = {(float)x, 700};
        right = review_bar_control_at(&rig.layout, point) == control ? point.x : right;
        left = left > 0 ? left : right;
    }
    assert_true(left > 0);
    return (Point){(left + right) / 2, 700};
}

static void use(Device device, const char *label) {
    FOR_EACH(const ReviewControl, control, REVIEW_CONTROLS, REVIEW_CONTROL_COUNT) {
        if (!control->label || !str_same(control->label, label))
            continue;
        if (device == DEVICE_MOUSE)
            click(button_of(control));
        else
            tap_control(device, device == DEVICE_PAD ? control->pad : control->key);
        return;
    }
    fail_msg("there is no control '%s'", label);
}

static void work_everything(Device device) {
    const Playback *playback = begin_review();
    int start = playback->tick;
    use(device, "Pause");
    assert_true(playback->is_paused);
    use(device, "Pause");
    use(device, "+5 s");
    assert_false(playback->is_paused);
    use(device, "+1 frame");
    use(device, "+1 frame");
    use(device, "-1 frame");
    assert_true(playback->is_paused);
    assert_int_equal(playback->tick, start + 5 * TICKS_PER_SECOND + 1);
    use(device, "-5 s");
    use(device, "-5 s");
    assert_int_equal(playback->tick, start);

    const Moment *kill = replay_facts(rig.viewer->replay)->moments;
    while (kill->kind != MOMENT_KILL)
        kill++;
    use(device, "Next mark");
    assert_int_equal(playback->tick, kill->tick - 4 * TICKS_PER_SECOND);
    use(device, "Last mark");
    assert_int_equal(playback->tick, start);

    for (int i = 0; i < 4; i++)
        use(device, "Faster");
    assert_true(playback->speed == 8);
    for (int i = 0; i < 6; i++)
        use(device, "Slower");
    assert_true(playback->speed == 0.25f);
    use(device, "< Pilot");
    assert_int_equal(rig.viewer->seat, rig.viewer->view.shared.pilot_count - 1);
    use(device, "Pilot >");
    for (int camera = 1; camera <= CAMERAS; camera++) {
        use(device, "Camera");
        assert_int_equal(rig.viewer->camera, camera % CAMERAS);
    }
    use(device, "Highlights");
    assert_true(rig.viewer->highlight == 0 && rig.viewer->camera == CAMERA_TV &&
                !playback->is_paused);
    use(device, "Back");
    assert_page(PAGE_REPLAYS);
}

TEST(keys_work_every_control) {
    work_everything(DEVICE_KEYBOARD);
}

TEST(a_pad_works_every_control) {
    work_everything(DEVICE_PAD);
}

TEST(the_mouse_works_every_control) {
    work_everything(DEVICE_MOUSE);
}

TEST(the_time_line_follows_the_mouse_only_while_it_is_held) {
    const Playback *playback = begin_review();
    const ReplayFacts *facts = replay_facts(rig.viewer->replay);
    UiInput motion = {.change = NO_CHANGE, .has_pointer = true, .pointer = {1279, 300}};
    rig.devices.controls[DEVICE_MOUSE][MOUSE_LEFT] = 1;
    click((Point){580, 657});
    assert_near(playback->tick, (facts->first_tick + facts->last_tick) / 2.0, 2);
    feed(motion);
    assert_int_equal(playback->tick, facts->last_tick);
    rig.devices.controls[DEVICE_MOUSE][MOUSE_LEFT] = 0;
    motion.pointer.x = 0;
    feed(motion);
    assert_int_equal(playback->tick, facts->last_tick);
}

TEST(the_free_camera_flies_by_keys_or_sticks_and_stays_above_the_ground) {
    begin_review();
    key(KEY_C);
    key(KEY_C);
    const Viewer *viewer = rig.viewer;
    float *controls[] = {&rig.devices.controls[DEVICE_KEYBOARD][KEY_W],
                         &rig.devices.controls[DEVICE_PAD][PAD_LEFT_STICK_Y]};
    for (int i = 0; i < COUNT_OF(controls); i++) {
        Vec3 before = viewer->free_eye;
        *controls[i] = 1;
        rig.model.now_s += 0.2;
        next_frame();
        *controls[i] = 0;
        assert_true(vec3_dot(vec3_sub(viewer->free_eye, before),
                             vec3_from_heading(viewer->free_heading_deg)) > 5);
    }
    rig.devices.controls[DEVICE_KEYBOARD][KEY_F] = 1;
    for (int frame = 0; frame < 20; frame++) {
        next_frame();
        rig.model.now_s += 0.2;
    }
    assert_true(viewer->free_eye.z >
                terrain_height(&viewer->view.catalog->map->terrain, viewer->free_eye));
}

TEST(a_pods_stick_works_a_replay) {
    const Playback *playback = begin_review();
    static const int BUTTONS[] = {BUTTON_TRIGGER, BUTTON_HAT_RIGHT, BUTTON_PINKY};
    for (int i = 0; i < 2 * COUNT_OF(BUTTONS); i++) {
        ui_feed_board(&rig.ui, (InputEvent){(uint8_t)BUTTONS[i / 2], i % 2 == 0}, rig.model.now_s);
        next_frame();
    }
    assert_true(playback->is_paused && playback->tick >= 5 * TICKS_PER_SECOND);
    assert_page(PAGE_REPLAYS);
}

TEST(the_debrief_offers_the_replay_only_if_there_is_one) {
    go(PAGE_DEBRIEF, SHOW_FLIGHT);
    assert_null(strstr(labels(), "Replay"));
    str_copy(rig.debrief.replay, OS_MAX_PATH, rig.shelved.file.path);
    choose("Highlights");
    assert_true(rig.asked[0].kind == UI_OPEN_REPLAY && rig.asked[0].replay.is_for_highlights);
    key(KEY_ESCAPE);
    assert_page(PAGE_DEBRIEF);
}

TEST(all_replays_are_kept_until_a_limit_is_stepped_to) {
    choose("Replays");
    assert_string_equal(step("Keep", 1), "All");
    key(KEY_ENTER);
    assert_int_equal(rig.settings.replay_limit_mb, 0);
    assert_string_equal(step("Keep", -1), "20000 MB");
    assert_string_equal(step("Keep", 1), "All");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_RIG(keys_work_every_control),
        WITH_A_RIG(a_pad_works_every_control),
        WITH_A_RIG(the_mouse_works_every_control),
        WITH_A_RIG(the_time_line_follows_the_mouse_only_while_it_is_held),
        WITH_A_RIG(the_free_camera_flies_by_keys_or_sticks_and_stays_above_the_ground),
        WITH_A_RIG(a_pods_stick_works_a_replay),
        WITH_A_RIG(the_debrief_offers_the_replay_only_if_there_is_one),
        WITH_A_RIG(all_replays_are_kept_until_a_limit_is_stepped_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
