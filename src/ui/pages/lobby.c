// The lobby: vehicles, teams and chat, and for the operator the next mission.
#include "net/lineup.h"
#include "ui/cards/lobby_cards.h"
#include "ui/rows/bay.h"
#include "ui/rows/links.h"
#include "ui/rows/missions.h"
#include "ui/rows/plan.h"
#include "ui/rows/ways_out.h"

typedef struct {
    int vote; // Among the maps of both games.
} LobbyPage;

static const char *map_to_vote_for(const UiModel *model, int vote, Arena *arena) {
    Names maps[GAME_COUNT];
    int count = 0;
    for (int game = 0; game < GAME_COUNT; game++) {
        maps[game] = mounts_list(model->mounts, game_of((GameId)game)->map_type, arena);
        count += maps[game].count;
    }
    int place = count ? (vote % count + count) % count : 0;
    for (int game = 0; game < GAME_COUNT; place -= maps[game++].count)
        if (place < maps[game].count)
            return names_at(maps[game], place);
    return "";
}

static Reply step_or_vote(const RowPress *press) {
    LobbyPage *page = press->state;
    Reply reply = {0};
    Arena scratch = {0};
    if (press->move == MOVE_CHOOSE)
        reply.action = ui_text_action(
            UI_ORDER,
            arena_format(&scratch, "vote %s", map_to_vote_for(press->model, page->vote, &scratch)));
    else
        page->vote += press->step;
    arena_free(&scratch);
    return reply;
}

static void list_own_choices(const UiModel *model, Menu *menu) {
    rows_add_vehicle(menu, model);
    rows_add_side(menu, model);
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

static void list_lobby(const LobbyPage *page, const UiModel *model, Menu *menu) {
    const BayModel *bay = &model->bay;
    if (bay->is_operator)
        menu_add_button(menu, "Start", "", (Reply){.action = ui_text_action(UI_ORDER, "start")});
    else if (!bay->is_watcher)
        rows_add_ready(menu, model, "");
    if (model_scenario(model))
        menu_add_button(menu, "Briefing", "", (Reply){.open = PAGE_BRIEFING});
    if (!bay->is_watcher && !bay->is_entering)
        list_own_choices(model, menu);
    rows_add_chat(menu, model);
    if (bay->pod->lobby.takes_votes && !bay->is_watcher)
        menu_add_choice(
            menu, "Vote for", map_to_vote_for(model, page->vote, menu->arena),
            "Left and right go through the maps. Choose one to vote that it comes next.",
            step_or_vote);
    if (bay->is_operator)
        list_plan(model, menu);
    rows_add_intercom(menu, model);
    warn_of_taken_role(model, menu);
    if (!bay->is_watcher && !model_vehicle_suits_map(model))
        menu->caution =
            "This vehicle cannot climb this course. Choose another, or you will be given one.";
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    menu->heading = model_is_in_lobby(model) ? "LOBBY" : "CONNECTING";
    if (model_is_in_lobby(model))
        list_lobby(state, model, menu);
    rows_add_leave_bay(menu, model, way_out_take);
}

// Leaving takes a second press.
static Reply back(const UiModel *model MAYBE_UNUSED) {
    return (Reply){.selects_last_row = true};
}

static void draw(const PageCanvas *canvas) {
    if (!model_is_in_lobby(canvas->model))
        return;
    lobby_draw_members(canvas);
    lobby_draw_chat(canvas);
}

const Page LOBBY_PAGE = {
    .name = "lobby", .state_size = sizeof(LobbyPage), .list = list, .back = back, .draw = draw};
