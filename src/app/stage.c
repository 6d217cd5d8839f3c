// The shell's mission: making it from the pilot's set-up, stepping it, and drawing it.
#include "app/shell.h"

#include <string.h>

#include "app/coach.h"
#include "app/pilot_file.h"
#include "base/str.h"
#include "os/os.h"

enum {
    PRINT_EVERY_TICKS = TICKS_PER_SECOND / 10,
    DEMO_BOTS = 8,
    DEMO_LEAD_TICKS = 5 * TICKS_PER_SECOND
};
enum { GRACE_TICKS = 20 * TICKS_PER_SECOND }; // For a new pilot to read the hints in peace.
#define COUNTDOWN_S 3.0f
#define LAST_WORD_S 1.5 // When the time runs out the pilot is still flying, and Q is also a twist.
#define TURNTABLE_DEG_S 24.0f

void stage_want(Shell *shell, Show show) {
    shell->wanted_show = show;
    shell->is_stale = true;
}

// Until it has its pilots, the new mission must not be drawn.
static bool open_map(Shell *shell, const WorldSetup *setup, Mission **mission, Desktop *desktop,
                     Error *error) {
    const char *map = shell_plan(shell)->map;
    const Defs *old = shell->mission ? &shell->mission->defs : NULL;
    bool is_same = old && old->game == setup->game && (int)old->light == setup->light &&
                   str_same(old->place.name, map);
    *mission = is_same ? shell->mission : mission_open(&shell->program->mounts, map, setup, error);
    return *mission && (is_same || desktop_open(desktop, &(*mission)->defs, error));
}

// The pilot's file keeps the name that was there, as its mod may come back.
static void stand_in(Shell *shell, char *name, const char *other) {
    char *saved = (char *)&shell->saved_profile + (name - (char *)&shell->profile);
    str_copy(name, RESOURCE_MAX_NAME, other);
    memcpy(saved, name, RESOURCE_MAX_NAME);
}

// On show, a vehicle that has gone with its mod gives way to the first.
static bool choose_player(Shell *shell, const Defs *defs, Join *player, Error *error) {
    const Profile *profile = &shell->profile;
    GamePlan *plan = shell_plan(shell);
    bool flies = shell->wanted_show == SHOW_FLIGHT;
    bool has_teams = plan->rules == game_of(defs->game)->team_rules;
    *player = (Join){.mode = plan->mode,
                     .experience = profile->experience,
                     .team = has_teams,
                     .role = has_teams && defs->game == GAME_VTV ? profile->role : ROLE_NONE};
    str_copy(player->callsign, sizeof player->callsign, shell->settings.callsign);
    if (!defs_find_vehicle(defs, plan->vehicle, &player->vehicle, error)) {
        if (flies)
            return false;
        player->vehicle = 0;
        stand_in(shell, plan->vehicle, defs->vehicles[0].name);
    }
    if (!flies || defs->game != GAME_VTV)
        return true;
    const VtvDef *def = &defs->vtv.vtvs[player->vehicle];
    pilot_file_load(def, player);
    return vtv_can_fly(def, &defs->course) ||
           FAIL(error, "%s cannot climb the %.0f m step on '%s'; choose another vehicle or course",
                def->name, (double)defs->course.climb_m, defs->course.name);
}

static WorldSetup choose_setup(Shell *shell) {
    const GamePlan *plan = shell_plan(shell);
    float asked_s = shell->options->time_s; // The flag may have a fraction of a second.
    WorldSetup setup = {shell->setup.seed,
                        plan->rules,
                        0,
                        shell->profile.light,
                        shell->options->has_simple_damage,
                        (GameId)shell->profile.game,
                        0};
    if (shell->wanted_show == SHOW_FLIGHT) {
        setup.time_s = ceilf(asked_s) == (float)plan->time_s ? asked_s : (float)plan->time_s;
        setup.countdown_s = COUNTDOWN_S;
    }
    return setup;
}

static void fill_mission(Shell *shell) {
    Mission *mission = shell->mission;
    mission_restart(mission, &shell->setup);
    if (shell->show != SHOW_DEMO)
        mission_join(mission, &shell->player, 0);
    if (shell->show == SHOW_FLIGHT)
        mission_add_bots(mission, shell_plan(shell)->bots, shell->profile.skill);
    if (shell->show == SHOW_DEMO)
        mission_add_bots(mission, DEMO_BOTS, BOT_SKILLS);
    for (int i = 0; shell->show == SHOW_DEMO && i < DEMO_LEAD_TICKS; i++)
        mission_step(mission);
    shell->setup.seed += shell->show == SHOW_FLIGHT;
    shell->before.count = 0;
    shell->drawn_tick = INT32_MAX;
    Moment moment;
    moment_make(&moment, mission, PLAYER, NULL, 1);
    shell->speaker.scape = soundscape_start(&shell->speaker.bank, &moment);
    hands_start_afresh(&shell->hands, shell->bindings[mission->defs.game]);
    if (shell->display.gfx)
        shell->governor = governor_start(gfx_is_software(shell->display.gfx));
}

