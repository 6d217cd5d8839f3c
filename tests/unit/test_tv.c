// The camera ship, the highlights and the kill cam.
#include "replays.h"

#include "tv/games.h"
#include "tv/kill_cam.h"
#include "tv/viewer.h"

enum { FRAMES_PER_SECOND = 20 };
#define ASPECT (16.0f / 9)

static View view;

static Viewer *film(GameId game, const char *map, float time_s) {
    Mission *mission = open_with_bots(game, map, 8, time_s);
    Viewer *viewer;
    record_mission(mission, 0, NULL);
    mission_close(mission);
    assert_ok(viewer = viewer_open(scratch_replay(), game_content(), &error));
    return viewer;
}

// By the simulation's own idea of walls, and not by the cameras'.
static bool is_in_wall(const View *seen, Vec3 eye, int pilot) {
    const Map *map = seen->catalog->map;
    const Course *course = seen->catalog->course;
    if (map)
        return eye.z < terrain_height(&map->terrain, eye) + 0.5f ||
               collide_touches_prop(map, &seen->shared.breakage, vec3_raise(eye, -1.5f),
                                    (Body){0.5f, 2});
    Probe lens = {course_locate(course, eye, seen->poses.vtvs[pilot].along_m), 0.5f, 0.5f};
    return course_contact(course, lens, view_race_time_s(seen)).depth_m > 0;
}

static bool is_in_view(const Viewer *viewer) {
    const Shot *shot = &viewer->director.shot;
    Camera camera = shot_camera(shot, ASPECT);
    Subject subject = subject_of(&viewer->view, shot->pilot);
    Vec3 at = camera_project(&camera, (Rect){0, 0, 160, 90}, subject.center);
    return at.z > 0 && box_contains((Box){16, 9, 128, 72}, (Point){at.x, at.y}) &&
           subject.size_m / at.z / (2 * camera.half_height) > 0.1f &&
           shot_can_see(&viewer->view, camera.eye, shot->pilot) &&
           !scene_has_leaves_between(shot->scene, &viewer->view, subject.center, camera.eye);
}

static void assert_is_well_directed(GameId game, const char *map) {
    enum { SECONDS = 90, FRAMES = SECONDS * FRAMES_PER_SECOND };
    Viewer *viewer = film(game, map, SECONDS);
    int in_view = 0;
    int kinds[SHOT_KINDS] = {0};
    uint64_t filmed = 0;
    viewer_choose(viewer, CAMERA_TV, 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        const Shot *shot = &viewer->director.shot;
        viewer_run(viewer, (double)frame / FRAMES_PER_SECOND, NULL);
        assert_false(is_in_wall(&viewer->view, shot->eye, shot->pilot));
        in_view += is_in_view(viewer);
        kinds[shot->kind]++;
        filmed |= UINT64_C(1) << shot->pilot;
    }
    assert_in_range(in_view, FRAMES * 95 / 100, FRAMES);
    assert_in_range(viewer->director.cuts, SECONDS / 10, SECONDS / 3);
    assert_in_range(__builtin_popcountll(filmed), 4, 8);
    for (int kind = 0; kind < SHOT_KINDS; kind++)
        assert_true(kinds[kind] > 0);
    viewer_close(viewer);
}

TEST(the_director_keeps_a_mech_in_view_among_towers_and_trees) {
    assert_is_well_directed(GAME_MECH, "city");
    assert_is_well_directed(GAME_MECH, "forest");
}

TEST(the_director_keeps_a_vtv_in_view_among_doors_and_tunnels) {
    assert_is_well_directed(GAME_VTV, "locks");
    assert_is_well_directed(GAME_VTV, "tunnels");
}

TEST(the_director_films_a_person_more_than_any_bot) {
    Mission *mission = open_with_bots(GAME_MECH, "range", 6, 60);
    Desktop desktop;
    TvDirector director = {0};
    int frames[MAX_PILOTS] = {0};
    assert_ok(desktop_open(&desktop, mission_catalog(mission), &error));
    mission->chronicle.records[4].is_bot = false;
    for (; !sim_is_over(&mission->world.sim); run_ticks(mission, 6)) {
        mission_view(mission, 0, &view);
        tv_director_follow(&director, desktop.scene, &view, NULL);
        frames[director.shot.pilot]++;
    }
    for (int pilot = 0; pilot < 6; pilot++)
        assert_true(pilot == 4 || frames[pilot] < frames[4]);
    desktop_close(&desktop);
    mission_close(mission);
}

