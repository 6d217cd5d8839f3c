// web/console_parts.h: what the parts of the console share.
#pragma once

#include <stdatomic.h>

#include "net/host_status.h"
#include "web/console.h"
#include "web/server.h"

enum { LOG_LINES = 12, LOG_LINE_SIZE = 200 };

// A request's question for the host's thread, and then its answer.
typedef struct {
    enum { ASK_STATE, ASK_ORDER, ASK_REGULARS } kind;
    const char *text;
    Arena *arena; // The request's, which is the host's until it has answered.
    int status;
    const char *json;
} Question;

// The map of the mission that is loaded.
typedef struct {
    Arena arena;
    Bytes json, png;
} ConsoleMap;

struct WebConsole {
    Arena arena;
    WebConsoleDesc desc;
    WebServer *server;
    const char *choices;

    // One request asks at a time, and waits until `question` is NULL again.
    OsMutex *asking;
    _Atomic(Question *) question;

    // The host's thread writes these. In a mission it takes the mutex only if that is free.
    OsMutex *showing;
    Arena event_arena;
    Bytes event;    // The state, as a server-sent event,
    double event_s; // and when that was written.
    ConsoleMap map;
    atomic_int viewers;

    // The host's thread's own.
    char map_id[2 * RESOURCE_MAX_NAME]; // As "mech/basin".
    char log[LOG_LINES][LOG_LINE_SIZE]; // A ring.
    int log_total;
    int sheets_stamp; // Random, and new with each sheet.
};

// console_state.c, on the host's thread.
const char *console_state_json(const WebConsole *console, Arena *arena);
const char *console_regulars_json(const Regulars *regulars, const char *start, Arena *arena);

// console_content.c. The second is of the map that is loaded.
bool console_choices_json(const Mounts *mounts, Arena *arena, const char **out, Error *error);
ConsoleMap console_map_of(const Defs *defs, const char *id);

// console_results.c. These answer a request.
void console_serve_missions(WebConsole *console, const WebRequest *request);
void console_serve_league(WebConsole *console, const WebRequest *request);
void console_serve_result(WebConsole *console, const WebRequest *request);
