#include "web/server.h"

#include <civetweb.h>
#include <sodium.h>
#include <stdatomic.h>
#include <string.h>

#include "base/str.h"
#include "os/file.h"
#include "os/socket.h"
#include "os/system.h"
#include "reports/json.h"

// Twice the most streams, so that there is always room for requests beside them.
enum { THREADS = 2 * WEB_MOST_STREAMS };
#define PATIENCE_MS "5000" // For a request to arrive, and for each piece of an answer to be taken.
#define PATIENCE_S 5.0
#define PING_EVERY_MS "1000" // Of a silent WebSocket. After five with no answer, it is shut.

enum { NAME_SIZE = 256, FILE_PIECE = 64 << 10, LAST_PIECE = 0x80 };

// Pages may use only what this server has, and no other site may show or read them. Safari before
// 15.4 does not count a WebSocket as 'self'.
#define HEADERS                                                                                    \
    "Cache-Control: no-store\r\n"                                                                  \
    "Connection: close\r\n"                                                                        \
    "Content-Security-Policy: default-src 'self'; style-src 'self' 'unsafe-inline'; "              \
    "connect-src 'self'%s; base-uri 'none'; form-action 'none'; frame-ancestors 'self'\r\n"        \
    "Cross-Origin-Resource-Policy: same-origin\r\n"                                                \
    "Referrer-Policy: same-origin\r\n"                                                             \
    "X-Content-Type-Options: nosniff\r\n"

struct WebServer {
    Arena arena;
    WebDesc desc;
    char secret[WEB_SECRET_LENGTH + 1];
    Address own; // As it was asked for,
    int port;    // and as it was got.
    char typed_name[NAME_SIZE], machine_name[NAME_SIZE];
    struct mg_context *context;
    atomic_bool is_closing;
    atomic_int streams;
};

static const char *type_of(const char *name) {
    static const char *const TYPES[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".csv", "text/csv; charset=utf-8"},
                                           {".json", "application/json"},
                                           {".txt", "text/plain; charset=utf-8"},
                                           {".png", "image/png"},
                                           {".svg", "image/svg+xml"}};
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (str_ends_with(name, TYPES[i][0]))
            return TYPES[i][1];
    return "application/octet-stream";
}

bool web_is_closing(const WebRequest *request) {
    return request->server->is_closing;
}

bool web_send_stream(const WebRequest *request, Bytes events) {
    return mg_write(request->connection, events.data, events.size) == (int)events.size;
}

// For HEADERS.
static const char *policy_extras(const WebRequest *request) {
    const WebDesc *desc = &request->server->desc;
    // The browser build is WebAssembly, and shows score sheets with pictures in them.
    if (desc->is_public)
        return " ws: wss:; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
    return desc->sockets ? " ws:" : "";
}

static bool send_head(const WebRequest *request, int status, const char *name, uint64_t size) {
    return mg_printf(request->connection,
                     "HTTP/1.1 %d %s\r\n" HEADERS "Content-Type: %s\r\nContent-Length: %lu\r\n\r\n",
                     status, mg_get_response_code_text(request->connection, status),
                     policy_extras(request), type_of(name), (unsigned long)size) > 0;
}

void web_reply(const WebRequest *request, int status, const char *name, Bytes body) {
    if (send_head(request, status, name, body.size) && body.size > 0)
        web_send_stream(request, body);
}

void web_refuse(const WebRequest *request, int status, const char *cause) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "error", cause);
    web_reply(request, status, ".json", str_bytes(json_finish_line(json, request->arena)));
}

bool web_reply_built_in(const WebRequest *request, const WebFile *files, int count) {
    FOR_EACH(const WebFile, file, files, count) {
        if (!*request->path || strcmp(request->path, file->name) == 0) {
            web_reply(request, 200, file->name, *file->bytes);
            return true;
        }
    }
    return false;
}

void web_reply_file(const WebRequest *request, const char *path) {
    OsFile file = {0};
    Error error;
    if (os_is_link(path) || !os_file_open(&file, path, &error)) {
        web_refuse(request, 404, "there is no such file");
        return;
    }
    uint8_t *piece = ARENA_NEW(request->arena, uint8_t, FILE_PIECE);
    bool ok = send_head(request, 200, path, file.size);
    for (uint64_t at = 0; ok && at < file.size && !web_is_closing(request); at += FILE_PIECE) {
        size_t size = file.size - at < FILE_PIECE ? (size_t)(file.size - at) : FILE_PIECE;
        ok = os_file_read(&file, at, piece, size, &error) &&
             web_send_stream(request, (Bytes){piece, size});
    }
    os_file_close(&file);
}

