// `podbay bench`: what the simulation and a frame cost on this machine.
#include "app/bench/bay.h"
#include "app/bench/board.h"
#include "app/bench/frames.h"
#include "app/bench/host.h"
#include "app/bench/site.h"
#include "app/bench/tablets.h"
#include "app/bench/talk.h"
#include "base/str.h"
#include "os/os.h"
#include "reports/json.h"

typedef struct {
    const char *key, *words, *unit;
    double value;
} Figure;

typedef struct {
    Figure figures[64];
    int count;
    FrameCosts frames;
} Report;

static void note(Report *report, const char *key, const char *words, double value,
                 const char *unit) {
    report->figures[report->count++] =
        (Figure){.key = key,
                 .words = words,
                 .unit = unit,
                 .value = (double)real_round((float)value * 100) / 100};
}

static float mission_length_s(const Options *options) {
    const float usual_s = 600;
    return options->time_s > 0 ? real_max(options->time_s, 2) : usual_s;
}

// It comes first, while the program's peak memory is still only the host's.
static bool measure_host(Report *report, const Program *program, Plan plan, Error *error) {
    const float longest_with_many_s = 120;
    HostCosts few;
    HostCosts many;
    plan.bots = 16;
    plan.setup.time_s = mission_length_s(program->options);
    if (!bench_host(&program->mounts, &plan, &few, error))
        return false;
    float minutes = plan.setup.time_s / 60;
    plan.bots = 64;
    plan.setup.time_s = real_min(plan.setup.time_s, longest_with_many_s);
    if (!bench_host(&program->mounts, &plan, &many, error))
        return false;
    note(report, "sim_16_ms", "Host, 16 bots", few.host_ms, "ms a simulated second");
    note(report, "sim_64_ms", "Host, 64 bots", many.host_ms, "ms a simulated second");
    note(report, "host_16_mb", "Host's peak memory, 16 bots", few.memory_mb, "MB");
    note(report, "replay_minutes", "The replay of those 16 lasts", minutes, "minutes");
    note(report, "replay_mb", "  its size", few.replay_mb, "MB");
    note(report, "replay_open_ms", "  opening it", few.open_ms, "ms");
    note(report, "replay_seek_ms", "  the slowest of 200 seeks", few.seek_ms, "ms");
    return true;
}

static bool measure_frames(Report *report, Program *program, const Plan *plan, Error *error) {
    const FrameCosts *costs = &report->frames;
    if (!bench_frames(program, plan, &report->frames, error))
        return false;
    note(report, "frame_ms", "Whole cockpit, 16 vehicles: mean frame", costs->mean_ms, "ms");
    note(report, "frame_p99_ms", "  slowest 1% from", costs->p99_ms, "ms");
    note(report, "frames_per_second", "  mean rate", 1000 / costs->mean_ms, "frames a second");
    note(report, "triangles", "  in the 3D view", costs->triangles, "triangles");
    note(report, "own_frame_ms", "  our own work, the driver aside", costs->own_ms, "ms");
    note(report, "key_ms", "From a key to the frame that shows it", costs->key_ms, "ms");
    note(report, "key_worst_ms", "  at worst", costs->worst_key_ms, "ms");
    note(report, "high_16_ms", "At high, 16 vehicles: our own work", costs->high_own_ms[0], "ms");
    note(report, "high_16_draws", "  the most draw calls", costs->high_draws[0], "calls");
    note(report, "high_64_ms", "At high, 64 vehicles: our own work", costs->high_own_ms[1], "ms");
    note(report, "high_64_draws", "  the most draw calls", costs->high_draws[1], "calls");
    note(report, "expand_ms", "Expanding all six instrument planes", costs->expand_ms, "ms");
    note(report, "launch_s", "Launch to the first cockpit frame", costs->launch_s, "s");
    return true;
}

