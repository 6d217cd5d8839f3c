// `podbay play` and `podbay menu`: from the command line to an open window.
#include <time.h>

#include "app/pilot_file.h"
#include "app/shell.h"
#include "base/str.h"

// `play` flies what its flags say, whatever the pilot chose last in the menu.
static bool plan_from_flags(Shell *shell, Error *error) {
    const Options *options = shell->options;
    Profile *profile = &shell->profile;
    GameId game;
    if (!options_choose_game(options, &shell->program->mounts, &game, error))
        return false;
    GamePlan plan = profile_usual().plans[game];
    if (options->map)
        str_copy(plan.map, sizeof plan.map, options->map);
    if (options->vehicle)
        str_copy(plan.vehicle, sizeof plan.vehicle, options->vehicle);
    plan.rules = options->rules;
    plan.mode = options->mode;
    plan.bots = options->bots == NONE ? plan.bots : options->bots;
    plan.time_s = options->time_s < 0 ? plan.time_s : (int32_t)ceilf(options->time_s);
    plan.learned = profile->plans[game].learned;
    profile->plans[game] = plan;
    profile->game = (int32_t)game;
    profile->role = options->role == ROLE_NONE ? ROLE_RUNNER : options->role;
    profile->experience = options->experience;
    profile->light = options->light;
    profile->skill = options->skill;
    shell->saved_profile = *profile; // So the flags are not saved.
    return options->role == ROLE_NONE || (game == GAME_VTV && plan.rules == RULES_FOOTBALL) ||
           FAIL(error, "a role needs the rules 'football'");
}

static bool build_first_mission(Shell *shell, Error *error) {
    if (shell->options->command == COMMAND_PLAY) {
        shell->page = PAGE_FLIGHT;
        stage_want(shell, SHOW_FLIGHT);
        return plan_from_flags(shell, error) && stage_build(shell, error) &&
               stage_print_values(shell, NULL, error);
    }
    stage_want(shell, SHOW_DEMO);
    return stage_build(shell, error);
}

static bool prepare(Shell *shell, Error *error) {
    const Options *options = shell->options;
    Program *program = shell->program;
    Settings *settings = &shell->settings;
    // What --print names must not depend on who last used the menu.
    if (options->callsign || options->printed)
        str_copy(settings->callsign, CALLSIGN_SIZE,
                 options->callsign ? options->callsign : USUAL_SETTINGS.callsign);
    settings->is_fullscreen |= options->is_fullscreen;
    shell->profile = shell->saved_profile =
        pilot_file_load_profile(settings->callsign, &program->news);
    shell->setup.seed = options->has_seed ? options->seed : (uint32_t)time(NULL);
    DisplayDesc desc = {options->width, options->height, settings->is_fullscreen,
                        .smoothing = settings->detail == DETAIL_AUTO
                                         ? SMOOTH_WITH_GPU
                                         : (settings_detail(settings, DETAIL_LOW) == DETAIL_HIGH
                                                ? SMOOTH_ALWAYS
                                                : SMOOTH_NEVER)};
    return shell_load_bindings(shell, error) && build_first_mission(shell, error) &&
           sound_bank_load(&program->mounts, program->arena, &shell->speaker.bank, error) &&
           display_open(&shell->display, desc, error);
}

bool command_play(Program *program, Error *error) {
    Shell *shell = ARENA_NEW(program->arena, Shell, 1);
    shell->options = program->options;
    shell->program = program;
    shell->settings = program->settings;
    shell->capturing = NONE;
    bool ok = prepare(shell, error);
    if (ok) {
        shell->governor = governor_start(gfx_is_software(shell->display.gfx));
        shell->menu = (Menu){.overlay = &shell->overlay, .speaker = &shell->speaker};
        overlay_open(&shell->overlay, shell->display.gfx);
        hands_open(&shell->hands, shell->bindings[shell->profile.game]);
        speaker_set_volumes(&shell->speaker, &shell->settings);
        speaker_open(&shell->speaker);
        if (*program->news.text)
            shell_notify(shell, program->news.text);
        shell_loop(shell);
        shell_save_profile(shell);
        speaker_close(&shell->speaker);
        hands_close(&shell->hands);
        overlay_close(&shell->overlay);
    }
    desktop_close(&shell->desktops[shell->shown]);
    display_close(&shell->display);
    mission_close(shell->mission);
    return ok;
}
