// What the pilot sees, read back from real frames: the HUD, the radar and the night aids.
#include "support.h"

#include "app/devices/display.h"
#include "desktop/desktop.h"
#include "gauges/hud.h"
#include "gfx/color.h"

enum { WIDTH = 800, HEIGHT = 600 };

typedef struct {
    Mission *mission;
    Mech *own, *other;
    Display display;
    Desktop desktop;
    Image picture;
    bool is_full_view;
    ViewChoice choice;
} Fixture;

// A MadCat at the origin looks north at a Blackhawk.
static void fixture_open(Fixture *fixture, Daylight light, float distance_m) {
    fixture->is_full_view = false;
    fixture->choice = (ViewChoice){.hides_canopy = true};
    assert_ok((fixture->mission = mission_open(game_content(), "range",
                                               &(WorldSetup){.light = (int)light}, &error)));
    fixture->own = join_at(fixture->mission, vehicle_named(fixture->mission, "madcat"), 0, 0, 0);
    fixture->mission->world.sim.pilots[0].experience = VETERAN;
    fixture->other =
        join_at(fixture->mission, vehicle_named(fixture->mission, "bhk1"), 0, distance_m, 180);
    assert_ok(display_open(&fixture->display,
                           (DisplayDesc){.width = WIDTH, .height = HEIGHT, .is_offscreen = true},
                           &error));
    assert_ok(desktop_open(&fixture->desktop, mission_catalog(fixture->mission), &error));
    fixture->picture = image_make(&fixture->mission->arena, WIDTH, HEIGHT);
}

static void fixture_close(Fixture *fixture) {
    desktop_close(&fixture->desktop);
    display_close(&fixture->display);
    mission_close(fixture->mission);
}

// Steps one tick first.
static void shoot(Fixture *fixture) {
    View view;
    Layout layout = layout_full_view(WIDTH, HEIGHT, fixture->is_full_view);
    layout.scale = 1;
    mission_step(fixture->mission);
    mission_view(fixture->mission, 0, &view);
    assert_true(display_begin_frame(&fixture->display));
    desktop_draw(&fixture->desktop, fixture->display.gfx,
                 &(DesktopFrame){.view = &view,
                                 .layout = &layout,
                                 .bindings = &(Bindings){0},
                                 .choice = fixture->choice,
                                 .screens = ALL_SCREENS,
                                 .hovered = NONE,
                                 .is_one_off = true});
    gfx_read_pixels(fixture->display.gfx, layout.window, fixture->picture.pixels);
    gfx_end_frame(fixture->display.gfx);
}

static int count_color(Image image, Rect area, uint32_t color) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += vec3_distance(color_rgb(image.pixels[y * image.width + x]), color_rgb(color)) <
                     0.1f;
    return count;
}

static Vec3 mean_color(Image image, Rect area) {
    Vec3 sum = {0};
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            sum = vec3_add(sum, color_rgb(image.pixels[y * image.width + x]));
    return vec3_scale(sum, 1 / (float)(area.width * area.height));
}

static const uint32_t ENEMY = 0xFFFFEC40;

TEST(the_hot_box_needs_a_lock_and_a_picked_target_gets_an_arrow) {
    Fixture f;
    fixture_open(&f, LIGHT_DAY, 50);
    const Rect box_corners = {320, 340, 160, 50};
    const Rect ring = {290, 200, 220, 200};
    shoot(&f);
    assert_true(count_color(f.picture, box_corners, ENEMY) > 60);
    f.own->stance.heading_deg = 90;
    shoot(&f);
    assert_int_equal(f.own->target, 1);
    assert_int_equal(count_color(f.picture, ring, ENEMY) + count_color(f.picture, ring, HUD_AMBER),
                     0);
    tap(f.mission, 0x37);
    shoot(&f);
    assert_true(count_color(f.picture, (Rect){400, 200, 110, 200}, HUD_AMBER) > 20);
    assert_int_equal(count_color(f.picture, (Rect){290, 200, 110, 200}, HUD_AMBER), 0);
    fixture_close(&f);
}

