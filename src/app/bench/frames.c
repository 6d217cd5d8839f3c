#include "app/bench/frames.h"

#include <stdlib.h>

#include "app/devices/display.h"
#include "app/devices/speaker.h"
#include "base/str.h"
#include "desktop/desktop.h"
#include "game/mission_view.h"
#include "os/os.h"

enum { PILOTS = 16, WARM_UP_S = 20, FRAMES = 600, TICKS_PER_FRAME = 2, EXPANSIONS = 200 };

typedef struct {
    const Program *program;
    Mission *mission;
    Desktop desktop;
    Bindings bindings;
    Layout layout;
    Governor governor;
    View *view;
} FrameBench;

static void start_fight(Mission *mission, int seconds) {
    mission_restart(mission, &(WorldSetup){.seed = 1, .game = mission->defs.game});
    mission_add_bots(mission, PILOTS, 0);
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        mission_step(mission);
}

// Steps the world, draws, and waits until it is drawn. The view moves on to the next pilot every
// few seconds.
static void draw_frame(FrameBench *bench, Gfx *gfx, void *window, int number) {
    int tick = bench->mission->world.sim.tick;
    for (int i = 0; i < TICKS_PER_FRAME; i++)
        mission_step(bench->mission);
    mission_view(bench->mission, abs(number) / 100, bench->view);
    gfx_begin_frame(gfx, window, bench->layout.window.width, bench->layout.window.height);
    desktop_draw(&bench->desktop, gfx,
                 &(DesktopFrame){
                     .view = bench->view,
                     .layout = &bench->layout,
                     .bindings = &bench->bindings,
                     .screens = desktop_screens_due(tick, tick + TICKS_PER_FRAME),
                     .hovered = NONE,
                     .detail = settings_detail(&bench->program->settings, bench->governor.level)});
    gfx_finish(gfx);
    gfx_end_frame(gfx);
}

static int compare_doubles(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void time_frames(FrameBench *bench, const Display *display, FrameCosts *out) {
    double frames_ms[FRAMES];
    start_fight(bench->mission, WARM_UP_S);
    for (int i = -FRAMES / 10; i < FRAMES; i++) { // The first few compile the driver's shaders.
        double start_s = os_clock_s();
        draw_frame(bench, display->gfx, display->window, i);
        governor_count(&bench->governor, (float)(os_clock_s() - start_s));
        if (i < 0)
            continue;
        frames_ms[i] = (os_clock_s() - start_s) * 1000;
        out->mean_ms += frames_ms[i] / FRAMES;
        out->triangles += (double)gfx_counts(display->gfx).triangles / FRAMES;
    }
    DetailLevel level = settings_detail(&bench->program->settings, bench->governor.level);
    qsort(frames_ms, FRAMES, sizeof *frames_ms, compare_doubles);
    out->p99_ms = frames_ms[FRAMES * 99 / 100];
    out->detail = DETAIL_NAMES[1 + level - DETAIL_LOWEST];
    str_copy(out->renderer, sizeof out->renderer, gfx_name(display->gfx));
}

static void time_own_work(FrameBench *bench, Gfx *nothing, FrameCosts *out) {
    start_fight(bench->mission, WARM_UP_S);
    draw_frame(bench, nothing, NULL, 0);
    double start_s = os_thread_time_s();
    for (int i = 0; i < FRAMES; i++)
        draw_frame(bench, nothing, NULL, i);
    out->own_ms = (os_thread_time_s() - start_s) * 1000 / FRAMES;

    const Instruments *instruments = bench->desktop.instruments;
    start_s = os_thread_time_s();
    for (int i = 0; i < EXPANSIONS * SCREEN_COUNT; i++)
        screen_reduce(&instruments->planes, instruments->shown[i % SCREEN_COUNT], SCREEN_WIDTH,
                      SCREEN_HEIGHT, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT},
                      bench->desktop.staging);
    out->expand_ms = (os_thread_time_s() - start_s) * 1000 / EXPANSIONS;
}

bool bench_frames(Program *program, const char *map, const WorldSetup *setup, FrameCosts *out,
                  Error *error) {
    const Options *options = program->options;
    double start_s = os_clock_s();
    FrameBench bench = {.program = program,
                        .mission = mission_open(&program->mounts, map, setup, error),
                        .view = ARENA_NEW(program->arena, View, 1),
                        .layout = layout_cockpit(options->width, options->height)};
    Display display = {0};
    SoundBank sounds;
    Gfx *nothing = gfx_open_null();
    *out = (FrameCosts){0};
    bool ok = bench.mission && bindings_profile("wasd", program->arena, &bench.bindings, error) &&
              desktop_open(&bench.desktop, mission_catalog(bench.mission), error) &&
              speaker_load_bank(&program->mounts, program->arena, &sounds, error) &&
              display_open(&display,
                           (DisplayDesc){.width = options->width,
                                         .height = options->height,
                                         .is_offscreen = true,
                                         .renderer = (Renderer)options->renderer},
                           error);
    if (ok) {
        bench.bindings = bindings_for_game(&bench.bindings, setup->game, program->arena);
        bench.governor = governor_start(gfx_is_software(display.gfx));
        start_fight(bench.mission, 0);
        draw_frame(&bench, display.gfx, display.window, 0);
        out->launch_s = program->setup_s + os_clock_s() - start_s;
        time_frames(&bench, &display, out);
        desktop_close(&bench.desktop);
        ok = desktop_open(&bench.desktop, mission_catalog(bench.mission), error);
    }
    if (ok)
        time_own_work(&bench, nothing, out);
    desktop_close(&bench.desktop);
    gfx_close(nothing);
    display_close(&display);
    mission_close(bench.mission);
    return ok;
}
