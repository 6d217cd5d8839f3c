// The operator's commands. What changes the plan applies from the next mission.
#include "net/host_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/str.h"

#define BAN_S 60.0

static PRINTF_LIKE(2) bool answer(const OrderSender *sender, const char *format, ...) {
    char line[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (sender->seat)
        seat_tell(sender->seat, line);
    else
        host_log(sender->host, "%s", line);
    return true;
}

// An operator in the lobby sees the plan, and a bay file needs no echo.
static bool confirm_plan(const OrderSender *sender) {
    const Plan *plan = &sender->host->next_plan;
    const WorldSetup *setup = &plan->setup;
    if (sender->seat || sender->is_quiet)
        return true;
    if (plan_has_scenario(plan))
        return answer(sender, "Next: mission %s, %s", setup->mission,
                      difficulty_name(setup->difficulty));
    char teams[32] = "";
    if (setup->teams > 0 && game_may_have_teams(game_of(setup->game), setup->rules))
        str_append(teams, sizeof teams, ", teams %d", setup->teams);
    return answer(sender, "Next: %s %s, %s, %s, %g s, bots %d%s", GAME_NAMES[setup->game],
                  plan->map, plan_rules_name(plan), DAYLIGHT_NAMES[setup->light],
                  (double)setup->time_s, plan->bots, teams);
}

// For an order that chooses what a mission's file chooses too.
static bool has_no_scenario(Line *line, const OrderSender *sender) {
    return !plan_has_scenario(&sender->host->next_plan) ||
           LINE_FAIL(line, "a mission has its own %s; order 'mission none' first", line->words[0]);
}

static void list_seat(const OrderSender *sender, const Seat *seat) {
    const Member *member = &seat->member;
    const Mission *mission = sender->host->mission;
    char address[ADDRESS_TEXT_SIZE];
    address_text(&seat->connection.peer, address);
    if (seat->state == SEAT_FOLLOWING && seat->pilot != NONE)
        answer(sender, "  %s, %s: flying %s, score %d", member->callsign, address,
               world_vehicle(&mission->world, &mission->defs, seat->pilot)->name,
               mission->world.sim.pilots[seat->pilot].score);
    else
        answer(sender, "  %s, %s: %s", member->callsign, address,
               member->is_watcher ? "watching" : (member->is_ready ? "ready" : "not ready"));
}

static bool order_list(Line *line MAYBE_UNUSED, void *context) {
    const OrderSender *sender = context;
    const Host *host = sender->host;
    Lobby lobby = host_lobby(host);
    answer(sender, "%s: %s, %s %s, pilots %d, watchers %d", lobby.name, PHASE_NAMES[lobby.phase],
           GAME_NAMES[lobby.plan.setup.game], plan_name(&lobby.plan), lobby.pilots, lobby.watchers);
    FOR_EACH_SEAT(host, seat)
        list_seat(sender, seat);
    for (int i = 0; i < host->pod_count; i++)
        if (!bay_pod_is_here(host, &host->pods[i]))
            answer(sender, "  pod %s is missing", host->pods[i].name);
    return true;
}

static bool order_kick(Line *line, void *context) {
    const OrderSender *sender = context;
    Host *host = sender->host;
    const char *callsign;
    if (!line_word(line, "callsign", &callsign) || !line_end(line))
        return false;
    Seat *seat =
        sender->typed ? seat_named(host, sender->typed) : NULL; // It may have quotes itself.
    seat = seat ? seat : seat_named(host, callsign);
    if (!seat || seat == sender->seat)
        return LINE_FAIL(line, "no %spod has the callsign '%s'", seat ? "other " : "", callsign);
    host->bans[host->ban_count++ % MAX_BANS] =
        (Ban){.callsign = callsign_shape(seat->member.callsign),
              .credentials = seat->credentials,
              .until_s = host->now_s + BAN_S};
    seat_drop(host, seat, "removed by the operator");
    return true;
}

static void change_game(Plan *plan, GameId game) {
    plan_drop_scenario(plan);
    if (game == plan->setup.game)
        return;
    plan->setup.game = game;
    plan->setup.rules = 0;
    str_copy(plan->map, sizeof plan->map, game_of(game)->usual_map);
}

static bool order_game(Line *line, void *context) {
    const OrderSender *sender = context;
    int game;
    if (!line_choice(line, "game", NAMES(GAME_NAMES), &game) || !line_end(line))
        return false;
    change_game(&sender->host->next_plan, (GameId)game);
    return confirm_plan(sender);
}

// A map of the other game changes the game too.
static bool order_map(Line *line, void *context) {
    const OrderSender *sender = context;
    Plan *plan = &sender->host->next_plan;
    const Mounts *mounts = sender->host->desc.mounts;
    const char *map;
    int game = (int)plan->setup.game;
    if (!line_word(line, "map", &map) || !line_end(line))
        return false;
    if (!game_choose_map(mounts, map, &game, line->error)) {
        game = !plan->setup.game;
        if (!game_choose_map(mounts, map, &game, &(Error){""}))
            return false;
    }
    change_game(plan, (GameId)game);
    str_copy(plan->map, sizeof plan->map, map);
    return confirm_plan(sender);
}

static bool order_rules(Line *line, void *context) {
    Plan *plan = &((OrderSender *)context)->host->next_plan;
    if (!line_choice(line, "rules", game_of(plan->setup.game)->rules, &plan->setup.rules))
        return false;
    plan_drop_scenario(plan);
    return confirm_plan(context);
}

static bool order_teams(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return has_no_scenario(line, context) && setup_read_teams(line, &setup->teams) &&
           confirm_plan(context);
}

static bool order_mission(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    const char *name;
    if (line_take(line, "none"))
        plan_drop_scenario(&host->next_plan);
    else if (!line_word(line, "mission", &name) || !line_end(line) ||
             !plan_choose_scenario(&host->next_plan, host->desc.mounts, name, line->error))
        return false;
    return confirm_plan(context);
}

static bool order_difficulty(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return difficulty_read(line, &setup->difficulty) && confirm_plan(context);
}

static bool order_light(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return has_no_scenario(line, context) &&
           line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &setup->light) &&
           confirm_plan(context);
}

