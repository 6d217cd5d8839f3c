// `podbay review`: with no window, a replay's values and pictures.
#include "app/commands/review.h"

#include "base/str.h"
#include "view/query.h"

bool review_find_tick(const Replay *replay, const char *flag, double time_s, int *tick,
                      Error *error) {
    const ReplayFacts *facts = replay_facts(replay);
    char first[32];
    char last[32];
    *tick = (int)(time_s * TICKS_PER_SECOND + 0.5);
    if (*tick == 0 && facts->first_tick == 1) // A mission is recorded from its first step on.
        *tick = 1;
    if (replay_playable_tick(replay, *tick, 1) == *tick)
        return true;
    str_from_real(first, sizeof first, (double)facts->first_tick / TICKS_PER_SECOND);
    str_from_real(last, sizeof last, (double)facts->last_tick / TICKS_PER_SECOND);
    return *tick < facts->first_tick || *tick > facts->last_tick
               ? FAIL(error, "%s: the replay runs from %s to %s s", flag, first, last)
               : FAIL(error, "%s: that part of the replay is missing", flag);
}

// One of a cockpit's own screens, which only a screenshot can be of; or NONE.
static int find_screen(const Options *options) {
    bool is_alone = options->camera && options->screenshot && !options->video;
    return is_alone ? names_find(NAMES(SURFACE_NAMES), options->camera) : NONE;
}

bool review_follow_flags(Viewer *viewer, const Options *options, const char *own_callsign,
                         Error *error) {
    const ReplayFacts *facts = replay_facts(viewer->replay);
    int camera = options->is_tv || options->plays_highlights ? CAMERA_TV : CAMERA_COCKPIT;
    int tick = facts->first_tick;
    int seat;
    replay_view(viewer->replay, facts->last_tick, 0, &viewer->view); // By then all have joined.
    if (!view_find_pilot(&viewer->view, options->pilot ? options->pilot : own_callsign, &seat,
                         error)) {
        if (options->pilot)
            return false;
        seat = 0;
    }
    if ((options->at_s >= 0 &&
         !review_find_tick(viewer->replay, "--at", options->at_s, &tick, error)) ||
        (options->camera && find_screen(options) == NONE &&
         !names_choose(NAMES(CAMERA_NAMES), "camera", options->camera, &camera, error)))
        return false;
    viewer_obey(viewer, (ViewerOrder){.kind = ORDER_SEEK, .tick = tick});
    viewer->playback.is_paused = false;
    if (options->plays_highlights)
        viewer_obey(viewer, (ViewerOrder){.kind = ORDER_HIGHLIGHTS});
    viewer_choose(viewer, (ViewerCamera)camera, seat);
    return true;
}

static bool print_values(Viewer *viewer, const char *names, Arena *arena, Error *error) {
    View *view = ARENA_NEW(arena, View, 1);
    Writer line = {.arena = arena};
    for (const char *rest = names; rest;) {
        char name[128];
        char text[VALUE_TEXT_SIZE];
        int pilot;
        rest = str_split(rest, ',', name, sizeof name);
        bool ok = view_query_pilot(&viewer->view, name, &pilot, error);
        replay_view(viewer->replay, viewer->playback.tick, pilot, view);
        if (!ok || !view_query(view, name, text, error))
            return FAIL(error, "--print: %s", error->text);
        write_text(&line, arena_format(arena, "%s=%s%c", name, text, rest ? ' ' : '\n'));
    }
    fwrite(line.data, 1, line.size, stdout);
    return true;
}

static Rect area_of(const Photographer *photographer) {
    return (Rect){0, 0, photographer->desc.width, photographer->desc.height};
}

bool screening_draw(Screening *screening, Image image, Error *error) {
    Photographer *photographer = &screening->photographer;
    if (!photographer_begin_frame(photographer, error))
        return false;
    viewer_draw(screening->viewer, photographer->display.gfx,
                &(ViewerFrame){.area = area_of(photographer),
                               .detail = photographer->detail,
                               .bindings = &screening->bindings,
                               .palette = screening->program->settings.palette});
    gfx_read_pixels(photographer->display.gfx, area_of(photographer), image.pixels);
    return true;
}

static bool save_screenshot(Screening *screening, const char *path, Error *error) {
    const Options *options = screening->program->options;
    Arena *arena = screening->program->arena;
    Viewer *viewer = screening->viewer;
    viewer->playback.is_paused = true;
    viewer_run(viewer, 0, NULL);
    if (options->pilot && viewer->camera != CAMERA_TV && viewer->view.cockpit.pilot != viewer->seat)
        return FAIL(error, "--pilot: '%s' has yet to join at that time", options->pilot);
    if (find_screen(options) == NONE) {
        Rect area = area_of(&screening->photographer);
        Image image = image_make(arena, area.width, area.height);
        return screening_draw(screening, image, error) && image_save_png(image, path, error);
    }
    Binder *binder = ARENA_NEW(arena, Binder, 1);
    binder_init(binder, screening->bindings);
    return view_is_machine(&viewer->view, viewer->view.cockpit.pilot)
               ? FAIL(error, "a machine has no cockpit")
               : photographer_save(&screening->photographer,
                                   &(PictureDesc){.desktop = &viewer->desktop,
                                                  .view = &viewer->view,
                                                  .binder = binder,
                                                  .surface = find_screen(options)},
                                   path, error);
}

static bool screen(Screening *screening, Error *error) {
    Program *program = screening->program;
    const Options *options = program->options;
    Viewer *viewer = screening->viewer;
    const ReplayFacts *facts = replay_facts(viewer->replay);
    Bindings all;
    if (*facts->trouble.text)
        log_line("podbay: warning: %s", facts->trouble.text);
    if (!options_bindings(options, program->arena, &all, error) ||
        !review_follow_flags(viewer, options, "", error))
        return false;
    screening->bindings =
        bindings_for_game(&all, (GameId)viewer->view.catalog->setting.game, program->arena);
    if (options->at_s < 0 && !options->plays_highlights)
        viewer_obey(viewer, (ViewerOrder){.kind = ORDER_SEEK, .tick = facts->last_tick});
    return (!options->printed || print_values(viewer, options->printed, program->arena, error)) &&
           (!options->screenshot || save_screenshot(screening, options->screenshot, error)) &&
           (!options->video || screening_film(screening, error));
}

// A video's sides must be even.
bool command_review(Program *program, Error *error) {
    const Options *options = program->options;
    if (options_open_a_window(options))
        return command_play(program, error);
    int odd = options->video ? 1 : 0;
    Screening screening = {
        .program = program,
        .viewer = viewer_open(options->operands[0], &program->mounts, error),
        .photographer = photographer_make(program, options->width & ~odd, options->height & ~odd)};
    bool ok = screening.viewer && screen(&screening, error);
    viewer_close(screening.viewer);
    display_close(&screening.photographer.display);
    return ok;
}
