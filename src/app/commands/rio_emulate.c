// `podbay rio emulate`: a virtual board, worked by lines on standard input.

#include "app/cli/terminal.h"
#include "app/commands/rio_tools.h"
#include "base/str.h"
#include "rio/calibration.h"

#define TAP_S 0.05

typedef struct {
    Emulator emulator;
    double resume_s;
    int tapped; // Or NONE.
    bool must_quit;
} Bench;

static RioBoard *board_of(void *context) {
    return &((Bench *)context)->emulator.board;
}

static bool take_button(Line *line, void *context) {
    Bench *bench = context;
    int button;
    if (!line_button(line, &button) || !line_end(line))
        return false;
    rio_board_button(board_of(context), button, !str_same(line->words[0], "release"));
    if (str_same(line->words[0], "tap")) {
        bench->tapped = button;
        bench->resume_s = os_clock_s() + TAP_S;
    }
    return true;
}

static bool take_axis(Line *line, void *context) {
    int axis;
    float value;
    if (!line_choice(line, "axis", NAMES(AXIS_NAMES), &axis) ||
        !line_real(line, "the value ('counts' takes raw ones)", axis >= AXIS_STICK_X ? -1 : 0, 1,
                   &value))
        return false;
    board_of(context)->axes[calibration_wire_axis((Axis)axis)] =
        (int16_t)calibration_counts((Axis)axis, value);
    return true;
}

static bool take_counts(Line *line, void *context) {
    int axis;
    int counts;
    if (!line_choice(line, "axis", NAMES(AXIS_NAMES), &axis) ||
        !line_int(line, "counts", -8192, 8191, &counts))
        return false;
    board_of(context)->axes[calibration_wire_axis((Axis)axis)] = (int16_t)counts;
    return true;
}

static bool take_key(Line *line, void *context) {
    int source;
    if (!line_keypad(line, &source))
        return false;
    for (int is_down = 1; is_down >= 0; is_down--)
        rio_board_key(board_of(context), (source - SOURCE_KEYPAD) / RIO_KEYS, source % RIO_KEYS,
                      is_down);
    return true;
}

static bool take_bulb(Line *line, void *context) {
    int lamp;
    if (!line_button(line, &lamp))
        return false;
    board_of(context)->is_lamp_dead[lamp] = str_same(line->words[0], "dead");
    return true;
}

static bool take_cable(Line *line, void *context) {
    ((Bench *)context)->emulator.is_unplugged = str_same(line->words[0], "unplug");
    return true;
}

static bool take_noise(Line *line, void *context) {
    return line_real(line, "percent", 0, 100, &((Bench *)context)->emulator.noise_percent);
}

static bool take_wait(Line *line, void *context) {
    float seconds;
    if (!line_real(line, "seconds", 0, 86400, &seconds))
        return false;
    ((Bench *)context)->resume_s = os_clock_s() + seconds;
    return true;
}

static bool take_quit(Line *line MAYBE_UNUSED, void *context) {
    return ((Bench *)context)->must_quit = true;
}

static bool take_line(Line *line, void *context) {
    static const Statement STATEMENTS[] = {
        {"press", take_button}, {"release", take_button}, {"tap", take_button},
        {"axis", take_axis},    {"counts", take_counts},  {"key", take_key},
        {"dead", take_bulb},    {"mend", take_bulb},      {"unplug", take_cable},
        {"plug", take_cable},   {"noise", take_noise},    {"wait", take_wait},
        {"quit", take_quit},
    };
    return line_dispatch(line, STATEMENTS, COUNT_OF(STATEMENTS), context);
}

// Lines wait their turn, so that a burst of them cannot overflow the board.
static void read_line(Bench *bench, Terminal *terminal) {
    Bytes line;
    Error error;
    if (os_clock_s() < bench->resume_s ||
        (bench->emulator.board.queue_count > RIO_BOARD_QUEUE / 2 && !bench->emulator.is_unplugged))
        return;
    rio_board_button(&bench->emulator.board, bench->tapped, false);
    bench->tapped = NONE;
    if (terminal_take_line(terminal, &line) && !text_parse("", line, take_line, bench, &error))
        terminal_complain(&error);
}

bool emulator_serve(Emulator *emulator, const OsSerial *serial) {
    uint8_t heard[EMULATOR_BUFFER];
    uint8_t said[EMULATOR_BUFFER];
    int count = os_serial_read(serial, heard, sizeof heard, emulator->byte_s / 2);
    if (count == NONE)
        return false;
    count = emulator_run(emulator, (Bytes){heard, (size_t)count}, said, os_clock_s());
    return os_serial_write(serial, (Bytes){said, (size_t)count});
}

bool rio_emulate(const char *port, int baud, Error *error) {
    OsSerial serial = {0};
    char path[OS_MAX_PATH];
    if (port ? !os_serial_open(&serial, port, baud, error)
             : !os_serial_open_virtual(&serial, path, error))
        return false;
    puts(port ? port : path);
    Bench bench = {.tapped = NONE};
    Terminal terminal = {0};
    uint8_t printed[RIO_BUTTONS] = {0};
    bool ok = true;
    emulator_start(&bench.emulator, baud, 1, os_clock_s());
    while (ok && !bench.must_quit && !os_is_asked_to_stop() && !ferror(stdout)) {
        const uint8_t *lamps = bench.emulator.board.lamps;
        for (int lamp = 0; lamp < RIO_BUTTONS; lamp++)
            if (lamps[lamp] != printed[lamp])
                printf("lamp 0x%02X 0x%02X\n", lamp, printed[lamp] = lamps[lamp]);
        fflush(stdout);
        read_line(&bench, &terminal);
        ok = emulator_serve(&bench.emulator, &serial) || FAIL(error, "the port has gone");
    }
    os_serial_close(&serial);
    return ok;
}
