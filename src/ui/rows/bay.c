#include "ui/rows/bay.h"

#include "ui/rows/plan.h"

Reply reply_switch_ready(const UiModel *model) {
    return (Reply){.action = {.kind = UI_SET_READY, .is_on = !model->bay.is_ready}};
}

static Reply switch_ready(const RowPress *press) {
    return reply_switch_ready(press->model);
}

void rows_add_ready(Menu *menu, const UiModel *model, const char *help) {
    menu_add_choice(menu, "Ready", model->bay.is_ready ? "Yes" : "No", help, switch_ready);
}

static Reply step_team(const RowPress *press) {
    const BayModel *bay = &press->model->bay;
    int team = row_cycle(press, bay->team, setup_team_count(&bay->pod->lobby.plan.setup) + 1);
    return (Reply){.action = {.kind = UI_SET_TEAM, .number = team}};
}

void rows_add_side(Menu *menu, const UiModel *model) {
    const BayModel *bay = &model->bay;
    const Plan *plan = &bay->pod->lobby.plan;
    if (plan_has_teams(plan) && bay->booking.team == 0)
        menu_add_choice(menu, "Team",
                        bay->team ? arena_format(menu->arena, "Team %d", bay->team) : "The smaller",
                        "", step_team);
    if (bay->booking.role == ROLE_NONE)
        rows_add_role(menu, model, game_of(plan->setup.game), plan->setup.rules);
}

void rows_add_operator(Menu *menu) {
    menu_add_button(menu, "Operator", "For the staff. It needs their PIN.",
                    (Reply){.open = PAGE_KEYPAD, .argument = KEYPAD_FOR_PIN});
}

void rows_add_intercom(Menu *menu, const UiModel *model) {
    if (model->bay.pod && model->bay.pod->lobby.has_intercom)
        menu_add_button(menu, "Intercom", "Choose whom you talk to, and mute people.",
                        (Reply){.open = PAGE_INTERCOM});
}
