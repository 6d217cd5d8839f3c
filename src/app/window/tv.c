// The lobby's TV: a mission, its result, the league, its highlights, and round again. It needs no
// hands.
//
// In a bay the pages go on turning as for any watcher, but no one sees them.
#include "app/window/state.h"

#include "base/str.h"
#include "game/scenario/scenario.h"

#define RESULT_S 10.0

static bool is_of_bay(const App *app) {
    return app->options->command == COMMAND_WATCH;
}

static void show(App *app, TvProgramme programme) {
    static const char *const NAMES[] = {"waiting", "mission", "result", "league", "highlights"};
    app->tv.programme = programme;
    app->tv.began_s = os_clock_s();
    if (app->options->prints_pages) {
        printf("page=tv-%s\n", NAMES[programme]);
        fflush(stdout);
    }
}

static void keep_result(Tv *tv, const View *view, const char *title, const char *verdict) {
    scoreboard_fill(&tv->result.board, view);
    str_copy(tv->result.title, sizeof tv->result.title, title);
    str_copy(tv->result.verdict, sizeof tv->result.verdict, verdict);
    tv->has_result = true;
}

// Over the mission's last picture.
static void show_result(App *app) {
    Viewer *viewer = app->theater.viewer;
    if (viewer) {
        viewer_obey(viewer, (ViewerOrder){.kind = ORDER_SEEK, .tick = INT32_MAX});
        viewer_choose(viewer, CAMERA_TV, 0);
    }
    show(app, TV_RESULT);
}

// With no file, it goes round the results folder, and passes over what cannot be played.
static bool play_next_replay(App *app, Error *error) {
    const ReplayShelf *shelf = &app->theater.shelf;
    Tv *tv = &app->tv;
    bool ok = app->options->operand_count > 0 &&
              theater_open_from_flags(app, app->options->operands[0], error);
    if (app->options->operand_count == 0) {
        theater_list(app);
        error_set(error, "there is no replay in %s", shelf->folder);
        for (int tried = 0; !ok && tried < shelf->count; tried++)
            ok = theater_open_from_flags(
                app, shelf->items[tv->next_replay++ % shelf->count].file.path, error);
    }
    if (ok)
        show(app, TV_MISSION);
    return ok;
}

bool tv_start(App *app, Error *error) {
    overlay_open(&app->tv.captions, app->display.gfx);
    SDL_ShowCursor(SDL_DISABLE);
    if (is_of_bay(app))
        show(app, TV_WAITING);
    else if (app->theater.viewer) // One that was named is opened before the window is.
        show(app, TV_MISSION);
    else
        return play_next_replay(app, error);
    return true;
}

void tv_close(App *app) {
    if (app->tv.captions.gfx)
        overlay_close(&app->tv.captions);
}

void tv_begin_mission(App *app) {
    theater_close(app);
    app->tv.director = (TvDirector){0};
    app->tv.has_result = false;
    show(app, TV_MISSION);
}

void tv_end_mission(App *app) {
    const Defs *defs = &app->stage.mission->defs;
    const Debrief *debrief = &app->scores.debrief;
    Error error;
    app->stage.view.palette = app->user.settings.palette;
    keep_result(&app->tv, &app->stage.view, defs_title(defs), debrief->heading.text);
    if (*debrief->replay && !theater_open(app, debrief->replay, &error))
        app_tell(app, &error);
    show_result(app);
}

static void film_bay(App *app) {
    Stage *stage = &app->stage;
    session_view(stage->session, stage->seat, &stage->view);
    tv_director_follow(&app->tv.director, stage_desktop(stage)->scene, &stage->view, NULL);
    stage->seat = app->tv.director.shot.pilot;
}

