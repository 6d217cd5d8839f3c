// Making the shell's mission from the pilot's set-up, or from a bay's.
#include "app/shell/shell.h"

#include <string.h>

#include "base/str.h"
#include "store/pilot_file.h"

enum { DEMO_BOTS = 8, DEMO_LEAD_TICKS = 5 * TICKS_PER_SECOND };

void stage_want(Shell *shell, Show show) {
    shell->wanted_show = show;
    shell->is_stale = true;
}

Plan stage_own_plan(Shell *shell) {
    const GamePlan *own = shell_plan(shell);
    float asked_s = shell->options->time_s; // The flag may have a fraction of a second.
    Plan plan = {.setup = {shell->seed, own->rules,
                           ceilf(asked_s) == (float)own->time_s ? asked_s : (float)own->time_s,
                           shell->profile.light, shell->options->has_simple_damage,
                           (GameId)shell->profile.game, 0},
                 .bots = own->bots,
                 .skill = shell->profile.skill};
    str_copy(plan.map, sizeof plan.map, own->map);
    return plan;
}

void stage_adopt_plan(Shell *shell, const Plan *plan) {
    Profile *profile = &shell->profile;
    GamePlan *own = &profile->plans[plan->setup.game];
    str_copy(own->map, sizeof own->map, plan->map);
    own->rules = plan->setup.rules;
    own->bots = int_min(plan->bots, MAX_PILOTS - 1);
    own->time_s = (int32_t)ceilf(plan->setup.time_s);
    profile->game = (int32_t)plan->setup.game;
    profile->light = plan->setup.light;
    profile->skill = plan->skill;
}

static bool is_in_bay(const Shell *shell) {
    return shell->bay.visit.pod && shell->bay.visit.pod->has_been_in;
}

static Plan choose_plan(Shell *shell) {
    const Pod *pod = shell->bay.visit.pod;
    Plan plan = !is_in_bay(shell)           ? stage_own_plan(shell)
                : pod->phase == POD_LOADING ? pod->plan
                                            : pod->lobby.plan;
    if (shell->wanted_show == SHOW_FLIGHT)
        plan.setup.countdown_s = RACE_COUNTDOWN_S;
    else
        plan.setup.time_s = 0;
    return plan;
}

// Until it has its pilots, the new mission must not be drawn.
static bool open_map(Shell *shell, const Plan *plan, Mission **mission, Desktop *desktop,
                     Error *error) {
    const Mounts *mounts =
        is_in_bay(shell) ? &shell->bay.visit.pod->mounts : &shell->program->mounts;
    bool is_same = shell->mission && mission_is_on(shell->mission, mounts, plan->map, &plan->setup);
    *mission = is_same ? shell->mission : mission_open(mounts, plan->map, &plan->setup, error);
    return *mission && (is_same || desktop_open(desktop, mission_catalog((*mission)), error));
}

// The pilot's file keeps the name that was there, as its mod may come back.
static void stand_in(Shell *shell, char *name, const char *other) {
    char *saved = (char *)&shell->saved_profile + (name - (char *)&shell->profile);
    str_copy(name, RESOURCE_MAX_NAME, other);
    memcpy(saved, name, RESOURCE_MAX_NAME);
}

// On show, a vehicle that has gone with its mod gives way to the first.
static bool choose_player(Shell *shell, const Defs *defs, int rules, Join *player, Error *error) {
    const Profile *profile = &shell->profile;
    GamePlan *plan = &shell->profile.plans[defs->game];
    bool flies = shell->wanted_show == SHOW_FLIGHT;
    bool has_teams = rules == game_of(defs->game)->team_rules;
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
    if ((!flies && !is_in_bay(shell)) || defs->game != GAME_VTV)
        return true;
    const VtvDef *def = &defs->vtv.vtvs[player->vehicle];
    pilot_file_load(def, player);
    return !flies || vtv_can_fly(def, &defs->course) ||
           FAIL(error, "%s cannot climb the %.0f m step on '%s'; choose another vehicle or course",
                def->name, (double)defs->course.climb_m, defs->course.name);
}

void stage_begin(Shell *shell) {
    Mission *mission = shell->mission;
    const Pilot *pilot = &mission->world.sim.pilots[shell->pilot];
    shell->player.vehicle = pilot->vehicle; // A host may have given another.
    memcpy(shell->player.edits, pilot->controls.edits, sizeof shell->player.edits);
    shell->before = (Poses){0};
    shell->drawn_tick = INT32_MAX;
    cockpit_show_faults(shell);
    View view;
    mission_view(mission, shell->pilot, &view);
    shell->speaker.scape = soundscape_start(&shell->speaker.bank, &view);
    shell->gear.outputs.watch = outputs_watch_from(&view);
    hands_start_afresh(&shell->hands, shell->bindings[mission->defs.game]);
    if (shell->display.gfx)
        shell->governor = governor_start(gfx_is_software(shell->display.gfx));
}

static void fill_mission(Shell *shell, const Plan *plan) {
    Mission *mission = shell->mission;
    mission_restart(mission, &plan->setup);
    if (shell->show != SHOW_DEMO)
        mission_join(mission, &shell->player, 0);
    if (shell->show == SHOW_FLIGHT)
        mission_add_bots(mission, plan->bots, plan->skill);
    if (shell->show == SHOW_DEMO)
        mission_add_bots(mission, DEMO_BOTS, BOT_SKILLS);
    for (int i = 0; shell->show == SHOW_DEMO && i < DEMO_LEAD_TICKS; i++)
        mission_step(mission);
    shell->seed += shell->show == SHOW_FLIGHT;
    shell->pilot = 0;
    shell->is_from_bay = false;
    shell->is_unsettled = shell->show == SHOW_FLIGHT;
    stage_begin(shell);
}

static bool build(Shell *shell, Error *error) {
    Plan plan = choose_plan(shell);
    Mission *mission;
    Desktop *spare = &shell->desktops[!shell->shown];
    Join player;
    shell->is_stale = false;
    bool ok = open_map(shell, &plan, &mission, spare, error) &&
              choose_player(shell, &mission->defs, plan.setup.rules, &player, error);
    if (mission != shell->mission) {
        shell->shown ^= ok;
        desktop_close(&shell->desktops[!shell->shown]);
        mission_close(ok ? shell->mission : mission);
    }
    if (!ok)
        return false;
    shell->mission = mission;
    shell->player = player;
    shell->show = shell->wanted_show;
    fill_mission(shell, &plan);
    return true;
}

// A map that was saved with the pilot may have gone, or be broken. One that is being chosen stays.
bool stage_build(Shell *shell, Error *error) {
    results_settle_part(shell);
    if (build(shell, error))
        return true;
    if (shell->wanted_show == SHOW_FLIGHT || is_in_bay(shell) ||
        (shell->mission && (int)shell->mission->defs.game == shell->profile.game &&
         shell->page == PAGE_SETUP && shell->show == SHOW_VEHICLE))
        return false;
    shell_tell(shell, error);
    stand_in(shell, shell_plan(shell)->map, game_of((GameId)shell->profile.game)->usual_map);
    return build(shell, error);
}

// All that was loaded points into the mounts, so it goes first.
bool stage_remount(Shell *shell, Error *error) {
    Program *program = shell->program;
    shell->must_remount = false;
    desktop_close(&shell->desktops[shell->shown]);
    mission_close(shell->mission);
    shell->mission = NULL;
    program_unmount(program);
    stage_want(shell, SHOW_DEMO);
    return program_mount(program, error) &&
           speaker_load(&shell->speaker, &program->mounts, error) && stage_build(shell, error);
}
