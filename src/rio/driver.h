// rio/driver.h: the game's end of the RIO protocol. It does no I/O, and reads no clock.
//
// Start from a zeroed RioDriver. Every millisecond or two:
// 1. give each byte from the serial port to rio_driver_receive;
// 2. write the wanted `lamps`, and send what rio_driver_transmit gives;
// 3. read `report`, and empty its events.
#pragma once

#include "rio/board.h"
#include "rio/calibration.h"

enum { RIO_MAX_EVENTS = 256 };

// Which lamps and sub-boards the board says are dead.
typedef struct {
    bool lamps[BUTTON_COUNT], boards[RIO_SUB_BOARDS];
} RioFaults;

// What the game learns of the board.
typedef struct {
    bool is_up;             // The board is answering.
    int version[2];         // Of its firmware.
    float axes[AXIS_COUNT]; // From 0 to 1, or for the stick from -1.
    int readings;           // Of the axes, so far.
    RioFaults faults;
    int checks; // That are complete.

    // Each button's downs and ups alternate. A keypad's key has only downs. The caller empties it.
    InputEvent events[RIO_MAX_EVENTS];
    int event_count;
} RioReport;

// A zeroed one is looking for its board.
typedef struct {
    RioReport report;
    uint8_t lamps[BUTTON_COUNT]; // The caller writes these.

    // The rest is the driver's own.
    RioEnd end;
    uint32_t heard_ms, analog_ms, check_ms, doubted_ms;
    bool owes_version, owes_check, owes_lamp;
    RioPacket suspect; // Or one with no command.
    Calibration calibrations[AXIS_COUNT];
    bool is_down[SOURCE_KEY];
    uint32_t key_ms;
    RioFaults found; // By the check that is under way.

    uint8_t shown[BUTTON_COUNT];
    bool is_known[BUTTON_COUNT], is_doubted[BUTTON_COUNT], had_trouble;
    int next_lamp;
} RioDriver;

// Gives what the byte completed, for those who monitor.
RioNews rio_driver_receive(RioDriver *driver, uint8_t byte, uint32_t now_ms);

// The next byte to send, or RIO_NOTHING. Call it every millisecond or two.
int rio_driver_transmit(RioDriver *driver, uint32_t now_ms);

// Releases every button and centres the axes. A silence does so too.
void rio_driver_lose(RioDriver *driver);

// Whether the board has every lamp as it is wanted.
bool rio_driver_is_settled(const RioDriver *driver);

// Where a button is, such as "upper left MFD, top 2". NULL for an address with nothing at it.
enum { BUTTON_NAME_SIZE = 40 };
const char *rio_button_name(int address, char storage[BUTTON_NAME_SIZE]);

// "Lamp 0x29: upper left MFD, top 2" or "Board 3". Counts from 0, and gives false after the last.
bool rio_fault_name(const RioFaults *faults, int index, char *out, size_t size);