bool web_begin_stream(const WebRequest *request) {
    if (request->server->streams++ >= WEB_MOST_STREAMS) {
        web_end_stream(request);
        web_refuse(request, 503, "too many pages are open");
        return false;
    }
    mg_printf(request->connection,
              "HTTP/1.1 200 OK\r\n" HEADERS "Content-Type: text/event-stream\r\n\r\n",
              policy_extras(request));
    return true;
}

void web_end_stream(const WebRequest *request) {
    request->server->streams--;
}

const char *web_query(const WebRequest *request, const char *name) {
    const char *query = mg_get_request_info(request->connection)->query_string;
    size_t length = query ? strlen(query) : 0;
    char *value = ARENA_NEW(request->arena, char, length + 1);
    return query && mg_get_var(query, length, name, value, length + 1) > 0 ? value : NULL;
}

static const char *header(const WebRequest *request, const char *name) {
    const char *value = mg_get_header(request->connection, name);
    return value ? value : "";
}

// A byte at a time, since civetweb's patience starts anew with each one that arrives.
static bool read_body(const WebRequest *request, uint8_t *body, size_t size) {
    double give_up_s = os_clock_s() + PATIENCE_S;
    for (size_t at = 0; at < size; at++)
        if (mg_read(request->connection, body + at, 1) != 1 || os_clock_s() > give_up_s)
            return false;
    return true;
}

bool web_read_json(const WebRequest *request, size_t limit, Bytes *out) {
    long long size = mg_get_request_info(request->connection)->content_length;
    if (size < 0) {
        web_refuse(request, 411, "the request needs a Content-Length");
    } else if (size > (long long)limit) {
        web_refuse(request, 413,
                   arena_format(request->arena, "a request is at most %d bytes", (int)limit));
    } else if (!str_after(header(request, "Content-Type"), "application/json")) {
        web_refuse(request, 415, "the request's Content-Type must be application/json");
    } else {
        uint8_t *body = ARENA_NEW(request->arena, uint8_t, size + 1);
        *out = (Bytes){body, (size_t)size};
        if (read_body(request, body, out->size))
            return true;
        web_refuse(request, 408, "the request did not all arrive in time");
    }
    return false;
}

// Without ports.
static Addresses own_addresses(const WebServer *server) {
    Addresses found = {.items = {server->own}, .count = 1};
    found.items[0].port = 0;
    return address_is_any(&server->own) ? os_own_addresses(0) : found;
}

// Another site can point a name of its own at this machine, and so pass for the same origin. The
// port is not compared, so that a tunnel may have another.
static bool is_own_host(const WebServer *server, const char *host, Arena *arena) {
    char name[NAME_SIZE];
    str_split(host, ':', name, sizeof name);
    Addresses own = own_addresses(server);
    FOR_EACH(const Address, address, own.items, own.count) {
        char text[ADDRESS_TEXT_SIZE];
        address_text(address, text);
        if (str_same(name, text))
            return true;
    }
    return *name && (str_same(name, "localhost") || str_same(name, server->typed_name) ||
                     str_same(name, server->machine_name) ||
                     str_same(name, arena_format(arena, "%s.local", server->machine_name)));
}

// Another site may link to a page, and do no more.
static bool is_from_another_site(const WebRequest *request) {
    const char *origin = mg_get_header(request->connection, "Origin");
    const char *site = header(request, "Sec-Fetch-Site");
    bool is_a_link =
        str_same(request->method, "GET") && str_same(header(request, "Sec-Fetch-Dest"), "document");
    const char *host = origin ? str_after(origin, "http://") : NULL;
    if (origin && !host && request->server->desc.is_public)
        host = str_after(origin, "https://");
    return (origin && !(host && str_same(host, header(request, "Host")))) ||
           (*site && !str_same(site, "same-origin") && !str_same(site, "none") && !is_a_link);
}

// Gives what follows the secret, or NULL. It takes as long wherever the first wrong letter is.
static const char *after_secret(const WebServer *server, const char *uri) {
    if (server->desc.is_public)
        return uri && *uri == '/' ? uri : NULL;
    if (!uri || strlen(uri) <= WEB_SECRET_LENGTH || *uri != '/' ||
        sodium_memcmp(uri + 1, server->secret, WEB_SECRET_LENGTH) != 0)
        return NULL;
    const char *rest = uri + 1 + WEB_SECRET_LENGTH;
    return !*rest || *rest == '/' ? rest : NULL;
}

