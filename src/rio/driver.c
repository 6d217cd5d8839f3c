#include "rio/driver.h"

#include <assert.h>
#include <string.h>

static_assert((int)RIO_BUTTONS == (int)BUTTON_COUNT, "the board has the pod's buttons");

enum {
    ANALOG_EVERY_MS = 25, // The replies take half of the line at 9600 baud.
    CHECK_EVERY_MS = 10000,
    DOUBT_EVERY_MS = 2000,
    SUSPECT_MS = 20, // A USB adapter may hold the next byte for 16.
    LOST_MS = 600,
    KEY_REPEATS_MS = RIO_TRIES * (RIO_SILENCE_MS + 20),
};

// A flood loses presses, and never releases.
static void set_down(RioDriver *driver, int source, bool is_down) {
    RioReport *report = &driver->report;
    if (driver->is_down[source] == is_down ||
        (is_down && report->event_count >= RIO_MAX_EVENTS - BUTTON_COUNT))
        return;
    driver->is_down[source] = is_down;
    if (is_down || source < BUTTON_COUNT)
        report->events[report->event_count++] =
            (InputEvent){.source = (uint8_t)source, .is_down = is_down};
}

void rio_driver_lose(RioDriver *driver) {
    for (int source = 0; source < SOURCE_KEY; source++)
        set_down(driver, source, false);
    driver->report.is_up = false;
    memset(driver->report.axes, 0, sizeof driver->report.axes);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        driver->calibrations[axis].count = 0;
}

static void forget_lamps(RioDriver *driver) {
    memset(driver->is_known, 0, sizeof driver->is_known);
}

static void come_up(RioDriver *driver) {
    driver->report.is_up = driver->owes_version = driver->owes_check = true;
    forget_lamps(driver);
    rio_signal(&driver->end, RIO_RESTART); // For the states of the buttons.
}

static void take_check(RioDriver *driver, int status, int number) {
    if (status == RIO_DEAD_LAMP && number < BUTTON_COUNT)
        driver->report.faults.lamps[number] = driver->found.lamps[number] = true;
    if (status == RIO_DEAD_BOARD && number < RIO_SUB_BOARDS)
        driver->report.faults.boards[number] = driver->found.boards[number] = true;
    if (status == RIO_CHECK_DONE) { // So a bulb that was replaced leaves the list.
        driver->report.faults = driver->found;
        driver->report.checks++;
    }
}

// Nothing repairs a key's lost release, so a down counts anew once it can be no repeat.
static void take_key(RioDriver *driver, const RioPacket *packet, uint32_t now_ms) {
    int source = SOURCE_KEYPAD + RIO_KEYS * packet->payload[0] + packet->payload[1];
    if (packet->payload[0] >= RIO_KEYPADS || packet->payload[1] >= RIO_KEYS)
        return;
    if (now_ms - driver->key_ms > KEY_REPEATS_MS)
        set_down(driver, source, false);
    set_down(driver, source, packet->command == RIO_KEY_DOWN);
    driver->key_ms = now_ms;
}

static void take_packet(RioDriver *driver, const RioPacket *packet, uint32_t now_ms) {
    RioReport *report = &driver->report;
    const uint8_t *payload = packet->payload;
    switch (packet->command) {
    case RIO_ANALOG_REPLY:
        for (Axis axis = 0; axis < AXIS_COUNT; axis++)
            report->axes[axis] =
                calibration_take(&driver->calibrations[axis], axis,
                                 rio_get_axis(packet, calibration_wire_axis(axis)));
        report->readings++;
        break;
    case RIO_BUTTON_DOWN:
    case RIO_BUTTON_UP:
        if (payload[0] < BUTTON_COUNT)
            set_down(driver, payload[0], packet->command == RIO_BUTTON_DOWN);
        break;
    case RIO_STATES:
        for (int button = 0; button < BUTTON_COUNT; button++)
            set_down(driver, button, rio_get_state(packet, button));
        break;
    case RIO_KEY_DOWN:
    case RIO_KEY_UP:
        take_key(driver, packet, now_ms);
        break;
    case RIO_CHECK_REPLY:
        take_check(driver, payload[0], payload[1]);
        break;
    default:
        report->version[0] = payload[0];
        report->version[1] = payload[1];
    }
}

// Noise can turn a byte of a long packet into a command, and one time in 128 what follows passes
// the checksum. So a packet that cut a longer one short waits to see whether the rest of that one
// comes.
static void judge_suspect(RioDriver *driver, bool is_genuine, uint32_t now_ms) {
    if (driver->suspect.command && is_genuine)
        take_packet(driver, &driver->suspect, now_ms);
    driver->suspect.command = 0;
}

