// How the bay stands, as JSON. docs/console.md lists the members.
#include "web/console_parts.h"

#include <string.h>

#include "base/str.h"
#include "game/mission_view.h"
#include "reports/json.h"
#include "rio/driver.h"

enum { REGULARS_LISTED = 20 };

static const char *or_null(const char *text) {
    return *text ? text : NULL;
}

static void add_int_or_null(cJSON *json, const char *name, int value, int none) {
    if (value == none)
        json_add_text(json, name, NULL);
    else
        json_add_int(json, name, value);
}

static void add_plan(cJSON *json, const Plan *plan) {
    const WorldSetup *setup = &plan->setup;
    json_add_text(json, "game", GAME_NAMES[setup->game]);
    json_add_text(json, "map", plan->map);
    json_add_text(json, "mission", or_null(setup->mission));
    json_add_text(json, "difficulty", difficulty_name(setup->difficulty));
    json_add_text(json, "rules", plan_rules_name(plan));
    json_add_text(json, "light", DAYLIGHT_NAMES[setup->light]);
    json_add_int(json, "time", (int)ceilf(setup->time_s));
    json_add_int(json, "teams", setup->teams);
    json_add_int(json, "bots", plan->bots);
    json_add_int(json, "skill", plan->skill);
}

static cJSON *customer_json(const Booking *booking) {
    if (!booking)
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "callsign", booking->callsign);
    json_add_text(json, "vehicle", or_null(booking->vehicle));
    json_add_text(json, "experience",
                  booking->experience == NONE ? NULL : EXPERIENCE_NAMES[booking->experience]);
    json_add_text(json, "mode", or_null(booking->mode));
    add_int_or_null(json, "team", booking->team, 0);
    json_add_text(json, "role", booking->role == ROLE_NONE ? NULL : ROLE_NAMES[booking->role]);
    return json;
}

static void add_health(cJSON *json, const PodHealth *health) {
    static const char *const BOARDS[BOARD_STATES] = {NULL, "silent", "answers"};
    RioFaults faults;
    char name[2 * BUTTON_NAME_SIZE];
    memcpy(faults.lamps, health->dead_lamps, sizeof faults.lamps);
    for (int i = 0; i < RIO_SUB_BOARDS; i++)
        faults.boards[i] = health->dead_boards >> i & 1;
    json_add_text(json, "board", BOARDS[health->board]);
    cJSON *dead = cJSON_AddArrayToObject(json, "dead");
    for (int i = 0; rio_fault_name(&faults, i, name, sizeof name); i++)
        cJSON_AddItemToArray(dead, cJSON_CreateString(name));
}

static void add_pod(cJSON *json, const PodStatus *pod, Arena *arena) {
    json_add_text(json, "name", pod->name);
    json_add_text(json, "state", POD_STATE_NAMES[pod->state]);
    json_add_flag(json, "listed", pod->is_listed);
    cJSON_AddItemToObjectCS(json, "customer", customer_json(pod->flying));
    cJSON_AddItemToObjectCS(json, "booked", customer_json(pod->booked));
    if (pod->state == STATUS_MISSING)
        return;
    char *address = ARENA_NEW(arena, char, ADDRESS_TEXT_SIZE);
    address_text(&pod->address, address);
    json_add_text(json, "callsign", pod->member->callsign);
    json_add_flag(json, "muted", pod->member->is_silenced);
    json_add_text(json, "vehicle", or_null(pod->member->vehicle));
    json_add_flag(json, "kiosk", pod->is_kiosk);
    json_add_flag(json, "watcher", pod->member->is_watcher);
    json_add_text(json, "address", address);
    add_int_or_null(json, "round_trip_ms", pod->line.round_trip_ms, NONE);
    json_add_int(json, "loss_percent", pod->line.loss_percent);
    add_health(json, &pod->health);
}

static void add_place(cJSON *json, const Poses *poses, int pilot) {
    bool is_mech = pilot < poses->mech_count;
    Vec3 position = is_mech ? poses->mechs[pilot].position : poses->vtvs[pilot].position;
    json_add_int(json, "x", real_round(position.x));
    json_add_int(json, "y", real_round(position.y));
    json_add_int(
        json, "heading",
        real_round(is_mech ? poses->mechs[pilot].heading_deg : poses->vtvs[pilot].heading_deg));
}

