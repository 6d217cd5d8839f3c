#include "game/script_state.h"

#include "game/expect.h"
#include "game/snapshot.h"

#include "os/os.h"

static void close_mission(Script *script) {
    if (script->host->forget_mission)
        script->host->forget_mission(script->host->context, script->mission);
    mission_close(script->mission);
}

static void step(Script *script) {
    Mission *mission = script->mission;
    if (script->host->before_step)
        script->host->before_step(script->host->context, mission);
    for (int i = 0; i < mission->world.sim.pilot_count; i++) {
        if (mission->world.sim.pilots[i].vehicle >= mission->defs.vehicle_count) // A machine.
            continue;
        BinderVehicle vehicle =
            game_of(mission->defs.game)->describe(&mission->world, &mission->defs, i);
        binder_tick(&script->binders[i], &vehicle, &mission->input.pilots[i]);
    }
    mission_step(mission);
    if (script->host->listen)
        script->host->listen(script->host->context, mission);
}

static bool read_pilot(Line *line, Script *script, int *pilot) {
    const char *name;
    return script_start(line, script) && line_word(line, "pilot", &name) &&
           pilots_find(&script->mission->world.sim, name, pilot, line->error);
}

// A machine has no controls to work, and no screens to see.
static bool read_seated_pilot(Line *line, Script *script, int *pilot) {
    return read_pilot(line, script, pilot) && (script->mission->world.sim.pilots[*pilot].vehicle <
                                                   script->mission->defs.vehicle_count ||
                                               LINE_FAIL(line, "a machine has no cockpit"));
}

static bool work_button(Line *line, Script *script, bool presses, bool releases) {
    int pilot;
    int button;
    if (!read_seated_pilot(line, script, &pilot) || !line_button(line, &button))
        return false;
    if (presses) {
        binder_push(&script->binders[pilot], button, true);
        step(script);
    }
    if (releases) {
        binder_push(&script->binders[pilot], button, false);
        step(script);
    }
    return true;
}

static bool run_press(Line *line, void *context) {
    return work_button(line, context, true, false);
}

static bool run_release(Line *line, void *context) {
    return work_button(line, context, false, true);
}

static bool run_tap(Line *line, void *context) {
    return work_button(line, context, true, true);
}

static bool run_axis(Line *line, void *context) {
    Script *script = context;
    int pilot;
    int axis;
    float value;
    if (!read_pilot(line, script, &pilot) || !line_choice(line, "axis", NAMES(AXIS_NAMES), &axis) ||
        !line_real(line, AXIS_NAMES[axis], axis >= AXIS_STICK_X ? -1 : 0, 1, &value))
        return false;
    if (mission_is_bot(script->mission, pilot))
        return LINE_FAIL(line, "a bot moves its own axes");
    binder_place_axis(&script->binders[pilot], (Axis)axis, value);
    return true;
}

static bool run_key(Line *line, void *context) {
    static const char *const EDGES[] = {"up", "down"};
    Script *script = context;
    int pilot;
    const char *name;
    int code;
    int is_down;
    if (!read_seated_pilot(line, script, &pilot) || !line_word(line, "key name", &name) ||
        !key_from_name(name, &code, line->error) ||
        !line_choice(line, "direction (down or up)", NAMES(EDGES), &is_down))
        return false;
    if (code >= KEY_EITHER_CTRL)
        code += KEY_LEFT_CTRL - KEY_EITHER_CTRL;
    binder_control(&script->binders[pilot], DEVICE_KEYBOARD, code, (float)is_down);
    step(script);
    return true;
}

static bool run_wait(Line *line, void *context) {
    Script *script = context;
    float seconds;
    if (!script_start(line, script) || !line_real(line, "seconds", 0, MAX_MISSION_S, &seconds))
        return false;
    for (int ticks = real_round(seconds * TICKS_PER_SECOND); ticks > 0; ticks--)
        step(script);
    return true;
}

static bool run_damage(Line *line, void *context) {
    Script *script = context;
    Command command = {.kind = COMMAND_DAMAGE};
    if (!read_pilot(line, script, &command.pilot))
        return false;
    Mission *mission = script->mission;
    if (!line_choice(line, "zone",
                     world_vehicle(&mission->world, &mission->defs, command.pilot)->zones,
                     &command.zone) ||
        !line_real(line, "amount", 0, COMMAND_MAX_DAMAGE, &command.amount))
        return false;
    TickInput *input = &script->mission->input;
    input->commands[input->command_count++] = command;
    step(script);
    return true;
}

static bool run_print(Line *line, void *context) {
    Script *script = context;
    if (!script_start(line, script))
        return false;
    do {
        const char *name;
        Answer answer;
        if (!line_word(line, "value", &name) ||
            !value_query(&script->mission->world, &script->mission->defs, name, &answer,
                         line->error))
            return false;
        fprintf(script->host->out, "%s=%s\n", name, answer.text);
    } while (line_more(line));
    return true;
}

static bool run_expect(Line *line, void *context) {
    Script *script = context;
    bool holds;
    return script_start(line, script) &&
           expect_compare(line, &script->mission->world, &script->mission->defs, &holds) && holds;
}