TEST(the_compass_stem_swings_right_as_the_mech_turns_left) {
    Fixture f;
    fixture_open(&f, LIGHT_NIGHT, 50);
    f.own->stance.heading_deg = 90;
    shoot(&f);
    assert_true(count_color(f.picture, (Rect){404, 28, 12, 8}, HUD_WHITE) > 10);
    assert_int_equal(count_color(f.picture, (Rect){384, 28, 12, 8}, HUD_WHITE), 0);
    fixture_close(&f);
}

TEST(the_tapes_follow_speed_elevation_and_twist) {
    Fixture f;
    fixture_open(&f, LIGHT_NIGHT, 2000);
    const Rect marks[] = {{212, 214, 12, 12}, {576, 254, 12, 12}, {348, 70, 14, 10}};
    const uint32_t colors[] = {HUD_WHITE, HUD_WHITE, HUD_AMBER};
    for (int has_moved = 0; has_moved < 2; has_moved++) {
        shoot(&f);
        for (int i = 0; i < COUNT_OF(marks); i++)
            assert_int_equal(count_color(f.picture, marks[i], colors[i]) > 15, has_moved);
        input_set_axis(&f.mission->input.pilots[0], AXIS_THROTTLE, 1);
        run_ticks(f.mission, 5 * TICKS_PER_SECOND);
        f.own->stance.elevation_deg = 10;
        f.own->stance.twist_deg = 60;
    }
    fixture_close(&f);
}

TEST(the_reticle_has_a_plain_form_and_a_pip_for_each_weapon) {
    Fixture f;
    fixture_open(&f, LIGHT_NIGHT, 2000);
    const Rect arc = {426, 285, 8, 30};
    shoot(&f);
    assert_true(count_color(f.picture, arc, HUD_GREEN) > 10);
    assert_int_equal(count_color(f.picture, (Rect){350, 347, 100, 1}, HUD_GREEN), 6 * 7);
    tap(f.mission, SOURCE_ACTION + ACTION_RETICLE);
    tap(f.mission, BUTTON_THUMB_HIGH);
    run_ticks(f.mission, 150);
    shoot(&f);
    assert_int_equal(count_color(f.picture, arc, HUD_GREEN), 0);
    assert_int_equal(count_color(f.picture, (Rect){350, 347, 100, 1}, HUD_GREEN), 4 * 7);
    f.own->subsystems[f.mission->defs.mech.mechs[f.mission->world.sim.pilots[0].vehicle].hud]
        .level = 1;
    shoot(&f);
    assert_int_equal(count_color(f.picture, (Rect){150, 100, 500, 400}, HUD_GREEN), 0);
    fixture_close(&f);
}

TEST(hits_given_and_taken_show_and_a_victim_is_named_for_6_s) {
    Fixture f;
    fixture_open(&f, LIGHT_NIGHT, 100);
    f.own->stance.heading_deg = 90;
    input_tap(&f.mission->input.pilots[1], BUTTON_THUMB_LOW);
    shoot(&f);
    assert_true(mean_color(f.picture, (Rect){528, 290, 4, 20}).x > 0.6f); // From the right.
    assert_true(mean_color(f.picture, (Rect){268, 290, 4, 20}).x < 0.3f);

    const Rect confirmation = {300, 338, 55, 20};
    const Rect banner = {250, 440, 300, 32};
    f.own->stance.heading_deg = 0;
    f.other->zones[0].level = 0.99f;
    run_ticks(f.mission, 200);
    shoot(&f);
    assert_int_equal(count_color(f.picture, confirmation, HUD_WHITE), 0);
    tap(f.mission, BUTTON_TRIGGER);
    shoot(&f);
    assert_true(count_color(f.picture, confirmation, HUD_WHITE) > 20);
    run_ticks(f.mission, 350);
    shoot(&f);
    assert_true(count_color(f.picture, banner, HUD_AMBER) > 200);
    run_ticks(f.mission, 10);
    shoot(&f);
    assert_int_equal(count_color(f.picture, banner, HUD_AMBER), 0);
    fixture_close(&f);
}

