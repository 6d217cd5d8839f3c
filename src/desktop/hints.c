#include "desktop/hints.h"

#include "base/str.h"
#include "desktop/labels.h"

void hint_function(const Moment *moment, int source, char out[HINT_SIZE]) {
    const Mapping *mapping = moment_describe(moment, source);
    str_copy(out, HINT_SIZE, !mapping ? "" : (*mapping->help ? mapping->help : mapping->legend));
    uint64_t fired = mapping ? 0
                             : game_of(moment->defs->game)
                                   ->fired_by(moment->world, moment->defs, moment->pilot, source);
    if (moment->vtv && fired)
        vtv_list_labels(moment->vtv_def, (uint32_t)fired, out, HINT_SIZE);
    for (int i = 0; moment->mech && i < moment->def->subsystem_count; i++)
        if (fired >> i & 1)
            str_append(out, HINT_SIZE, "%s%s", *out ? ", " : "Fire ",
                       moment->def->subsystems[i].label);
}

static const char *axis_words(GameId game, const Binding *binding) {
    // By desk axis: as a whole, then toward the negative and the positive end.
    static const char *const WORDS[DESKTOP_AXIS_COUNT][3] = {
        {"Throttle", "Throttle down", "Throttle up"},
        {"Left pedal", "Left pedal", "Left pedal"},
        {"Right pedal", "Right pedal", "Right pedal"},
        {"Twist (in basic mode, turn)", "Twist left", "Twist right"},
        {"Aim up and down", "Aim down", "Aim up"},
        {"Pedals", "Left pedal", "Right pedal"},
        {"Turn", "Turn left", "Turn right"},
    };
    static const char *const VTV_WORDS[DESKTOP_AXIS_COUNT][3] = {
        [AXIS_STICK_X] = {"Turn", "Turn left", "Turn right"},
        [AXIS_STICK_Y] = {"Height (not in basic mode)", "Sink (not in basic mode)",
                          "Climb (not in basic mode)"},
        [DESKTOP_AXIS_PEDALS] = {"Slide (not in basic mode)", "Slide left (not in basic mode)",
                                 "Slide right (not in basic mode)"},
    };
    int end = binding->kind == BIND_ANALOG ? 0 : 1 + (binding->amount > 0);
    const char *own = game == GAME_VTV ? VTV_WORDS[binding->target][end] : NULL;
    return own ? own : WORDS[binding->target][end];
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
        str_copy(out, HINT_SIZE, axis_words(moment->defs->game, binding));
    else if (binding->target < VEHICLE_ACTION_COUNT)
        hint_function(moment, SOURCE_ACTION + binding->target, out);
    else
        str_copy(out, HINT_SIZE, DESKTOP_ACTIONS[binding->target]);

    // What does nothing just now may do something in another mode.
    const MappingStream *stream = world_stream(moment->world, moment->defs, moment->pilot);
    int source = binding->target + (binding->kind == BIND_ACTION ? SOURCE_ACTION : 0);
    for (int i = 0; !*out && i < stream->mapping_count; i++)
        if (stream->mappings[i].source == source &&
            (source < BUTTON_TRIGGER || source >= BUTTON_COUNT))
            str_copy(out, HINT_SIZE, stream->mappings[i].help);
}

void hint_controls(const Bindings *bindings, Device device, HintTarget target, int most,
                   char out[HINT_SIZE]) {
    out[0] = '\0';
    // A game's own lines come before the general ones.
    for (int i = 0; i < 2 * bindings->count && most > 0; i++) {
        const Binding *binding = &bindings->items[i % bindings->count];
        if ((binding->game == NONE) == (i < bindings->count))
            continue;
        BindingKind kind = binding->kind >= BIND_DEFLECT ? BIND_ANALOG : binding->kind;
        if (binding->device != device || kind != target.kind || binding->target != target.target)
            continue;
        Label label = label_of(binding);
        const char *digit = str_after(label.text, "NumPad");
        str_append(out, HINT_SIZE, "%s%s%s", *out ? " " : "", digit ? "Num" : "",
                   digit ? digit : label.text);
        most--;
    }
}

typedef struct {
    HintTarget target;
    int most;
    const char *words; // NULL for what the button does now.
    bool is_skilled;   // It does nothing in the basic mode.
} HintSource;

