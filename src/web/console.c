// The console's routes, and how their threads meet the host's.
#include "web/console_parts.h"

#include <string.h>

#include "base/str.h"
#include "reports/json.h"

#define EVENT_EVERY_S 1.0
#define EVENT_LATE_S 0.05 // The host writes one at its first turn after the time.
#define LOOK_EVERY_S 0.002
#define ECHO                                                                                       \
    "Console: " // In the host's log, before each order. The page need not be told of its own.

enum { MOST_ORDER_BYTES = 2 * TEXT_MAX_LINE };

extern const Bytes CONSOLE_INDEX_HTML, CONSOLE_CONSOLE_CSS, CONSOLE_MAIN_JS, CONSOLE_API_JS,
    CONSOLE_DOM_JS, CONSOLE_BAY_JS, CONSOLE_CUSTOMER_JS, CONSOLE_SETUP_JS, CONSOLE_MAP_JS,
    CONSOLE_RESULTS_JS, CONSOLE_ICON_SVG;

static const WebFile FILES[] = {
    {"index.html", &CONSOLE_INDEX_HTML},   {"console.css", &CONSOLE_CONSOLE_CSS},
    {"main.js", &CONSOLE_MAIN_JS},         {"api.js", &CONSOLE_API_JS},
    {"dom.js", &CONSOLE_DOM_JS},           {"bay.js", &CONSOLE_BAY_JS},
    {"customer.js", &CONSOLE_CUSTOMER_JS}, {"setup.js", &CONSOLE_SETUP_JS},
    {"map.js", &CONSOLE_MAP_JS},           {"results.js", &CONSOLE_RESULTS_JS},
    {"icon.svg", &CONSOLE_ICON_SVG}};

// On the server's threads.

// False if the console closed first. The host's thread is then in web_close, so it will not look.
static bool ask_host(WebConsole *console, const WebRequest *request, Question *question) {
    question->arena = request->arena;
    os_mutex_lock(console->asking);
    console->question = question;
    while (console->question && !web_is_closing(request))
        os_sleep(LOOK_EVERY_S);
    console->question = NULL;
    os_mutex_unlock(console->asking);
    return question->json;
}

static void relay(WebConsole *console, const WebRequest *request, Question question) {
    if (ask_host(console, request, &question))
        web_reply(request, question.status, ".json", str_bytes(question.json));
    else
        web_refuse(request, 503, "the host is closing");
}

static void serve_state(WebConsole *console, const WebRequest *request) {
    relay(console, request, (Question){.kind = ASK_STATE});
}

static void serve_regulars(WebConsole *console, const WebRequest *request) {
    const char *start = web_query(request, "name");
    relay(console, request, (Question){.kind = ASK_REGULARS, .text = start ? start : ""});
}

static void serve_order(WebConsole *console, const WebRequest *request) {
    Bytes body;
    if (!web_read_json(request, MOST_ORDER_BYTES, &body))
        return;
    cJSON *json = json_parse_outline(body, 1, NULL);
    const char *order = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(json, "order"));
    if (order && str_is_printable(order))
        relay(console, request, (Question){.kind = ASK_ORDER, .text = order});
    else
        web_refuse(request, 400, "send one line of text, as in {\"order\": \"list\"}");
    cJSON_Delete(json);
}

static double next_event_time(double now_s) {
    return (floor(now_s / EVENT_EVERY_S) + 1) * EVENT_EVERY_S;
}

// Each reader has a thread and a copy, so one that is slow holds up no other.
static void serve_live(WebConsole *console, const WebRequest *request) {
    if (!web_begin_stream(request))
        return;
    Writer copy = {.arena = request->arena};
    bool ok = true;
    console->viewers++;
    while (ok && !web_is_closing(request)) {
        double due_s = next_event_time(os_clock_s());
        os_sleep(due_s + EVENT_LATE_S - os_clock_s());
        copy.size = 0;
        os_mutex_lock(console->showing);
        if (console->event_s >= due_s)
            write_bytes(&copy, console->event.data, console->event.size);
        os_mutex_unlock(console->showing);
        ok = copy.size == 0 || web_send_stream(request, writer_bytes(&copy));
    }
    console->viewers--;
    web_end_stream(request);
}

static void serve_choices(WebConsole *console, const WebRequest *request) {
    web_reply(request, 200, ".json", str_bytes(console->choices));
}

static void serve_map(WebConsole *console, const WebRequest *request) {
    bool wants_picture = str_ends_with(request->path, ".png");
    Writer copy = {.arena = request->arena};
    os_mutex_lock(console->showing);
    Bytes bytes = wants_picture ? console->map.png : console->map.json;
    write_bytes(&copy, bytes.data, bytes.size);
    os_mutex_unlock(console->showing);
    if (copy.size > 0)
        web_reply(request, 200, wants_picture ? ".png" : ".json", writer_bytes(&copy));
    else
        web_refuse(request, 404, "this map has no picture");
}

typedef struct {
    const char *path; // One that ends in a slash stands for all below it.
    const char *method;
    void (*serve)(WebConsole *console, const WebRequest *request);
} Route;

static void serve_page(WebConsole *console MAYBE_UNUSED, const WebRequest *request) {
    if (!web_reply_built_in(request, FILES, COUNT_OF(FILES)))
        web_refuse(request, 404, "there is no such page");
}

