// The lobby: vehicles, teams and chat, and for the operator the next mission.
#include "app/shell/shell.h"

#include "app/menu/card.h"
#include "base/str.h"
#include "desktop/console.h"

enum { MEMBER_ROWS = 8, MEMBER_COLUMNS = 2, CHAT_ROWS = 5 };

static void use_chat(Shell *shell, const char *text) {
    bool is_order = *text == '/';
    if (shell->bay.visit.pod && *text)
        pod_say(shell->bay.visit.pod, is_order ? MESSAGE_ORDER : MESSAGE_CHAT, text + is_order);
}

void lobby_list_chat(Shell *shell) {
    if (menu_button(&shell->menu, "Chat",
                    bay_is_operator(shell)
                        ? "Start with / for a command, such as /kick NAME or /help."
                        : "Say something to everyone in the bay."))
        page_text_open(shell, PAGE_TEXT, (Typing){"CHAT", CHAT_SIZE, .use = use_chat}, "");
}

void lobby_list_leave(Shell *shell) {
    if (menu_button(&shell->menu, "Leave the bay",
                    bay_is_operator(shell) ? "That closes it for everyone." : ""))
        shell_take_way_out(shell, OUT_OF_BAY);
}

static void order_number(Pod *pod, const char *name, int before, int now) {
    Error order;
    error_set(&order, "%s %d", name, now);
    if (before != now)
        pod_say(pod, MESSAGE_ORDER, order.text);
}

static void order_word(Pod *pod, const char *name, const char *before, const char *now) {
    Arena scratch = {0};
    if (!str_same(before, now))
        pod_say(pod, MESSAGE_ORDER,
                arena_format(&scratch, "%s %s", name, text_quote(now, &scratch)));
    arena_free(&scratch);
}

static const char *rules_of(const Plan *plan) {
    return names_at(game_of(plan->setup.game)->rules, plan->setup.rules);
}

// The rows are those of a mission alone, and what they change goes to the host as orders.
static void list_plan(Shell *shell, const Defs *defs) {
    Pod *pod = shell->bay.visit.pod;
    Plan was = stage_own_plan(shell);
    setup_list_game(shell);
    setup_list_place(shell, defs);
    setup_list_rules(shell);
    setup_list_opposition(shell);
    Plan now = stage_own_plan(shell);
    order_word(pod, "game", GAME_NAMES[was.setup.game], GAME_NAMES[now.setup.game]);
    order_word(pod, "map", was.setup.game == now.setup.game ? was.map : "", now.map);
    order_word(pod, "rules", rules_of(&was), rules_of(&now));
    order_word(pod, "light", DAYLIGHT_NAMES[was.setup.light], DAYLIGHT_NAMES[now.setup.light]);
    order_number(pod, "bots", was.bots, now.bots);
    order_number(pod, "skill", was.skill, now.skill);
    order_number(pod, "time", (int)was.setup.time_s, (int)now.setup.time_s);
}

static bool has_teams(const Plan *plan) {
    return plan->setup.rules == game_of(plan->setup.game)->team_rules;
}

static void list_own_choices(Shell *shell, const View *view) {
    static const char *const TEAMS[] = {"The smaller", "Team 1", "Team 2"};
    Bay *bay = &shell->bay;
    const Plan *plan = &bay->visit.pod->lobby.plan;
    if (setup_list_vehicle(shell, view))
        stage_want(shell, SHOW_VEHICLE);
    if (has_teams(plan))
        menu_cycle(&shell->menu, "Team", &bay->team, COUNT_OF(TEAMS), TEAMS[bay->team], "");
    if (has_teams(plan) && plan->setup.game == GAME_VTV)
        setup_list_role(shell);
    setup_list_handling(shell);
}

static void describe_wait(const Pod *pod, Error *out) {
    const Lobby *lobby = &pod->lobby;
    if (pod->phase == POD_LOADING || pod->phase == POD_ENTERING || lobby->phase == PHASE_LOADING)
        error_set(out, "Starting...");
    else if (lobby->phase != PHASE_LOBBY)
        error_set(out, "The last mission is ending");
    else if (lobby->countdown_s != NONE)
        error_set(out, "Starting in %d s, or when all are ready", lobby->countdown_s);
    else if (lobby->wait_for != NONE)
        error_set(out, "Waiting for pilots: %d of %d", lobby->pilots, lobby->wait_for);
    else
        error_set(out, "The operator starts the mission");
}

