#include "tv/viewer.h"

#include "tv/games.h"

enum {
    TIME_STEP_TICKS = 5 * TICKS_PER_SECOND,
    MARK_LEAD_TICKS = 4 * TICKS_PER_SECOND, // A jump to a mark lands so long before it.
    CUE_AHEAD_TICKS = 7 * TICKS_PER_SECOND,
    CUE_BEHIND_TICKS = 2 * TICKS_PER_SECOND,
};
#define SLOWEST 0.25f
#define FASTEST 8.0f
#define FASTEST_HEARD 2.0f
#define FREE_LIMIT_M 10000.0f

const char *const CAMERA_NAMES[] = {"cockpit", "chase", "free", "map", "tv"};

static Session *session_of(Viewer *viewer) {
    return &viewer->playback.session;
}

Viewer *viewer_open(const char *path, const Mounts *mounts, Error *error) {
    Arena arena = {0};
    Viewer *viewer = ARENA_NEW(&arena, Viewer, 1);
    viewer->arena = arena;
    viewer->replay = replay_open(path, mounts, error);
    if (!viewer->replay || !desktop_open(&viewer->desktop, replay_catalog(viewer->replay), error)) {
        viewer_close(viewer);
        return NULL;
    }
    playback_start(&viewer->playback, viewer->replay);
    viewer->highlights = highlights_choose(replay_facts(viewer->replay));
    viewer->highlight = NONE;
    viewer_choose(viewer, CAMERA_COCKPIT, 0);
    return viewer;
}

void viewer_leave_device(Viewer *viewer) {
    if (viewer->captions.gfx)
        overlay_close(&viewer->captions);
    viewer->captions.gfx = NULL;
    viewer->drawn_seat = NONE;
    chart_close(&viewer->overhead.chart);
    desktop_leave_device(&viewer->desktop);
}

void viewer_close(Viewer *viewer) {
    if (!viewer)
        return;
    Arena arena = viewer->arena;
    viewer_leave_device(viewer);
    desktop_close(&viewer->desktop);
    replay_close(viewer->replay);
    arena_free(&arena);
}

static void note_jump(Viewer *viewer) {
    viewer->has_jumped = true;
    scene_forget(viewer->desktop.scene);
    viewer->heard_seat = viewer->drawn_seat = NONE;
    session_view(session_of(viewer), viewer->seat, &viewer->view);
}

static void seek(Viewer *viewer, int tick) {
    playback_seek(&viewer->playback, tick);
    note_jump(viewer);
}

static void begin_chase(Viewer *viewer) {
    viewer->chase = (Shot){.scene = viewer->desktop.scene,
                           .kind = SHOT_CHASE,
                           .pilot = viewer->view.cockpit.pilot,
                           .rival = NONE};
    shot_begin(&viewer->chase, &viewer->view);
}

// The free camera sets out from where the chase camera would be.
void viewer_choose(Viewer *viewer, ViewerCamera camera, int seat) {
    viewer->camera = camera;
    viewer->seat = seat;
    note_jump(viewer);
    begin_chase(viewer);
    viewer->free_eye = viewer->chase.eye;
    viewer->free_heading_deg = vec3_heading(viewer->chase.gaze);
    viewer->free_pitch_deg = vec3_elevation(viewer->chase.gaze);
}

static void step_pilot(Viewer *viewer, int step) {
    const View *view = &viewer->view;
    int count = view->shared.pilot_count;
    int seat = view->cockpit.pilot;
    for (int tried = 0; tried < count && (tried == 0 || !view_has_seat(view, seat)); tried++)
        seat = (seat + count + step) % count;
    viewer_choose(viewer, viewer->camera == CAMERA_TV ? CAMERA_CHASE : viewer->camera, seat);
}

static bool is_mark(const Moment *moment) {
    return moment->kind == MOMENT_KILL || moment->kind == MOMENT_GOAL;
}

// Going back passes over one that has only just been jumped to.
static void step_mark(Viewer *viewer, int step) {
    const ReplayFacts *facts = replay_facts(viewer->replay);
    int now = viewer->playback.tick;
    int found = step > 0 ? now : facts->first_tick;
    FOR_EACH(const Moment, moment, facts->moments, facts->moment_count) {
        int tick = int_max(moment->tick - MARK_LEAD_TICKS, facts->first_tick);
        if (is_mark(moment) &&
            (step > 0 ? tick > now && found == now : tick < now - TICKS_PER_SECOND))
            found = tick;
    }
    seek(viewer, found);
}

static void play_highlight(Viewer *viewer, int index) {
    viewer->highlight = index;
    seek(viewer, viewer->highlights.items[index].first_tick);
}

