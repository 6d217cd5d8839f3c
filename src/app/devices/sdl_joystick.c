#include "app/devices/sdl_joystick.h"

#include "base/str.h"
#include "os/os.h"
#include "os/system.h"

static void copy_name(char *out, size_t size, const char *text) {
    str_copy(out, size, text && str_is_printable(text) ? text : "");
}

// An axis has no value until it has told of one, or a throttle would start half open.
static float read_axis(SDL_Joystick *handle, int axis) {
    Sint16 first;
    return axis < SDL_JoystickNumAxes(handle) &&
                   SDL_JoystickGetAxisInitialState(handle, axis, &first)
               ? real_max((float)SDL_JoystickGetAxis(handle, axis) / SDL_JOYSTICK_AXIS_MAX, -1)
               : NAN;
}

static Joystick describe(const JoystickHandles *handles, const Joysticks *others) {
    SDL_Joystick *handle = handles->joystick;
    Joystick joystick = {
        .is_connected = true,
        .id = SDL_JoystickInstanceID(handle),
        .axis_count = SDL_JoystickNumAxes(handle),
        .button_count = SDL_JoystickNumButtons(handle),
        .hat_count = SDL_JoystickNumHats(handle),
        .claims_to_be_pad = handles->pad != NULL,
        .has_dpad = handles->pad &&
                    SDL_GameControllerHasButton(handles->pad, SDL_CONTROLLER_BUTTON_DPAD_UP),
        .is_wheel = SDL_JoystickGetType(handle) == SDL_JOYSTICK_TYPE_WHEEL,
        .plugged_s = os_clock_s()};
    copy_name(joystick.name, sizeof joystick.name, SDL_JoystickName(handle));
    copy_name(joystick.serial, sizeof joystick.serial, SDL_JoystickGetSerial(handle));
    if (SDL_JoystickPath(handle))
        os_device_port(SDL_JoystickPath(handle), joystick.port, sizeof joystick.port);
    joystick.number = joysticks_free_number(others, joystick.name);
    return joystick;
}

void sdl_joystick_open(JoystickHandles handles[MAX_JOYSTICKS], Joysticks *all, int device_index) {
    int place = 0;
    while (place < MAX_JOYSTICKS && all->items[place].is_connected)
        place++;
    if (place == MAX_JOYSTICKS ||
        joysticks_find(all, SDL_JoystickGetDeviceInstanceID(device_index)))
        return;
    SDL_Joystick *handle = SDL_JoystickOpen(device_index);
    if (!handle)
        return;
    handles[place] =
        (JoystickHandles){.joystick = handle, .pad = SDL_GameControllerOpen(device_index)};
    Joystick *joystick = &all->items[place];
    *joystick = describe(&handles[place], all);
    SDL_JoystickUpdate();
    for (int i = 0; i <= JOY_MAX_AXIS; i++)
        joystick->values[JOY_AXIS + i] = read_axis(handle, i);
    joystick_note_rests(joystick);
    for (int i = 0; i < int_min(joystick->button_count, JOY_MAX_BUTTON); i++)
        joystick->values[1 + i] = SDL_JoystickGetButton(handle, i);
}

void sdl_joystick_close(JoystickHandles *handles, Joystick *joystick) {
    if (handles->pad)
        SDL_GameControllerClose(handles->pad);
    if (handles->joystick)
        SDL_JoystickClose(handles->joystick);
    *handles = (JoystickHandles){0};
    *joystick = (Joystick){0};
}

bool sdl_joystick_correct(const JoystickHandles *handles, Joystick *joystick) {
    bool has_changed = false;
    for (int i = 0; joystick->is_connected && i <= JOY_MAX_AXIS; i++) {
        float *known = &joystick->values[JOY_AXIS + i];
        float value = joystick->has_moved[i] ? NAN : read_axis(handles->joystick, i);
        if (isnan(value) || value == *known)
            continue;
        *known = value;
        has_changed = true;
    }
    if (has_changed && !joystick->has_moved[0] && !joystick->has_moved[1])
        joystick_note_rests(joystick);
    return has_changed;
}

void sdl_joystick_set_hat(Joystick *joystick, int hat, int bits) {
    static const int BITS[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (int i = 0; i < 4 && JOY_HAT + 4 * hat < JOY_AXIS; i++)
        joystick->values[JOY_HAT + 4 * hat + i] = (float)((bits & BITS[i]) != 0);
}
