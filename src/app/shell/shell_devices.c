// The shell's answer to sticks and pads that come and go.
#include "app/shell/shell.h"

#include "base/str.h"

bool device_is_new(const Shell *shell, const Joystick *device) {
    bool is_bound = false;
    for (int game = 0; game < GAME_COUNT; game++)
        is_bound |= joystick_name_in(device, &shell->bindings[game]) != NULL;
    return device->handle && !device->is_pad && !device->is_ignored &&
           (device->is_guessed || !is_bound);
}

// If a stick is in use already, another device with two axes is more likely a box of buttons.
static Joystick *find_unbound_stick(Joysticks *all, const Bindings *bindings) {
    FOR_EACH(const Binding, it, bindings->items, bindings->count)
        if (it->device == DEVICE_JOYSTICK && it->kind == BIND_ANALOG &&
            (it->target == AXIS_STICK_X || it->target == AXIS_STICK_Y) && joysticks_for(all, it))
            return NULL;
    FOR_EACH(Joystick, it, all->items, MAX_JOYSTICKS) {
        joystick_classify(it, bindings);
        if (joystick_is_flight_stick(it) && !it->is_ignored && !joystick_name_in(it, bindings))
            return it;
    }
    return NULL;
}

Bytes devices_add_usual_stick(Joysticks *all, Bytes text, const Bindings *bindings, Arena *arena) {
    Joystick *stick = find_unbound_stick(all, bindings);
    FOR_EACH(Joystick, it, all->items, MAX_JOYSTICKS)
        it->is_guessed = it == stick;
    if (!stick)
        return text;
    char label[DEVICE_NAME_SIZE];
    joystick_label(all, stick, bindings, label);
    StickPlan plan = stick_plan_guess(stick->rests, SDL_JoystickNumAxes(stick->handle),
                                      SDL_JoystickNumButtons(stick->handle),
                                      SDL_JoystickNumHats(stick->handle) > 0);
    return stick_plan_apply(&plan, label, text, arena);
}

// Once for each that is plugged in, and not over other news.
static void offer_guide(Shell *shell) {
    FOR_EACH(Joystick, it, shell->hands.joysticks.items, MAX_JOYSTICKS) {
        if (it->was_offered || !device_is_new(shell, it) || shell_notice(shell))
            continue;
        Error news;
        error_set(&news, "%s %s. The %s page can set it up.", it->name,
                  it->is_guessed ? "has the usual stick's controls" : "has no controls yet",
                  shell->show == SHOW_FLIGHT ? "pause" : "title");
        shell_notify(shell, news.text);
        it->was_offered = true;
    }
}

void devices_follow(Shell *shell) {
    Hands *hands = &shell->hands;
    if (hands->has_lost_device && shell_pause_if_alone(shell))
        shell_notify(shell, "A controller has been unplugged.");
    if (hands->have_devices_changed)
        shell_refresh_bindings(shell);
    hands->has_lost_device = hands->have_devices_changed = false;
    float scale = (float)shell->settings.mouse_speed / 100;
    hands->mouse_scale[0] = scale;
    hands->mouse_scale[1] = shell->settings.is_mouse_inverted ? -scale : scale;
    offer_guide(shell);
}
