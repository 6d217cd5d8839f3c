// app/cockpit/outputs.h: lamps and shakers for home cockpits, in MAME's network output protocol.
//
// Read each frame's values and post them. A thread of its own serves the clients and times the
// pulses, so no solenoid stays on because the game is held up.
#pragma once

#include <SDL_mutex.h>

#include "os/socket.h"
#include "os/system.h"
#include "view/view.h"

enum {
    OUTPUT_SPEED = BUTTON_COUNT, // The lamps come first,
    OUTPUT_HEAT,
    OUTPUT_DAMAGE,
    OUTPUT_RUMBLE,
    OUTPUT_RECOIL,
    OUTPUT_HIT,
    OUTPUT_FIRST_LIT, // and last again, as on or off.
    OUTPUT_COUNT = OUTPUT_FIRST_LIT + BUTTON_COUNT,
    PULSE_COUNT = 2, // From OUTPUT_RECOIL.
};

// How far a mission's events have been read.
typedef struct {
    int events;
    int quiet_until_ticks[PULSE_COUNT]; // An event before then is part of the last pulse.
} OutputWatch;

OutputWatch outputs_watch_from(const View *view);

// A pulse's value is how many are new since the last reading. With no view all are 0.
void outputs_read(OutputWatch *watch, const View *view, int out[OUTPUT_COUNT]);

// Each is on for a tenth of a second, and then off for long enough to tell it from the next.
typedef struct {
    int waiting;
    bool is_on;
    double change_s;
} Pulse;

bool pulse_step(Pulse *pulse, double now_s);

// One that has stalled is told nothing more until it has taken its backlog, and then only how
// things stand. So it costs neither time nor memory.
typedef struct {
    OsSocket socket;
    int told[OUTPUT_COUNT];
    char backlog[4096];
} OutputClient;

enum { MAX_OUTPUT_CLIENTS = 16 };

// A zeroed one is closed.
typedef struct {
    OutputWatch watch; // The game's.
    OsThread *thread;
    OsSocket socket; // This and the clients are the thread's.
    OutputClient clients[MAX_OUTPUT_CLIENTS];

    SDL_mutex *lock; // Over the rest.
    int values[OUTPUT_COUNT];
    double posted_s;
    Pulse pulses[PULSE_COUNT];
    bool must_stop;
} Outputs;

// `place` is [ADDRESS:]PORT. The Outputs must stay where they are.
bool outputs_open(Outputs *outputs, const char *place, Error *error);
void outputs_post(Outputs *outputs, const int values[OUTPUT_COUNT]);
void outputs_close(Outputs *outputs);
