// net/host.h: the master of a bay: it admits pods, fixes each tick's input, and sends it on.
//
// 1. Open a Transport (net/transport.h), and host_open on it.
// 2. Call host_update with the time, and sleep until host_next_due_s, until it gives false.
// 3. Between updates, host_order takes the operator's commands.
// 4. host_close.
//
// It goes round lobby, loading, mission and debrief. It never waits for a pod during a mission.
// net/host_status.h tells how it stands, and net/host_memory.h carries that over a restart.
#pragma once

#include "net/identity.h"
#include "net/messages.h"

typedef struct Host Host;

typedef struct {
    const Mounts *mounts;
    const char *name;     // That pods and searches show.
    const char *password; // Or empty.
    Plan plan;            // Each mission has the next seed.
    int most_pilots;      // Pods that fly; watchers do not count.
    int wait_for;      // Pilots, before a mission starts by itself; or NONE to wait for the order.
    int missions;      // Before it closes; 0 is no limit.
    Identity identity; // By which pods know it again.
    uint64_t operator_key; // A pod that brings it may give orders. 0 is none.

    const char *operator_password; // So may one who types this. NULL or empty is none.

    // All are optional.
    Registry *registry;
    void (*log)(void *context, const char *line);
    void (*mission_stepped)(void *context, const Step *step);
    void (*mission_ended)(void *context, Outcome outcome);
    void *context;
} HostDesc;

// Loads the first map. NULL on failure. What the description points to must outlive the host.
Host *host_open(const HostDesc *desc, Transport *transport, Error *error);

// Says goodbye to the pods. Closing NULL does nothing.
void host_close(Host *host, double now_s);

// Call it at least once a tick. False once its last mission is over, or it was told to quit.
bool host_update(Host *host, double now_s);

// When the next tick or the next datagrams are due.
double host_next_due_s(const Host *host);

// An operator's commands as they are typed, one on each line; `help` lists them. Answers go to the
// log.
bool host_order(Host *host, Bytes text, Error *error);

// One such command, whose answers are written as lines instead.
bool host_order_for_answer(Host *host, const char *order, Writer *answer, Error *error);

// A bay file: such commands, and the site's pods. See docs/bay.md.
bool host_read_bay(Host *host, const char *path, Bytes text, Error *error);

// The command that the bay file says to run after each mission, word by word; or none.
Names host_after_command(const Host *host);

// For its watchers' TVs.
void host_set_leaders(Host *host, GameId game, const LeagueLeaders *leaders);

// It starts on.
void host_switch_intercom(Host *host, bool is_on);

// Changes HostDesc.wait_for.
void host_wait_for(Host *host, int pilots);

Phase host_phase(const Host *host);
Lobby host_lobby(const Host *host);
const Mission *host_mission(const Host *host);
Outcome host_outcome(const Host *host); // Of that mission, as it stands.
