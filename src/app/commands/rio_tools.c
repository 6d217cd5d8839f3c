// `podbay rio monitor` and `podbay rio test`: the game's end of the line, with no game.
#include "app/commands/rio_tools.h"

#include <string.h>

#include "app/cli/commands.h"
#include "base/str.h"

const char *const RIO_COMMANDS[] = {"emulate", "monitor", "test"};

#define ANSWER_S 3.0
#define WALK_S 0.1

// One direction of the line, as a listener hears it.
typedef struct {
    RioEnd end;
    char raw[128];             // Of what has not been printed.
    RioPacket last_routine[2]; // The last analog reply, and the last states.
} Tap;

typedef struct {
    const char *port;
    OsSerial serial;
    RioDriver driver;
    bool is_monitoring;
    double start_s;
    Tap taps[2]; // To the board, and from it.
} Tester;

static void describe(const RioPacket *packet, char *out, size_t size) {
    static const char *const NAMES[] = {"check",
                                        "version",
                                        "analog request",
                                        "reset",
                                        "lamp",
                                        "check reply",
                                        "version reply",
                                        "analog",
                                        "button down",
                                        "button up",
                                        "key down",
                                        "key up",
                                        "",
                                        "buttons held"};
    char storage[BUTTON_NAME_SIZE];
    const uint8_t *payload = packet->payload;
    uint8_t command = packet->command;
    bool has_address =
        command == RIO_LAMP || command == RIO_BUTTON_DOWN || command == RIO_BUTTON_UP;
    const char *name =
        has_address && payload[0] < BUTTON_COUNT ? rio_button_name(payload[0], storage) : NULL;
    str_copy(out, size, NAMES[command - RIO_CHECK]);
    for (int i = 0; command == RIO_STATES && i < RIO_BUTTONS; i++)
        if (rio_get_state(packet, i))
            str_append(out, size, " 0x%02X", i);
    for (Axis axis = 0; command == RIO_ANALOG_REPLY && axis < AXIS_COUNT; axis++)
        str_append(out, size, " %s=%d", AXIS_NAMES[axis],
                   rio_get_axis(packet, calibration_wire_axis(axis)));
    for (int i = 0; rio_payload_size(command) <= 2 && i < rio_payload_size(command); i++)
        str_append(out, size, has_address ? " 0x%02X" : " %d", payload[i]);
    if (name)
        str_append(out, size, " (%s)", name);
}

static bool is_routine(Tap *tap, const RioPacket *packet) {
    if (packet->command != RIO_ANALOG_REPLY && packet->command != RIO_STATES)
        return packet->command == RIO_ANALOG;
    RioPacket *last = &tap->last_routine[packet->command == RIO_STATES];
    bool is_same = last->command && memcmp(last->payload, packet->payload,
                                           (size_t)rio_payload_size(packet->command)) == 0;
    *last = *packet;
    return is_same;
}

// The polling and the ACKs would drown the rest, so of those only changes are printed.
static void overhear(Tester *tester, bool is_from_board, uint8_t byte) {
    Tap *tap = &tester->taps[is_from_board];
    char words[400] = "";
    if (!tester->is_monitoring || byte == RIO_ACK || byte == RIO_IDLE)
        return;
    RioNews news = rio_receive(&tap->end, byte);
    str_append(tap->raw, sizeof tap->raw, "%02X ", byte);
    if (news == RIO_GOT_NOTHING)
        return;
    if (news == RIO_GOT_PACKET && !is_routine(tap, &tap->end.heard))
        describe(&tap->end.heard, words, sizeof words);
    if (news != RIO_GOT_PACKET)
        str_copy(words, sizeof words,
                 byte == RIO_RESTART ? "restart" : (byte == RIO_NAK ? "NAK" : "not understood"));
    if (*words)
        printf("%8.3f %c %-39s %s\n", os_clock_s() - tester->start_s, is_from_board ? '<' : '>',
               tap->raw, words);
    fflush(stdout);
    tap->raw[0] = '\0';
}

static bool turn(Tester *tester, Error *error) {
    uint8_t bytes[64];
    int count = os_serial_read(&tester->serial, bytes, sizeof bytes, 0.002);
    for (int i = 0; i < count; i++) {
        overhear(tester, true, bytes[i]);
        rio_driver_receive(&tester->driver, bytes[i], rio_milliseconds(os_clock_s()));
    }
    tester->driver.report.event_count = 0;
    if (count == NONE || !board_transmit(&tester->driver, &tester->serial, bytes, &count))
        return FAIL(error, "%s: the port has gone", tester->port);
    for (int i = 0; i < count; i++)
        overhear(tester, false, bytes[i]);
    return true;
}

// Runs for at least so long, and until the lamps are as wanted and so many checks are done.
static bool settle(Tester *tester, double least_s, int checks, Error *error) {
    const RioDriver *driver = &tester->driver;
    double start_s = os_clock_s();
    while (!driver->report.is_up || !rio_driver_is_settled(driver) ||
           driver->report.checks < checks || os_clock_s() - start_s < least_s) {
        if (!turn(tester, error))
            return false;
        if (os_clock_s() - start_s > ANSWER_S)
            return FAIL(error, "%s: no board answers; check its cable, its power and rio_baud",
                        tester->port);
    }
    return true;
}

// The relays are left alone: they may work a door.
static bool test_lamps(Tester *tester, Error *error) {
    RioDriver *driver = &tester->driver;
    char storage[BUTTON_NAME_SIZE];
    char fault[80];
    if (!settle(tester, 0, 1, error))
        return false;
    printf("The board's version is %d.%d\n", driver->report.version[0], driver->report.version[1]);
    for (int lamp = 0; lamp < BUTTON_COUNT && !os_is_asked_to_stop(); lamp++) {
        const char *name = rio_button_name(lamp, storage);
        if (!name || button_is_relay(lamp))
            continue;
        printf("Lighting 0x%02X: %s\n", lamp, name);
        fflush(stdout);
        driver->lamps[lamp] = LAMP_LIT;
        if (!settle(tester, WALK_S, 0, error))
            return false;
        driver->lamps[lamp] = LAMP_OFF;
    }
    driver->owes_check = true;
    if (!settle(tester, 0, driver->report.checks + 1, error))
        return false;
    int count = 0;
    for (; rio_fault_name(&driver->report.faults, count, fault, sizeof fault); count++)
        printf("Dead: %s\n", fault);
    if (count == 0)
        puts("The board reports nothing dead");
    return count == 0 || FAIL(error, "%s: the board reports %d dead", tester->port, count);
}

bool command_rio(Program *program, Error *error) {
    const Options *options = program->options;
    int baud = program->settings.baud;
    os_catch_stop_requests();
    if (str_same(options->operands[0], "emulate"))
        return rio_emulate(options->operands[1], baud, error);
    Tester *tester = ARENA_NEW(program->arena, Tester, 1);
    tester->port = options->operands[1];
    tester->is_monitoring = str_same(options->operands[0], "monitor");
    tester->start_s = os_clock_s();
    bool ok = os_serial_open(&tester->serial, tester->port, baud, error) &&
              (tester->is_monitoring || test_lamps(tester, error));
    while (ok && tester->is_monitoring && !os_is_asked_to_stop() && !ferror(stdout))
        ok = turn(tester, error);
    os_serial_close(&tester->serial);
    return ok;
}