static void draw_member(const Card *card, const Defs *defs, const View *view, const Pod *pod,
                        int seat, int place) {
    const Member *member = &pod->members[seat];
    int column = place % MEMBER_COLUMNS;
    int row = place / MEMBER_COLUMNS;
    float x = 20 + 340 * (float)column;
    float y = (float)(126 + 23 * row);
    int vehicle = names_find(NAMES_IN(defs->vehicles, defs->vehicle_count), member->vehicle);
    if (member->team && has_teams(&pod->lobby.plan))
        overlay_fill(card->menu->overlay, card_box(card, x - 12, y - 7, 7, 14),
                     team_color(view, member->team));
    card_text(card, x, y, 140, seat == pod->seat ? CONSOLE_AMBER : CONSOLE_BRIGHT,
              member->callsign);
    card_text(card, x + 146, y, 112, CONSOLE_TEXT,
              member->is_watcher ? "watching"
                                 : (vehicle == NONE ? "" : defs->vehicles[vehicle].title));
    card_text(card, x + 262, y, 60, 0xFF70F090,
              member->is_operator ? "host" : (member->is_ready ? "ready" : ""));
}

static void draw_members(Shell *shell, const DesktopFrame *frame) {
    const Pod *pod = shell->bay.visit.pod;
    const Plan *plan = &pod->lobby.plan;
    const int most = MEMBER_ROWS * MEMBER_COLUMNS;
    int count = pod->lobby.pilots + pod->lobby.watchers;
    int rows = int_min((count + 1) / MEMBER_COLUMNS, MEMBER_ROWS);
    Card card =
        card_begin(&shell->menu, frame->layout, 16, (float)(122 + 23 * rows), pod->lobby.name);
    Error line;
    int time_s = (int)plan->setup.time_s;
    error_set(&line, "%s, %s   \xC2\xB7   %s   \xC2\xB7   bots %d   \xC2\xB7   ",
              frame->view->catalog->setting.title, DAYLIGHT_NAMES[plan->setup.light],
              rules_of(plan), plan->bots);
    str_append(line.text, sizeof line.text, time_s ? "%d:%02d" : "no limit", time_s / 60,
               time_s % 60);
    card_text(&card, 20, 70, CARD_WIDTH - 40, CONSOLE_TEXT, line.text);
    describe_wait(pod, &line);
    card_text(&card, 20, 94, CARD_WIDTH - 40, CONSOLE_AMBER, line.text);
    for (int seat = 0, row = 0; seat < MAX_SEATS && row < most - (count > most); seat++)
        if (*pod->members[seat].callsign)
            draw_member(&card, &shell->mission->defs, frame->view, pod, seat, row++);
    error_set(&line, "and %d more", count - most + 1);
    if (count > most)
        card_text(&card, 360, 126 + 23 * (MEMBER_ROWS - 1), 300, CONSOLE_TEXT, line.text);
}

static void draw_chat(Shell *shell, const Layout *layout) {
    const Pod *pod = shell->bay.visit.pod;
    int rows = int_min(pod->chat_total, CHAT_ROWS);
    Card card =
        card_begin(&shell->menu, layout, (float)(686 - 23 * rows), (float)(18 + 23 * rows), "");
    for (int row = 0; row < rows; row++) {
        const Chat *chat = &pod->chat[CHAT_LINES - rows + row];
        Error line;
        error_set(&line, "%s%s%s", chat->from, *chat->from ? ": " : "", chat->text);
        card_text(&card, 20, (float)(20 + 23 * row), CARD_WIDTH - 40,
                  *chat->from ? CONSOLE_BRIGHT : CONSOLE_TEXT, line.text);
    }
}

// Before the host has to choose another.
static const char *vehicle_warning(const Shell *shell, const Defs *defs) {
    bool is_stuck = !shell->bay.ticket.is_watcher && defs->game == GAME_VTV &&
                    !vtv_can_fly(&defs->vtv.vtvs[shell->player.vehicle], &defs->course);
    return is_stuck
               ? "This vehicle cannot climb this course. Choose another, or you will be given one."
               : NULL;
}

void page_lobby(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    Bay *bay = &shell->bay;
    Pod *pod = bay->visit.pod;
    bool is_in = pod->has_been_in && shell->show == SHOW_VEHICLE;
    menu_begin(menu, frame->layout, MENU_WIDTH, 110, is_in ? "LOBBY" : "CONNECTING");
    if (is_in && bay_is_operator(shell) && menu_button(menu, "Start", ""))
        pod_say(pod, MESSAGE_ORDER, "start");
    if (is_in && !bay_is_operator(shell) && !bay->ticket.is_watcher)
        bay->is_ready ^= menu_choice(menu, "Ready", bay->is_ready ? "Yes" : "No", "") != 0;
    if (is_in && !bay->ticket.is_watcher && !bay->is_entering)
        list_own_choices(shell, frame->view);
    if (is_in) {
        lobby_list_chat(shell);
        if (bay_is_operator(shell))
            list_plan(shell, &shell->mission->defs);
        draw_members(shell, frame);
        draw_chat(shell, frame->layout);
    }
    lobby_list_leave(shell);
    const char *notice = shell_notice(shell);
    if (menu_end(menu, notice || !is_in ? notice : vehicle_warning(shell, &shell->mission->defs)))
        menu->cursor = menu->row - 1; // Leaving takes a second press.
}
