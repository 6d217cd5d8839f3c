// Preloaded into the game, this plugs in one of SDL's virtual pads. The pad follows the lines
// "CONTROL VALUE" that a test appends to the file $VIRTUAL_PAD, one line to a frame.
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static void follow(SDL_Joystick *pad, FILE *script) {
    char line[64];
    clearerr(script);
    char *space = fgets(line, sizeof line, script) ? strchr(line, ' ') : NULL;
    if (!space)
        return;
    *space = '\0';
    long value = strtol(space + 1, NULL, 10);
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(line);
    if (axis != SDL_CONTROLLER_AXIS_INVALID)
        SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)value);
    else
        SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(line), value != 0);
}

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
    int has_event = real_poll(event);
    if (!has_event && script)
        follow(pad, script);
    return has_event;
}