static void switch_highlights(Viewer *viewer) {
    if (viewer->highlight != NONE) {
        viewer->highlight = NONE;
        return;
    }
    viewer->camera = CAMERA_TV;
    viewer->playback.speed = 1;
    viewer->playback.is_paused = false;
    play_highlight(viewer, 0);
}

static void fly(Viewer *viewer, Vec3 move_m, Vec3 turn_deg) {
    Camera axes = camera_make((Vec3){0}, viewer->free_heading_deg, viewer->free_pitch_deg, 1, 1);
    Vec3 eye =
        vec3_along(vec3_along(viewer->free_eye, axes.right, move_m.x), axes.forward, move_m.y);
    const Map *map = viewer->view.catalog->map;
    eye = vec3_raise(eye, move_m.z);
    if (map)
        eye = game_tv(viewer->view.catalog)->confine(&viewer->view, 0, eye);
    if (vec3_length(eye) < real_max(FREE_LIMIT_M, vec3_length(viewer->free_eye)))
        viewer->free_eye = eye;
    viewer->free_heading_deg = wrap_deg(viewer->free_heading_deg + turn_deg.x);
    viewer->free_pitch_deg = real_clamp(viewer->free_pitch_deg + turn_deg.y, -85, 85);
}

// Moving through time by hand leaves the highlights.
static void move_in_time(Viewer *viewer, ViewerOrder order) {
    Playback *playback = &viewer->playback;
    viewer->highlight = NONE;
    playback->is_paused |= order.kind == ORDER_STEP_FRAME;
    if (order.kind == ORDER_STEP_MARK)
        step_mark(viewer, order.step);
    else if (order.kind == ORDER_SEEK)
        seek(viewer, order.tick);
    else
        seek(viewer,
             playback->tick + order.step * (order.kind == ORDER_STEP_TIME ? TIME_STEP_TICKS : 1));
}

void viewer_obey(Viewer *viewer, ViewerOrder order) {
    Playback *playback = &viewer->playback;
    switch (order.kind) {
    case ORDER_NONE:
        break;
    case ORDER_PLAY:
        if (playback->is_paused && playback_is_at_end(playback))
            seek(viewer, 0);
        playback->is_paused = !playback->is_paused;
        break;
    case ORDER_STEP_SPEED:
        playback->speed =
            real_clamp(playback->speed * (order.step > 0 ? 2 : 0.5f), SLOWEST, FASTEST);
        break;
    case ORDER_STEP_PILOT:
        step_pilot(viewer, order.step);
        break;
    case ORDER_STEP_CAMERA:
        viewer_choose(viewer,
                      (ViewerCamera)(((int)viewer->camera + CAMERAS + order.step) % CAMERAS),
                      viewer->seat);
        break;
    case ORDER_HIGHLIGHTS:
        switch_highlights(viewer);
        break;
    case ORDER_FLY:
        fly(viewer, order.move_m, order.turn_deg);
        break;
    default:
        move_in_time(viewer, order);
    }
}

bool viewer_is_audible(const Viewer *viewer) {
    return !viewer->playback.is_paused && viewer->playback.speed <= FASTEST_HEARD;
}

typedef struct {
    Viewer *viewer;
    const ViewerEar *ear;
} Listening;

static void hear_tick(void *context, const PilotInput *input MAYBE_UNUSED) {
    const Listening *listening = context;
    Viewer *viewer = listening->viewer;
    if (!listening->ear || !viewer_is_audible(viewer)) {
        viewer->heard_seat = NONE;
        return;
    }
    session_view_tick(session_of(viewer), viewer->seat, &viewer->view);
    listening->ear->hear(listening->ear->context, &viewer->view, viewer->heard_seat != viewer->seat,
                         viewer->camera != CAMERA_COCKPIT);
    viewer->heard_seat = viewer->seat;
}

static void follow_highlights(Viewer *viewer) {
    if (viewer->highlight == NONE ||
        viewer->playback.tick < viewer->highlights.items[viewer->highlight].last_tick)
        return;
    if (viewer->highlight + 1 < viewer->highlights.count) {
        play_highlight(viewer, viewer->highlight + 1);
        return;
    }
    viewer->highlight = NONE;
    viewer->playback.is_paused = true;
}

// The highlight's moment; or else the kill that is at hand.
static const Moment *find_cue(const Viewer *viewer) {
    const ReplayFacts *facts = replay_facts(viewer->replay);
    int now = viewer->playback.tick;
    if (viewer->highlight != NONE)
        return viewer->highlights.items[viewer->highlight].moment;
    FOR_EACH(const Moment, moment, facts->moments, facts->moment_count)
        if (moment->kind == MOMENT_KILL && moment->tick > now - CUE_BEHIND_TICKS)
            return moment->tick < now + CUE_AHEAD_TICKS ? moment : NULL;
    return NULL;
}

