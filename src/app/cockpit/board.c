#include "app/cockpit/board.h"

#include <string.h>

#include "base/str.h"
#include "rio/emulator.h"

#define TURN_S 0.002
#define REOPEN_S 0.5
#define PARTING_S 1.0

bool board_transmit(RioDriver *driver, const OsSerial *serial, uint8_t sent[2 * RIO_MAX_PACKET],
                    int *sent_count) {
    uint32_t now_ms = rio_milliseconds(os_clock_s());
    int byte;
    *sent_count = 0;
    while (*sent_count < 2 * RIO_MAX_PACKET &&
           (byte = rio_driver_transmit(driver, now_ms)) != RIO_NOTHING)
        sent[(*sent_count)++] = (uint8_t)byte;
    return os_serial_write(serial, (Bytes){sent, (size_t)*sent_count});
}

// With the lock held.
static void exchange(Board *board, OsSerial *serial, const uint8_t *heard, int count) {
    RioDriver *driver = &board->driver;
    int events = driver->report.event_count;
    uint8_t sent[2 * RIO_MAX_PACKET];
    int sent_count;
    for (int i = 0; i < count; i++)
        rio_driver_receive(driver, heard[i], rio_milliseconds(os_clock_s()));
    if (driver->report.event_count > events)
        board->last_event_s = os_clock_s();
    if (count == NONE || !board_transmit(driver, serial, sent, &sent_count)) {
        os_serial_close(serial);
        rio_driver_lose(driver);
    }
}

static void serve(void *context) {
    Board *board = context;
    OsSerial serial = {0};
    Error trouble = {""};
    double reopen_s = 0;
    double part_s = INFINITY;
    for (bool is_done = false; !is_done;) {
        uint8_t heard[64];
        if (!serial.is_open && os_clock_s() >= reopen_s) {
            trouble.text[0] = '\0';
            os_serial_open(&serial, board->port, board->baud, &trouble);
            reopen_s = os_clock_s() + REOPEN_S;
        }
        int count = serial.is_open ? os_serial_read(&serial, heard, sizeof heard, TURN_S) : 0;
        if (!serial.is_open)
            os_sleep(10 * TURN_S);
        SDL_LockMutex(board->lock);
        board->trouble = trouble;
        if (serial.is_open)
            exchange(board, &serial, heard, count);
        if (board->must_stop) {
            part_s = fmin(part_s, os_clock_s() + PARTING_S);
            is_done = !board->driver.report.is_up || rio_driver_is_settled(&board->driver) ||
                      os_clock_s() > part_s;
        }
        SDL_UnlockMutex(board->lock);
    }
    os_serial_close(&serial);
}

bool board_open(Board *board, const char *port, int baud, Error *error) {
    *board = (Board){.baud = baud, .lock = SDL_CreateMutex()};
    str_copy(board->port, sizeof board->port, port);
    board->thread = os_thread_start(serve, board, error);
    return board->thread;
}

void board_close(Board *board) {
    if (!board->lock)
        return;
    SDL_LockMutex(board->lock);
    memset(board->driver.lamps, 0, sizeof board->driver.lamps);
    board->must_stop = true;
    SDL_UnlockMutex(board->lock);
    os_thread_join(board->thread);
    SDL_DestroyMutex(board->lock);
    *board = (Board){0};
}

void board_take(Board *board, BoardNews *out) {
    SDL_LockMutex(board->lock);
    *out = (BoardNews){.report = board->driver.report,
                       .trouble = board->trouble,
                       .last_event_s = board->last_event_s};
    board->driver.report.event_count = 0;
    SDL_UnlockMutex(board->lock);
}

void board_set_lamps(Board *board, const uint8_t lamps[BUTTON_COUNT]) {
    SDL_LockMutex(board->lock);
    memcpy(board->driver.lamps, lamps, BUTTON_COUNT);
    SDL_UnlockMutex(board->lock);
}