static void follow_replay(App *app) {
    Tv *tv = &app->tv;
    const Viewer *viewer = app->theater.viewer;
    const ReplayNote *note = &replay_facts(viewer->replay)->note;
    Error unused;
    if (tv_shows_table(tv) || !viewer->playback.is_paused)
        return;
    if (tv->programme == TV_HIGHLIGHTS && !is_of_bay(app) && play_next_replay(app, &unused))
        return;
    bool was_mission = tv->programme == TV_MISSION;
    show_result(app);
    if (was_mission)
        keep_result(tv, &viewer->view, note->title, *note->verdict ? note->verdict : "Unfinished");
}

static bool has_league(const App *app) {
    const Pod *pod = app_pod(app);
    return pod && pod->leaders[pod->lobby.plan.setup.game].count > 0;
}

void tv_run(App *app, double now_s) {
    Tv *tv = &app->tv;
    Viewer *viewer = app->theater.viewer;
    if (is_of_bay(app) && tv->programme == TV_MISSION) {
        if (app_is_flying_in_bay(app))
            film_bay(app);
        else
            show(app, TV_WAITING);
    }
    if (tv->programme == TV_RESULT && now_s > tv->began_s + RESULT_S && has_league(app)) {
        show(app, TV_LEAGUE);
    } else if (!viewer && tv->programme == TV_LEAGUE && now_s > tv->began_s + RESULT_S) {
        show(app, TV_RESULT);
    } else if (viewer && tv_shows_table(tv) && now_s > tv->began_s + RESULT_S) {
        viewer_obey(viewer, (ViewerOrder){.kind = ORDER_HIGHLIGHTS});
        show(app, TV_HIGHLIGHTS);
    }
    if (viewer)
        follow_replay(app);
}

// The bay's mission; or between missions, whatever would be behind the pages.
static void draw_stage(App *app, Rect area) {
    Stage *stage = &app->stage;
    Tv *tv = &app->tv;
    TvDirector *director = &tv->director;
    if (stage->is_fresh)
        *director = (TvDirector){0};
    if (tv->programme != TV_MISSION || stage->is_fresh)
        tv_director_follow(director, stage_desktop(stage)->scene, &stage->view, NULL);
    Camera camera = shot_camera(&director->shot, area_aspect(area));
    broadcast_draw(stage_desktop(stage), &tv->captions,
                   &(BroadcastFrame){.view = &stage->view,
                                     .area = area,
                                     .detail = app_detail(app),
                                     .camera = &camera,
                                     .subject = director->shot.pilot,
                                     .is_bare = tv->programme != TV_MISSION});
}

// The stage has the next map's title once it has loaded that.
static const char *next_title(const App *app) {
    const Pod *pod = app_pod(app);
    const Plan *plan = &pod->lobby.plan;
    const Defs *defs = &app->stage.mission->defs;
    if (!mission_is_on(app->stage.mission, &pod->mounts, plan->map, &plan->setup))
        return plan_name(plan);
    return defs_title(defs);
}

void tv_draw(App *app) {
    Tv *tv = &app->tv;
    Rect area = app->picture.layout.window;
    const Pod *pod = app_pod(app);
    if (app->theater.viewer)
        theater_draw(app, area, tv_shows_table(tv));
    else
        draw_stage(app, area);
    overlay_set_scale(&tv->captions, captions_scale(area));
    if (tv->programme == TV_RESULT && tv->has_result)
        interval_draw_result(&tv->captions, area, &tv->result);
    if (pod && (tv->programme == TV_LEAGUE || tv->programme == TV_WAITING))
        interval_draw_league(&tv->captions, area, pod);
    if (pod)
        interval_draw_pause(&tv->captions, area, &pod->lobby);
    if (!is_of_bay(app) || (tv->programme == TV_MISSION && pod && pod->phase == POD_FLYING))
        return;
    if (pod && pod->phase != POD_CONNECTING)
        interval_draw_next(&tv->captions, area, pod, next_title(app));
    else
        interval_draw_waiting(&tv->captions, area, app->bay.login.address, app->bay.trouble.text);
}
