#include "app/input/joysticks.h"

#include <string.h>

#include "base/str.h"
#include "os/system.h"

enum { SETTLING_MS = 500 };
#define AT_END 0.99f
#define NEAR_CENTER 0.3f

static void copy_name(char *out, size_t size, const char *text) {
    str_copy(out, size, text && str_is_printable(text) ? text : "");
}

static int free_number(const Joysticks *all, const char *name) {
    for (int number = 1;; number++) {
        bool is_taken = false;
        FOR_EACH(const Joystick, it, all->items, MAX_JOYSTICKS)
            is_taken |= it->handle && it->number == number && str_same(it->name, name);
        if (!is_taken)
            return number;
    }
}

void joystick_set_hat(Joystick *joystick, int hat, int bits) {
    static const int BITS[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (int i = 0; i < 4 && JOY_HAT + 4 * hat < JOY_AXIS; i++)
        joystick->values[JOY_HAT + 4 * hat + i] = (float)((bits & BITS[i]) != 0);
}

static float read_axis(SDL_Joystick *handle, int axis) {
    Sint16 first;
    return axis < SDL_JoystickNumAxes(handle) &&
                   SDL_JoystickGetAxisInitialState(handle, axis, &first)
               ? real_max((float)SDL_JoystickGetAxis(handle, axis) / SDL_JOYSTICK_AXIS_MAX, -1)
               : NAN;
}

static void note_rests(Joystick *joystick) {
    memcpy(joystick->rests, &joystick->values[JOY_AXIS], sizeof joystick->rests);
    joystick->rests_off_center =
        fabsf(joystick->rests[0]) > NEAR_CENTER || fabsf(joystick->rests[1]) > NEAR_CENTER;
}

// An axis has no value until it has told of one, or a throttle would start half open.
Joystick *joysticks_add(Joysticks *all, int device_index) {
    Joystick *it = all->items;
    while (it < all->items + MAX_JOYSTICKS && it->handle)
        it++;
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    SDL_Joystick *handle = it < all->items + MAX_JOYSTICKS && !joysticks_find(all, id)
                               ? SDL_JoystickOpen(device_index)
                               : NULL;
    if (!handle)
        return NULL;
    *it = (Joystick){
        .pad = SDL_GameControllerOpen(device_index), .id = id, .plugged_ms = SDL_GetTicks()};
    copy_name(it->name, sizeof it->name, SDL_JoystickName(handle));
    copy_name(it->serial, sizeof it->serial, SDL_JoystickGetSerial(handle));
    if (SDL_JoystickPath(handle))
        os_device_port(SDL_JoystickPath(handle), it->port, sizeof it->port);
    it->number = free_number(all, it->name);
    it->handle = handle;
    SDL_JoystickUpdate();
    for (int i = 0; i <= JOY_MAX_AXIS; i++)
        it->values[JOY_AXIS + i] = read_axis(handle, i);
    note_rests(it);
    for (int i = 0; i < int_min(SDL_JoystickNumButtons(handle), JOY_MAX_BUTTON); i++)
        it->values[1 + i] = SDL_JoystickGetButton(handle, i);
    return it;
}

Joystick *joysticks_find(Joysticks *all, SDL_JoystickID id) {
    FOR_EACH(Joystick, it, all->items, MAX_JOYSTICKS)
        if (it->handle && it->id == id)
            return it;
    return NULL;
}

void joystick_close(Joystick *joystick) {
    if (joystick->pad)
        SDL_GameControllerClose(joystick->pad);
    if (joystick->handle)
        SDL_JoystickClose(joystick->handle);
    *joystick = (Joystick){0};
}

bool joystick_correct(Joystick *joystick) {
    bool has_changed = false;
    for (int i = 0; joystick->handle && i <= JOY_MAX_AXIS; i++) {
        float *known = &joystick->values[JOY_AXIS + i];
        float value = joystick->has_moved[i] ? NAN : read_axis(joystick->handle, i);
        if (isnan(value) || value == *known)
            continue;
        *known = value;
        has_changed = true;
    }
    if (has_changed && !joystick->has_moved[0] && !joystick->has_moved[1])
        note_rests(joystick);
    return has_changed;
}

static bool is_doubtful(const Joystick *joystick, int axis) {
    return !joystick->has_moved[axis] && fabsf(joystick->values[JOY_AXIS + axis]) > AT_END;
}

// A lever does rest at its end, and one axis that is elsewhere shows that the device has reported.
// A throttle that is only a guess waits to be moved.
bool joystick_trusts(const Joystick *joystick, int axis, bool is_lever) {
    if (is_lever && joystick->is_guessed)
        return joystick->has_moved[axis];
    for (int i = 0; is_lever && i <= JOY_MAX_AXIS; i++)
        if (!isnan(joystick->values[JOY_AXIS + i]) && !is_doubtful(joystick, i))
            return true;
    return !is_doubtful(joystick, axis);
}

static bool is_named_for_levers(const Joystick *joystick) {
    static const char *const WORDS[] = {"pedal", "rudder", "throttle", "quadrant", "shifter"};
    for (const char *rest = joystick->name; *rest; rest++)
        for (int i = 0; i < COUNT_OF(WORDS); i++)
            if (str_after(rest, WORDS[i]))
                return true;
    return false;
}

// On Linux, SDL takes anything that declares a pad's buttons for a pad.
static bool is_true_pad(const Joystick *joystick) {
    if (!joystick->pad || is_named_for_levers(joystick))
        return false;
    return !joystick->rests_off_center ||
           SDL_GameControllerHasButton(joystick->pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
}

bool joystick_is_flight_stick(const Joystick *joystick) {
    return joystick->handle && !joystick->pad && !joystick->rests_off_center &&
           !is_named_for_levers(joystick) && SDL_JoystickNumAxes(joystick->handle) >= 2 &&
           SDL_JoystickNumButtons(joystick->handle) > 0 &&
           SDL_JoystickGetType(joystick->handle) != SDL_JOYSTICK_TYPE_WHEEL;
}

bool joystick_is_called(const Joystick *joystick, const char *name) {
    const char *rest = joystick->handle ? str_after(name, joystick->name) : NULL;
    double number = 1;
    if (rest && *rest == '@')
        return rest[1] &&
               (str_same(rest + 1, joystick->serial) || str_same(rest + 1, joystick->port));
    return rest && (!*rest || (*rest == '#' && str_to_number(rest + 1, &number))) &&
           number == joystick->number;
}

const char *joystick_name_in(const Joystick *joystick, const Bindings *bindings) {
    for (int i = 0; i < bindings->count; i++)
        if (bindings->items[i].device == DEVICE_JOYSTICK &&
            joystick_is_called(joystick, bindings->items[i].joystick))
            return bindings->items[i].joystick;
    return NULL;
}

void joystick_classify(Joystick *joystick, const Bindings *bindings) {
    joystick->is_ignored = false;
    for (int i = 0; i < bindings->ignored_count; i++)
        joystick->is_ignored |= joystick_is_called(joystick, bindings->ignored[i]);
    joystick->is_pad = is_true_pad(joystick) && !joystick_name_in(joystick, bindings);
}

void joystick_label(const Joysticks *all, const Joystick *joystick, const Bindings *bindings,
                    char out[DEVICE_NAME_SIZE]) {
    const char *known = joystick_name_in(joystick, bindings);
    bool has_twin = joystick->number > 1;
    bool is_serial_own = *joystick->serial;
    bool is_port_own = *joystick->port;
    FOR_EACH(const Joystick, it, all->items, MAX_JOYSTICKS) {
        if (it == joystick || !it->handle || !str_same(it->name, joystick->name))
            continue;
        has_twin = true;
        is_serial_own &= !str_same(it->serial, joystick->serial);
        is_port_own &= !str_same(it->port, joystick->port);
    }
    str_copy(out, DEVICE_NAME_SIZE, known ? known : joystick->name);
    if (!known && has_twin && (is_serial_own || is_port_own))
        str_append(out, DEVICE_NAME_SIZE, "@%s", is_serial_own ? joystick->serial : joystick->port);
    else if (!known && has_twin)
        str_append(out, DEVICE_NAME_SIZE, "#%d", joystick->number);
}

float joystick_value(const Joystick *joystick, int code) {
    int half = code - JOY_HALF_AXIS;
    return half < 0 ? joystick->values[code]
                    : joystick->values[JOY_AXIS + half / 2] * (half % 2 ? -1.0f : 1.0f);
}

const Joystick *joysticks_for(const Joysticks *all, const Binding *binding) {
    FOR_EACH(const Joystick, it, all->items, MAX_JOYSTICKS)
        if (!it->is_ignored && joystick_is_called(it, binding->joystick))
            return it;
    return NULL;
}

bool joystick_works_menus(const Joystick *joystick) {
    return joystick->handle && SDL_JoystickNumHats(joystick->handle) > 0 &&
           SDL_GetTicks() - joystick->plugged_ms > SETTLING_MS;
}
