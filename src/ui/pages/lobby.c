// The lobby: vehicles, teams and chat, and for the operator the next mission.
#include "net/lineup.h"
#include "ui/cards/lobby_cards.h"
#include "ui/rows/links.h"
#include "ui/rows/missions.h"
#include "ui/rows/plan.h"
#include "ui/rows/ways_out.h"

// Until the host's map is on show, the page only says that it is connecting.
static bool is_in(const UiModel *model) {
    return model->bay.pod && model->bay.pod->has_been_in && model->show == SHOW_VEHICLE;
}

static Reply switch_ready(const RowPress *press) {
    return (Reply){.action = {.kind = UI_SET_READY, .is_on = !press->model->bay.is_ready}};
}

static Reply step_team(const RowPress *press) {
    const BayModel *bay = &press->model->bay;
    int team = row_cycle(press, bay->team, setup_team_count(&bay->pod->lobby.plan.setup) + 1);
    return (Reply){.action = {.kind = UI_SET_TEAM, .number = team}};
}

static void list_own_choices(const UiModel *model, Menu *menu) {
    const Plan *plan = &model->bay.pod->lobby.plan;
    rows_add_vehicle(menu, model);
    if (plan_has_teams(plan))
        menu_add_choice(menu, "Team",
                        model->bay.team ? arena_format(menu->arena, "Team %d", model->bay.team)
                                        : "The smaller",
                        "", step_team);
    rows_add_role(menu, model, game_of(plan->setup.game), plan->setup.rules);
    rows_add_handling(menu, model);
}

static void list_plan(const UiModel *model, Menu *menu) {
    if (*model->profile->mission) {
        rows_add_mission(menu, model);
        rows_add_difficulty(menu, model);
        return;
    }
    rows_add_game(menu, model);
    rows_add_mission(menu, model);
    rows_add_place(menu, model);
    rows_add_rules(menu, model);
    rows_add_opposition(menu, model);
}

static void warn_of_taken_role(const UiModel *model, Menu *menu) {
    const Pod *pod = model->bay.pod;
    Lineup lineup = lineup_of(pod->members);
    int runner = lineup.runners[lineup.teams[pod->seat]];
    if (plan_uses_roles(&pod->lobby.plan) && pod->members[pod->seat].role == ROLE_RUNNER &&
        runner != NONE && runner != pod->seat)
        menu->caution =
            arena_format(menu->arena, "%s is your team's runner, so you would be a %s.",
                         pod->members[runner].callsign, ROLE_NAMES[lineup.roles[pod->seat]]);
}

static void list_lobby(const UiModel *model, Menu *menu) {
    const BayModel *bay = &model->bay;
    if (bay->is_operator)
        menu_add_button(menu, "Start", "", (Reply){.action = ui_text_action(UI_ORDER, "start")});
    else if (!bay->is_watcher)
        menu_add_choice(menu, "Ready", bay->is_ready ? "Yes" : "No", "", switch_ready);
    if (model_scenario(model))
        menu_add_button(menu, "Briefing", "", (Reply){.open = PAGE_BRIEFING});
    if (!bay->is_watcher && !bay->is_entering)
        list_own_choices(model, menu);
    rows_add_chat(menu, model);
    if (bay->is_operator)
        list_plan(model, menu);
    warn_of_taken_role(model, menu);
    if (!bay->is_watcher && !model_vehicle_suits_map(model))
        menu->caution =
            "This vehicle cannot climb this course. Choose another, or you will be given one.";
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = is_in(model) ? "LOBBY" : "CONNECTING";
    if (is_in(model))
        list_lobby(model, menu);
    rows_add_leave_bay(menu, model, way_out_take);
}

// Leaving takes a second press.
static Reply back(const UiModel *model MAYBE_UNUSED) {
    return (Reply){.selects_last_row = true};
}

static void draw(const PageCanvas *canvas) {
    if (!is_in(canvas->model))
        return;
    lobby_draw_members(canvas);
    lobby_draw_chat(canvas);
}

const Page LOBBY_PAGE = {.name = "lobby", .list = list, .back = back, .draw = draw};
