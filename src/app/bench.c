// `podbay bench`: what the simulation and a frame cost on this machine.
#include <cjson/cJSON.h>
#include <stdlib.h>

#include "app/bench_bay.h"
#include "app/bench_board.h"
#include "app/commands.h"
#include "app/desktop.h"
#include "app/display.h"
#include "base/str.h"
#include "os/os.h"

enum { SIMULATED_S = 120, FRAME_PILOTS = 16, WARM_UP_S = 20, FRAMES = 600, TICKS_PER_FRAME = 2 };

typedef struct {
    const char *key, *words, *unit;
    double value;
} Figure;

typedef struct {
    Figure figures[24];
    int count;
    char renderer[128];
    const char *detail; // At the end.
} Report;

static void note(Report *report, const char *key, const char *words, double value,
                 const char *unit) {
    report->figures[report->count++] =
        (Figure){key, words, unit, (double)real_round((float)value * 100) / 100};
}

static void start_fight(Mission *mission, int bots) {
    mission_restart(mission, &(WorldSetup){.seed = 1, .game = mission->defs.game});
    mission_add_bots(mission, bots, 0);
}

static void run_ticks(Mission *mission, int ticks) {
    while (ticks-- > 0)
        mission_step(mission);
}

// Processor time for each simulated second, the bots' thinking included.
static double simulation_ms(Mission *mission, int bots) {
    start_fight(mission, bots);
    run_ticks(mission, 1); // The first builds the bots' map.
    double start_s = os_thread_time_s();
    run_ticks(mission, SIMULATED_S * TICKS_PER_SECOND);
    return (os_thread_time_s() - start_s) * 1000 / SIMULATED_S;
}

static bool measure_bay(Report *report, const Mounts *mounts, const Defs *defs, Error *error) {
    Plan plan = {.setup = {.seed = 1, .light = (int)defs->light, .game = defs->game}};
    BayCosts few;
    BayCosts many;
    str_copy(plan.map, sizeof plan.map, defs->place.name);
    if (!bench_bay(mounts, &plan, 16, &few, error) || !bench_bay(mounts, &plan, 64, &many, error))
        return false;
    note(report, "pod_16_kb_s", "A pod receives, with 16 pilots", few.received_kb_s, "kB/s");
    note(report, "pod_64_kb_s", "  with 64", many.received_kb_s, "kB/s");
    note(report, "predict_16_ms", "Predicting 150 ms, with 16 pilots", few.prediction_ms, "ms");
    note(report, "predict_64_ms", "  with 64", many.prediction_ms, "ms");
    return true;
}

static void measure_board(Report *report, Mission *mission) {
    BoardCosts costs;
    Error error;
    if (!bench_board(mission, &costs, &error)) {
        log_line("podbay: the board is not measured: %s", error.text);
        return;
    }
    note(report, "rio_button_ms", "Board at 9600 baud: slowest button", costs.worst_decode_ms,
         "ms");
    note(report, "rio_button_ticks", "  and then applied in", costs.most_ticks, "tick");
    note(report, "rio_axes_per_second", "  readings of the axes", costs.readings_per_s, "a second");
    note(report, "rio_lamps_per_second", "  lamps changed meanwhile", costs.lamps_per_s,
         "a second");
}

