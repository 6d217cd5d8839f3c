// The commands that open a window: from the command line to its first page.
#include <time.h>

#include "app/shell/shell.h"
#include "base/str.h"
#include "sim/vehicles.h"
#include "store/pilot_file.h"

// `play` and `host` fly what their flags say, whatever the pilot chose last in the menu.
static bool follow_flags(Shell *shell, Error *error) {
    const Options *options = shell->options;
    Profile *profile = &shell->profile;
    Plan plan;
    if (!plan_from_flags(options, &shell->program->mounts, &plan, error))
        return false;
    GameId game = plan.setup.game;
    GamePlan *own = &profile->plans[game];
    stage_adopt_plan(shell, &plan);
    str_copy(own->vehicle, sizeof own->vehicle,
             options->vehicle ? options->vehicle : game_of(game)->usual_vehicle);
    own->mode = options->mode;
    profile->role = options->role == ROLE_NONE ? ROLE_RUNNER : options->role;
    profile->experience = options->experience;
    shell->saved_profile = *profile; // So the flags are not saved.
    return options->role == ROLE_NONE || (game == GAME_VTV && own->rules == RULES_FOOTBALL) ||
           FAIL(error, "a role needs the rules 'football'");
}

// A pod keeps the pilot's own choices, except those that flags make.
static void follow_pod_flags(Shell *shell) {
    const Options *options = shell->options;
    Profile *profile = &shell->profile;
    GameId game;
    Error unused;
    if (options->vehicle &&
        vehicle_find_game(&shell->program->mounts, options->vehicle, &game, &unused))
        str_copy(profile->plans[game].vehicle, RESOURCE_MAX_NAME, options->vehicle);
    if (options->mode_word)
        profile->plans[options->game].mode = options->mode;
    if (options->role != ROLE_NONE)
        profile->role = options->role;
    if (options->has_experience)
        profile->experience = options->experience;
    shell->saved_profile = *profile;
}

static bool build_first_mission(Shell *shell, Error *error) {
    const Options *options = shell->options;
    int unused;
    shell->bay.ticket = ticket_from_flags(options);
    shell->bay.team = options->team;
    shell->bay.is_ready = options->vehicle;
    if (options->command == COMMAND_PLAY) {
        shell->page = PAGE_FLIGHT;
        stage_want(shell, SHOW_FLIGHT);
        return follow_flags(shell, error) && stage_build(shell, error) &&
               stage_print_values(shell, NULL, error);
    }
    stage_want(shell, SHOW_DEMO);
    if (options->command == COMMAND_HOST)
        return follow_flags(shell, error) && stage_build(shell, error) &&
               (!options->vehicle ||
                defs_find_vehicle(&shell->mission->defs, options->vehicle, &unused, error)) &&
               bay_host(shell, error);
    follow_pod_flags(shell);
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
    shell->seed = options->has_seed ? options->seed : (uint32_t)time(NULL);
    DisplayDesc desc = {
        options->width,
        options->height,
        settings->is_fullscreen,
        .smoothing = settings->detail == DETAIL_AUTO
                         ? SMOOTH_WITH_GPU
                         : (settings_detail(settings, DETAIL_LOW) == DETAIL_HIGH ? SMOOTH_ALWAYS
                                                                                 : SMOOTH_NEVER),
        .fills_display = settings->has_gauge_displays && settings->main_display != NONE,
        .display = settings->main_display,
        .renderer = (Renderer)options->renderer};
    return shell_load_bindings(shell, error) && build_first_mission(shell, error) &&
           speaker_load(&shell->speaker, &program->mounts, error) &&
           display_open(&shell->display, desc, error) && cockpit_open(shell, error);
}

bool command_play(Program *program, Error *error) {
    Shell *shell = ARENA_NEW(program->arena, Shell, 1);
    shell->options = program->options;
    shell->program = program;
    shell->settings = program->settings;
    shell->capturing = NONE;
    os_catch_stop_requests();
    bool ok = prepare(shell, error);
    if (ok) {
        shell->governor = governor_start(gfx_is_software(shell->display.gfx));
        shell->menu = (Menu){.overlay = &shell->overlay, .speaker = &shell->speaker};
        overlay_open(&shell->overlay, shell->display.gfx);
        hands_open(&shell->hands, shell->bindings[shell->profile.game]);
        speaker_set_volumes(&shell->speaker, &shell->settings);
        speaker_keep_open(&shell->speaker);
        if (*program->news.text)
            shell_notify(shell, program->news.text);
        results_open_folder(shell);
        if (*shell->bay.ticket.address)
            bay_join(shell);
        else
            shell_go(shell, shell->page);
        ok = shell_loop(shell, error);
        results_settle_part(shell);
        shell_save_profile(shell);
        hands_close(&shell->hands);
        overlay_close(&shell->overlay);
    }
    speaker_close(&shell->speaker);
    bay_leave(shell);
    archive_close(&shell->archive);
    cockpit_close(shell);
    desktop_close(&shell->desktops[shell->shown]);
    display_close(&shell->display);
    mission_close(shell->mission);
    return ok && archive_has_all(&shell->archive, error) &&
           archive_has_all(&shell->bay.server.archive, error);
}