TEST(the_searchlight_and_the_thermal_sight_show_a_mech_at_night) {
    Fixture f;
    fixture_open(&f, LIGHT_NIGHT, 40);
    f.other->stance.position.x = 5;
    const Rect chest = {480, 295, 20, 20};
    const Rect ground = {330, 400, 30, 20};
    shoot(&f);
    float dark[] = {mean_color(f.picture, chest).x, mean_color(f.picture, ground).x};
    tap(f.mission, 0x14);
    shoot(&f);
    assert_true(mean_color(f.picture, chest).x > 2 * dark[0]);
    assert_true(mean_color(f.picture, ground).x > 2 * dark[1]);
    tap(f.mission, 0x14);
    tap(f.mission, 0x12);
    shoot(&f);
    Vec3 cold = mean_color(f.picture, chest);
    assert_true(cold.x > 0.75f && mean_color(f.picture, ground).x < 0.3f);
    f.other->subsystems[f.mission->defs.mech.mechs[f.mission->world.sim.pilots[1].vehicle].bank]
        .temperature_k = 650;
    shoot(&f);
    assert_true(mean_color(f.picture, chest).y > cold.y + 0.3f);
    fixture_close(&f);
}

TEST(a_destroyed_zone_shows_a_wrecked_mesh) {
    Fixture f;
    fixture_open(&f, LIGHT_DAY, 25);
    tap(f.mission, 0x12); // Against the thermal sight's cold ground only the outline counts.
    const Rect arm_edge = {500, 320, 14, 16};
    shoot(&f);
    assert_true(mean_color(f.picture, arm_edge).x > 0.6f);
    harm(f.mission, 1, "left_arm", 110);
    run_ticks(f.mission, 200);
    shoot(&f);
    assert_true(mean_color(f.picture, arm_edge).x < 0.4f);
    fixture_close(&f);
}

// How many pixels of an area have changed much since `before`.
static int count_changed(const Fixture *fixture, const uint32_t *before, Rect area) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += vec3_distance(color_rgb(fixture->picture.pixels[y * WIDTH + x]),
                                   color_rgb(before[y * WIDTH + x])) > 0.1f;
    return count;
}

static uint32_t *keep_picture(const Fixture *fixture) {
    return memcpy(image_make(&fixture->mission->arena, WIDTH, HEIGHT).pixels,
                  fixture->picture.pixels, sizeof(uint32_t) * WIDTH * HEIGHT);
}

// Once the other mech has gone, and every event with it, the ground here must still differ.
static void assert_it_stays_until_forgotten(Fixture *fixture, const uint32_t *bare, Rect ground) {
    shoot(fixture);
    fixture->other->stance.position.y = -300;
    run_ticks(fixture->mission, (VIEW_EVENT_S + 1) * TICKS_PER_SECOND);
    shoot(fixture);
    assert_true(count_changed(fixture, bare, ground) > 150);
    scene_forget(fixture->desktop.scene);
    shoot(fixture);
    assert_int_equal(count_changed(fixture, bare, ground), 0);
}

TEST(footprints_scorches_and_fallen_arms_stay) {
    const Rect ground = {200, 400, 560, 130};
    for (int cause = 0; cause < 3; cause++) {
        Fixture f;
        fixture_open(&f, LIGHT_DAY, -300);
        shoot(&f);
        const uint32_t *bare = keep_picture(&f);
        f.other->stance.position.y = cause == 2 ? 26 : 60;
        if (cause == 0) {
            f.other->stance = (MechPose){.position = {0, 12, 0}};
            input_set_axis(&f.mission->input.pilots[1], AXIS_THROTTLE, 0.5f);
        } else if (cause == 1) {
            f.other->stance.elevation_deg = -10;
            input_tap(&f.mission->input.pilots[1], BUTTON_TRIGGER);
        } else {
            harm(f.mission, 1, "left_arm", 110);
        }
        run_ticks(f.mission, 4 * TICKS_PER_SECOND);
        input_set_axis(&f.mission->input.pilots[1], AXIS_THROTTLE, 0);
        assert_it_stays_until_forgotten(&f, bare, ground);
        fixture_close(&f);
    }
}

