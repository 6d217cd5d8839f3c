#include "app/bench/frames.h"

#include <stdlib.h>

#include "app/devices/display.h"
#include "app/devices/speaker.h"
#include "base/str.h"
#include "desktop/desktop.h"
#include "game/mission_view.h"
#include "os/os.h"
#include "session/local.h"

enum { FEW_PILOTS = 16, MANY_PILOTS = 64, COUNTED_FRAMES = 12, PRESSES = 40 };
enum { WARM_UP_S = 20, FRAMES = 600, TICKS_PER_FRAME = 2, EXPANSIONS = 200 };

typedef struct {
    const Program *program;
    Mission *mission;
    Desktop desktop;
    Bindings bindings;
    Layout layout;
    Governor governor;
    const DetailLevel *level; // In place of the user's; or NULL.
    View *view;
} FrameBench;

static void start_fight(Mission *mission, int pilots, int seconds) {
    mission_restart(mission, &(WorldSetup){.seed = 1, .game = mission->defs.game});
    mission_add_bots(mission, pilots, 0);
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        mission_step(mission);
}

static DetailLevel level_of(const FrameBench *bench) {
    return bench->level ? *bench->level
                        : settings_detail(&bench->program->settings, bench->governor.level);
}

// It waits until that is drawn.
static void show_view(FrameBench *bench, Gfx *gfx, void *window, int last_tick) {
    gfx_begin_frame(gfx, window, bench->layout.window.width, bench->layout.window.height);
    desktop_draw(
        &bench->desktop, gfx,
        &(DesktopFrame){.view = bench->view,
                        .layout = &bench->layout,
                        .bindings = &bench->bindings,
                        .screens = desktop_screens_due(last_tick, bench->view->shared.tick),
                        .hovered = NONE,
                        .detail = level_of(bench)});
    gfx_finish(gfx);
    gfx_end_frame(gfx);
}

// The view moves on to the next pilot every few seconds.
static void draw_frame(FrameBench *bench, Gfx *gfx, void *window, int number, int ticks) {
    int tick = bench->mission->world.sim.tick;
    for (int i = 0; i < ticks; i++)
        mission_step(bench->mission);
    mission_view(bench->mission, abs(number) / 100, bench->view);
    show_view(bench, gfx, window, tick);
}

