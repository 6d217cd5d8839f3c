#include "os/serial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/serial.h>
#endif

#include "base/str.h"

const char OS_FIRST_SERIAL_PORT[] = "/dev/ttyS0";

enum { OPEN_FLAGS = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC };

static speed_t speed_of(int baud) {
    static const struct {
        int baud;
        speed_t speed;
    } SPEEDS[] = {{1200, B1200},   {2400, B2400},   {4800, B4800},   {9600, B9600},
                  {19200, B19200}, {38400, B38400}, {57600, B57600}, {115200, B115200}};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++)
        if (SPEEDS[i].baud == baud)
            return SPEEDS[i].speed;
    return B0;
}

static bool make_raw(int handle, speed_t speed) {
    struct termios modes;
    if (tcgetattr(handle, &modes) != 0)
        return false;
    cfmakeraw(&modes);
    modes.c_iflag &= ~(tcflag_t)(IXOFF | IXANY);
    modes.c_cflag = (modes.c_cflag & ~(tcflag_t)(CSTOPB | CRTSCTS)) | CLOCAL | CREAD;
    cfsetspeed(&modes, speed);
#ifdef __linux__
    struct serial_struct details = {0}; // Or a USB adapter holds each byte for 16 ms.
    if (ioctl(handle, TIOCGSERIAL, &details) == 0) {
        details.flags |= (int)ASYNC_LOW_LATENCY;
        ioctl(handle, TIOCSSERIAL, &details);
    }
#endif
    return tcsetattr(handle, TCSANOW, &modes) == 0 && tcflush(handle, TCIFLUSH) == 0;
}

// Two readers of one port would each get some of its bytes. Unlike TIOCEXCL, this lock binds root
// too, and ends with its holder even on a pty.
static bool claim(int handle) {
    return flock(handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static const char *advice_for(int cause) {
    if (cause == ENOENT || cause == ENXIO || cause == ENODEV)
        return "there is no such port; plug it in, or look in /dev/serial/by-id for its name";
    if (cause == EACCES || cause == EPERM)
        return "you may not use this port; run 'sudo usermod -aG dialout $USER', and log in again";
    if (cause == EBUSY || cause == EWOULDBLOCK)
        return "another program has this port; close that one";
    if (cause == ENOTTY || cause == EISDIR || cause == EIO)
        return "this is no serial port; they have names such as /dev/ttyUSB0";
    return strerror(cause);
}

bool os_serial_open(OsSerial *serial, const char *name, int baud, Error *error) {
    char path[OS_MAX_PATH];
    const char *digits = str_after(name, "com");
    double number;
    str_copy(path, sizeof path, name);
    if (digits && str_to_number(digits, &number) && number >= 1 && number <= 256)
        snprintf(path, sizeof path, "/dev/ttyS%d", (int)number - 1);
    if (speed_of(baud) == B0)
        return FAIL(error, "%s: %d baud is no standard speed, such as 9600", path, baud);
    int handle = open(path, OPEN_FLAGS);
    if (handle >= 0 && claim(handle) && make_raw(handle, speed_of(baud))) {
        *serial = (OsSerial){.handle = handle, .is_open = true};
        return true;
    }
    error_set(error, "%s: %s", path, advice_for(errno));
    if (handle >= 0)
        close(handle);
    return false;
}

// It holds the far end open too, so that the line stays raw and up between that end's users.
bool os_serial_open_virtual(OsSerial *serial, char path[OS_MAX_PATH], Error *error) {
    int near = posix_openpt(OPEN_FLAGS);
    bool is_made = near >= 0 && grantpt(near) == 0 && unlockpt(near) == 0 &&
                   ptsname_r(near, path, OS_MAX_PATH) == 0;
    int far = is_made ? open(path, OPEN_FLAGS) : NONE;
    *serial =
        (OsSerial){.handle = near, .far_handle = far, .is_open = near >= 0, .is_virtual = far >= 0};
    if (far >= 0 && make_raw(far, B9600))
        return true;
    error_set(error, "cannot make a virtual port: %s", strerror(errno));
    os_serial_close(serial);
    return false;
}

void os_serial_close(OsSerial *serial) {
    if (serial->is_open)
        close((int)serial->handle);
    if (serial->is_virtual)
        close((int)serial->far_handle);
    *serial = (OsSerial){0};
}

int os_serial_read(const OsSerial *serial, uint8_t *out, int capacity, double wait_s) {
    struct pollfd watch = {.fd = (int)serial->handle, .events = POLLIN, .revents = 0};
    if (ppoll(&watch, 1, &(struct timespec){0, (long)(wait_s * 1e9)}, NULL) <= 0)
        return 0;
    ssize_t size = read(watch.fd, out, (size_t)capacity);
    return size > 0 ? (int)size : (size < 0 && errno == EAGAIN ? 0 : NONE);
}

bool os_serial_write(const OsSerial *serial, Bytes bytes) {
    return bytes.size == 0 || write((int)serial->handle, bytes.data, bytes.size) >= 0 ||
           errno == EAGAIN;
}
