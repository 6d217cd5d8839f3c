// Past missions and the league. The server's threads answer these from the folder, without the
// host.
#include "web/console_parts.h"

#include <string.h>

#include "base/str.h"
#include "reports/json.h"
#include "reports/league.h"

enum { MISSIONS_LISTED = 30 };

static const struct {
    const char *name, *extension;
} FORMS[] = {{"sheet", "html"}, {"json", "json"}, {"replay", "replay"}};

static const char *path_in(const Ledger *ledger, const char *name, Arena *arena) {
    return arena_format(arena, "%s/%s", ledger->folder, name);
}

static void add_mission(cJSON *json, const Ledger *ledger, const LedgerEntry *entry, Arena *arena) {
    const Summary *sheet = &entry->summary;
    json_add_text(json, "date", sheet->date);
    json_add_text(json, "game", GAME_NAMES[sheet->game]);
    json_add_text(json, "map", sheet->map);
    json_add_text(json, "rules", sheet->rules);
    json_add_text(json, "mission", *sheet->mission ? sheet->mission : NULL);
    json_add_int(json, "seconds", sheet->seconds);
    json_add_flag(json, "finished", sheet->is_finished);
    json_add_int(json, "bots", sheet->bot_count);
    cJSON *people = cJSON_AddArrayToObject(json, "people");
    FOR_EACH(const Entrant, person, sheet->people, sheet->person_count) {
        cJSON *item = json_add_item(people);
        json_add_text(item, "callsign", person->callsign);
        json_add_text(item, "pod", *person->pod ? person->pod : NULL);
        json_add_int(item, "rank", person->rank);
        json_add_int(item, "score", person->score);
        json_add_flag(item, "won", person->has_won);
    }
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *name = ledger_entry_file(entry, FORMS[i].extension, arena);
        json_add_text(json, FORMS[i].name,
                      os_path_facts(path_in(ledger, name, arena)).is_regular ? name : NULL);
    }
}

static const char *list_missions(const Ledger *ledger, int skipped, Arena *arena) {
    Sheets sheets = ledger_sheets(ledger, arena);
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "total", sheets.count);
    cJSON *list = cJSON_AddArrayToObject(json, "missions");
    for (int i = skipped; i < sheets.count && i - skipped < MISSIONS_LISTED; i++)
        add_mission(json_add_item(list), ledger, sheets.items[sheets.count - 1 - i], arena);
    return json_finish_line(json, arena);
}

// In each of these, the ledger is let go before anything is sent to a reader who may be slow.
void console_serve_missions(WebConsole *console, const WebRequest *request) {
    Ledger *ledger = console->desc.ledger;
    const char *skip = web_query(request, "skip");
    int skipped = 0;
    Error error;
    if (skip && !line_int(&(Line){.words = {skip}, .count = 1, .error = &error}, "skip", 0,
                          INT32_MAX, &skipped)) {
        web_refuse(request, 400, error.text);
        return;
    }
    const char *json =
        ledger_take(ledger, &error) ? list_missions(ledger, skipped, request->arena) : NULL;
    ledger_release(ledger);
    if (json)
        web_reply(request, 200, ".json", str_bytes(json));
    else
        web_refuse(request, 500, error.text);
}

void console_serve_league(WebConsole *console, const WebRequest *request) {
    Ledger *ledger = console->desc.ledger;
    LeagueFilter filter = {
        .game = NONE, .from = web_query(request, "from"), .to = web_query(request, "to")};
    const char *game = web_query(request, "game");
    const char *form = strchr(request->path, '.') ? strchr(request->path, '.') : ".json";
    Error error;
    if (!league_filter_check(&filter, &error) ||
        (game && !names_choose(NAMES(GAME_NAMES), "game", game, &filter.game, &error))) {
        web_refuse(request, 400, error.text);
        return;
    }
    Writer out = {.arena = request->arena};
    bool ok = ledger_take(ledger, &error);
    League league = league_total(ledger, filter, request->arena);
    if (str_same(form, ".json"))
        league_write_json(&league, &out);
    else if (str_same(form, ".csv"))
        league_write_csv(&league, &out);
    else
        league_write_page(&league, &out);
    ledger_release(ledger);
    if (ok)
        web_reply(request, 200, form, writer_bytes(&out));
    else
        web_refuse(request, 500, error.text);
}

// The folder may hold anything else too, so a file is served only if it is part of a mission's.
static bool is_a_missions(const Ledger *ledger, const char *name, Arena *arena) {
    FOR_EACH(const LedgerEntry, entry, ledger->entries, ledger->count)
        for (int i = 0; !entry->fault && i < COUNT_OF(FORMS); i++)
            if (strcmp(name, ledger_entry_file(entry, FORMS[i].extension, arena)) == 0)
                return true;
    return false;
}

void console_serve_result(WebConsole *console, const WebRequest *request) {
    Ledger *ledger = console->desc.ledger;
    const char *name = strchr(request->path, '/') + 1;
    bool is_known =
        ledger_take(ledger, &(Error){""}) && is_a_missions(ledger, name, request->arena);
    ledger_release(ledger);
    if (is_known)
        web_reply_file(request, path_in(ledger, name, request->arena));
    else
        web_refuse(request, 404, "no mission has such a file");
}