static int compare_doubles(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

// Each frame steps the world, draws the whole cockpit, and waits until it is drawn. The view moves
// on to the next pilot every few seconds.
static void time_frames(Report *report, Mission *mission, Desktop *desktop, Display *display,
                        const Bindings *bindings, const Settings *settings) {
    Governor governor = governor_start(gfx_is_software(display->gfx));
    start_fight(mission, FRAME_PILOTS);
    run_ticks(mission, WARM_UP_S * TICKS_PER_SECOND);
    Rect bounds = display_bounds(display);
    Layout layout = layout_cockpit(bounds.width, bounds.height);
    double frames_ms[FRAMES];
    double total_ms = 0;
    double triangles = 0;
    for (int i = -FRAMES / 10; i < FRAMES; i++) { // The first few compile the driver's shaders.
        double start_s = os_clock_s();
        int tick = mission->world.sim.tick;
        run_ticks(mission, TICKS_PER_FRAME);
        Moment moment;
        moment_make(&moment, mission, abs(i) / 100, NULL, 1);
        display_begin_frame(display);
        desktop_draw(desktop, display->gfx,
                     &(DesktopFrame){&moment, &layout, bindings,
                                     .screens = desktop_screens_due(tick, tick + TICKS_PER_FRAME),
                                     .hovered = NONE,
                                     .detail = settings_detail(settings, governor.level)});
        gfx_read_pixels(display->gfx, (Rect){0, 0, 1, 1}, &(uint32_t){0});
        gfx_end_frame(display->gfx);
        governor_count(&governor, (float)(os_clock_s() - start_s));
        if (i < 0)
            continue;
        frames_ms[i] = (os_clock_s() - start_s) * 1000;
        total_ms += frames_ms[i];
        triangles += desktop->triangles;
    }
    report->detail = DETAIL_NAMES[1 + settings_detail(settings, governor.level) - DETAIL_LOWEST];
    qsort(frames_ms, FRAMES, sizeof *frames_ms, compare_doubles);
    note(report, "frame_ms", "Whole cockpit, 16 vehicles: mean frame", total_ms / FRAMES, "ms");
    note(report, "frame_p99_ms", "  slowest 1% from", frames_ms[FRAMES * 99 / 100], "ms");
    note(report, "frames_per_second", "  mean rate", 1000 * FRAMES / total_ms, "frames a second");
    note(report, "triangles", "  in the 3D view", triangles / FRAMES, "triangles");
}

static void print_report(const Report *report, const Options *options, const char *map) {
    if (!options->wants_json) {
        printf("Map %s, %dx%d, %s detail, on %s\n", map, options->width, options->height,
               report->detail, report->renderer);
        for (int i = 0; i < report->count; i++)
            printf("%-38s %9.2f %s\n", report->figures[i].words, report->figures[i].value,
                   report->figures[i].unit);
        return;
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "map", map);
    cJSON_AddNumberToObject(json, "width", options->width);
    cJSON_AddNumberToObject(json, "height", options->height);
    cJSON_AddStringToObject(json, "detail", report->detail);
    cJSON_AddStringToObject(json, "renderer", report->renderer);
    for (int i = 0; i < report->count; i++)
        cJSON_AddNumberToObject(json, report->figures[i].key, report->figures[i].value);
    char *text = cJSON_Print(json);
    puts(text ? text : "{}");
    cJSON_free(text);
    cJSON_Delete(json);
}

bool command_bench(Program *program, Error *error) {
    const Options *options = program->options;
    WorldSetup setup = {.light = options->light};
    if (!options_choose_game(options, &program->mounts, &setup.game, error))
        return false;
    const char *map = options->map ? options->map : game_of(setup.game)->usual_map;
    Mission *mission = mission_open(&program->mounts, map, &setup, error);
    Desktop desktop = {0};
    Display display = {0};
    Bindings bindings;
    bool ok = mission && bindings_profile("wasd", program->arena, &bindings, error) &&
              desktop_open(&desktop, &mission->defs, error) &&
              display_open(&display,
                           (DisplayDesc){options->width, options->height, .is_offscreen = true,
                                         .renderer = (Renderer)options->renderer},
                           error);
    if (ok) {
        Report report = {0};
        snprintf(report.renderer, sizeof report.renderer, "%s", gfx_name(display.gfx));
        note(&report, "sim_16_ms", "Simulation, 16 bots", simulation_ms(mission, 16),
             "ms a simulated second");
        note(&report, "sim_64_ms", "Simulation, 64 bots", simulation_ms(mission, 64),
             "ms a simulated second");
        bindings = bindings_for_game(&bindings, setup.game, program->arena);
        time_frames(&report, mission, &desktop, &display, &bindings, &program->settings);
        measure_board(&report, mission);
        ok = measure_bay(&report, &program->mounts, &mission->defs, error);
        print_report(&report, options, map);
    }
    desktop_close(&desktop);
    display_close(&display);
    mission_close(mission);
    return ok;
}
