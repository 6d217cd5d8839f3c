#include "app/cockpit/plasma.h"

#include <string.h>

#include "base/str.h"
#include "os/os.h"

enum { PLASMA_BAUD = 9600 };
#define PLASMA_EVERY_S 0.25

static void write_lines(const View *view, char *out, size_t size) {
    snprintf(out, size, "%s\r\nSCORE %d\r\nRANK %d/%d\r\n", view_pilot(view)->callsign,
             view_pilot(view)->score, view_pilot(view)->rank, view_ranked_count(view));
}

bool plasma_show(Plasma *plasma, const char *port, const View *view, Error *error) {
    if (os_clock_s() < plasma->due_s)
        return true;
    plasma->due_s = os_clock_s() + PLASMA_EVERY_S;
    if (!plasma->serial.is_open && !os_serial_open(&plasma->serial, port, PLASMA_BAUD, error)) {
        bool was_known = plasma->has_complained;
        plasma->has_complained = true;
        return was_known || FAIL(error, "the plasma display: %s", error->text);
    }
    plasma->has_complained = false;
    if (!view)
        return true;
    char lines[sizeof plasma->shown];
    write_lines(view, lines, sizeof lines);
    if (strcmp(lines, plasma->shown) != 0 && !os_serial_write(&plasma->serial, str_bytes(lines))) {
        os_serial_close(&plasma->serial);
        lines[0] = '\0';
    }
    str_copy(plasma->shown, sizeof plasma->shown, lines);
    return true;
}
