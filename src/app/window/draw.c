// The picture in the window, and the model that the pages see.
#include "app/window/state.h"

#include "app/cockpit/rotation.h"
#include "desktop/coach.h"
#include "desktop/talk_badge.h"
#include "game/scenario/forces.h"
#include "store/screenshots.h"
#include "ui/cards/review_bar.h"

#define TURNTABLE_START_DEG 130.0f
#define TURNTABLE_DEG_S 24.0f

void app_view_seat(App *app, int seat) {
    IntercomView intercom = talk_view(app);
    session_view(app->stage.session, seat, &app->stage.view);
    view_show_intercom(&app->stage.view, &intercom);
}

// Touch controls have the names of a cockpit's own.
static bool has_pod_controls(const App *app) {
    return app->hardware.report.is_up || app->input.is_touched;
}

UiModel app_model(const App *app) {
    const Stage *stage = &app->stage;
    const Bay *bay = &app->bay;
    return (UiModel){.now_s = os_clock_s(),
                     .settings = &app->user.settings,
                     .profile = &app->user.profile,
                     .career = &app->user.career,
                     .bindings = app->controls.bindings,
                     .devices = &app->input.devices,
                     .has_audio_device = app->speaker.device != 0,
                     .is_in_browser = OS_IS_BROWSER,
                     .mounts = &app->program->mounts,
                     .missions = &app->missions,
                     .circuit = &app->circuit,
                     .mods = &app->program->mods,
                     .defects = &app->program->defects,
                     .show = stage->show,
                     .is_from_bay = stage_is_from_bay(stage),
                     .defs = &stage->mission->defs,
                     .vehicle = stage->player.vehicle,
                     .frame = &app->picture.frame,
                     .chart = &stage->desktops[stage->shown].chart,
                     .shows_coach = app->user.settings.has_hints && !stage_shows_another(stage) &&
                                    !has_pod_controls(app),
                     .debrief = &app->scores.debrief,
                     .replays = &app->theater.shelf,
                     .viewer = app->theater.viewer,
                     .bay = {.pod = app_pod(app),
                             .discovery = &bay->discovery,
                             .is_operator = app_is_operator(app),
                             .is_watcher = bay->login.is_watcher,
                             .has_password = *bay->login.password != '\0',
                             .is_entering = bay->client.remote.is_entering,
                             .is_ready = bay->is_ready,
                             .team = bay->team,
                             .intercom = &app->talking.intercom,
                             .is_kiosk = app_is_kiosk(app),
                             .booking = app->visit.booking,
                             .trouble = bay->trouble.text},
                     .cockpit = hardware_model(&app->hardware)};
}

// Where the other screens have windows, the full view and the cockpit change places.
static Layout choose_layout(const App *app) {
    const Binder *binder = &app->input.binder;
    Rect bounds = rotation_bounds(&app->hardware.monitors);
    bool is_flown = app->stage.show == SHOW_FLIGHT && !app->options->is_tv;
    if (is_flown && !monitors_leave_view_alone(&app->hardware.monitors))
        return desktop_layout(binder, bounds.width, bounds.height);
    return is_flown && binder->is_toggled[ACTION_FULL_VIEW]
               ? layout_cockpit(bounds.width, bounds.height)
               : layout_full_view(bounds.width, bounds.height, false);
}

// Behind the pages, the camera keeps its subject clear of their column.
static ViewChoice choose_camera(const App *app) {
    const Stage *stage = &app->stage;
    const Settings *settings = &app->user.settings;
    if (stage->show != SHOW_FLIGHT)
        return (ViewChoice){.is_chasing = true,
                            .is_circling = stage->show == SHOW_VEHICLE,
                            .circle_deg =
                                TURNTABLE_START_DEG + TURNTABLE_DEG_S * view_time_s(&stage->view),
                            .aside = menu_share_of_window(&app->picture.layout)};
    ViewChoice choice = desktop_view_choice(&app->input.binder);
    choice.widening = viewpoint_widening((float)settings->fov_deg);
    choice.calm = 1 - (float)settings->shake / 100;
    choice.head = app->hardware.head_tracker.pose;
    return choice;
}

