// web/server.h: Podbay's one HTTP server, on civetweb. It serves no folder: a handler answers all.
//
// Every path begins with a secret, as in http://127.0.0.1:8080/SECRET/api/state. The handler hears
// only of requests that have it, that are addressed to this machine, and that no other site's page
// has made. It runs on the server's threads, several at once, and on small stacks.
//
// A public server has no secret, and may stand behind a proxy under any name.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/names.h"
#include "os/socket.h"

enum { WEB_SECRET_LENGTH = 32, WEB_MOST_STREAMS = 24 };

typedef struct WebServer WebServer;

typedef struct {
    const char *method;
    const char *path; // After the secret and its slash, and decoded.
    Arena *arena;     // It lasts as long as the request.

    WebServer *server;
    struct mg_connection *connection;
} WebRequest;

// For a WebSocket at the path `socket`. Each has a thread, which calls these in turn.
typedef struct {
    void *(*open)(void *context); // Gives the socket's own state; or NULL, to shut it.
    bool (*take)(void *state, Bytes message, Writer *answer); // False shuts it.
    void (*close)(void *state);
} WebSocketHandlers;

// For a WebSocket whose frames the handler reads and writes itself. It is shut when this returns.
// `peer` is the browser's address, as a proxy on this machine has passed it on.
typedef void WebStreamHandler(void *context, const OsSocket *stream, Address peer);

typedef struct {
    const char *address; // [ADDRESS:]PORT, as it was typed. A port of 0 takes a free one.
    const char *secret;  // At least WEB_SECRET_LENGTH letters and digits. No more are used.
    bool is_public;      // It then has none.
    int more_threads;    // For handlers that keep one for long.
    void (*handle)(void *context, const WebRequest *request);
    bool gives_way;                   // Its threads have a low priority.
    const WebSocketHandlers *sockets; // With neither of these, every WebSocket is refused.
    WebStreamHandler *take_stream;
    void *context;
} WebDesc;

// One that is built into the program. An empty path means the first.
typedef struct {
    const char *name;
    const Bytes *bytes;
} WebFile;

// NULL on failure. Closing waits for the handlers, and closing NULL does nothing.
WebServer *web_open(const WebDesc *desc, Error *error);
void web_close(WebServer *server);

// A handler that waits for something must give up once this is true.
bool web_is_closing(const WebRequest *request);

// One for each address at which it can be reached.
Names web_links(const WebServer *server, Arena *arena);

// A value of the query; NULL if it is missing or empty.
const char *web_query(const WebRequest *request, const char *name);

// If it is not JSON, too large or too slow in coming, this answers the request itself and is false.
bool web_read_json(const WebRequest *request, size_t limit, Bytes *out);

// A handler answers with one of these. The type is that of the name's ending, as in "a.html".
void web_reply(const WebRequest *request, int status, const char *name, Bytes body);
bool web_reply_built_in(const WebRequest *request, const WebFile *files,
                        int count); // If it is one.
void web_reply_file(const WebRequest *request, const char *path);
void web_refuse(const WebRequest *request, int status, const char *cause); // As {"error": CAUSE}.

// Or with server-sent events. If the first is false it has answered; otherwise end the stream.
bool web_begin_stream(const WebRequest *request);
bool web_send_stream(const WebRequest *request, Bytes events); // False once the reader has gone.
void web_end_stream(const WebRequest *request);