static bool measure_bay(Report *report, const Mounts *mounts, Plan plan, Error *error) {
    BayCosts few;
    BayCosts many;
    if (!bench_bay(mounts, &plan, 16, &few, error) || !bench_bay(mounts, &plan, 64, &many, error))
        return false;
    note(report, "pod_16_kb_s", "A pod receives, with 16 pilots", few.received_kb_s, "kB/s");
    note(report, "pod_64_kb_s", "  with 64", many.received_kb_s, "kB/s");
    note(report, "predict_16_ms", "Predicting 150 ms, with 16 pilots", few.prediction_ms, "ms");
    note(report, "predict_64_ms", "  with 64", many.prediction_ms, "ms");
    return true;
}

static bool measure_site(Report *report, const Program *program, Plan plan, Error *error) {
    double consoles_ms;
    LeagueCosts league;
    if (!bench_consoles(&program->mounts, &plan, &consoles_ms, error))
        return false;
    plan.setup.time_s = mission_length_s(program->options);
    if (!bench_league(&program->mounts, &plan, &league, error))
        return false;
    note(report, "consoles_ms", "Ten open consoles add to a host", consoles_ms, "ms a second");
    note(report, "league_s", "Totalling 10,000 score sheets", league.total_s, "s");
    note(report, "league_sheet_kb", "  each of", league.sheet_kb, "kB");
    return true;
}

static bool measure_pod(Report *report, const Mounts *mounts, const Plan *plan, Error *error) {
    TalkCosts talk;
    TabletCosts tablets;
    if (!bench_talk(mounts, plan, &talk, error) || !bench_tablets(mounts, plan, &tablets, error))
        return false;
    note(report, "talk_ms", "The intercom adds to the line's delay", talk.worst_delay_ms, "ms");
    note(report, "talk_kb_s", "  and for each speaker", talk.kb_s, "kB/s");
    note(report, "tablet_touch_ms", "Six tablets: slowest touch", tablets.worst_touch_ms, "ms");
    note(report, "tablet_kb_s", "  the costliest screen", tablets.most_kb_s, "kB/s");
    note(report, "tablet_frame_ms", "  they add to a frame", tablets.frame_ms, "ms");
    return true;
}

static void measure_board(Report *report, const Mounts *mounts, const Plan *plan) {
    BoardCosts costs;
    Error error;
    Mission *mission = mission_open(mounts, plan->map, &plan->setup, &error);
    bool ok = mission && bench_board(mission, &costs, &error);
    mission_close(mission);
    if (!ok) {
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

static void print_report(const Report *report, const Program *program, const char *map) {
    const Options *options = program->options;
    if (!options->wants_json) {
        printf("Map %s, %dx%d, %s detail, on %s\n", map, options->width, options->height,
               report->frames.detail, report->frames.renderer);
        for (int i = 0; i < report->count; i++)
            printf("%-38s %9.2f %s\n", report->figures[i].words, report->figures[i].value,
                   report->figures[i].unit);
        return;
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "map", map);
    cJSON_AddNumberToObject(json, "width", options->width);
    cJSON_AddNumberToObject(json, "height", options->height);
    cJSON_AddStringToObject(json, "detail", report->frames.detail);
    cJSON_AddStringToObject(json, "renderer", report->frames.renderer);
    for (int i = 0; i < report->count; i++)
        cJSON_AddNumberToObject(json, report->figures[i].key, report->figures[i].value);
    puts(json_finish(json, program->arena));
}

bool command_bench(Program *program, Error *error) {
    const Options *options = program->options;
    Plan plan = {.setup = {.seed = 1, .light = options->light}};
    Report report = {0};
    if (!options_choose_game(options, &program->mounts, &plan.setup.game, error))
        return false;
    str_copy(plan.map, sizeof plan.map,
             options->map ? options->map : game_of(plan.setup.game)->usual_map);
    if (!measure_host(&report, program, plan, error) ||
        !measure_frames(&report, program, &plan, error) ||
        !measure_bay(&report, &program->mounts, plan, error) ||
        !measure_site(&report, program, plan, error) ||
        !measure_pod(&report, &program->mounts, &plan, error))
        return false;
    measure_board(&report, &program->mounts, &plan);
    print_report(&report, program, plan.map);
    return true;
}
