// A replay in the window, and the list of those that there are.
#include "app/window/state.h"

#include "app/commands/review.h"

void theater_close(App *app) {
    if (!app->theater.viewer)
        return;
    viewer_close(app->theater.viewer);
    app->theater.viewer = NULL;
    app->picture.drawn_tick = INT32_MAX;
}

// From the user's own seat, if the replay has one.
bool theater_open(App *app, const char *path, Error *error) {
    Viewer *viewer = viewer_open(path, &app->program->mounts, error);
    if (!viewer)
        return false;
    const ReplayFacts *facts = replay_facts(viewer->replay);
    theater_close(app);
    app->theater.viewer = viewer;
    speaker_begin_replay(&app->speaker, replay_catalog(viewer->replay));
    if (*facts->trouble.text)
        app_tell(app, &facts->trouble);
    return review_follow_flags(viewer, &(Options){.at_s = NONE}, app->user.settings.callsign,
                               error);
}

bool theater_open_from_flags(App *app, const char *path, Error *error) {
    return theater_open(app, path, error) &&
           review_follow_flags(app->theater.viewer, app->options, app->user.settings.callsign,
                               error);
}

void theater_list(App *app) {
    Theater *theater = &app->theater;
    arena_free(&theater->shelf_arena);
    ReplayFiles files = replays_list(app->scores.archive.folder, &theater->shelf_arena);
    theater->shelf =
        (ReplayShelf){.folder = app->scores.archive.folder,
                      .items = ARENA_NEW(&theater->shelf_arena, ShelvedReplay, files.count),
                      .count = files.count};
    for (int i = 0; i < files.count; i++) {
        theater->shelf.items[i].file = files.items[i];
        replay_peek(files.items[i].path, &theater->shelf.items[i].note, &(Error){""});
    }
}

void theater_run(App *app, double now_s) {
    viewer_run(app->theater.viewer, now_s,
               &(ViewerEar){.hear = speaker_hear_replay, .context = &app->speaker});
}

void theater_draw(App *app, Rect area, bool is_bare) {
    Viewer *viewer = app->theater.viewer;
    const Settings *settings = &app->user.settings;
    bool has_subtitle =
        settings->has_subtitles && viewer_is_audible(viewer) && viewer->heard_seat != NONE;
    viewer_draw(
        viewer, app->display.gfx,
        &(ViewerFrame){
            .area = area,
            .detail = app_detail(app),
            .bindings = &(Bindings){0}, // The keys of flying do nothing here.
            .palette = settings->palette,
            .subtitle = {.text = has_subtitle ? speech_subtitle(&app->speaker.scape.speech) : NULL},
            .is_bare = is_bare});
}