RioNews rio_driver_receive(RioDriver *driver, uint8_t byte, uint32_t now_ms) {
    if (byte < RIO_ACK)
        judge_suspect(driver, byte >= RIO_CHECK, now_ms);
    RioNews news = rio_receive(&driver->end, byte);
    const RioPacket *awaited = &driver->end.awaited;
    if (news == RIO_GOT_PACKET && driver->end.heard.command >= RIO_CHECK_REPLY) { // Not an echo.
        if (!driver->report.is_up)
            come_up(driver);
        driver->heard_ms = now_ms;
        driver->suspect = driver->end.heard;
        if (driver->end.cut_short <= rio_payload_size(driver->suspect.command) + 2)
            judge_suspect(driver, true, now_ms);
    }
    if (news == RIO_GOT_ACK && awaited->command == RIO_LAMP) {
        driver->shown[awaited->payload[0]] = awaited->payload[1];
        driver->is_known[awaited->payload[0]] = true;
    }
    if (news == RIO_GOT_RESTART)
        forget_lamps(driver);
    driver->had_trouble |= news == RIO_GOT_TROUBLE;
    return news;
}

static bool is_stale(const RioDriver *driver, int lamp) {
    return !driver->is_known[lamp] || driver->shown[lamp] != driver->lamps[lamp];
}

bool rio_driver_is_settled(const RioDriver *driver) {
    for (int lamp = 0; lamp < BUTTON_COUNT; lamp++)
        if (is_stale(driver, lamp))
            return false;
    return true;
}

// On a noisy line an ACK may be false, so there the unchanged lamps are sent again in idle time.
static int choose_lamp(RioDriver *driver, uint32_t now_ms) {
    if (driver->had_trouble && now_ms - driver->doubted_ms >= DOUBT_EVERY_MS) {
        memset(driver->is_doubted, true, sizeof driver->is_doubted);
        driver->had_trouble = false;
        driver->doubted_ms = now_ms;
    }
    for (int i = 0; i < 2 * BUTTON_COUNT; i++) {
        int lamp = (driver->next_lamp + i) % BUTTON_COUNT;
        if (i < BUTTON_COUNT ? is_stale(driver, lamp) : driver->is_doubted[lamp])
            return lamp;
    }
    return NONE;
}

// When the axes are due they go before all but one lamp, so neither can starve the other.
static RioPacket choose_packet(RioDriver *driver, uint32_t now_ms) {
    uint32_t waited_ms = now_ms - driver->analog_ms;
    int lamp = driver->report.is_up ? choose_lamp(driver, now_ms) : NONE;
    if (waited_ms >= ANALOG_EVERY_MS && !(driver->owes_lamp && lamp != NONE)) {
        driver->analog_ms =
            waited_ms < 2 * ANALOG_EVERY_MS ? driver->analog_ms + ANALOG_EVERY_MS : now_ms;
        driver->owes_lamp = true;
        return (RioPacket){.command = RIO_ANALOG};
    }
    driver->owes_lamp = false;
    if (driver->owes_version) {
        driver->owes_version = false;
        return (RioPacket){.command = RIO_VERSION};
    }
    if (driver->owes_check ||
        (driver->report.is_up && now_ms - driver->check_ms >= CHECK_EVERY_MS)) {
        driver->owes_check = false;
        driver->check_ms = now_ms;
        driver->found = (RioFaults){0};
        return (RioPacket){.command = RIO_CHECK};
    }
    if (lamp == NONE)
        return (RioPacket){0};
    driver->next_lamp = lamp + 1;
    driver->is_known[lamp] = driver->is_doubted[lamp] = false;
    return (RioPacket){.command = RIO_LAMP, .payload = {(uint8_t)lamp, driver->lamps[lamp]}};
}

int rio_driver_transmit(RioDriver *driver, uint32_t now_ms) {
    if (now_ms - driver->heard_ms > SUSPECT_MS)
        judge_suspect(driver, true, now_ms);
    if (driver->report.is_up && now_ms - driver->heard_ms > LOST_MS)
        rio_driver_lose(driver);
    rio_retry(&driver->end, now_ms);
    if (rio_can_post(&driver->end, RIO_LAMP)) {
        RioPacket packet = choose_packet(driver, now_ms);
        if (packet.command)
            rio_post(&driver->end, &packet);
    }
    return rio_transmit(&driver->end, now_ms);
}
