// Preloaded into the game, this makes the FIFO $SDL_JOYSTICK_DEVICE answer as a Linux input device,
// so that SDL's real back end reads it. SDL's virtual joysticks skip that back end's corrections.
//
// It has twelve buttons, and an axis from 0 to 16383 for each first value in $FAKE_AXES. With
// $FAKE_PAD the buttons are a pad's.
#include <dlfcn.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BUTTONS = 12, MOST_AXES = 8, FULL = 16383 };

static bool is_the_device(int file) {
    const char *path = getenv("SDL_JOYSTICK_DEVICE");
    struct stat own;
    struct stat wanted;
    return path && fstat(file, &own) == 0 && stat(path, &wanted) == 0 &&
           own.st_ino == wanted.st_ino && S_ISFIFO(own.st_mode);
}

static int read_axes(int values[MOST_AXES]) {
    char *rest = getenv("FAKE_AXES");
    int count = 0;
    while (rest && *rest && count < MOST_AXES)
        values[count++] = (int)strtol(rest, &rest, 10);
    return count;
}

static void set_bits(unsigned char *bits, int first, int count) {
    for (int i = first; i < first + count; i++)
        bits[i / 8] |= (unsigned char)(1 << i % 8);
}

static int answer(unsigned long request, void *out) {
    static const char NAME[] = "Gadget";
    int values[MOST_AXES];
    int axes = read_axes(values);
    int axis = (int)_IOC_NR(request) - (int)_IOC_NR(EVIOCGABS(0));
    unsigned long size = _IOC_SIZE(request);
    memset(out, 0, size);
    if (request == EVIOCGID)
        *(struct input_id *)out = (struct input_id){
            .bustype = BUS_USB, .vendor = 0x1234, .product = 0x5678, .version = 1};
    if (request == EVIOCGNAME(size))
        memcpy(out, NAME, sizeof NAME);
    if (request == EVIOCGBIT(0, size)) {
        set_bits(out, EV_KEY, 1);
        set_bits(out, EV_ABS, 1);
    }
    if (request == EVIOCGBIT(EV_KEY, size))
        set_bits(out, getenv("FAKE_PAD") ? BTN_GAMEPAD : BTN_TRIGGER, BUTTONS);
    if (request == EVIOCGBIT(EV_ABS, size))
        set_bits(out, 0, axes);
    if (axis >= 0 && axis < axes)
        *(struct input_absinfo *)out =
            (struct input_absinfo){.value = values[axis], .maximum = FULL};
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved.
int ioctl(int file, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (_IOC_TYPE(request) == 'E' && is_the_device(file))
        return answer(request, argument);
    int (*real)(int, unsigned long, ...);
    *(void **)&real = dlsym(RTLD_NEXT, "ioctl");
    return real(file, request, argument);
}