static void add_field(cJSON *json, const Mission *mission, bool is_empty, Arena *arena) {
    const SimState *sim = &mission->world.sim;
    cJSON *pilots = cJSON_AddArrayToObject(json, "pilots");
    cJSON *teams = cJSON_AddArrayToObject(json, "teams");
    if (is_empty)
        return;
    Poses *poses = ARENA_NEW(arena, Poses, 1);
    int order[MAX_PILOTS];
    TeamScore scores[MAX_TEAMS];
    int ranked = ranking_order(sim, order);
    world_poses(&mission->world, poses);
    for (int i = 0; i < sim->pilot_count; i++) {
        const Pilot *pilot = &sim->pilots[order[i]];
        cJSON *item = json_add_item(pilots);
        json_add_int(item, "id", order[i]);
        json_add_text(item, "callsign", pilot->callsign);
        add_int_or_null(item, "rank", i < ranked ? i + 1 : NONE, NONE);
        json_add_int(item, "team", pilot->team);
        json_add_flag(item, "bot", mission_is_bot(mission, order[i]) || pilot->bot_skill > 0);
        json_add_text(item, "state",
                      !pilot->is_present ? "left" : (pilot->is_alive ? "alive" : "down"));
        json_add_int(item, "score", pilot->score);
        json_add_int(item, "kills", pilot->kills);
        json_add_int(item, "deaths", pilot->deaths);
        add_place(item, poses, order[i]);
    }
    for (int i = 0, count = ranking_teams(sim, scores); i < count; i++) {
        cJSON *item = json_add_item(teams);
        json_add_int(item, "team", scores[i].team);
        json_add_int(item, "score", scores[i].score);
    }
}

static void add_schedule(cJSON *json, const HostStatus *status, Arena *arena) {
    add_plan(cJSON_AddObjectToObject(json, "plan"), &status->lobby.plan);
    add_plan(cJSON_AddObjectToObject(json, "next"), &status->next_plan);
    if (status->waits_for_list || status->wait_for == NONE)
        json_add_text(json, "wait_for", status->waits_for_list ? "pods" : "start");
    else
        json_add_int(json, "wait_for", status->wait_for);
    cJSON *rotation = cJSON_AddArrayToObject(json, "rotation");
    FOR_EACH(const RotationEntry, entry, status->rotation, status->rotation_count)
        cJSON_AddItemToArray(rotation,
                             cJSON_CreateStringReference(rotation_entry_word(entry, arena)));
    json_add_int(json, "rotation_turn", status->rotation_turn);
}

const char *console_state_json(const WebConsole *console, Arena *arena) {
    Arena scratch = {0};
    const Host *host = console->desc.host;
    HostStatus status = host_status(host, &scratch);
    const Lobby *lobby = &status.lobby;
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "name", lobby->name);
    json_add_text(json, "phase", PHASE_NAMES[lobby->phase]);
    json_add_flag(json, "paused", lobby->is_paused);
    json_add_flag(json, "intercom", lobby->has_intercom);
    add_int_or_null(json, "countdown", lobby->countdown_s, NONE);
    json_add_int(json, "mission_number", status.mission_number);
    add_int_or_null(json, "seconds_left", status.seconds_left, NONE);
    add_schedule(json, &status, &scratch);
    cJSON *pods = cJSON_AddArrayToObject(json, "pods");
    FOR_EACH(const PodStatus, pod, status.pods, status.pod_count)
        add_pod(json_add_item(pods), pod, &scratch);
    cJSON *queue = cJSON_AddArrayToObject(json, "queue");
    for (int i = 0; i < status.queue_count; i++)
        cJSON_AddItemToArray(queue, customer_json(&status.queue[i]));
    json_add_text(json, "map", console->map_id);
    add_field(json, host_mission(host), lobby->phase == PHASE_LOADING, &scratch);
    cJSON *log = cJSON_AddArrayToObject(json, "log");
    for (int i = int_max(console->log_total - LOG_LINES, 0); i < console->log_total; i++)
        cJSON_AddItemToArray(log, cJSON_CreateStringReference(console->log[i % LOG_LINES]));
    json_add_int(json, "sheets_stamp", console->sheets_stamp);
    const char *text = json_finish_line(json, arena);
    arena_free(&scratch);
    return text;
}

static void add_regular(cJSON *list, const Regular *regular) {
    cJSON *item = json_add_item(list);
    json_add_text(item, "callsign", regular->callsign);
    json_add_int(item, "number", regular->number);
    json_add_int(item, "missions", regular->record.missions);
    json_add_int(item, "wins", regular->record.wins);
    json_add_int(item, "kills", regular->record.kills);
}

// The one who has just that name comes first.
const char *console_regulars_json(const Regulars *regulars, const char *start, Arena *arena) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "regulars");
    const Regular *same = regulars_find(regulars, start);
    int count = 0;
    if (same && same->has_file)
        add_regular(list, same);
    FOR_EACH(const Regular, regular, regulars->items, regulars->count)
        if (regular != same && regular->has_file && str_after(regular->callsign, start) &&
            count++ < REGULARS_LISTED)
            add_regular(list, regular);
    return json_finish_line(json, arena);
}