static int compare_doubles(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void time_frames(FrameBench *bench, const Display *display, FrameCosts *out) {
    double frames_ms[FRAMES];
    start_fight(bench->mission, FEW_PILOTS, WARM_UP_S);
    for (int i = -FRAMES / 10; i < FRAMES; i++) { // The first few compile the driver's shaders.
        double start_s = os_clock_s();
        draw_frame(bench, display->gfx, display->window, i, TICKS_PER_FRAME);
        governor_count(&bench->governor, (float)(os_clock_s() - start_s));
        if (i < 0)
            continue;
        frames_ms[i] = (os_clock_s() - start_s) * 1000;
        out->mean_ms += frames_ms[i] / FRAMES;
        out->triangles += (double)gfx_counts(display->gfx).triangles / FRAMES;
    }
    qsort(frames_ms, FRAMES, sizeof *frames_ms, compare_doubles);
    out->p99_ms = frames_ms[FRAMES * 99 / 100];
    out->detail = DETAIL_NAMES[1 + level_of(bench) - DETAIL_LOWEST];
    str_copy(out->renderer, sizeof out->renderer, gfx_name(display->gfx));
}

static void read_keys(void *binder, PilotInput *input) {
    binder_tick(binder, &(BinderVehicle){0}, input);
}

static void drop_result(void *context MAYBE_UNUSED, const SessionResult *result MAYBE_UNUSED) {
}

// Frames follow the clock, as a window's do. The trigger's key goes down or up at some instant of
// one, and the next finds that out.
static void time_key_presses(FrameBench *bench, const Display *display, Plan plan,
                             FrameCosts *out) {
    Binder *binder = ARENA_NEW(bench->program->arena, Binder, 1);
    LocalSession local;
    plan.bots = FEW_PILOTS - 1;
    Session *session = local_session_start(
        &local, bench->mission,
        &(LocalSessionDesc){.plan = plan, .player = &(Join){.callsign = "a"}, .is_flown = true});
    const SessionClient client = {
        .context = binder, .read_input = read_keys, .on_result = drop_result};
    binder_init(binder, bench->bindings);
    for (int press = 0; press < PRESSES; press++) {
        bool is_down = press % 2 == 0;
        double pressed_s = os_clock_s() + 0.05 + 0.0013 * press;
        do {
            int tick = bench->view->shared.tick;
            if (os_clock_s() >= pressed_s)
                binder_control(binder, DEVICE_KEYBOARD, KEY_SPACE, is_down);
            session_run(session, os_clock_s(), &client);
            session_view(session, session->pilot, bench->view);
            show_view(bench, display->gfx, display->window, tick);
        } while (bench->view->cockpit.controls[BUTTON_TRIGGER].is_held != is_down &&
                 os_clock_s() < pressed_s + 1);
        double taken_ms = 1000 * (os_clock_s() - pressed_s);
        out->key_ms += taken_ms / PRESSES;
        out->worst_key_ms = fmax(out->worst_key_ms, taken_ms);
    }
    session_leave(session, &client);
}

// A machine that can draw `high` shows every tick.
static double time_own_work(FrameBench *bench, Gfx *nothing, int pilots, int ticks) {
    start_fight(bench->mission, pilots, WARM_UP_S);
    draw_frame(bench, nothing, NULL, 0, ticks);
    double start_s = os_thread_time_s();
    for (int i = 0; i < FRAMES; i++)
        draw_frame(bench, nothing, NULL, i, ticks);
    return (os_thread_time_s() - start_s) * 1000 / FRAMES;
}

// Only a few frames, from all over the fight, as without a GPU each takes long.
static int count_draws(FrameBench *bench, const Display *display, int pilots) {
    int most = 0;
    start_fight(bench->mission, pilots, WARM_UP_S);
    for (int i = 0; i < COUNTED_FRAMES; i++) {
        draw_frame(bench, display->gfx, display->window, 100 * i, TICKS_PER_SECOND);
        most = int_max(most, gfx_counts(display->gfx).draws);
    }
    return most;
}

static void time_expanding(const FrameBench *bench, FrameCosts *out) {
    const Instruments *instruments = bench->desktop.instruments;
    double start_s = os_thread_time_s();
    for (int i = 0; i < EXPANSIONS * SCREEN_COUNT; i++)
        screen_reduce(&instruments->planes, instruments->shown[i % SCREEN_COUNT], SCREEN_WIDTH,
                      SCREEN_HEIGHT, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT},
                      bench->desktop.staging);
    out->expand_ms = (os_thread_time_s() - start_s) * 1000 / EXPANSIONS;
}

bool bench_frames(Program *program, const Plan *plan, FrameCosts *out, Error *error) {
    static const DetailLevel HIGH = DETAIL_HIGH;
    const Options *options = program->options;
    double start_s = os_clock_s();
    FrameBench bench = {.program = program,
                        .mission = mission_open(&program->mounts, plan->map, &plan->setup, error),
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
        bench.bindings = bindings_for_game(&bench.bindings, plan->setup.game, program->arena);
        bench.governor = governor_start(gfx_is_software(display.gfx));
        start_fight(bench.mission, FEW_PILOTS, 0);
        draw_frame(&bench, display.gfx, display.window, 0, TICKS_PER_FRAME);
        out->launch_s = program->setup_s + os_clock_s() - start_s;
        time_frames(&bench, &display, out);
        time_key_presses(&bench, &display, *plan, out);
        bench.level = &HIGH;
        out->high_draws[0] = count_draws(&bench, &display, FEW_PILOTS);
        out->high_draws[1] = count_draws(&bench, &display, MANY_PILOTS);
        desktop_close(&bench.desktop);
        ok = desktop_open(&bench.desktop, mission_catalog(bench.mission), error);
    }
    if (ok) {
        out->high_own_ms[0] = time_own_work(&bench, nothing, FEW_PILOTS, 1);
        out->high_own_ms[1] = time_own_work(&bench, nothing, MANY_PILOTS, 1);
        bench.level = NULL;
        out->own_ms = time_own_work(&bench, nothing, FEW_PILOTS, TICKS_PER_FRAME);
        time_expanding(&bench, out);
    }
    desktop_close(&bench.desktop);
    gfx_close(nothing);
    display_close(&display);
    mission_close(bench.mission);
    return ok;
}