void viewer_run(Viewer *viewer, double now_s, const ViewerEar *ear) {
    Listening listening = {.viewer = viewer, .ear = ear};
    View *view = &viewer->view;
    session_run(session_of(viewer), now_s,
                &(SessionClient){.context = &listening, .after_tick = hear_tick});
    follow_highlights(viewer);
    session_view(session_of(viewer), viewer->seat, view);
    if (viewer->has_jumped)
        viewer->director = (TvDirector){.cuts = viewer->playback.tick / TICKS_PER_SECOND};
    if (viewer->has_jumped || viewer->chase.pilot != view->cockpit.pilot)
        begin_chase(viewer);
    viewer->has_jumped = false;
    if (viewer->camera == CAMERA_CHASE)
        shot_follow(&viewer->chase, view);
    if (viewer->camera == CAMERA_TV) {
        tv_director_follow(&viewer->director, viewer->desktop.scene, view, find_cue(viewer));
        viewer->seat = viewer->director.shot.pilot;
    }
}

static void draw_cockpit(Viewer *viewer, Gfx *gfx, const ViewerFrame *frame) {
    const View *view = &viewer->view;
    Layout layout = layout_cockpit(frame->area.width, frame->area.height);
    bool runs_on = viewer->drawn_seat == view->cockpit.pilot && !viewer->playback.is_paused;
    desktop_draw(&viewer->desktop, gfx,
                 &(DesktopFrame){
                     .view = view,
                     .layout = &layout,
                     .bindings = frame->bindings,
                     .screens = runs_on ? desktop_screens_due(viewer->drawn_tick, view->shared.tick)
                                        : ALL_SCREENS,
                     .hovered = NONE,
                     .is_one_off = true,
                     .subtitle = frame->subtitle,
                     .detail = frame->detail});
    viewer->drawn_seat = view->cockpit.pilot;
    viewer->drawn_tick = view->shared.tick;
}

static void draw_map(Viewer *viewer, Gfx *gfx, Rect area) {
    Overlay *overlay = &viewer->captions;
    Hud hud = {.overlay = overlay, .view = &viewer->view, .area = area};
    float side = (float)int_min(area.width, area.height);
    overhead_prepare(&viewer->overhead, viewer->replay, &viewer->view, gfx);
    overlay_set_scale(overlay, captions_scale(area));
    overlay_begin(overlay, area);
    overlay_plate(overlay, box_of(area), 0xFF0C1014, 0xFF0C1014);
    overhead_draw(
        &viewer->overhead, &viewer->view, overlay,
        (Box){((float)area.width - side) * 0.6f, ((float)area.height - side) / 2, side, side});
    captions_draw_standings(&hud, viewer->view.cockpit.pilot);
    captions_draw_feed(&hud);
    overlay_end(overlay);
}

static void draw_from_outside(Viewer *viewer, const ViewerFrame *frame) {
    float aspect = area_aspect(frame->area);
    const Shot *shot = viewer->camera == CAMERA_TV ? &viewer->director.shot : &viewer->chase;
    bool is_free = viewer->camera == CAMERA_FREE;
    bool is_highlight = viewer->highlight != NONE;
    Camera camera = is_free ? camera_make(viewer->free_eye, viewer->free_heading_deg,
                                          viewer->free_pitch_deg, VIEW_HALF_HEIGHT, aspect)
                            : shot_camera(shot, aspect);
    broadcast_draw(&viewer->desktop, &viewer->captions,
                   &(BroadcastFrame){.view = &viewer->view,
                                     .area = frame->area,
                                     .detail = frame->detail,
                                     .camera = &camera,
                                     .subject = is_free ? NONE : shot->pilot,
                                     .is_highlight = is_highlight,
                                     .moment = is_highlight ? find_cue(viewer) : NULL,
                                     .is_bare = frame->is_bare});
}

// A machine has no cockpit, so it is followed instead.
void viewer_draw(Viewer *viewer, Gfx *gfx, const ViewerFrame *frame) {
    if (!viewer->captions.gfx)
        overlay_open(&viewer->captions, gfx);
    viewer->view.palette = frame->palette;
    if (viewer->camera == CAMERA_COCKPIT &&
        view_is_machine(&viewer->view, viewer->view.cockpit.pilot))
        viewer->camera = CAMERA_CHASE;
    if (viewer->camera == CAMERA_COCKPIT)
        draw_cockpit(viewer, gfx, frame);
    else if (viewer->camera == CAMERA_MAP)
        draw_map(viewer, gfx, frame->area);
    else
        draw_from_outside(viewer, frame);
}