static bool run_until(Line *line, void *context) {
    enum { LONGEST_WAIT_TICKS = 30 * 60 * TICKS_PER_SECOND };
    Script *script = context;
    int first_word = line->next;
    if (!script_start(line, script))
        return false;
    const World *world = &script->mission->world;
    for (int ticks = 0;; ticks++, step(script)) {
        bool holds;
        line->next = first_word;
        if (!expect_compare(line, world, &script->mission->defs, &holds))
            return false;
        if (holds || ticks == LONGEST_WAIT_TICKS || sim_is_over(&world->sim))
            return holds;
    }
}

static bool read_path(Line *line, const char **path) {
    return line_word(line, "file name", path) && line_end(line);
}

static bool run_screenshot(Line *line, void *context) {
    Script *script = context;
    const ScriptHost *host = script->host;
    int pilot;
    const char *surface;
    const char *path;
    return read_seated_pilot(line, script, &pilot) && line_word(line, "surface", &surface) &&
           read_path(line, &path) &&
           host->screenshot(host->context, script->mission, pilot, &script->binders[pilot], surface,
                            path, line->error);
}

static bool run_record(Line *line, void *context) {
    Script *script = context;
    int pilot;
    const char *path;
    return read_seated_pilot(line, script, &pilot) && read_path(line, &path) &&
           script->host->record(script->host->context, script->mission, pilot, path, line->error);
}

static bool run_replay(Line *line, void *context) {
    Script *script = context;
    const char *path;
    return read_path(line, &path) &&
           script->host->replay(script->host->context, script->mission, path, line->error);
}

static bool run_save(Line *line, void *context) {
    Script *script = context;
    const char *path;
    if (!script_start(line, script) || !read_path(line, &path))
        return false;
    Arena scratch = {0};
    Writer writer = {.arena = &scratch};
    script->memory->binder_count = script->mission->world.sim.pilot_count;
    for (int i = 0; i < script->memory->binder_count; i++)
        binder_remember(&script->binders[i], &script->memory->binders[i]);
    snapshot_write(script->mission, script->memory, &writer);
    bool ok = os_replace_file(path, writer_bytes(&writer), line->error);
    arena_free(&scratch);
    return ok;
}

static bool run_ghost(Line *line, void *context) {
    Script *script = context;
    const char *path;
    Arena scratch = {0};
    Ghost *ghost = ARENA_NEW(&scratch, Ghost, 1);
    bool ok = script_start(line, script) && read_path(line, &path) &&
              ghost_file_read(path, ghost, line->error) &&
              mission_race_ghost(script->mission, ghost, line->error);
    arena_free(&scratch);
    return ok;
}

static bool run_save_ghost(Line *line, void *context) {
    Script *script = context;
    const char *path;
    if (!script_start(line, script) || !read_path(line, &path))
        return false;
    const Ghost *flown = mission_flown_ghost(script->mission);
    return flown ? ghost_file_write(flown, path, line->error)
                 : LINE_FAIL(line, "a ghost needs a whole trial, flown alone and within %d s",
                             GHOST_LONGEST_S);
}

static bool run_load(Line *line, void *context) {
    Script *script = context;
    const char *path;
    Arena scratch = {0};
    Bytes bytes;
    Mission *loaded = NULL;
    if (read_path(line, &path) &&
        os_read_file(path, SNAPSHOT_MAX_SIZE, &scratch, &bytes, line->error)) {
        loaded = snapshot_open(&script->mounts, bytes, script->memory, line->error);
        if (!loaded)
            error_set(line->error, "%s: %s", path, line->error->text);
    }
    arena_free(&scratch);
    if (!loaded)
        return false;
    close_mission(script);
    script->mission = loaded;
    script->bindings = bindings_for_game(script->host->bindings, loaded->defs.game, &script->arena);
    for (int i = 0; i < MAX_PILOTS; i++)
        binder_init(&script->binders[i], script->bindings);
    for (int i = 0; i < loaded->world.sim.pilot_count; i++)
        binder_recall(&script->binders[i], &script->memory->binders[i]);
    return true;
}

static bool run_line(Line *line, void *context) {
    static const Statement STATEMENTS[] = {
        {"game", script_game},
        {"map", script_map},
        {"seed", script_seed},
        {"time", script_time},
        {"rules", script_rules},
        {"pilot", script_pilot},
        {"press", run_press},
        {"tap", run_tap},
        {"release", run_release},
        {"axis", run_axis},
        {"key", run_key},
        {"wait", run_wait},
        {"until", run_until},
        {"damage", run_damage},
        {"print", run_print},
        {"expect", run_expect},
        {"screenshot", run_screenshot},
        {"save", run_save},
        {"load", run_load},
        {"light", script_light},
        {"advanced_damage", script_advanced_damage},
        {"set", script_set},
        {"record", run_record},
        {"replay", run_replay},
        {"mission", script_mission},
        {"difficulty", script_difficulty},
        {"teams", script_teams},
        {"ghost", run_ghost},
        {"save_ghost", run_save_ghost},
    };
    return line_dispatch(line, STATEMENTS, COUNT_OF(STATEMENTS), context);
}

bool script_run(const char *path, Bytes text, const ScriptHost *host, Error *error) {
    Script script = {
        .host = host, .mounts = *host->mounts, .map = "range", .setup = {.seed = 1}, .game = NONE};
    script.binders = ARENA_NEW(&script.arena, Binder, MAX_PILOTS);
    script.memory = ARENA_NEW(&script.arena, ScriptMemory, 1);
    bool ok = text_parse(path, text, run_line, &script, error);
    close_mission(&script);
    arena_free(&script.arena);
    return ok;
}