// A public server that is open to a network may go by any name there. One on loopback is for this
// machine alone, unless a proxy has brought the request.
static bool is_well_addressed(const WebServer *server, const WebRequest *request) {
    return (server->desc.is_public &&
            (!address_is_loopback(&server->own) || *header(request, "X-Forwarded-For"))) ||
           is_own_host(server, header(request, "Host"), request->arena);
}

// False if it leaves the request to civetweb, as it does a WebSocket that may open.
static bool answer(WebServer *server, WebRequest *request, const char *uri) {
    const char *rest = after_secret(server, uri);
    if (!is_well_addressed(server, request)) {
        web_refuse(request, 403, "that Host is not this machine; use the link that podbay printed");
    } else if (is_from_another_site(request)) {
        web_refuse(request, 403, "another site may not use this one");
    } else if (!rest) {
        web_refuse(request, 403,
                   "the secret is missing or wrong; use the link that podbay printed");
    } else if (*header(request, "Upgrade") && !str_after(header(request, "Upgrade"), "h2c")) {
        if ((server->desc.sockets || server->desc.take_stream) && strcmp(rest, "/socket") == 0)
            return false;
        web_refuse(request, 403, "there is no WebSocket here");
    } else if (!*rest) { // A page's links are relative, so they need the last slash.
        mg_printf(request->connection,
                  "HTTP/1.1 302 Found\r\n" HEADERS "Location: /%s/\r\nContent-Length: 0\r\n\r\n",
                  policy_extras(request), server->secret);
    } else {
        request->path = rest + 1;
        server->desc.handle(server->desc.context, request);
    }
    return true;
}

// A status would have civetweb go on to read the rest of a body.
static int take_request(struct mg_connection *connection) {
    const struct mg_request_info *info = mg_get_request_info(connection);
    Arena arena = {0};
    WebRequest request = {.method = info->request_method,
                          .arena = &arena,
                          .server = info->user_data,
                          .connection = connection};
    bool is_answered = answer(request.server, &request, info->local_uri);
    arena_free(&arena);
    return is_answered ? NONE : 0;
}

static void open_socket(struct mg_connection *connection, void *context) {
    const WebDesc *desc = &((WebServer *)context)->desc;
    mg_set_user_connection_data(connection, desc->sockets->open(desc->context));
}

// Only whole binary messages are taken.
static int take_message(struct mg_connection *connection, int bits, char *data, size_t size,
                        void *context) {
    const WebSocketHandlers *handlers = ((WebServer *)context)->desc.sockets;
    void *state = mg_get_user_connection_data(connection);
    Arena arena = {0};
    Writer reply = {.arena = &arena};
    bool ok = state && bits == (LAST_PIECE | MG_WEBSOCKET_OPCODE_BINARY) &&
              handlers->take(state, (Bytes){(const uint8_t *)data, size}, &reply) &&
              (reply.size == 0 || mg_websocket_write(connection, MG_WEBSOCKET_OPCODE_BINARY,
                                                     (const char *)reply.data, reply.size) > 0);
    arena_free(&arena);
    return ok;
}

static void close_socket(const struct mg_connection *connection, void *context) {
    void *state = mg_get_user_connection_data(connection);
    if (state)
        ((WebServer *)context)->desc.sockets->close(state);
}

// Only a proxy on this machine is believed, and only about the last step, which it saw for itself.
static Address true_peer(const struct mg_connection *connection, Address peer) {
    const char *steps = mg_get_header(connection, "X-Forwarded-For");
    if (!steps || !address_is_loopback(&peer))
        return peer;
    const char *last = strrchr(steps, ',') ? strrchr(steps, ',') + 1 : steps;
    bool is_numeric =
        !last[strspn(last, strchr(last, ':') ? " .:0123456789abcdefABCDEF" : " .0123456789")];
    Addresses found;
    return is_numeric && address_resolve(last, 0, &found, &(Error){""}) ? found.items[0] : peer;
}

// civetweb has made the handshake. It is kept from the frames, as it would take in one of any size
// that a stranger cared to send, and wait on every write.
static void hand_over_stream(struct mg_connection *connection, void *context) {
    const WebServer *server = context;
    const struct mg_request_info *info = mg_get_request_info(connection);
    Addresses peer;
    OsSocket stream;
    if (!address_resolve(info->remote_addr, info->remote_port, &peer, &(Error){""}) ||
        !os_tcp_borrow(&peer.items[0], server->port, &stream))
        return;
    server->desc.take_stream(server->desc.context, &stream, true_peer(connection, peer.items[0]));
    os_tcp_shut(&stream);
}