static const HintSource MECH_HINTS[] = {
    {{BIND_ANALOG, AXIS_THROTTLE}, 2, "Throttle", false},
    {{BIND_ANALOG, DESKTOP_AXIS_TURN}, 2, "Turn", false},
    {{BIND_ANALOG, AXIS_STICK_Y}, 2, "Aim up, down", false},
    {{BIND_ANALOG, AXIS_STICK_X}, 2, "Twist", true},
    {{BIND_SOURCE, BUTTON_TRIGGER}, 1, "Fire", false},
    {{BIND_SOURCE, BUTTON_THUMB_HIGH}, 2, "Missiles", false},
    {{BIND_ACTION, ACTION_ALL_STOP}, 1, "All stop", false},
    {{BIND_SOURCE, BUTTON_THROTTLE}, 1, "Reverse", false},
    {{BIND_ACTION, ACTION_MOUSE_AIM}, 1, "Mouse aim", false},
    {{BIND_SOURCE, BUTTON_RADAR_RIGHT}, 1, "Control mode", false},
    {{BIND_ACTION, ACTION_VIEW_TOGGLE}, 1, "Chase view", false},
};

static const HintSource VTV_HINTS[] = {
    {{BIND_ANALOG, AXIS_THROTTLE}, 2, "Throttle", false},
    {{BIND_ANALOG, DESKTOP_AXIS_TURN}, 2, "Turn", false},
    {{BIND_SOURCE, BUTTON_TRIGGER}, 1, NULL, false},
    {{BIND_SOURCE, BUTTON_THUMB_HIGH}, 1, NULL, false},
    {{BIND_SOURCE, BUTTON_THUMB_LOW}, 1, NULL, false},
    {{BIND_SOURCE, BUTTON_PINKY}, 1, NULL, false},
    {{BIND_SOURCE, BUTTON_THROTTLE}, 1, "Brake", false},
    {{BIND_ANALOG, AXIS_STICK_Y}, 2, "Climb, sink", true},
    {{BIND_ANALOG, DESKTOP_AXIS_PEDALS}, 2, "Slide", true},
    {{BIND_ACTION, ACTION_NEXT_MODE}, 1, "Control mode", false},
    {{BIND_ACTION, ACTION_VIEW_TOGGLE}, 1, "Chase view", false},
};

int hint_list(const Moment *moment, const Bindings *bindings, Device device, Hint out[MOST_HINTS]) {
    const HintSource *sources = moment->vtv ? VTV_HINTS : MECH_HINTS;
    int source_count = moment->vtv ? COUNT_OF(VTV_HINTS) : COUNT_OF(MECH_HINTS);
    bool is_skilled = moment->vtv ? moment->vtv->helm.mode != VTV_MODE_BASIC
                                  : moment->def->twist_limit_deg > 0 &&
                                        moment->mech->cockpit.mode != MECH_MODE_BASIC;
    int count = 0;
    FOR_EACH(const HintSource, source, sources, source_count) {
        Hint *hint = &out[count];
        hint_controls(bindings, device, source->target, device == DEVICE_PAD ? 1 : source->most,
                      hint->keys);
        if (source->words)
            str_copy(hint->words, HINT_SIZE, source->words);
        else
            hint_function(moment, source->target.target, hint->words);
        count += *hint->keys && *hint->words && (is_skilled || !source->is_skilled);
    }
    out[count] =
        device == DEVICE_PAD ? (Hint){"Back", "All controls"} : (Hint){"F1", "All controls"};
    return count + 1;
}

const char *hint_mode_words(GameId game, int mode) {
    static const char *const MECH_MODES[MECH_MODE_COUNT] = {
        "BASIC MODE: the stick turns the mech",
        "MIDDLE MODE: pedals turn, and it slows for tight turns",
        "ADVANCED MODE: pedals turn, at any speed"};
    static const char *const VTV_MODES[VTV_MODE_COUNT] = {
        "BASIC MODE: it holds its height, and climbs steps",
        "STANDARD MODE: you set the height, and pedals slide",
        "VETERAN MODE: the throttle is thrust, and it slides more",
        "MASTER MODE: the stick is the height, and nothing checks a slide"};
    return game == GAME_VTV ? VTV_MODES[mode] : MECH_MODES[mode];
}
