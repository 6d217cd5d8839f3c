// app/cockpit/plasma.h: the three lines of a pod's plasma display.
#pragma once

#include "os/serial.h"
#include "view/view.h"

typedef struct {
    OsSerial serial;
    double due_s;
    bool has_complained;
    char shown[96];
} Plasma;

// Writes the three lines when they change. False, once, while the port cannot be opened.
bool plasma_show(Plasma *plasma, const char *port, const View *view, Error *error);
