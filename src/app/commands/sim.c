// `podbay sim`: the script runner, and the screenshots, sound and replays that it asks for.
#include <string.h>

#include "app/cockpit/telemetry.h"
#include "app/commands/pictures.h"
#include "app/commands/recorder.h"
#include "base/str.h"
#include "game/mission_view.h"
#include "game/script.h"
#include "os/os.h"
#include "reports/recording.h"

typedef struct {
    Photographer photographer;
    Desktop desktop; // Nothing is loaded into it until the first screenshot.
    Recorder recorder;
    int recorded_pilot;
    View *view;
    char next_replay[OS_MAX_PATH]; // Until it has begun.
    Recording *replay;
    Error replay_failure;
    Telemetry telemetry; // Of the first pilot.
} ScriptOutput;

static bool screenshot(void *context, Mission *mission, int pilot, const Binder *binder,
                       const char *name, const char *path, Error *error) {
    ScriptOutput *output = context;
    int surface;
    if (!picture_choose(name, &surface, error) ||
        (!output->desktop.instruments &&
         !desktop_open(&output->desktop, mission_catalog(mission), error)))
        return false;
    mission_view(mission, pilot, output->view);
    return photographer_save(&output->photographer,
                             &(PictureDesc){.desktop = &output->desktop,
                                            .view = output->view,
                                            .binder = binder,
                                            .surface = surface},
                             path, error);
}

static bool record(void *context, Mission *mission, int pilot, const char *path, Error *error) {
    ScriptOutput *output = context;
    output->recorded_pilot = pilot;
    mission_view(mission, pilot, output->view);
    return recorder_start(&output->recorder, output->view, path, error);
}

static void follow_step(void *context, Mission *mission) {
    ScriptOutput *output = context;
    if (telemetry_is_open(&output->telemetry) && mission->world.sim.pilot_count > 0) {
        mission_view(mission, 0, output->view);
        telemetry_send(&output->telemetry, output->view);
    }
    if (!output->recorder.is_on)
        return;
    mission_view(mission, output->recorded_pilot, output->view);
    recorder_follow(&output->recorder, output->view);
}

// The file is made at the first step, so a script that fails sooner leaves an older one alone.
static void record_step(void *context, Mission *mission) {
    ScriptOutput *output = context;
    Step step = mission_last_step(mission);
    Error error;
    if (*output->next_replay && !(output->replay = recording_open(output->next_replay, 0, &error)))
        output->replay_failure = error;
    output->next_replay[0] = '\0';
    if (output->replay && !recording_add(output->replay, &step, &error))
        output->replay_failure = error;
    recording_wait(output->replay);
}

static void end_replay(ScriptOutput *output, Mission *mission) {
    Outcome outcome = mission_outcome(mission);
    Error error;
    if (output->replay)
        record_step(output, mission);
    if (!recording_close(output->replay, &outcome, &error))
        output->replay_failure = error;
    output->replay = NULL;
}

static bool begin_replay(void *context, Mission *mission, const char *path, Error *error) {
    ScriptOutput *output = context;
    Arena scratch = {0};
    const char *folder = arena_text(&scratch, path, (size_t)(file_last_part(path) - path));
    bool ok = os_check_room(*folder ? folder : ".", 1, error);
    arena_free(&scratch);
    if (mission)
        end_replay(output, mission);
    str_copy(output->next_replay, sizeof output->next_replay, ok ? path : "");
    return ok;
}

static void forget_mission(void *context, Mission *mission) {
    ScriptOutput *output = context;
    if (mission)
        end_replay(output, mission);
    desktop_close(&output->desktop);
    recorder_stop(&output->recorder);
    output->telemetry.watch.is_live = false;
}

bool command_sim(Program *program, Error *error) {
    const Options *options = program->options;
    Arena *arena = program->arena;
    const char *path = options->operands[0];
    bool is_piped = strcmp(path, "-") == 0;
    Bindings bindings;
    Bytes text;
    if (!options_bindings(options, arena, &bindings, error) ||
        !(is_piped ? os_read_standard_input(TEXT_MAX_FILE, arena, &text, error)
                   : os_read_file(path, TEXT_MAX_FILE, arena, &text, error)))
        return false;
    ScriptOutput output = {.photographer = photographer_make(program, 1280, 720),
                           .recorder = {.mounts = &program->mounts, .arena = arena},
                           .view = ARENA_NEW(arena, View, 1)};
    ScriptHost host = {.mounts = &program->mounts,
                       .bindings = &bindings,
                       .out = stdout,
                       .screenshot = screenshot,
                       .record = record,
                       .listen = follow_step,
                       .replay = begin_replay,
                       .before_step = record_step,
                       .forget_mission = forget_mission,
                       .context = &output};
    const Settings *settings = &program->settings;
    bool ok = telemetry_open(&output.telemetry, settings->telemetry, settings->dashboard, error) &&
              script_run(is_piped ? "<stdin>" : path, text, &host, error);
    telemetry_close(&output.telemetry);
    if (*output.next_replay)
        error_set(&output.replay_failure, "%s: no time passes after the line 'replay %s'", path,
                  output.next_replay);
    display_close(&output.photographer.display);
    return ok && (!*output.replay_failure.text || FAIL(error, "%s", output.replay_failure.text)) &&
           (!output.recorder.has_failed || FAIL(error, "%s", output.recorder.failure.text));
}
