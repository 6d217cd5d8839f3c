#include "os/serial.h"

#include "base/str.h"
#include "os/win32.h"

const char OS_FIRST_SERIAL_PORT[] = "COM1";

enum { WRITE_WAIT_MS = 100 };

static bool make_raw(HANDLE port, int baud) {
    DCB modes = {.DCBlength = sizeof modes,
                 .BaudRate = (DWORD)baud,
                 .fBinary = TRUE,
                 .fDtrControl = DTR_CONTROL_ENABLE,
                 .fRtsControl = RTS_CONTROL_ENABLE,
                 .ByteSize = 8,
                 .Parity = NOPARITY,
                 .StopBits = ONESTOPBIT,
                 .XonChar = 0x11,
                 .XoffChar = 0x13};
    return SetCommState(port, &modes) && PurgeComm(port, PURGE_RXCLEAR);
}

static bool refuse(const char *name, Error *error) {
    DWORD cause = GetLastError();
    if (cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND)
        return FAIL(error,
                    "%s: there is no such port; plug it in, or find its name under Ports in "
                    "the Device Manager",
                    name);
    if (cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION)
        return FAIL(error, "%s: another program has this port; close that one", name);
    return win32_cannot("be used as a serial port", name, error);
}

// COM10 and up are known only by their full names.
bool os_serial_open(OsSerial *serial, const char *name, int baud, Error *error) {
    char path[OS_MAX_PATH] = "";
    str_append(path, sizeof path, str_after(name, "com") ? "\\\\.\\%s" : "%s", name);
    HANDLE port = CreateFileW(win32_path(path).text, GENERIC_READ | GENERIC_WRITE, 0, NULL,
                              OPEN_EXISTING, 0, NULL);
    *serial = (OsSerial){.handle = (intptr_t)port, .is_open = win32_is_valid(port)};
    if (serial->is_open && make_raw(port, baud) &&
        SetCommTimeouts(port, &(COMMTIMEOUTS){.ReadIntervalTimeout = MAXDWORD,
                                              .ReadTotalTimeoutMultiplier = 0,
                                              .ReadTotalTimeoutConstant = 0,
                                              .WriteTotalTimeoutMultiplier = 0,
                                              .WriteTotalTimeoutConstant = WRITE_WAIT_MS}))
        return true;
    refuse(name, error);
    os_serial_close(serial);
    return false;
}

bool os_serial_open_virtual(OsSerial *serial, char path[OS_MAX_PATH], Error *error) {
    *serial = (OsSerial){0};
    path[0] = '\0';
    return FAIL(error, "Windows has no ptys; name one end of a null-modem pair of COM ports");
}

void os_serial_close(OsSerial *serial) {
    if (serial->is_open)
        CloseHandle(win32_handle(serial->handle));
    *serial = (OsSerial){0};
}

// Reads return at once, as drivers' own timeouts are only as fine as the system's tick.
int os_serial_read(const OsSerial *serial, uint8_t *out, int capacity, double wait_s) {
    for (double stop_s = os_clock_s() + wait_s;; Sleep(1)) {
        DWORD size;
        if (!ReadFile(win32_handle(serial->handle), out, (DWORD)capacity, &size, NULL))
            return NONE;
        if (size > 0 || os_clock_s() >= stop_s)
            return (int)size;
    }
}

bool os_serial_write(const OsSerial *serial, Bytes bytes) {
    DWORD put;
    return bytes.size == 0 ||
           WriteFile(win32_handle(serial->handle), bytes.data, (DWORD)bytes.size, &put, NULL) ||
           GetLastError() == ERROR_SEM_TIMEOUT;
}
