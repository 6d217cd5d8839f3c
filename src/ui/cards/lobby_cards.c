#include "ui/cards/lobby_cards.h"

#include "base/str.h"
#include "game/scenario/scenario.h"
#include "gfx/color.h"
#include "net/lineup.h"
#include "ui/cards/card.h"

enum { MEMBER_ROWS = 8, MEMBER_COLUMNS = 2, FIRST_MEMBER_Y = 126, CHAT_ROWS = 5 };

#define DOT "   \xC2\xB7   "

static const char *describe_plan(const Plan *plan, const Defs *defs, Arena *arena) {
    const char *map_title = defs->place.title;
    int time_s = (int)plan->setup.time_s;
    if (plan_has_scenario(plan) && defs->scenario)
        return arena_format(arena, "%s" DOT "%s" DOT "%s" DOT "places %d",
                            defs->scenario->card.title, map_title,
                            difficulty_name(plan->setup.difficulty), defs->scenario->lance_count);
    return arena_format(arena, "%s, %s" DOT "%s" DOT "bots %d" DOT "%s", map_title,
                        DAYLIGHT_NAMES[plan->setup.light], plan_rules_name(plan),
                        plan_is_trial(plan) ? 0 : plan->bots,
                        time_s ? arena_format(arena, "%s", str_clock(time_s).text) : "no limit");
}

const char *lobby_describe_wait(const Pod *pod, Arena *arena) {
    const Lobby *lobby = &pod->lobby;
    if (lobby->is_paused)
        return "The mission is paused. You join it when it goes on";
    if (pod->phase == POD_LOADING || pod->phase == POD_ENTERING || lobby->phase == PHASE_LOADING)
        return "Starting...";
    if (lobby->phase != PHASE_LOBBY)
        return "The last mission is ending";
    if (lobby->countdown_s != NONE)
        return arena_format(arena, "Starting in %d s, or when all are ready", lobby->countdown_s);
    if (lobby->wait_for != NONE)
        return arena_format(arena, "Waiting for pilots: %d of %d", lobby->pilots, lobby->wait_for);
    return "The operator starts the mission";
}

static const char *describe_vehicle(const Member *member, const Defs *defs) {
    int vehicle = names_find(NAMES_IN(defs->vehicles, defs->vehicle_count), member->vehicle);
    if (member->is_watcher)
        return "watching";
    if (member->is_vacant)
        return "vacant";
    return vehicle == NONE ? "" : defs->vehicles[vehicle].title;
}

static Point member_corner(int place, float top) {
    int row = place / MEMBER_COLUMNS;
    return (Point){(float)(CARD_MARGIN + 340 * (place % MEMBER_COLUMNS)),
                   top + (float)(CARD_LINE * row)};
}

// In football it has the team and the role that the pilot would get.
static void draw_member(const Card *card, const UiModel *model, const Lineup *lineup, int seat,
                        Point at) {
    const Pod *pod = model->bay.pod;
    const Member *member = &pod->members[seat];
    int team = lineup ? lineup->teams[seat] : member->team;
    float name_width = lineup ? 100 : 140;
    if (team && plan_has_teams(&pod->lobby.plan))
        overlay_fill(card->overlay, card_box(card, at.x - 12, at.y - 7, 7, 14),
                     team_color(model->frame->view, team));
    card_text(card, at.x, at.y, name_width, seat == pod->seat ? CONSOLE_AMBER : CONSOLE_BRIGHT,
              member->callsign);
    if (lineup && team)
        card_text(card, at.x + 106, at.y, 64, CONSOLE_BRIGHT, ROLE_NAMES[lineup->roles[seat]]);
    card_text(card, at.x + (lineup ? 174.0f : 146.0f), at.y, lineup ? 90 : 118, CONSOLE_TEXT,
              describe_vehicle(member, model->defs));
    card_text(card, at.x + 268, at.y, 56, UI_GREEN,
              member->is_operator ? "host" : (member->is_ready ? "ready" : ""));
}

static const char *describe_team(const Pod *pod, const Lineup *lineup, int team, Arena *arena) {
    int runner = lineup->runners[team];
    return arena_format(
        arena, "Team %d" DOT "runner: %s" DOT "crushers %d" DOT "blockers %d", team,
        runner == NONE ? "free" : arena_format(arena, "taken by %s", pod->members[runner].callsign),
        lineup->counts[team][ROLE_CRUSHER], lineup->counts[team][ROLE_BLOCKER]);
}

void lobby_draw_members(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const Pod *pod = model->bay.pod;
    const int places = MEMBER_ROWS * MEMBER_COLUMNS;
    bool has_roles = plan_uses_roles(&pod->lobby.plan);
    Lineup lineup = lineup_of(pod->members);
    int count = 0;
    FOR_EACH(const Member, member, pod->members, MAX_SEATS)
        count += *member->callsign != '\0';
    int rows = int_min((count + 1) / MEMBER_COLUMNS, MEMBER_ROWS);
    int most_named = count > places ? places - 1 : places;
    float top = (float)(FIRST_MEMBER_Y + (has_roles ? 2 * CARD_LINE + 8 : 0));
    Arena scratch = {0};
    Card card = card_beside(canvas, 16, top - 4 + (float)(CARD_LINE * rows), pod->lobby.name);
    card_text(&card, CARD_MARGIN, 70, CARD_INSIDE, CONSOLE_TEXT,
              describe_plan(&pod->lobby.plan, model->defs, &scratch));
    card_text(&card, CARD_MARGIN, 94, CARD_INSIDE, CONSOLE_AMBER,
              lobby_describe_wait(pod, &scratch));
    for (int team = 1; has_roles && team <= 2; team++)
        card_text(&card, CARD_MARGIN, (float)(FIRST_MEMBER_Y + CARD_LINE * (team - 1)), CARD_INSIDE,
                  color_mix(team_color(model->frame->view, team), CONSOLE_BRIGHT, 0.35f),
                  describe_team(pod, &lineup, team, &scratch));
    for (int seat = 0, place = 0; seat < MAX_SEATS && place < most_named; seat++)
        if (*pod->members[seat].callsign)
            draw_member(&card, model, has_roles ? &lineup : NULL, seat,
                        member_corner(place++, top));
    Point last = member_corner(places - 1, top);
    if (count > places)
        card_text(&card, last.x, last.y, 300, CONSOLE_TEXT,
                  arena_format(&scratch, "and %d more", count - most_named));
    arena_free(&scratch);
}

ChatLine chat_line(const Chat *chat) {
    ChatLine line = {0};
    str_append(line.text, sizeof line.text, "%s%s%s", chat->from, *chat->from ? ": " : "",
               chat->text);
    return line;
}

void lobby_draw_chat(const PageCanvas *canvas) {
    const Pod *pod = canvas->model->bay.pod;
    int rows = int_min(pod->chat_total, CHAT_ROWS);
    Card card =
        card_beside(canvas, (float)(686 - CARD_LINE * rows), (float)(18 + CARD_LINE * rows), "");
    for (int row = 0; row < rows; row++) {
        const Chat *chat = &pod->chat[CHAT_LINES - rows + row];
        card_text(&card, CARD_MARGIN, (float)(20 + CARD_LINE * row), CARD_INSIDE,
                  *chat->from ? CONSOLE_BRIGHT : CONSOLE_TEXT, chat_line(chat).text);
    }
}