static void handle(void *context, const WebRequest *request) {
    static const Route PAGES = {"", "GET", serve_page};
    static const Route ROUTES[] = {{"api/state", "GET", serve_state},
                                   {"api/live", "GET", serve_live},
                                   {"api/order", "POST", serve_order},
                                   {"api/choices", "GET", serve_choices},
                                   {"api/regulars", "GET", serve_regulars},
                                   {"api/map", "GET", serve_map},
                                   {"api/map.png", "GET", serve_map},
                                   {"api/missions", "GET", console_serve_missions},
                                   {"api/league", "GET", console_serve_league},
                                   {"api/league.csv", "GET", console_serve_league},
                                   {"api/league.html", "GET", console_serve_league},
                                   {"results/", "GET", console_serve_result}};
    const Route *found = &PAGES;
    FOR_EACH(const Route, route, ROUTES, COUNT_OF(ROUTES))
        if (str_ends_with(route->path, "/") ? str_after(request->path, route->path) != NULL
                                            : strcmp(request->path, route->path) == 0)
            found = route;
    if (strcmp(request->method, found->method) == 0)
        found->serve(context, request);
    else
        web_refuse(request, 405, arena_format(request->arena, "this takes only %s", found->method));
}

// On the host's thread.

static void carry_out(WebConsole *console, Question *question) {
    Arena *arena = question->arena;
    Writer lines = {.arena = arena};
    Error error;
    cJSON *json = cJSON_CreateObject();
    if (console->desc.log)
        console->desc.log(console->desc.context, arena_format(arena, ECHO "%s", question->text));
    if (host_order_for_answer(console->desc.host, question->text, &lines, &error)) {
        cJSON *answer = cJSON_AddArrayToObject(json, "answer");
        for (size_t offset = 0; offset < lines.size;) {
            Bytes line = text_next_line(writer_bytes(&lines), &offset);
            cJSON_AddItemToArray(answer,
                                 cJSON_CreateString(arena_text(arena, line.data, line.size)));
        }
    } else {
        question->status = 422;
        json_add_text(json, "error", error.text);
    }
    question->json = json_finish_line(json, arena);
}

static void answer_question(WebConsole *console) {
    Question *question = console->question;
    if (!question)
        return;
    question->status = 200;
    if (question->kind == ASK_ORDER)
        carry_out(console, question);
    else if (question->kind == ASK_STATE)
        question->json = console_state_json(console, question->arena);
    else
        question->json =
            console_regulars_json(console->desc.regulars, question->text, question->arena);
    console->question = NULL;
}

// Painting one takes a while, but a new map is loaded only while no mission runs.
static void follow_map(WebConsole *console) {
    const Defs *defs = &host_mission(console->desc.host)->defs;
    char id[sizeof console->map_id] = "";
    str_append(id, sizeof id, "%s/%s", GAME_NAMES[defs->game], defs->place.name);
    if (strcmp(id, console->map_id) == 0)
        return;
    ConsoleMap map = console_map_of(defs, id);
    memcpy(console->map_id, id, sizeof id);
    os_mutex_lock(console->showing);
    arena_free(&console->map.arena);
    console->map = map;
    os_mutex_unlock(console->showing);
}

// If a reader is at the last one just then, it tries again in the next turn.
static void write_event(WebConsole *console, double now_s) {
    if (!os_mutex_try(console->showing))
        return;
    arena_free(&console->event_arena);
    Writer event = {.arena = &console->event_arena};
    write_text(&event, "data: ");
    write_text(&event, console_state_json(console, event.arena));
    write_text(&event, "\n\n");
    console->event = writer_bytes(&event);
    console->event_s = now_s;
    os_mutex_unlock(console->showing);
}

void web_console_update(WebConsole *console) {
    if (!console)
        return;
    if (host_phase(console->desc.host) != PHASE_MISSION)
        follow_map(console);
    answer_question(console);
    if (console->viewers == 0)
        return;
    double now_s = os_clock_s();
    if (now_s >= next_event_time(console->event_s))
        write_event(console, now_s);
}

void web_console_note_line(WebConsole *console, const char *line) {
    if (!console || str_after(line, ECHO))
        return;
    Error clean;
    error_set(&clean, "%s", line);
    str_copy(console->log[console->log_total++ % LOG_LINES], LOG_LINE_SIZE, clean.text);
}

void web_console_note_sheet(WebConsole *console) {
    if (console)
        console->sheets_stamp = (int)(os_random() % INT32_MAX);
}

WebConsole *web_console_open(const WebConsoleDesc *desc, Error *error) {
    Arena arena = {0};
    WebConsole *console = ARENA_NEW(&arena, WebConsole, 1);
    console->arena = arena;
    console->desc = *desc;
    console->asking = os_mutex_open(&console->arena);
    console->showing = os_mutex_open(&console->arena);
    web_console_note_sheet(console);
    follow_map(console);
    WebDesc web = {.address = desc->address,
                   .secret = desc->secret,
                   .handle = handle,
                   .gives_way = true,
                   .context = console};
    if (console_choices_json(desc->mounts, &console->arena, &console->choices, error))
        console->server = web_open(&web, error);
    if (console->server)
        return console;
    web_console_close(console);
    return NULL;
}

void web_console_close(WebConsole *console) {
    if (!console)
        return;
    web_close(console->server);
    os_mutex_close(console->asking);
    os_mutex_close(console->showing);
    arena_free(&console->event_arena);
    arena_free(&console->map.arena);
    Arena arena = console->arena;
    arena_free(&arena);
}

Names web_console_links(const WebConsole *console, Arena *arena) {
    return console ? web_links(console->server, arena) : (Names){0};
}
