// app/cockpit/outputs.h: lamps and shakers for home cockpits, in MAME's network output protocol;
// and the plasma display's lines.
#pragma once

#include "game/moment.h"
#include "os/serial.h"
#include "os/socket.h"

enum {
    OUTPUT_SPEED = BUTTON_COUNT, // The lamps come first.
    OUTPUT_HEAT,
    OUTPUT_DAMAGE,
    OUTPUT_RECOIL,
    OUTPUT_HIT,
    OUTPUT_COUNT
};

// One that has stalled is told nothing more until it has taken its backlog, and then only how
// things stand. So it costs neither time nor memory.
typedef struct {
    OsSocket socket;
    int told[OUTPUT_COUNT];
    char backlog[2048];
} OutputClient;

enum { MAX_OUTPUT_CLIENTS = 16 };

// A zeroed one is closed.
typedef struct {
    OsSocket socket;
    OutputClient clients[MAX_OUTPUT_CLIENTS];
    int read_tick; // Of the last reading.
} Outputs;

// With no moment they are all 0.
void outputs_read(Outputs *outputs, const Moment *moment, int out[OUTPUT_COUNT]);

// `place` is [ADDRESS:]PORT.
bool outputs_open(Outputs *outputs, const char *place, Error *error);
void outputs_serve(Outputs *outputs, const int values[OUTPUT_COUNT]);
void outputs_close(Outputs *outputs);

typedef struct {
    OsSerial serial;
    double due_s;
    bool has_complained;
    char shown[96];
} Plasma;

// Writes the three lines when they change. False, once, while the port cannot be opened.
bool plasma_show(Plasma *plasma, const char *port, const Moment *moment, Error *error);
