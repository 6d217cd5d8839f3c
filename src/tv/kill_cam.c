#include "tv/kill_cam.h"

#include <string.h>

// As shares of the wait for the next vehicle, or of this much of it.
enum { LONGEST_WAIT_TICKS = 6 * TICKS_PER_SECOND };
#define BEGINS_AT 0.18f // So the pilot first sees it happen.
#define ENDS_AT 0.86f
#define DELAY 0.72f

void kill_cam_forget(KillCam *cam) {
    arena_free(&cam->arena);
    memset(cam, 0, sizeof *cam);
}

void kill_cam_remember(KillCam *cam, const View *view) {
    Writer *tick = &cam->ticks[view->shared.tick % KILL_CAM_TICKS];
    tick->arena = &cam->arena;
    tick->size = 0;
    fields_write(&SHARED_STATE_FIELDS, &view->shared, tick);
}

static const Event *find_death(const View *view) {
    const Event *event;
    for (int back = 0; (event = view_event(view, back, LONGEST_WAIT_TICKS * TICK_S)); back++)
        if ((event->kind == EVENT_KILL || event->kind == EVENT_EJECT) &&
            event->pilot == view->cockpit.pilot)
            return event->other != NONE && event->other != event->pilot ? event : NULL;
    return NULL;
}

static bool recall_tick(KillCam *cam, int tick) {
    SharedView *shared = &cam->past.shared;
    Reader reader = {.bytes = writer_bytes(&cam->ticks[int_max(tick, 0) % KILL_CAM_TICKS])};
    memset(shared, 0, SHARED_STATE_FIELDS.size);
    return fields_read(&SHARED_STATE_FIELDS, shared, &reader, &(Error){""}) && shared->tick == tick;
}

static bool recall(KillCam *cam, const View *view, int tick) {
    View *past = &cam->past;
    bool has_previous = recall_tick(cam, tick - 1);
    view_blend(past, NULL, 1);
    Poses previous = past->poses;
    if (!recall_tick(cam, tick))
        return false;
    past->catalog = view->catalog;
    past->palette = view->palette;
    past->cockpit.pilot = view->cockpit.pilot;
    past->shared.event_count = 0;
    FOR_EACH(const Event, event, view->shared.events, view->shared.event_count)
        if (event->tick < tick)
            past->shared.events[past->shared.event_count++] = *event;
    view_blend(past, has_previous ? &previous : NULL, 1 - view->lag_s / TICK_S);
    return true;
}

// Over the killer's shoulder if the victim can be seen from there. If there is no room at all
// by the killer, as by a building, from above the victim.
static void place_camera(KillCam *cam, const Scene *scene, int killer, int victim) {
    for (int side = 1; side >= -1; side -= 2) {
        cam->shot = (Shot){
            .scene = scene, .kind = SHOT_SHOULDER, .pilot = killer, .rival = victim, .side = side};
        if (shot_begin(&cam->shot, &cam->past))
            return;
    }
    if (cam->shot.is_spoiled) {
        cam->shot = (Shot){
            .scene = scene, .kind = SHOT_OVERHEAD, .pilot = victim, .rival = killer, .side = 1};
        shot_begin(&cam->shot, &cam->past);
    }
}

bool kill_cam_show(KillCam *cam, const Scene *scene, const View *view) {
    const Event *death = view_pilot(view)->is_alive ? NULL : find_death(view);
    if (!death)
        return false;
    int since = view->shared.tick - death->tick;
    int wait = view->shared.has_one_life
                   ? LONGEST_WAIT_TICKS
                   : int_min(since + view_pilot(view)->respawn_ticks, LONGEST_WAIT_TICKS);
    if ((float)since < BEGINS_AT * (float)wait || (float)since > ENDS_AT * (float)wait ||
        !recall(cam, view, view->shared.tick - (int)(DELAY * (float)wait)) ||
        int_max(death->other, death->pilot) >= cam->past.shared.pilot_count)
        return false;
    if (cam->death_tick != death->tick)
        place_camera(cam, scene, death->other, death->pilot);
    cam->death_tick = death->tick;
    shot_follow(&cam->shot, &cam->past);
    return true;
}

Camera kill_cam_camera(const KillCam *cam, float aspect) {
    Shot lowered = cam->shot;
    lowered.gaze = vec3_raise(lowered.gaze, -0.25f * lowered.half_height);
    return shot_camera(&lowered, aspect);
}