static bool order_time(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return line_real(line, "time", 0, MAX_MISSION_S, &setup->time_s) && confirm_plan(context);
}

static bool order_bots(Line *line, void *context) {
    return has_no_scenario(line, context) &&
           line_int(line, "bots", 0, MAX_PILOTS, &((OrderSender *)context)->host->next_plan.bots) &&
           confirm_plan(context);
}

static bool order_skill(Line *line, void *context) {
    return line_int(line, "skill", 0, BOT_SKILLS,
                    &((OrderSender *)context)->host->next_plan.skill) &&
           confirm_plan(context);
}

static bool order_wait_for(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    int pilots = NONE;
    if (!line_take(line, "start") &&
        !line_int(line, "wait-for", 0, host->desc.most_pilots, &pilots))
        return false;
    host_wait_for(host, pilots);
    return true;
}

static bool order_start(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    if (host->phase == PHASE_LOADING || host->phase == PHASE_MISSION)
        return LINE_FAIL(line, "a mission is running; stop it first");
    host->must_start = line_end(line);
    return host->must_start;
}

static bool order_stop(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    if (host->phase != PHASE_LOADING && host->phase != PHASE_MISSION)
        return LINE_FAIL(line, "no mission is running");
    host->must_stop = line_end(line);
    return host->must_stop;
}

static bool order_quit(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    host->must_stop = host->must_quit = line_end(line);
    return host->must_quit;
}

// What is too long for one line of chat goes out in several.
static bool order_say(Line *line, void *context) {
    static const char SPEAKER[] = "Operator: ";
    const OrderSender *sender = context;
    char text[TEXT_MAX_LINE + 1] = "";
    while (line_more(line))
        str_append(text, sizeof text, "%s%s", *text ? " " : "", line->words[line->next++]);
    const char *rest = sender->typed ? sender->typed : text;
    if (!line_check_printable(line, rest))
        return false;
    do {
        char piece[CHAT_SIZE - (sizeof SPEAKER - 1)];
        char *space = str_copy(piece, sizeof piece, rest) ? NULL : strrchr(piece, ' ');
        if (space)
            space[1] = '\0';
        host_announce(sender->host, "%s%s", SPEAKER, piece);
        rest += strlen(piece);
    } while (*rest);
    return true;
}

static bool order_help(Line *line MAYBE_UNUSED, void *context) {
    return answer(context,
                  "Now: list, start, stop, quit, kick CALLSIGN, say TEXT, wait-for N|start") &&
           answer(context, "For the next mission: game G, map ID, rules R, light L, time S, "
                           "bots N, skill 0..3, teams N") &&
           answer(context, "Or from a file: mission NAME|none, difficulty easy|normal|hard");
}

bool order_carry_out(Line *line, void *context) {
    static const Statement ORDERS[] = {
        {"list", order_list},   {"kick", order_kick},         {"game", order_game},
        {"map", order_map},     {"rules", order_rules},       {"light", order_light},
        {"time", order_time},   {"bots", order_bots},         {"skill", order_skill},
        {"start", order_start}, {"wait-for", order_wait_for}, {"stop", order_stop},
        {"quit", order_quit},   {"say", order_say},           {"help", order_help},
        {"teams", order_teams}, {"mission", order_mission},   {"difficulty", order_difficulty},
    };
    return line_dispatch(line, ORDERS, COUNT_OF(ORDERS), context);
}

// Of "a ""b""", a "b". Anything that is not wholly in quotes stays as it is.
static const char *unquote(const char *text, Arena *arena) {
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    char *plain = ARENA_NEW(arena, char, length);
    for (size_t from = 1, to = 0; from < length - 1; from++) {
        plain[to++] = text[from];
        from += text[from] == '"' && text[from + 1] == '"';
    }
    return plain;
}

// A typed order is a name, and then one value: the rest of the line, whatever is in it.
bool order_carry_out_typed(OrderSender sender, Bytes typed, Error *error) {
    static const char BLANKS[] = " \t";
    if (typed.size > TEXT_MAX_LINE)
        return FAIL(error, "the line is longer than the limit of %d bytes", TEXT_MAX_LINE);
    Arena scratch = {0};
    char *name = arena_text(&scratch, typed.data, typed.size);
    name += str_after(name, "\xEF\xBB\xBF") ? 3 : 0; // PowerShell starts a pipe with a BOM.
    name += strspn(name, BLANKS);
    for (size_t length = strlen(name); length > 0 && strchr(BLANKS, name[length - 1]);)
        name[--length] = '\0';
    char *name_end = name + strcspn(name, BLANKS);
    sender.typed = name_end + strspn(name_end, BLANKS);
    *name_end = '\0';
    Line line = {.words = {name, unquote(sender.typed, &scratch)},
                 .count = *sender.typed ? 2 : 1,
                 .error = error};
    bool ok = !*name || *name == '#' || order_carry_out(&line, &sender);
    arena_free(&scratch);
    return ok;
}

bool host_order(Host *host, Bytes text, Error *error) {
    for (size_t offset = 0; offset < text.size;)
        if (!order_carry_out_typed((OrderSender){.host = host}, text_next_line(text, &offset),
                                   error))
            return false;
    return true;
}
