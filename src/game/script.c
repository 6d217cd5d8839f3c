#include "game/script.h"

#include "base/str.h"
#include "game/expect.h"
#include "game/snapshot.h"
#include "mech/damage.h"
#include "mech/drive.h"
#include "os/os.h"

typedef struct {
    const ScriptHost *host;
    Arena arena;
    Mounts mounts; // The host's, with what `set` lines have changed.
    const char *map;
    WorldSetup setup;
    Mission *mission; // Opened by the first line that is not set-up.
    Bindings bindings;
    Binder *hands; // One for each pilot.
    ScriptMemory *memory;
} Script;

static bool before_start(Line *line, const Script *script) {
    return !script->mission ||
           LINE_FAIL(line, "'%s' is set-up, and must come before the first pilot or step",
                     line->words[0]);
}

static bool run_game(Line *line, void *context) {
    int game;
    return before_start(line, context) && line_choice(line, "game", NAMES(GAME_NAMES), &game) &&
           game_is_playable((GameId)game, line->error);
}

static bool run_map(Line *line, void *context) {
    Script *script = context;
    Content content = {store_open(&script->mounts, &script->arena), &script->arena, .digest = 0};
    return before_start(line, script) && content_reference(&content, line, "map", &script->map);
}

static bool run_seed(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) && line_u32(line, "seed", &script->setup.seed);
}

static bool run_time(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) &&
           line_real(line, "time limit", 0, MAX_MISSION_S, &script->setup.time_s);
}

static bool run_rules(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) &&
           line_choice(line, "rules", NAMES(MECH_RULES_NAMES), &script->setup.rules);
}

static bool run_light(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) &&
           line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &script->setup.light);
}

static bool run_advanced_damage(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) &&
           setup_read_advanced_damage(line, &script->setup.has_simple_damage);
}

static bool run_set(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) && line_expect(line, LATE_LOAD_SETTING) &&
           store_read_late_load(line, &script->mounts.late_load);
}

static bool start(Line *line, Script *script) {
    if (!script->mission)
        script->mission = mission_open(&script->mounts, script->map, &script->setup, line->error);
    return script->mission;
}

static void close_mission(Script *script) {
    if (script->host->forget_mission)
        script->host->forget_mission(script->host->context);
    mission_close(script->mission);
}

static void step(Script *script) {
    Mission *mission = script->mission;
    Battle battle = mission_battle(mission);
    for (int i = 0; i < battle.sim->pilot_count; i++) {
        BinderVehicle vehicle = drive_describe(&battle.world->mechs[i], battle_def(&battle, i));
        binder_tick(&script->hands[i], &vehicle, &mission->input.pilots[i]);
    }
    mission_step(mission);
}

static bool read_pilot(Line *line, Script *script, int *pilot) {
    const char *name;
    return start(line, script) && line_word(line, "pilot", &name) &&
           pilots_find(&script->mission->world.sim, name, pilot, line->error);
}

static bool read_callsign(Line *line, const SimState *sim, char callsign[CALLSIGN_SIZE]) {
    const char *name;
    int other;
    if (!line_word(line, "pilot's name", &name) || !callsign_check(name, line->error))
        return false;
    str_copy(callsign, CALLSIGN_SIZE, name);
    return !pilots_find(sim, name, &other, line->error) ||
           LINE_FAIL(line, "there is already a pilot named '%s'", name);
}

static bool run_pilot(Line *line, void *context) {
    Script *script = context;
    if (!start(line, script))
        return false;
    const Defs *defs = &script->mission->defs;
    const float unset = WORLD_LIMIT_M;
    float limit_m = collide_limit_m(&defs->map);
    Join join = {.experience = STANDARD, .x = unset, .y = unset, .heading_deg = unset};
    const char *team = "none";
    const char *role = NULL;
    int skill = 0;
    int ignores_heat = 0;
    static const char *const HEAT_HABITS[] = {"manage", "ignore"};
    Option options[] = {
        option_real("x", &join.x, -limit_m, limit_m),
        option_real("y", &join.y, -limit_m, limit_m),
        option_real("heading", &join.heading_deg, -360, 360),
        option_choice("mode", &join.mode, NAMES(MODE_NAMES)),
        option_choice("experience", &join.experience, NAMES(EXPERIENCE_NAMES)),
        option_choice("controls", &join.stream, NAMES(STREAM_NAMES)),
        option_int("bot", &skill, 1, BOT_SKILLS),
        option_choice("heat", &ignores_heat, NAMES(HEAT_HABITS)),
        option_word("team", &team),
        option_word("role", &role),
    };
    if (!read_callsign(line, &script->mission->world.sim, join.callsign) ||
        !line_choice(line, "vehicle", NAMES_IN(defs->mech.mechs, defs->mech.mech_count),
                     &join.vehicle) ||
        !LINE_OPTIONS(line, options) ||
        !script_memory_find_team(script->memory, team, &join.team, line->error))
        return false;
    if (role)
        return LINE_FAIL(line, "the mech game has no roles; 'role' is for the hover game");
    join.has_x = join.x != unset;
    join.has_y = join.y != unset;
    join.has_heading = join.heading_deg != unset;
    int pilot = mission_join(script->mission, &join, skill);
    if (pilot == NONE)
        return sim_is_over(&script->mission->world.sim)
                   ? LINE_FAIL(line, "the mission's time is up")
                   : LINE_FAIL(line, "more than %d pilots", MAX_PILOTS);
    script->mission->bots[pilot].ignores_heat = ignores_heat;
    binder_init(&script->hands[pilot], script->bindings);
    return true;
}

