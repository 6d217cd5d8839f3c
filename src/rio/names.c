#include "rio/driver.h"

#include <stdio.h>

const char *rio_button_name(int address, char storage[BUTTON_NAME_SIZE]) {
    static const char *const GROUPS[] = {"lower right",  "lower left", "left",       "right",
                                         "upper centre", "upper left", "upper right"};
    static const char *const OTHERS[] = {NULL,        "intercom 1", "intercom 2", "intercom 3",
                                         "door",      "panic",      NULL,         "throttle head",
                                         "trigger",   "hat up",     "hat down",   "hat left",
                                         "hat right", "pinky",      "thumb low",  "thumb high"};
    int group = address / 8;
    int place = address % 8;
    if (group >= COUNT_OF(GROUPS))
        return OTHERS[address - 8 * COUNT_OF(GROUPS)];
    if (button_is_relay(address))
        return "relay";
    if (address >= BUTTON_RADAR_LEFT && address < BUTTON_UPPER_CENTER)
        snprintf(storage, BUTTON_NAME_SIZE, "radar, %s %d", GROUPS[group], place + 1);
    else
        snprintf(storage, BUTTON_NAME_SIZE, "%s MFD, %s %d", GROUPS[group],
                 place < 4 ? "top" : "bottom", place % 4 + 1);
    return storage;
}

bool rio_fault_name(const RioFaults *faults, int index, char *out, size_t size) {
    for (int lamp = 0; lamp < BUTTON_COUNT; lamp++) {
        char storage[BUTTON_NAME_SIZE];
        const char *name = rio_button_name(lamp, storage);
        if (faults->lamps[lamp] && index-- == 0)
            return snprintf(out, size, "Lamp 0x%02X: %s", lamp, name ? name : "unused");
    }
    for (int board = 0; board < RIO_SUB_BOARDS; board++)
        if (faults->boards[board] && index-- == 0)
            return snprintf(out, size, "Board %d", board);
    return false;
}