// With no other news, a watcher is told whose seat it is.
static const char *flight_notice(App *app) {
    const char *notice = notice_text(&app->ui.notice);
    Picture *picture = &app->picture;
    if (notice || !stage_shows_another(&app->stage))
        return notice;
    snprintf(picture->seat_caption, sizeof picture->seat_caption,
             stage_is_watched(&app->stage) ? "<   %s   >" : "Riding with %s",
             view_pilot(&app->stage.view)->callsign);
    return picture->seat_caption;
}

// The rest of the frame must be composed first.
static Subtitle flight_subtitle(App *app) {
    const char *text = speech_subtitle(&app->speaker.scape.speech);
    if (!text || !app->user.settings.has_subtitles)
        return (Subtitle){0};
    Hint hints[COACH_MOST_HINTS];
    int hint_count = coach_list(&app->picture.frame, user_plan(&app->user)->learned, hints);
    return (Subtitle){.text = text, .clears_hints = hint_count > 0 && app_model(app).shows_coach};
}

DetailLevel app_detail(const App *app) {
    return settings_detail(&app->user.settings, app->picture.governor.level);
}

static void show_kill_cam(App *app) {
    Picture *picture = &app->picture;
    KillCam *cam = &app->kill_cam;
    if (!app->user.settings.has_kill_cam || stage_shows_another(&app->stage) ||
        !kill_cam_show(cam, stage_desktop(&app->stage)->scene, &app->stage.view))
        return;
    picture->kill_camera = kill_cam_camera(cam, area_aspect(picture->layout.view));
    picture->frame.choice.camera = &picture->kill_camera;
    picture->frame.flashback = &cam->past;
    if (!picture->frame.notice)
        picture->frame.notice = "KILL CAM";
}

static void compose_frame(App *app) {
    Stage *stage = &app->stage;
    Picture *picture = &app->picture;
    bool is_flying = app_is_on_page(app, PAGE_FLIGHT);
    app_view_seat(app, stage->seat);
    int shown = is_flying ? stage_seat_to_show(stage) : stage->seat;
    if (shown != stage->seat)
        app_view_seat(app, shown);
    stage->view.palette = app->user.settings.palette;
    int tick = stage->view.shared.tick;
    picture->layout = choose_layout(app);
    picture->frame = (DesktopFrame){
        .view = &stage->view,
        .layout = &picture->layout,
        .bindings = &app->controls.bindings[stage->mission->defs.game],
        .choice = choose_camera(app),
        .screens = is_flying ? desktop_screens_due(picture->drawn_tick, tick) : ALL_SCREENS,
        .hovered = is_flying ? app->input.hovered : NONE,
        .notice = is_flying ? flight_notice(app) : NULL,
        .is_one_off = !is_flying || rotation_is_on(&app->hardware.monitors),
        .detail = app_detail(app),
        .device = app->input.devices.last_device,
        .has_board = has_pod_controls(app),
        .is_bare = stage->show != SHOW_FLIGHT};
    if (is_flying) {
        picture->frame.subtitle = flight_subtitle(app);
        show_kill_cam(app);
    }
    picture->drawn_tick = tick;
}

static void save_screenshot(App *app) {
    Arena scratch = {0};
    Rect bounds = display_bounds(&app->display);
    Image image = image_make(&scratch, bounds.width, bounds.height);
    gfx_read_pixels(app->display.gfx, bounds, image.pixels);
    const char *path;
    Error news;
    if (screenshots_add(image, &path, &scratch, &news))
        error_set(&news, "Saved %s", path);
    app_tell(app, &news);
    arena_free(&scratch);
}

static void prepare_chart(App *app) {
    const Defs *defs = &app->stage.mission->defs;
    Vec3 center;
    float half_m;
    scenario_frame(defs, &center, &half_m);
    chart_prepare(&stage_desktop(&app->stage)->chart, app->display.gfx, &defs->map, center, half_m);
}

