#include "desktop/hints.h"

#include "base/str.h"
#include "desktop/games.h"
#include "desktop/labels.h"

void hint_tooltip(const View *view, int button, char out[HINT_SIZE]) {
    const GameHints *game = game_hints(view->catalog->setting.game);
    const Caption *caption = view_caption(view, button);
    hint_function(view, button, out);
    if (caption && game->explain)
        game->explain(view, caption, out);
}

void hint_function(const View *view, int source, char out[HINT_SIZE]) {
    const Caption *caption = view_caption(view, source);
    if (caption) {
        str_copy(out, HINT_SIZE, *caption->help ? caption->help : caption->legend);
        return;
    }
    const GameHints *game = game_hints(view->catalog->setting.game);
    uint64_t fired = subsystem_set(view->cockpit.controls[source].fires);
    char labels[HINT_SIZE];
    spec_list_labels(view_own_vehicle(view), fired, game->between_labels, labels, sizeof labels);
    str_copy(out, HINT_SIZE, fired ? game->before_labels : "");
    str_append(out, HINT_SIZE, "%s", labels);
}

static const char *axis_words(const GameHints *game, const Binding *binding) {
    // By desktop axis: as a whole, then toward the negative and the positive end.
    static const char *const WORDS[DESKTOP_AXIS_COUNT][3] = {
        {"Throttle", "Throttle down", "Throttle up"},
        {"Left pedal", "Left pedal", "Left pedal"},
        {"Right pedal", "Right pedal", "Right pedal"},
        {"Twist (in basic mode, turn)", "Twist left", "Twist right"},
        {"Aim up and down", "Aim down", "Aim up"},
        {"Pedals", "Left pedal", "Right pedal"},
        {"Turn", "Turn left", "Turn right"},
    };
    int end = binding->kind == BIND_ANALOG ? 0 : 1 + (binding->amount > 0);
    const char *own = game->axis_words[binding->target][end];
    return own ? own : WORDS[binding->target][end];
}

void hint_binding(const View *view, const Binding *binding, char out[HINT_SIZE]) {
    static const char *const DESKTOP_ACTIONS[ACTION_COUNT] = {
        [ACTION_ALL_STOP] = "All stop",
        [ACTION_MOUSE_AIM] = "Mouse aim on or off",
        [ACTION_FREE_POINTER] = "Free the pointer, while held",
        [ACTION_VIEW_TOGGLE] = "Cockpit or chase view",
        [ACTION_LOOK_BEHIND] = "Look behind",
        [ACTION_FULL_VIEW] = "Full view",
        [ACTION_CANOPY] = "Show or hide the canopy",
        [ACTION_PAUSE] = "Pause",
        [ACTION_HELP] = "These controls",
        [ACTION_SCREENSHOT] = "Screenshot",
        [ACTION_RESTART] = "Restart a time trial",
        [ACTION_CENTER_HEAD] = "Centre the head tracker",
    };
    if (binding->kind == BIND_SOURCE)
        hint_function(view, binding->target, out);
    else if (binding->kind != BIND_ACTION)
        str_copy(out, HINT_SIZE, axis_words(game_hints(view->catalog->setting.game), binding));
    else if (binding->target < VEHICLE_ACTION_COUNT)
        hint_function(view, SOURCE_ACTION + binding->target, out);
    else
        str_copy(out, HINT_SIZE, DESKTOP_ACTIONS[binding->target]);

    // What does nothing just now may do something in another mode.
    if (!*out && binding->kind == BIND_SOURCE && binding->target < BUTTON_TRIGGER)
        str_copy(out, HINT_SIZE,
                 INTERCOM_CAPTIONS[view->cockpit.controls[binding->target].intercom].help);
    CaptionRange range = view_own_vehicle(view)->captions[view_pilot(view)->stream];
    int source = binding->target + (binding->kind == BIND_ACTION ? SOURCE_ACTION : 0);
    for (int i = range.first; !*out && i < range.first + range.count; i++)
        if (view->catalog->captions[i].source == source &&
            (source < BUTTON_TRIGGER || source >= BUTTON_COUNT))
            str_copy(out, HINT_SIZE, view->catalog->captions[i].help);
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

// Enter does it, unless the user has bound something else.
static bool hint_restart(const Bindings *bindings, Device device, Hint *out) {
    *out = (Hint){.words = "Restart"};
    hint_controls(bindings, device, (HintTarget){.kind = BIND_ACTION, .target = ACTION_RESTART}, 1,
                  out->keys);
    if (!*out->keys && device == DEVICE_KEYBOARD)
        str_copy(out->keys, HINT_SIZE, "Enter");
    return *out->keys;
}

int hint_list(const View *view, const Bindings *bindings, Device device, Hint out[MOST_HINTS]) {
    const GameHints *game = game_hints(view->catalog->setting.game);
    bool is_skilled = game->is_skilled(view);
    int count = 0;
    FOR_EACH(const HintSource, source, game->hints, game->hint_count) {
        Hint *hint = &out[count];
        hint_controls(bindings, device, source->target, device == DEVICE_PAD ? 1 : source->most,
                      hint->keys);
        if (source->words)
            str_copy(hint->words, HINT_SIZE, source->words);
        else
            hint_function(view, source->target.target, hint->words);
        count += *hint->keys && *hint->words && (is_skilled || !source->is_skilled);
    }
    if (view->shared.vtv.is_trial && view->shared.pilot_count == 1)
        count += hint_restart(bindings, device, &out[count]);
    out[count] = (Hint){.words = "All controls"};
    str_copy(out[count].keys, HINT_SIZE, device == DEVICE_PAD ? "Back" : "F1");
    return count + 1;
}

const char *hint_mode_words(GameId game, int mode) {
    return game_hints((int)game)->mode_words[mode];
}
