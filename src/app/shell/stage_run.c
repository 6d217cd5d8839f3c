// The shell's mission as it runs: stepping it, ending it, and drawing it.
#include "app/shell/shell.h"

#include "base/str.h"
#include "desktop/coach.h"
#include "game/values.h"

enum { PRINT_EVERY_TICKS = TICKS_PER_SECOND / 10 };
enum { GRACE_TICKS = 20 * TICKS_PER_SECOND }; // For a new pilot to read the hints in peace.
#define TURNTABLE_DEG_S 24.0f

bool stage_print_values(const Shell *shell, FILE *out, Error *error) {
    for (const char *rest = shell->options->printed; rest;) {
        char name[128];
        Answer answer;
        rest = str_split(rest, ',', name, sizeof name);
        if (!value_query(&shell->mission->world, &shell->mission->defs, name, &answer, error))
            return FAIL(error, "--print: %s", error->text);
        if (out)
            fprintf(out, "%s=%s%c", name, answer.text, rest ? ' ' : '\n');
    }
    if (out)
        fflush(out);
    return true;
}

void stage_read_hands(Shell *shell, PilotInput *input) {
    const Mission *mission = shell->mission;
    BinderVehicle vehicle =
        game_of(mission->defs.game)->describe(&mission->world, &mission->defs, shell->pilot);
    binder_tick(&shell->hands.binder, &vehicle, input);
}

void stage_follow(Shell *shell, const PilotInput *input) {
    const SimState *sim = &shell->mission->world.sim;
    View view;
    mission_view(shell->mission, shell->pilot, &view);
    speaker_follow(&shell->speaker, &view);
    if (!shell_is_watching(shell)) {
        shell_plan(shell)->learned |= coach_watch(&view, input);
        shell_keep_edits(shell);
    }
    Error unknown; // In a bay, a pilot may have yet to join.
    if ((sim->tick % PRINT_EVERY_TICKS == 0 || sim_is_over(sim)) &&
        stage_print_values(shell, NULL, &unknown))
        stage_print_values(shell, stdout, &unknown);
}

static void step_flight(Shell *shell) {
    Mission *mission = shell->mission;
    stage_read_hands(shell, &mission->input.pilots[shell->pilot]);
    PilotInput input = mission->input.pilots[shell->pilot];
    bool is_cut_short = mission->input.command_count > 0;
    mission->bots_wait = shell->options->command == COMMAND_MENU && shell->settings.has_hints &&
                         mission->defs.game == GAME_MECH && shell_plan(shell)->learned == 0 &&
                         mission->world.sim.tick < GRACE_TICKS;
    mission_step(mission);
    stage_follow(shell, &input);
    if (!sim_is_over(&mission->world.sim))
        return;
    Outcome outcome = mission_outcome(mission);
    outcome.is_unfinished = is_cut_short; // So no one wins by stopping the clock while ahead.
    results_settle(shell, outcome, shell->pilot, 0);
    results_show_debrief(shell, !is_cut_short);
}

void stage_advance(Shell *shell, double elapsed_s) {
    Mission *mission = shell->mission;
    int ticks = pace_advance(&shell->pace, elapsed_s);
    for (; ticks > 0 && !sim_is_over(&mission->world.sim); ticks--) {
        world_poses(&mission->world, &shell->before);
        if (shell->show == SHOW_FLIGHT)
            step_flight(shell);
        else
            mission_step(mission);
    }
    results_keep_draft(shell);
}

static const char *flight_notice(Shell *shell) {
    const char *notice = shell_notice(shell);
    if (notice || !shell_is_watching(shell))
        return notice;
    shell->notice[0] = '\0';
    str_append(shell->notice, sizeof shell->notice, "<   %s   >",
               shell->mission->world.sim.pilots[shell->pilot].callsign);
    return shell->notice;
}

// Where the other screens have windows, the full view and the cockpit change places.
static Layout choose_layout(const Shell *shell, Rect bounds) {
    const Binder *binder = &shell->hands.binder;
    if (shell->show == SHOW_FLIGHT && !monitors_leave_view_alone(&shell->gear.monitors))
        return desktop_layout(binder, bounds.width, bounds.height);
    return shell->show == SHOW_FLIGHT && binder->is_toggled[ACTION_FULL_VIEW]
               ? layout_cockpit(bounds.width, bounds.height)
               : layout_full_view(bounds.width, bounds.height, false);
}

void stage_view(const Shell *shell, View *out) {
    if (shell->bay.is_flying)
        pod_view(shell->bay.visit.pod, shell->pilot, out);
    else {
        mission_view(shell->mission, shell->pilot, out);
        view_blend(out, &shell->before, pace_blend(&shell->pace));
    }
    out->palette = shell->settings.palette;
}

void stage_draw(Shell *shell, View *view, DesktopFrame *frame) {
    const Settings *settings = &shell->settings;
    Rect bounds = cockpit_bounds(shell);
    bool is_flying = shell->page == PAGE_FLIGHT;
    int tick = shell->mission->world.sim.tick;
    shell->layout = choose_layout(shell, bounds);
    stage_view(shell, view);
    *frame = (DesktopFrame){view,
                            &shell->layout,
                            &shell->bindings[shell->mission->defs.game],
                            desktop_view_choice(&shell->hands.binder),
                            is_flying ? desktop_screens_due(shell->drawn_tick, tick) : ALL_SCREENS,
                            is_flying ? shell->hands.hovered : NONE,
                            is_flying ? flight_notice(shell) : NULL,
                            !is_flying || cockpit_is_turned(shell),
                            settings_detail(settings, shell->governor.level),
                            shell->hands.last_device,
                            .is_bare = shell->show != SHOW_FLIGHT};
    frame->choice.widening = viewpoint_widening((float)settings->fov_deg);
    frame->choice.calm = 1 - (float)settings->shake / 100;
    if (shell->show != SHOW_FLIGHT)
        frame->choice =
            (ViewChoice){.is_chasing = true,
                         .is_circling = shell->show == SHOW_VEHICLE,
                         .circle_deg = 130 + TURNTABLE_DEG_S * view_time_s(view),
                         .aside = (shell->menu.column.x + MENU_WIDTH * shell->layout.scale) /
                                  (float)int_max(bounds.width, 1)};
    shell->drawn_tick = tick;
    desktop_draw(&shell->desktops[shell->shown], shell->display.gfx, frame);
}