static bool work_button(Line *line, Script *script, bool presses, bool releases) {
    int pilot;
    int button;
    if (!read_pilot(line, script, &pilot) || !line_button(line, &button))
        return false;
    if (presses) {
        binder_push(&script->hands[pilot], button, true);
        step(script);
    }
    if (releases) {
        binder_push(&script->hands[pilot], button, false);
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
    if (script->mission->bots[pilot].skill)
        return LINE_FAIL(line, "a bot moves its own axes");
    binder_place_axis(&script->hands[pilot], (Axis)axis, value);
    return true;
}

static bool run_key(Line *line, void *context) {
    static const char *const EDGES[] = {"up", "down"};
    Script *script = context;
    int pilot;
    const char *name;
    int code;
    int is_down;
    if (!read_pilot(line, script, &pilot) || !line_word(line, "key name", &name) ||
        !key_from_name(name, &code, line->error) ||
        !line_choice(line, "direction (down or up)", NAMES(EDGES), &is_down))
        return false;
    if (code >= KEY_EITHER_CTRL)
        code += KEY_LEFT_CTRL - KEY_EITHER_CTRL;
    binder_control(&script->hands[pilot], DEVICE_KEYBOARD, code, (float)is_down);
    step(script);
    return true;
}

static bool run_wait(Line *line, void *context) {
    Script *script = context;
    float seconds;
    if (!start(line, script) || !line_real(line, "seconds", 0, MAX_MISSION_S, &seconds))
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
    Battle battle = mission_battle(script->mission);
    if (!line_choice(line, "zone", mech_zone_names(battle_def(&battle, command.pilot)),
                     &command.zone) ||
        !line_real(line, "amount", 0, DAMAGE_MAX, &command.amount))
        return false;
    TickInput *input = &script->mission->input;
    input->commands[input->command_count++] = command;
    step(script);
    return true;
}

static bool run_print(Line *line, void *context) {
    Script *script = context;
    if (!start(line, script))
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
    return start(line, script) &&
           expect_check(line, &script->mission->world, &script->mission->defs);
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
    return read_pilot(line, script, &pilot) && line_word(line, "surface", &surface) &&
           read_path(line, &path) &&
           host->screenshot(host->context, script->mission, pilot, &script->hands[pilot], surface,
                            path, line->error);
}

static bool run_save(Line *line, void *context) {
    Script *script = context;
    const char *path;
    if (!start(line, script) || !read_path(line, &path))
        return false;
    Arena scratch = {0};
    Writer writer = {.arena = &scratch};
    script->memory->hands_count = script->mission->world.sim.pilot_count;
    for (int i = 0; i < script->memory->hands_count; i++)
        binder_remember(&script->hands[i], &script->memory->hands[i]);
    snapshot_write(script->mission, script->memory, &writer);
    bool ok = os_replace_file(path, writer_bytes(&writer), line->error);
    arena_free(&scratch);
    return ok;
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
    for (int i = 0; i < loaded->world.sim.pilot_count; i++) {
        binder_init(&script->hands[i], script->bindings);
        binder_recall(&script->hands[i], &script->memory->hands[i]);
    }
    return true;
}

static bool run_line(Line *line, void *context) {
    static const Statement STATEMENTS[] = {
        {"game", run_game},       {"map", run_map},
        {"seed", run_seed},       {"time", run_time},
        {"rules", run_rules},     {"pilot", run_pilot},
        {"press", run_press},     {"tap", run_tap},
        {"release", run_release}, {"axis", run_axis},
        {"key", run_key},         {"wait", run_wait},
        {"damage", run_damage},   {"print", run_print},
        {"expect", run_expect},   {"screenshot", run_screenshot},
        {"save", run_save},       {"load", run_load},
        {"light", run_light},     {"advanced_damage", run_advanced_damage},
        {"set", run_set},
    };
    return line_dispatch(line, STATEMENTS, COUNT_OF(STATEMENTS), context);
}

bool script_run(const char *path, Bytes text, const ScriptHost *host, Error *error) {
    Script script = {.host = host, .mounts = *host->mounts, .map = "range", .setup = {.seed = 1}};
    script.bindings = bindings_for_game(host->bindings, GAME_MECH, &script.arena);
    script.hands = ARENA_NEW(&script.arena, Binder, MAX_PILOTS);
    script.memory = ARENA_NEW(&script.arena, ScriptMemory, 1);
    bool ok = text_parse(path, text, run_line, &script, error);
    close_mission(&script);
    arena_free(&script.arena);
    return ok;
}