// The sky is all that is bright and blue.
static int count_sky(const Fixture *fixture, Rect area) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Vec3 rgb = color_rgb(fixture->picture.pixels[y * WIDTH + x]);
            count += rgb.z > 0.65f && rgb.z > rgb.x + 0.08f && rgb.z > rgb.y && rgb.x > 0.25f;
        }
    }
    return count;
}

TEST(the_cockpit_leaves_its_main_pane_clear_and_is_shut_behind) {
    Fixture f;
    fixture_open(&f, LIGHT_DAY, -300);
    const Rect middle = {170, 110, 460, 380};
    shoot(&f);
    const uint32_t *open = keep_picture(&f);
    f.choice.hides_canopy = false;
    shoot(&f);
    assert_int_equal(count_changed(&f, open, middle), 0);
    assert_true(count_changed(&f, open, (Rect){0, 0, WIDTH, HEIGHT}) > 15000);
    for (int is_shown = 0; is_shown < 2; is_shown++) {
        f.choice =
            (ViewChoice){.hides_canopy = !is_shown,
                         .head = {.offset_m = {0.1f, 0, 0.05f}, .yaw_deg = 170, .pitch_deg = 30}};
        shoot(&f);
        assert_in_range(count_sky(&f, middle), is_shown ? 0 : 100000, is_shown ? 0 : INT32_MAX);
    }
    fixture_close(&f);
}

// In the radar's own portrait picture.
static int count_ink(Fixture *fixture, Rect area, int ink) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += (fixture->desktop.instruments->planes.pixels[SCREEN_HEIGHT - 1 - x][y] &
                      0x3F) == ink;
    return count;
}

TEST(the_radar_has_travel_up_a_wedge_that_twists_and_a_boxed_target) {
    Fixture f;
    fixture_open(&f, LIGHT_DAY, 200);
    const Rect left = {20, 300, 150, 160};
    const Rect picture = {20, 0, 440, 600};
    f.own->stance.heading_deg = -90; // Going east, north is to the left.
    shoot(&f);
    assert_true(count_ink(&f, left, INK_RED) > 100 && count_ink(&f, left, INK_WHITE) > 50);
    int wedge = INK_GROUND + 2 + INK_IN_WEDGE;
    assert_int_equal(count_ink(&f, (Rect){240 - 45, 284, 90, 1}, wedge),
                     90); // 100 ahead, it is 115 wide.
    assert_int_equal(count_ink(&f, (Rect){240 + 66, 284, 30, 1}, wedge), 0);
    f.own->stance.twist_deg = 90;
    shoot(&f);
    assert_int_equal(count_ink(&f, (Rect){240 - 45, 284, 90, 1}, wedge), 0);
    assert_true(count_ink(&f, left, wedge) > 10000);

    int clear = count_ink(&f, picture, INK_BLACK);
    f.own->subsystems[f.mission->defs.mech.mechs[f.mission->world.sim.pilots[0].vehicle].sensors]
        .level = 0.6f;
    shoot(&f);
    assert_true(count_ink(&f, picture, INK_BLACK) > clear + 5000);
    assert_int_equal(count_ink(&f, left, INK_WHITE), 0);
    fixture_close(&f);
}

TEST(an_expert_has_no_hot_box_arrow_or_caret) {
    Fixture f;
    fixture_open(&f, LIGHT_DAY, 50);
    const Rect box_corner = {320, 340, 40, 50};
    const Rect left_of_reticle = {200, 200, 160, 130};
    const Rect arrow = {460, 200, 50, 200};
    for (int experience = VETERAN; experience <= EXPERT; experience++) {
        bool is_aided = experience == VETERAN;
        f.mission->world.sim.pilots[0].experience = experience;
        f.own->stance.heading_deg = 0;
        f.own->cockpit.picked = 1;
        shoot(&f);
        assert_int_equal(count_color(f.picture, box_corner, ENEMY) > 20, is_aided);
        f.own->stance.heading_deg = -10;
        shoot(&f);
        assert_int_equal(count_color(f.picture, left_of_reticle, ENEMY) > 10, is_aided);
        f.own->stance.heading_deg = 90;
        shoot(&f);
        assert_int_equal(count_color(f.picture, arrow, HUD_AMBER) > 20, is_aided);
    }
    fixture_close(&f);
}

