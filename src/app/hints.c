#include "app/hints.h"

#include "base/str.h"
#include "mech/panel.h"

void hint_function(const Moment *moment, int source, char out[HINT_SIZE]) {
    const Battle *battle = &moment->battle;
    const Mapping *mapping = mapper_describe(&battle->sim->pilots[moment->pilot].controls,
                                             battle_stream(battle, moment->pilot), source);
    str_copy(out, HINT_SIZE, !mapping ? "" : (*mapping->help ? mapping->help : mapping->legend));
    SystemSet weapons = mapping ? 0 : panel_weapons_on(battle, moment->pilot, source);
    for (int i = 0; i < moment->def->subsystem_count; i++)
        if (weapons >> i & 1)
            str_append(out, HINT_SIZE, "%s%s", *out ? ", " : "Fire ",
                       moment->def->subsystems[i].label);
}

static const char *axis_words(const Binding *binding) {
    // By desk axis: as a whole, then toward the negative and the positive end.
    static const char *const WORDS[DESK_AXIS_COUNT][3] = {
        {"Throttle", "Throttle down", "Throttle up"},
        {"Left pedal", "Left pedal", "Left pedal"},
        {"Right pedal", "Right pedal", "Right pedal"},
        {"Twist (in basic mode, turn)", "Twist left", "Twist right"},
        {"Aim up and down", "Aim down", "Aim up"},
        {"Pedals", "Left pedal", "Right pedal"},
        {"Turn", "Turn left", "Turn right"},
    };
    return WORDS[binding->target][binding->kind == BIND_ANALOG ? 0 : 1 + (binding->amount > 0)];
}

void hint_binding(const Moment *moment, const Binding *binding, char out[HINT_SIZE]) {
    static const char *const DESKTOP_ACTIONS[ACTION_COUNT] = {
        [ACTION_ALL_STOP] = "All stop",
        [ACTION_MOUSE_AIM] = "Mouse aim on or off",
        [ACTION_VIEW_TOGGLE] = "Cockpit or chase view",
        [ACTION_LOOK_BEHIND] = "Look behind",
        [ACTION_FULL_VIEW] = "Full view",
        [ACTION_CANOPY] = "Show or hide the canopy",
        [ACTION_PAUSE] = "Pause",
        [ACTION_HELP] = "These controls",
        [ACTION_SCREENSHOT] = "Screenshot",
    };
    if (binding->kind == BIND_SOURCE)
        hint_function(moment, binding->target, out);
    else if (binding->kind != BIND_ACTION)
        str_copy(out, HINT_SIZE, axis_words(binding));
    else if (binding->target < VEHICLE_ACTION_COUNT)
        hint_function(moment, SOURCE_ACTION + binding->target, out);
    else
        str_copy(out, HINT_SIZE, DESKTOP_ACTIONS[binding->target]);
}

void hint_controls(const Bindings *bindings, Device device, HintTarget target, int most,
                   char out[HINT_SIZE]) {
    out[0] = '\0';
    for (int i = 0; i < bindings->count && most > 0; i++) {
        const Binding *binding = &bindings->items[i];
        BindingKind kind = binding->kind >= BIND_DEFLECT ? BIND_ANALOG : binding->kind;
        if (binding->device != device || kind != target.kind || binding->target != target.target)
            continue;
        char name[32];
        binding_control_name(binding, name, sizeof name);
        const char *digit = str_after(name, "NumPad");
        str_append(out, HINT_SIZE, "%s%s%s", *out ? " " : "", digit ? "Num" : "",
                   digit ? digit : name);
        most--;
    }
}
