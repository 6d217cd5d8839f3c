// app/commands/rio_tools.h: the parts of `podbay rio`.
#pragma once

#include "app/cockpit/board.h"
#include "rio/emulator.h"

// With no port it makes a pty.
bool rio_emulate(const char *port, int baud, Error *error);

// One short turn of a virtual board on a port. False if the port has gone.
bool emulator_serve(Emulator *emulator, const OsSerial *serial);
