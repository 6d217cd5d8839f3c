// app/shell/network.h: a host and a pod on real sockets, as the command line has them set up.
#pragma once

#include <stdatomic.h>

#include "app/cli/commands.h"
#include "net/discovery.h"
#include "net/host.h"
#include "net/pod.h"
#include "os/system.h"
#include "reports/archive.h"

// None of these may move while it is open. Zeroed ones are closed, and closing twice is safe.

// A socket on --bind, behind the bad line that --net-lag and its kin ask for.
typedef struct {
    Address own;
    UdpTransport udp;
    ImpairedTransport impaired;
    Transport *port;
} Outlet;

bool outlet_open(Outlet *outlet, const Options *options, int port, Error *error);
void outlet_close(Outlet *outlet);

// The finder asks on each network that the outlet is on.
bool search_open(Outlet *outlet, Discovery *discovery, const Options *options, Error *error);

// Where to go, and as whom. It is kept, to go there again.
typedef struct {
    char address[HOST_NAME_SIZE];
    char callsign[CALLSIGN_SIZE], password[PASSWORD_SIZE];
    bool is_watcher;
    uint64_t operator_key;
} Ticket;

Ticket ticket_from_flags(const Options *options);

typedef struct {
    Ticket ticket;
    Outlet outlet;
    Pod *pod;
} Visit;

bool visit_open(Visit *visit, const Ticket *ticket, Program *program, Error *error);
void visit_close(Visit *visit);

// What became of a mission's score sheet.
typedef struct {
    char path[OS_MAX_PATH]; // Or empty.
    Error trouble;          // Or empty.
} SheetNews;

typedef struct {
    Outlet outlet;
    Host *host;
    char password[PASSWORD_SIZE];
    Archive archive;

    // On a thread of its own it saves each mission's sheet by itself.
    OsThread *thread;
    atomic_bool must_stop;
    atomic_bool has_news; // The thread sets it, and then leaves `news` alone until it is cleared.
    SheetNews news;
} Server;

// `desc` comes with the mounts, the plan, the password, `wait_for` and the callbacks. They fail if
// score sheets could not be saved. Close the server even then.
bool server_open(Server *server, HostDesc desc, Program *program, Error *error);
bool server_start_thread(Server *server, HostDesc desc, Program *program, Error *error);
void server_close(Server *server);

// From one on a thread, if it has any.
bool server_take_news(Server *server, SheetNews *out);

// Renews the draft of a running mission's sheet, as archive_draft does.
bool server_draft(Server *server, Error *error);

// Updates the host, and sleeps until it is next due. False once it has closed.
bool server_turn(Server *server);

// The mission that `play`'s flags describe.
bool plan_from_flags(const Options *options, const Mounts *mounts, Plan *out, Error *error);

// The line that hosts and pods print when a mission ends.
typedef struct {
    char text[32];
} FinalHash;

FinalHash final_hash_line(const World *world);
