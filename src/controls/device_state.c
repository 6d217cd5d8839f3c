#include "controls/device_state.h"

#include "controls/binder.h"

float device_state_value(const DeviceState *state, const Binding *binding) {
    if (binding->device == DEVICE_JOYSTICK) {
        const Joystick *joystick = joysticks_for(&state->joysticks, binding);
        if (!joystick ||
            (binding->kind == BIND_ANALOG &&
             !joystick_trusts(joystick, binding->code - JOY_AXIS, binding_is_lever(binding))))
            return NAN;
        return joystick_value(joystick, binding->code);
    }
    const float *controls = state->controls[binding->device];
    return binding->device == DEVICE_KEYBOARD && binding->code >= KEY_EITHER_CTRL
               ? real_max(controls[KEY_LEFT_CTRL + binding->code % 4],
                          controls[KEY_RIGHT_CTRL + binding->code % 4])
               : controls[binding->code];
}