static bool build(Shell *shell, Error *error) {
    WorldSetup setup = choose_setup(shell);
    Mission *mission;
    Desktop *spare = &shell->desktops[!shell->shown];
    Join player;
    shell->is_stale = false;
    bool ok = open_map(shell, &setup, &mission, spare, error) &&
              choose_player(shell, &mission->defs, &player, error);
    if (mission != shell->mission) {
        shell->shown ^= ok;
        desktop_close(&shell->desktops[!shell->shown]);
        mission_close(ok ? shell->mission : mission);
    }
    if (!ok)
        return false;
    shell->mission = mission;
    shell->setup = setup;
    shell->player = player;
    shell->show = shell->wanted_show;
    fill_mission(shell);
    return true;
}

// A map that was saved with the pilot may have gone, or be broken. One that is being chosen stays.
bool stage_build(Shell *shell, Error *error) {
    if (build(shell, error))
        return true;
    if (shell->wanted_show == SHOW_FLIGHT ||
        (shell->mission && (int)shell->mission->defs.game == shell->profile.game &&
         shell->page == PAGE_SETUP && shell->show == SHOW_VEHICLE))
        return false;
    log_line("podbay: %s", error->text);
    shell_notify(shell, error->text);
    stand_in(shell, shell_plan(shell)->map, game_of((GameId)shell->profile.game)->usual_map);
    return build(shell, error);
}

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

// A mission that was cut short is no win.
static void end_flight(Shell *shell, bool is_cut_short) {
    const SimState *sim = &shell->mission->world.sim;
    Profile *profile = &shell->profile;
    shell->has_won = !is_cut_short && sim->pilot_count > 1 && score_has_won(sim, PLAYER);
    profile->missions = int_min(profile->missions + 1, 1000000000);
    profile->wins = int_min(profile->wins + (shell->has_won), 1000000000);
    profile->kills = int_min(profile->kills + sim->pilots[PLAYER].kills, 1000000000);
    shell_save_profile(shell);
    shell->deaf_until_s = is_cut_short ? 0 : os_clock_s() + LAST_WORD_S;
    shell_open_page(shell, PAGE_DEBRIEF);
}

static void step_flight(Shell *shell) {
    Mission *mission = shell->mission;
    BinderVehicle vehicle =
        game_of(mission->defs.game)->describe(&mission->world, &mission->defs, PLAYER);
    binder_tick(&shell->hands.binder, &vehicle, &mission->input.pilots[PLAYER]);
    PilotInput input = mission->input.pilots[PLAYER];
    bool is_cut_short = mission->input.command_count > 0;
    mission->bots_wait = shell->options->command == COMMAND_MENU && shell->settings.has_hints &&
                         mission->defs.game == GAME_MECH && shell_plan(shell)->learned == 0 &&
                         mission->world.sim.tick < GRACE_TICKS;
    mission_step(mission);
    Moment moment;
    moment_make(&moment, mission, PLAYER, NULL, 1);
    speaker_follow(&shell->speaker, &moment);
    shell_plan(shell)->learned |= coach_watch(&moment, &input);
    shell_keep_edits(shell);
    bool is_over = sim_is_over(&mission->world.sim);
    Error error;
    if (mission->world.sim.tick % PRINT_EVERY_TICKS == 0 || is_over)
        stage_print_values(shell, stdout, &error);
    if (is_over)
        end_flight(shell, is_cut_short);
}

void stage_advance(Shell *shell, double elapsed_s) {
    Mission *mission = shell->mission;
    int ticks = pace_advance(&shell->pace, elapsed_s);
    for (; ticks > 0 && !sim_is_over(&mission->world.sim); ticks--) {
        afterimage_take(&shell->before, &mission->world);
        if (shell->show == SHOW_FLIGHT)
            step_flight(shell);
        else
            mission_step(mission);
    }
}

void stage_draw(Shell *shell, Moment *moment, DesktopFrame *frame) {
    const Settings *settings = &shell->settings;
    Rect bounds = display_bounds(&shell->display);
    bool is_flying = shell->page == PAGE_FLIGHT;
    int tick = shell->mission->world.sim.tick;
    shell->layout = shell->show == SHOW_FLIGHT
                        ? desktop_layout(&shell->hands.binder, bounds.width, bounds.height)
                        : layout_full_view(bounds.width, bounds.height, false);
    moment_make(moment, shell->mission, PLAYER, &shell->before, pace_blend(&shell->pace));
    moment->palette = settings->palette;
    *frame = (DesktopFrame){moment,
                            &shell->layout,
                            &shell->bindings[shell->mission->defs.game],
                            desktop_view_choice(&shell->hands.binder),
                            is_flying ? desktop_screens_due(shell->drawn_tick, tick) : ALL_SCREENS,
                            is_flying ? shell->hands.hovered : NONE,
                            is_flying ? shell_notice(shell) : NULL,
                            !is_flying,
                            settings_detail(settings, shell->governor.level),
                            shell->hands.last_device,
                            .is_bare = shell->show != SHOW_FLIGHT};
    frame->choice.widening = viewpoint_widening((float)settings->fov_deg);
    frame->choice.calm = 1 - (float)settings->shake / 100;
    if (shell->show != SHOW_FLIGHT)
        frame->choice =
            (ViewChoice){.is_chasing = true,
                         .is_circling = shell->show == SHOW_VEHICLE,
                         .circle_deg = 130 + TURNTABLE_DEG_S * moment_time_s(moment),
                         .aside = (shell->menu.column.x + MENU_WIDTH * shell->layout.scale) /
                                  (float)int_max(bounds.width, 1)};
    shell->drawn_tick = tick;
    desktop_draw(&shell->desktops[shell->shown], shell->display.gfx, frame);
}
