// app/shell/network.h: a host and a pod on real sockets, as the command line has them set up.
#pragma once

#include <stdatomic.h>

#include "app/cli/commands.h"
#include "net/finder.h"
#include "net/host.h"
#include "net/pod.h"
#include "os/system.h"

// None of these may move while it is open. Zeroed ones are closed, and closing twice is safe.

// A socket on --bind, behind the bad line that --net-lag and its kin ask for.
typedef struct {
    Address own;
    UdpPort udp;
    ImpairedPort impaired;
    Port *port;
} Outlet;

bool outlet_open(Outlet *outlet, const Options *options, int port, Error *error);
void outlet_close(Outlet *outlet);

// The finder asks on each network that the outlet is on.
bool search_open(Outlet *outlet, Finder *finder, const Options *options, Error *error);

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

bool visit_open(Visit *visit, const Ticket *ticket, const Program *program, Error *error);
void visit_close(Visit *visit);

typedef struct {
    Outlet outlet;
    Host *host;
    char password[PASSWORD_SIZE];

    // On a thread of its own it has its own mounts too.
    Arena arena;
    Mounts mounts;
    const char *results;
    OsThread *thread;
    atomic_bool must_stop;
} Server;

// `desc` comes with the mounts, the plan, the password, `wait_for` and the callbacks. Close the
// server even if these fail.
bool server_open(Server *server, HostDesc desc, const Options *options, Error *error);
bool server_start_thread(Server *server, HostDesc desc, const Program *program, Error *error);
void server_close(Server *server);

// Updates the host, and sleeps until it is next due. False once it has closed.
bool server_turn(Server *server);

// The mission that `play`'s flags describe.
bool plan_from_flags(const Options *options, const Mounts *mounts, Plan *out, Error *error);

void print_final_hash(const Mission *mission);
