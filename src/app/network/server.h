// app/network/server.h: a host on a real socket, with the folder for its score sheets.
//
// A dedicated host calls server_open and then server_turn over and over. A window calls
// server_start_thread, and now and then server_take_news. Both end with server_close.
//
// A Server must not move while it is open. A zeroed one is closed, and closing twice is safe.
#pragma once

#include <stdatomic.h>

#include "app/cli/commands.h"
#include "app/network/endpoint.h"
#include "app/network/site.h"
#include "os/system.h"
#include "reports/archive.h"
#include "web/pod_page.h"

// What became of a mission's score sheet.
typedef struct {
    char path[OS_MAX_PATH]; // Or empty.
    Error trouble;          // Or empty.
} SheetNews;

typedef struct {
    Endpoint endpoint;
    PodPage *page; // For browsers; or NULL.
    Host *host;
    char password[PASSWORD_SIZE];
    Archive archive;
    Site site;
    void (*print)(const char *line); // Of the host's log; or NULL.

    // On a thread of its own it saves each mission's sheet by itself.
    OsThread *thread;
    atomic_bool must_stop;
    atomic_bool has_news; // The thread sets it, and then leaves `news` alone until it is cleared.
    SheetNews news;
} Server;

// `desc` comes with the mounts, the plan, the password, `wait_for` and the missions' callbacks,
// whose context is the server. They fail if score sheets could not be saved. Close the server even
// then.
bool server_open(Server *server, HostDesc desc, Program *program, Error *error);
bool server_start_thread(Server *server, HostDesc desc, Program *program, Error *error);
void server_close(Server *server);

// From one on a thread, if it has any.
bool server_take_news(Server *server, SheetNews *out);

// A line for each of the console's and the browsers', if it has those.
void server_print_links(const Server *server, void (*print)(const char *line));

// Renews the draft of a running mission's sheet, as archive_draft does.
bool server_draft(Server *server, Error *error);

// Updates the host, and sleeps until it is next due. False once it has closed.
bool server_turn(Server *server);