static void *begin_thread(const struct mg_context *context, int kind MAYBE_UNUSED) {
    if (((const WebServer *)mg_get_user_data(context))->desc.gives_way)
        os_thread_lower_priority();
    return NULL;
}

static int stay_quiet(const struct mg_connection *connection MAYBE_UNUSED,
                      const char *message MAYBE_UNUSED) {
    return 1;
}

// It tries the address itself first, as civetweb does not say why it cannot have one.
static bool choose_address(WebServer *server, const char *typed, Error *error) {
    bool takes_any_port = str_same(typed, "0") || str_ends_with(typed, ":0");
    const char *with_port =
        takes_any_port ? arena_format(&server->arena, "%.*s1", (int)strlen(typed) - 1, typed)
                       : typed;
    OsSocket trial = {0};
    if (!address_resolve_service(with_port, 0, &server->own, error))
        return false;
    if (server->own.port == 0)
        return FAIL(error, "'%s' has no port, as in %s:8080", typed, typed);
    if (!address_is_ipv4(&server->own))
        return FAIL(error, "'%s' is an IPv6 address, and this needs an IPv4 one", typed);
    server->own.port = takes_any_port ? 0 : server->own.port;
    if (strchr(typed, ':'))
        str_split(typed, ':', server->typed_name, sizeof server->typed_name);
    bool ok = os_tcp_listen(&trial, &server->own, error);
    os_socket_close(&trial);
    return ok;
}

static bool start(WebServer *server, Error *error) {
    char address[ADDRESS_TEXT_SIZE];
    address_text(&server->own, address);
    str_append(address, sizeof address, "%s", server->own.port ? "" : ":0");
    const char *threads = arena_format(&server->arena, "%d", THREADS + server->desc.more_threads);
    const char *options[] = {"listening_ports",
                             address,
                             "num_threads",
                             threads,
                             "request_timeout_ms",
                             PATIENCE_MS,
                             "max_request_size",
                             "8192",
                             "enable_websocket_ping_pong",
                             "yes",
                             "websocket_timeout_ms",
                             PING_EVERY_MS,
                             "tcp_nodelay",
                             "1",
                             NULL};
    struct mg_callbacks callbacks = {
        .begin_request = take_request, .init_thread = begin_thread, .log_message = stay_quiet};
    struct mg_server_port bound;
    mg_init_library(0);
    server->context = mg_start(&callbacks, server, options);
    if (!server->context || mg_get_server_ports(server->context, 1, &bound) != 1)
        return FAIL(error, "cannot serve at %s", address);
    server->port = bound.port;
    if (server->desc.sockets)
        mg_set_websocket_handler(server->context, "**/socket$", NULL, open_socket, take_message,
                                 close_socket, server);
    if (server->desc.take_stream)
        mg_set_websocket_handler(server->context, "/socket$", NULL, hand_over_stream, NULL, NULL,
                                 server);
    return true;
}

WebServer *web_open(const WebDesc *desc, Error *error) {
    Arena arena = {0};
    WebServer *server = ARENA_NEW(&arena, WebServer, 1);
    server->arena = arena;
    server->desc = *desc;
    str_copy(server->secret, sizeof server->secret, desc->is_public ? "" : desc->secret);
    os_host_name(server->machine_name, sizeof server->machine_name);
    if (choose_address(server, desc->address, error) && start(server, error))
        return server;
    web_close(server);
    return NULL;
}

void web_close(WebServer *server) {
    if (!server)
        return;
    server->is_closing = true;
    if (server->context) {
        mg_stop(server->context);
        mg_exit_library();
    }
    Arena arena = server->arena;
    arena_free(&arena);
}

Names web_links(const WebServer *server, Arena *arena) {
    Addresses own = own_addresses(server);
    const char **links = ARENA_NEW(arena, const char *, own.count);
    for (int i = 0; i < own.count; i++) {
        char text[ADDRESS_TEXT_SIZE];
        address_text(&own.items[i], text);
        links[i] = arena_format(arena, "http://%s:%d/%s%s", text, server->port, server->secret,
                                *server->secret ? "/" : "");
    }
    return NAMES_IN(links, own.count);
}
