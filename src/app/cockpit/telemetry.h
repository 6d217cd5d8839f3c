// app/cockpit/telemetry.h: motion for rigs and dials for dashboards, in Live for Speed's two UDP
// packets, OutSim and OutGauge.
//
// A thread of its own sends sixty of each a second, so a rig eases to rest even if the game is held
// up. A script has no such thread: it calls telemetry_send for each tick.
#pragma once

#include "app/cockpit/motion.h"
#include "os/socket.h"
#include "os/system.h"

enum { MOST_SAMPLES_WAITING = 12 };

typedef struct {
    OsSocket socket; // Closed if there is none to send to.
    Address address;
} TelemetryTarget;

// It must not move while it is open. A zeroed one is closed.
typedef struct {
    CabWatch watch; // The game's.
    TelemetryTarget rig, dashboard;
    MotionFilter filter;
    uint64_t sent;
    double due_s;

    Arena arena;
    OsThread *thread;
    OsMutex *lock; // Over the rest.
    CabSample samples[MOST_SAMPLES_WAITING];
    int sample_count;
    double expected_until_s; // Another sample is waited for until then.
    bool must_stop;
} Telemetry;

// Each is HOST:PORT, or empty. Close it even if this fails.
bool telemetry_open(Telemetry *telemetry, const char *rig, const char *dashboard, Error *error);
bool telemetry_is_open(const Telemetry *telemetry);

// It waits until the rig is at rest, which takes up to a second.
void telemetry_close(Telemetry *telemetry);

// With a thread. Post after each tick, and rest whenever none is to come.
bool telemetry_start(Telemetry *telemetry, Error *error);
void telemetry_post(Telemetry *telemetry, const View *view);
void telemetry_rest(Telemetry *telemetry);

// Without one. It waits until the packets are due, since a rig cannot be hurried.
void telemetry_send(Telemetry *telemetry, const View *view);
