#include "app/input/joysticks.h"

#include "base/str.h"
#include "os/system.h"

enum { SETTLING_MS = 500 };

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
    for (int i = 0; i <= JOY_MAX_AXIS; i++) {
        Sint16 first;
        it->values[JOY_AXIS + i] =
            i < SDL_JoystickNumAxes(handle) && SDL_JoystickGetAxisInitialState(handle, i, &first)
                ? real_max((float)SDL_JoystickGetAxis(handle, i) / SDL_JOYSTICK_AXIS_MAX, -1)
                : NAN;
    }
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

bool joystick_is_called(const Joystick *joystick, const char *name) {
    const char *rest = joystick->handle ? str_after(name, joystick->name) : NULL;
    double number = 1;
    if (rest && *rest == '@')
        return rest[1] &&
               (str_same(rest + 1, joystick->serial) || str_same(rest + 1, joystick->port));
    return rest && (!*rest || (*rest == '#' && str_to_number(rest + 1, &number))) &&
           number == joystick->number;
}

static const char *name_in(const Joystick *joystick, const Bindings *bindings) {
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
    joystick->is_pad = joystick->pad && !name_in(joystick, bindings);
}

void joystick_label(const Joysticks *all, const Joystick *joystick, const Bindings *bindings,
                    char out[DEVICE_NAME_SIZE]) {
    const char *known = name_in(joystick, bindings);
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