TEST(highlights_are_a_minute_of_several_kinds_with_each_moment_on_camera) {
    Viewer *viewer = film(GAME_MECH, "range", 200);
    const ReplayFacts *facts = replay_facts(viewer->replay);
    int chosen[MOMENT_KINDS] = {0};
    int kills = 0;
    int frame = 0;
    int on_camera = 0;
    FOR_EACH(const Moment, moment, facts->moments, facts->moment_count)
        kills += moment->kind == MOMENT_KILL;
    replay_view(viewer->replay, facts->last_tick, 0, &view);
    FOR_EACH(const PilotView, pilot, view.shared.pilots, view.shared.pilot_count)
        kills -= pilot->deaths;
    assert_int_equal(kills, 0);

    viewer_obey(viewer, (ViewerOrder){.kind = ORDER_HIGHLIGHTS});
    for (const Moment *last = NULL; viewer->highlight != NONE; frame++) {
        const Moment *moment = viewer->highlights.items[viewer->highlight].moment;
        viewer_run(viewer, (double)frame / FRAMES_PER_SECOND, NULL);
        if (moment == last || viewer->playback.tick < moment->tick)
            continue;
        last = moment;
        chosen[moment->kind]++;
        on_camera += viewer->director.shot.pilot == moment->pilot && is_in_view(viewer);
    }
    assert_in_range(frame, 54 * FRAMES_PER_SECOND, 61 * FRAMES_PER_SECOND);
    assert_true(chosen[MOMENT_KILL] >= 3 && chosen[MOMENT_LEAD] > 0 &&
                chosen[MOMENT_NEAR_MISS] > 0);
    assert_int_equal(on_camera, viewer->highlights.count);
    assert_true(viewer->playback.is_paused);
    viewer_close(viewer);
}

TEST(a_mission_in_which_nothing_happens_has_its_end_for_a_highlight) {
    Highlights chosen = highlights_choose(&(ReplayFacts){.first_tick = 1, .last_tick = 3000});
    assert_int_equal(chosen.count, 1);
    assert_int_equal(chosen.items[0].last_tick, 3000);
}

static void assert_kill_cam_shows_the_end(GameId game, const char *map) {
    static KillCam cam;
    Mission *mission = open_with_bots(game, map, 12, 0);
    Desktop desktop;
    int victim = NONE;
    assert_ok(desktop_open(&desktop, mission_catalog(mission), &error));
    for (const Event *event = NULL; victim == NONE; mission_step(mission)) {
        mission_view(mission, 0, &view);
        kill_cam_remember(&cam, &view);
        for (int back = 0;
             (event = view_event(&view, back, TICK_S)) && view.shared.tick > KILL_CAM_TICKS; back++)
            victim = event->kind == EVENT_KILL && event->other != NONE ? event->pilot : victim;
    }
    int alive = 0;
    int dead = 0;
    bool is_shown = false;
    for (; !mission->world.sim.pilots[victim].is_alive; mission_step(mission)) {
        mission_view(mission, victim, &view);
        kill_cam_remember(&cam, &view);
        is_shown = kill_cam_show(&cam, desktop.scene, &view);
        if (!is_shown)
            continue;
        Camera camera = kill_cam_camera(&cam, ASPECT);
        assert_int_equal(cam.shot.rival, victim);
        *(cam.past.shared.pilots[victim].is_alive ? &alive : &dead) += 1;
        assert_true(dead != 1 || camera_sees(&camera, subject_of(&cam.past, victim).center, 0));
    }
    assert_true(alive > 1.5 * TICKS_PER_SECOND && dead > 0.3 * TICKS_PER_SECOND);
    assert_false(is_shown); // It was over before the next vehicle came.
    kill_cam_forget(&cam);
    desktop_close(&desktop);
    mission_close(mission);
}

TEST(the_kill_cam_shows_the_last_seconds_past_the_killer_and_ends_before_the_drop) {
    assert_kill_cam_shows_the_end(GAME_MECH, "range");
    assert_kill_cam_shows_the_end(GAME_VTV, "serpent");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_director_keeps_a_mech_in_view_among_towers_and_trees),
        cmocka_unit_test(the_director_keeps_a_vtv_in_view_among_doors_and_tunnels),
        cmocka_unit_test(the_director_films_a_person_more_than_any_bot),
        cmocka_unit_test(highlights_are_a_minute_of_several_kinds_with_each_moment_on_camera),
        cmocka_unit_test(a_mission_in_which_nothing_happens_has_its_end_for_a_highlight),
        cmocka_unit_test(
            the_kill_cam_shows_the_last_seconds_past_the_killer_and_ends_before_the_drop),
    };
    return cmocka_run_group_tests(tests, NULL, remove_scratch_replay);
}
