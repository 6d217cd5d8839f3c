// Preloaded into the game, this plugs in SDL's virtual devices, and works them by the lines that a
// test appends to the file $VIRTUAL_PAD, one line to a frame:
//
//     CONTROL VALUE                          of a pad, which is there from the start
//     plug SLOT NAME | unplug SLOT           a joystick with 6 axes, 128 buttons and a hat
//     axis|button|hat SLOT INDEX VALUE
//     lose 1|0                               the drawing device
//     blunder 1                              makes an error in OpenGL
//     touch FILE
//     hold FILE                              makes the file, and holds the main thread, as a
//                                            dragged window does, until the file is gone
//
// The file `frames` grows by a byte for each frame that is shown, and `rumbles` by a line for
// each time that the pad's motors are set.
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SLOTS = 8 };

static long is_device_lost;
static bool has_had_its_line; // Of this frame.

int SDL_GL_MakeCurrent(SDL_Window *window, SDL_GLContext context) {
    int (*real)(SDL_Window *, SDL_GLContext);
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_GL_MakeCurrent");
    return is_device_lost ? -1 : real(window, context);
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    void (*real)(SDL_Window *);
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    real(window);
    has_had_its_line = false;
    FILE *frames = fopen("frames", "a");
    if (frames) {
        fputc('.', frames);
        fclose(frames);
    }
}

int SDL_GameControllerRumble(SDL_GameController *gamecontroller, Uint16 low_frequency_rumble,
                             Uint16 high_frequency_rumble, Uint32 duration_ms) {
    FILE *rumbles = gamecontroller && duration_ms > 0 ? fopen("rumbles", "a") : NULL;
    if (!rumbles)
        return -1;
    fprintf(rumbles, "%d %d\n", low_frequency_rumble, high_frequency_rumble);
    return fclose(rumbles);
}

static void work_pad(SDL_Joystick *pad, const char *control, long value) {
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(control);
    if (axis != SDL_CONTROLLER_AXIS_INVALID)
        SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)value);
    else
        SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(control),
                                     value != 0);
}

static SDL_Joystick *plug(const char *name) {
    SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_FLIGHT_STICK,
                                    .naxes = 6,
                                    .nbuttons = 128,
                                    .nhats = 1,
                                    .name = name};
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
}

static void unplug(SDL_Joystick *joystick) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(joystick))
            SDL_JoystickDetachVirtual(i);
}

static void blunder(void) {
    void (*enable)(unsigned feature);
    *(void **)&enable = SDL_GL_GetProcAddress("glEnable");
    enable(0);
}

static void touch(const char *path) {
    SDL_RWclose(SDL_RWFromFile(path, "w"));
}

static void hold(const char *path) {
    touch(path);
    while (access(path, F_OK) == 0)
        SDL_Delay(10);
}

static void follow(SDL_Joystick *pad, FILE *script) {
    static SDL_Joystick *slots[SLOTS];
    char line[128];
    clearerr(script);
    char *rest = fgets(line, sizeof line, script) ? strchr(line, ' ') : NULL;
    if (!rest)
        return;
    *rest++ = '\0';
    rest[strcspn(rest, "\n")] = '\0';
    long first = strtol(rest, &rest, 10);
    SDL_Joystick **slot = &slots[labs(first) % SLOTS];
    const char *name = rest + (*rest == ' ');
    int index = (int)strtol(rest, &rest, 10);
    long value = strtol(rest, NULL, 10);
    if (strcmp(line, "plug") == 0)
        *slot = plug(name);
    else if (strcmp(line, "unplug") == 0)
        unplug(*slot);
    else if (strcmp(line, "axis") == 0)
        SDL_JoystickSetVirtualAxis(*slot, index, (Sint16)value);
    else if (strcmp(line, "button") == 0)
        SDL_JoystickSetVirtualButton(*slot, index - 1, value != 0);
    else if (strcmp(line, "hat") == 0)
        SDL_JoystickSetVirtualHat(*slot, index, (Uint8)value);
    else if (strcmp(line, "lose") == 0)
        is_device_lost = first;
    else if (strcmp(line, "blunder") == 0)
        blunder();
    else if (strcmp(line, "touch") == 0)
        touch(line + sizeof "touch");
    else if (strcmp(line, "hold") == 0)
        hold(line + sizeof "hold");
    else
        work_pad(pad, line, first);
}

// A line's events come in the frame that reads it. A release that came a frame later would let a
// slow frame repeat the press in a menu.
int SDL_PollEvent(SDL_Event *event) {
    static int (*real_poll)(SDL_Event *);
    static SDL_Joystick *pad;
    static FILE *script;
    if (!real_poll) {
        *(void **)&real_poll = dlsym(RTLD_NEXT, "SDL_PollEvent");
        const char *path = getenv("VIRTUAL_PAD");
        script = path ? fopen(path, "r") : NULL;
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                         SDL_CONTROLLER_AXIS_MAX,
                                                         SDL_CONTROLLER_BUTTON_MAX, 0));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    }
    if (real_poll(event))
        return 1;
    if (script && !has_had_its_line) {
        has_had_its_line = true;
        follow(pad, script);
        if (real_poll(event))
            return 1;
    }
    has_had_its_line = false;
    return 0;
}
