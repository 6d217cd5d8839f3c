#include "controls/joysticks.h"

#include <string.h>

#include "base/str.h"

#define SETTLING_S 0.5
#define AT_END 0.99f
#define NEAR_CENTER 0.3f

int joysticks_free_number(const Joysticks *all, const char *name) {
    for (int number = 1;; number++) {
        bool is_taken = false;
        FOR_EACH(const Joystick, it, all->items, MAX_JOYSTICKS)
            is_taken |= it->is_connected && it->number == number && str_same(it->name, name);
        if (!is_taken)
            return number;
    }
}

void joystick_note_rests(Joystick *joystick) {
    memcpy(joystick->rests, &joystick->values[JOY_AXIS], sizeof joystick->rests);
    joystick->rests_off_center =
        fabsf(joystick->rests[0]) > NEAR_CENTER || fabsf(joystick->rests[1]) > NEAR_CENTER;
}

const Joystick *joysticks_find(const Joysticks *all, int32_t id) {
    FOR_EACH(const Joystick, it, all->items, MAX_JOYSTICKS)
        if (it->is_connected && it->id == id)
            return it;
    return NULL;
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

// On Linux, anything that declares a pad's buttons claims to be a pad.
static bool is_true_pad(const Joystick *joystick) {
    if (!joystick->claims_to_be_pad || is_named_for_levers(joystick))
        return false;
    return !joystick->rests_off_center || joystick->has_dpad;
}

bool joystick_is_flight_stick(const Joystick *joystick) {
    return joystick->is_connected && !joystick->claims_to_be_pad && !joystick->rests_off_center &&
           !is_named_for_levers(joystick) && joystick->axis_count >= 2 &&
           joystick->button_count > 0 && !joystick->is_wheel;
}

bool joystick_is_called(const Joystick *joystick, const char *name) {
    const char *rest = joystick->is_connected ? str_after(name, joystick->name) : NULL;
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
        if (it == joystick || !it->is_connected || !str_same(it->name, joystick->name))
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

bool joystick_works_menus(const Joystick *joystick, double now_s) {
    return joystick->hat_count > 0 && now_s - joystick->plugged_s > SETTLING_S;
}

bool joystick_is_new(const Joystick *joystick, const Bindings bindings[GAME_COUNT]) {
    bool is_bound = false;
    for (int game = 0; game < GAME_COUNT; game++)
        is_bound |= joystick_name_in(joystick, &bindings[game]) != NULL;
    return joystick->is_connected && !joystick->is_pad && !joystick->is_ignored &&
           (joystick->is_guessed || !is_bound);
}
