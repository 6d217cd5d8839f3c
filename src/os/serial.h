// os/serial.h: serial ports, as 8N1 with no flow control, that never block for long.
#pragma once

#include "os/os.h"

// A zeroed one is closed, and closing twice is safe.
typedef struct {
    intptr_t handle, far_handle;
    bool is_open, is_virtual;
} OsSerial;

// The first port that the platform has.
extern const char OS_FIRST_SERIAL_PORT[];

// `name` is a path, or on any platform COM1 and its kin. A port has one user at a time. The error
// says what to do.
bool os_serial_open(OsSerial *serial, const char *name, int baud, Error *error);

// One end of a pty, with the path that another program opens as the far end.
bool os_serial_open_virtual(OsSerial *serial, char path[OS_MAX_PATH], Error *error);

void os_serial_close(OsSerial *serial);

// Waits at most so long, under a second, for the first byte. Gives how many came, or NONE if the
// port has gone.
int os_serial_read(const OsSerial *serial, uint8_t *out, int capacity, double wait_s);

// What the port has no room for is dropped. False if it has gone.
bool os_serial_write(const OsSerial *serial, Bytes bytes);
