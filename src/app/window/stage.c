#include "app/window/stage.h"

#include "base/str.h"
#include "game/mission_view.h"
#include "game/scenario/scenario.h"
#include "store/pilot_file.h"

enum { DEMO_BOTS = 8, DEMO_LEAD_TICKS = 5 * TICKS_PER_SECOND };
#define LAST_LOOK_S 6.0f // At one's own wreck.

static const char *wanted_vehicle(const Defs *defs, const StageOrder *order,
                                  const Profile *profile) {
    if (order->cup)
        return order->cup_run.vehicle;
    if (!defs->scenario || order->is_for_bay)
        return profile->plans[defs->game].vehicle;
    return *profile->mission_vehicle ? profile->mission_vehicle
                                     : defs->vehicles[defs->scenario->members->vehicle].name;
}

// On show, a vehicle that has gone with its mod gives way to the first.
static bool choose_player(const Defs *defs, Show show, const StageOrder *order, User *user,
                          Join *player, Error *error) {
    const Game *game = game_of(defs->game);
    const GamePlan *own = &user->profile.plans[defs->game];
    bool flies = show == SHOW_FLIGHT;
    bool has_role = game_uses_roles(game, order->plan.setup.rules);
    // A lesson may teach regrouping or point at a lamp, which need the whole cockpit.
    bool is_lesson = defs->scenario && defs->scenario->members->is_vehicle_fixed;
    *player = (Join){.mode = own->mode,
                     .stream = is_lesson ? STREAM_RIO : user->settings.stream,
                     .experience = user->profile.experience,
                     .team = plan_has_teams(&order->plan) ? 1 : 0,
                     .role = has_role ? profile_role(&user->profile) : ROLE_NONE};
    str_copy(player->callsign, sizeof player->callsign, user->settings.callsign);
    if (!defs_find_vehicle(defs, wanted_vehicle(defs, order, &user->profile), &player->vehicle,
                           error)) {
        if (flies)
            return false;
        player->vehicle = 0;
        if (!order->cup || order->cup_run.race_count == 0)
            user_substitute_vehicle(user, defs->game, defs->vehicles[0].name);
    }
    if (game->saves_presets && (flies || order->is_for_bay))
        pilot_file_load(user_pilot_file(user), &defs->vehicles[player->vehicle], player);
    if (game->saves_panels && order->recalls_panels && (flies || order->is_for_bay))
        pilot_file_load_panels(user_pilot_file(user), &defs->mech, player);
    return !flies || game->check_vehicle(defs, player->vehicle, error) ||
           FAIL(error, "%s on '%s'; choose another vehicle or course", error->text,
                defs->place.name);
}

static LocalSessionDesc describe_session(Show show, const StageOrder *order, const Join *player) {
    const Plan *plan = &order->plan;
    LocalSessionDesc desc = {.plan = *plan, .player = player, .is_flown = show == SHOW_FLIGHT};
    if (show == SHOW_FLIGHT) {
        desc.plan.setup.countdown_s = game_of(plan->setup.game)->countdown_s;
        desc.cup = order->cup;
        desc.cup_class = order->cup_run.class_index;
        return desc;
    }
    desc.plan.setup.time_s = 0;
    desc.plan.bots = 0;
    if (show == SHOW_DEMO) {
        desc.player = NULL;
        desc.plan.bots = DEMO_BOTS;
        desc.plan.skill = BOT_SKILLS;
        desc.lead_ticks = DEMO_LEAD_TICKS;
    }
    return desc;
}

// Gives the stage's own mission if that will do. Another's art goes into the spare desktop.
static bool load(Stage *stage, const StageOrder *order, Mission **mission, Error *error) {
    const Plan *plan = &order->plan;
    *mission = stage->mission;
    if (*mission && mission_is_on(*mission, order->mounts, plan->map, &plan->setup))
        return true;
    *mission = mission_open(order->mounts, plan->map, &plan->setup, error);
    return *mission &&
           desktop_open(&stage->desktops[!stage->shown], mission_catalog(*mission), error);
}

bool stage_build(Stage *stage, Show show, const StageOrder *order, User *user, Error *error) {
    Mission *mission;
    Join player;
    if (!load(stage, order, &mission, error) ||
        !choose_player(&mission->defs, show, order, user, &player, error) ||
        (order->cup && !cup_check_rivals(order->cup, &mission->defs, error))) {
        desktop_close(&stage->desktops[!stage->shown]);
        if (mission != stage->mission)
            mission_close(mission);
        return false;
    }
    if (mission != stage->mission) {
        stage_clear(stage);
        stage->mission = mission;
        stage->shown = !stage->shown;
    }
    LocalSessionDesc desc = describe_session(show, order, &player);
    stage->session = local_session_start(&stage->local, mission, &desc);
    stage->show = show;
    stage->player = player;
    stage->seat = 0;
    stage->cup = desc.cup;
    stage->cup_run = order->cup_run;
    stage->is_fresh = true;
    if (show == SHOW_FLIGHT)
        stage->seed++;
    return true;
}

void stage_show_bay(Stage *stage, Session *session) {
    stage->session = session;
    stage->show = SHOW_FLIGHT;
    stage->wanted = SHOW_NONE;
    stage->cup = NULL;
    stage->seat = int_max(session->pilot, 0);
}

// Of a mission's forces, only the lance has seats to watch from.
static bool has_seat(const View *view, int pilot) {
    return view->shared.pilots[pilot].rank <= view_ranked_count(view);
}

void stage_change_seat(Stage *stage, int step) {
    const SharedView *shared = &stage->view.shared;
    for (int tried = 0; tried < shared->pilot_count; tried++) {
        stage->seat = (stage->seat + shared->pilot_count + step) % shared->pilot_count;
        if (shared->pilots[stage->seat].is_present && has_seat(&stage->view, stage->seat))
            break;
    }
}

static bool has_just_died(const View *view) {
    const Event *event;
    for (int back = 0; (event = view_event(view, back, LAST_LOOK_S)); back++)
        if ((event->kind == EVENT_KILL || event->kind == EVENT_EJECT) &&
            event->pilot == view->cockpit.pilot)
            return true;
    return false;
}

int stage_seat_to_show(const Stage *stage) {
    const View *view = &stage->view;
    const SharedView *shared = &view->shared;
    int shown = stage->seat;
    if (!shared->has_one_life || view_pilot(view)->is_alive || has_just_died(view) ||
        shared->tasks.outcome != OUTCOME_OPEN || stage_is_watched(stage))
        return shown;
    for (int i = 0, best = 0; i < shared->pilot_count; i++) {
        const PilotView *other = &shared->pilots[i];
        int appeal = 1 + 2 * !view->cockpit.is_enemy[i] + other->is_player;
        if (other->is_alive && has_seat(view, i) && appeal > best) {
            shown = i;
            best = appeal;
        }
    }
    return shown;
}

void stage_clear(Stage *stage) {
    desktop_close(stage_desktop(stage));
    mission_close(stage->mission);
    stage->mission = NULL;
}