TEST(missiles_on_their_way_are_warned_of) {
    Fixture f;
    fixture_open(&f, LIGHT_NIGHT, 300);
    const Rect words = {350, 134, 100, 24};
    for (int has_fired = 0; has_fired < 2; has_fired++) {
        shoot(&f);
        int lit = count_color(f.picture, words, HUD_RED) + count_color(f.picture, words, HUD_WHITE);
        assert_int_equal(lit > 100, has_fired);
        input_tap(&f.mission->input.pilots[1], BUTTON_THUMB_HIGH);
    }
    fixture_close(&f);
}

TEST(the_full_view_has_coolant_weapons_and_the_target) {
    Fixture f;
    fixture_open(&f, LIGHT_NIGHT, 300);
    const Rect places[] = {{106, 555, 100, 20}, {480, 490, 110, 110}, {650, 200, 90, 80}};
    const uint32_t colors[] = {HUD_FRIEND, HUD_GREEN, color_scale(HUD_GREEN, 0.85f)};
    for (int is_full = 0; is_full < 2; is_full++) {
        f.is_full_view = is_full;
        shoot(&f);
        for (int i = 0; i < COUNT_OF(places); i++)
            assert_int_equal(count_color(f.picture, places[i], colors[i]) > 60, is_full);
    }
    fixture_close(&f);
}

TEST(a_fallen_pilot_looks_at_the_fight_and_a_dead_one_at_the_killer) {
    Fixture f;
    fixture_open(&f, LIGHT_DAY, 200);
    static View view;
    harm(f.mission, 0, "left_leg", 200);
    run_ticks(f.mission, TICKS_PER_SECOND);
    for (int is_dead = 0; is_dead < 2; is_dead++) {
        mission_view(f.mission, 0, &view);
        assert_near(fabsf(f.own->stance.tilt_deg), 76, 0);
        Viewpoint seen = viewpoint_find(&view, (ViewChoice){0}, 4.0f / 3);
        assert_true(camera_sees(&seen.camera, f.other->stance.position, 0));
        f.own->attack = (Attack){.pilot = 1};
        f.other->stance.position = (Vec3){0, -200, 0};
        harm(f.mission, 0, "head", 1000);
    }
    fixture_close(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hot_box_needs_a_lock_and_a_picked_target_gets_an_arrow),
        cmocka_unit_test(the_compass_stem_swings_right_as_the_mech_turns_left),
        cmocka_unit_test(the_tapes_follow_speed_elevation_and_twist),
        cmocka_unit_test(the_reticle_has_a_plain_form_and_a_pip_for_each_weapon),
        cmocka_unit_test(hits_given_and_taken_show_and_a_victim_is_named_for_6_s),
        cmocka_unit_test(the_searchlight_and_the_thermal_sight_show_a_mech_at_night),
        cmocka_unit_test(a_destroyed_zone_shows_a_wrecked_mesh),
        cmocka_unit_test(footprints_scorches_and_fallen_arms_stay),
        cmocka_unit_test(the_cockpit_leaves_its_main_pane_clear_and_is_shut_behind),
        cmocka_unit_test(the_radar_has_travel_up_a_wedge_that_twists_and_a_boxed_target),
        cmocka_unit_test(an_expert_has_no_hot_box_arrow_or_caret),
        cmocka_unit_test(missiles_on_their_way_are_warned_of),
        cmocka_unit_test(the_full_view_has_coolant_weapons_and_the_target),
        cmocka_unit_test(a_fallen_pilot_looks_at_the_fight_and_a_dead_one_at_the_killer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
