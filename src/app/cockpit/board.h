// app/cockpit/board.h: a cockpit's RIO board on a serial port, served by a thread of its own.
//
// It keeps trying the port, so a board can be plugged in at any time.
#pragma once

#include <SDL.h>

#include "os/serial.h"
#include "os/system.h"
#include "rio/driver.h"
#include "store/settings.h"

typedef struct {
    char port[PORT_NAME_SIZE];
    int baud;
    OsThread *thread; // NULL if it is closed.
    SDL_mutex *lock;  // Over the rest.
    RioDriver driver;
    Error trouble; // Why the port is not open, or empty.
    bool must_stop;
    double last_event_s;
} Board;

typedef struct {
    RioReport report;
    Error trouble;
    double last_event_s; // When the newest of the events was decoded.
} BoardNews;

// The Board must stay where it is. Closing puts its lamps out.
bool board_open(Board *board, const char *port, int baud, Error *error);
void board_close(Board *board);

// Each event is given once.
void board_take(Board *board, BoardNews *out);
void board_set_lamps(Board *board, const uint8_t lamps[BUTTON_COUNT]);

// Sends all that the driver has to send. False if the port has gone.
bool board_transmit(RioDriver *driver, const OsSerial *serial, uint8_t sent[2 * RIO_MAX_PACKET],
                    int *sent_count);