static void paint(App *app) {
    Picture *picture = &app->picture;
    const Defs *defs = &app->stage.mission->defs;
    compose_frame(app);
    if (app_is_on_page(app, PAGE_BRIEFING) && defs->scenario && forces_of(defs)->is_on_open_field)
        prepare_chart(app);
    if (app->options->is_tv)
        tv_draw(app);
    else if (app->theater.viewer)
        theater_draw(app, review_picture_area(&picture->layout), false);
    else
        desktop_draw(stage_desktop(&app->stage), app->display.gfx, &picture->frame);
    overlay_set_scale(&picture->overlay, picture->layout.scale);
    UiModel model = app_model(app);
    if (!app->options->is_tv)
        ui_draw(&app->ui, &model, &picture->overlay);
    talk_badge_draw(&picture->overlay, picture->layout.view, &app->stage.view.intercom);
    rotation_apply(&app->hardware.monitors, &picture->overlay, &picture->rotated);
    if ((binder_take_action(&app->input.binder, ACTION_SCREENSHOT) || picture->wants_screenshot) &&
        !kiosk_is_locked(app))
        save_screenshot(app);
    picture->wants_screenshot = false;
}

// The wait for the display's refresh is no sign of too much detail. So after a slow frame it waits
// for the drawing itself, which is too costly to do always, and counts only that.
static void present(App *app, double began_s, double waited_s) {
    Picture *picture = &app->picture;
    bool is_flying = app_is_on_page(app, PAGE_FLIGHT) || app->theater.viewer;
    standby_allow(&app->standby);
    if (picture->was_slow)
        gfx_finish(app->display.gfx);
    double drawn_s = os_clock_s();
    gfx_end_frame(app->display.gfx);
    standby_forbid(&app->standby);
    // A browser draws after the frame has returned, so its slowness shows only in the next one's
    // start.
    double took_s = OS_IS_BROWSER ? began_s - picture->began_s : os_clock_s() - began_s;
    picture->began_s = began_s;
    picture->was_slow =
        is_flying && app->user.settings.detail == DETAIL_AUTO && took_s > (double)SLOW_FRAME_S;
    if (is_flying)
        governor_count(&picture->governor, (float)(drawn_s - began_s - waited_s));
}

// For the screens that have windows of their own; or NULL.
static Instruments *shown_instruments(App *app) {
    const Viewer *viewer = app->theater.viewer;
    if (viewer)
        return viewer->camera == CAMERA_COCKPIT ? viewer->desktop.instruments : NULL;
    return app->stage.show == SHOW_FLIGHT ? stage_desktop(&app->stage)->instruments : NULL;
}

// Nothing is drawn while the window is minimised, or its device is lost.
void draw_frame(App *app, double began_s) {
    Picture *picture = &app->picture;
    standby_allow(&app->standby);
    double asked_s = os_clock_s();
    bool can_draw = display_begin_frame(&app->display);
    if (can_draw && picture->was_slow) // Some drivers wait for the refresh here.
        gfx_finish(app->display.gfx);
    double waited_s = os_clock_s() - asked_s;
    standby_forbid(&app->standby);
    picture->was_drawn = can_draw;
    if (!can_draw) {
        ui_drop_presses(&app->ui);
        return;
    }
    paint(app);
    present(app, began_s, waited_s);
    Instruments *instruments = shown_instruments(app);
    const View *view = app->theater.viewer ? &app->theater.viewer->view : &app->stage.view;
    web_tablets_show(app->hardware.tablets, instruments, instruments ? view : NULL);
    monitors_paint(&app->hardware.monitors, instruments,
                   app->options->shows_test_pattern || app_is_on_page(app, PAGE_COCKPIT));
}

bool draw_renew_device(App *app, Error *error) {
    Picture *picture = &app->picture;
    Viewer *viewer = app->theater.viewer;
    desktop_leave_device(stage_desktop(&app->stage));
    if (viewer)
        viewer_leave_device(viewer);
    overlay_close(&picture->overlay);
    picture->rotated = (ScreenTexture){0};
    picture->drawn_tick = INT32_MAX;
    if (!display_renew(&app->display, error))
        return false;
    overlay_open(&picture->overlay, app->display.gfx);
    return true;
}
