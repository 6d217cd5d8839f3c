// The intercom in a window: the talk button, the microphone and the earpiece.
#include "app/window/state.h"

#include "base/str.h"

#define BLIND_S 0.3 // With no frame for so long, a key that has been let go might not be known.

static IntercomFunction function_of(const App *app, int source, bool is_new_press) {
    const Mission *mission = app->stage.mission;
    const ControlState *controls = &mission->world.sim.pilots[app->stage.seat].controls;
    return mapper_intercom_function(
        controls, world_stream(&mission->world, &mission->defs, app->stage.seat), source,
        is_new_press ? controls->mode_mask : mapper_modes_of(controls, source));
}

static bool is_at_the_controls(const App *app) {
    return app_is_on_page(app, PAGE_FLIGHT) && app_is_flying_in_bay(app) &&
           !stage_is_watched(&app->stage);
}

// These have another use for the talk key.
static bool has_page_for_keys(const App *app) {
    return ui_page_takes_text(ui_page(&app->ui)) || ui_is_capturing(&app->ui) ||
           app_is_on_page(app, PAGE_REVIEW);
}

// It goes by the hands and not by the world, which hears of nothing during a pause.
static bool is_talk_held(const App *app) {
    if (!is_at_the_controls(app))
        return !has_page_for_keys(app) && user_input_holds_talk(&app->input);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        bool is_held = app->input.binder.holders[button] > 0 ||
                       (button == BUTTON_TALK && user_input_holds_talk(&app->input));
        if (is_held && function_of(app, button, false) == INTERCOM_TALK)
            return true;
    }
    return false;
}

// NULL if it is open.
static const char *open_microphone(App *app) {
    Microphone *microphone = &app->speaker.microphone;
    if (!app->user.settings.has_microphone)
        return "Your microphone is off. The Intercom page switches it on.";
    return microphone->device || (app->speaker.device && microphone_open(microphone))
               ? NULL
               : "There is no microphone.";
}

// A press that fails is told of once.
static void follow_button(App *app, bool is_held) {
    Intercom *intercom = &app->talking.intercom;
    const Pod *pod = app_pod(app);
    bool is_new = is_held && !intercom->is_talking && !intercom->is_cut_off;
    const char *refusal = NULL;
    if (intercom_key(intercom, pod, is_held))
        refusal = open_microphone(app);
    else if (is_new && pod && pod->phase != POD_CONNECTING)
        refusal = pod->lobby.has_intercom ? "The operator has muted you."
                                          : "This host has switched the intercom off.";
    if (!refusal)
        return;
    notice_show(&app->ui.notice, refusal);
    intercom_cut_off(intercom);
}

static void send_speech(App *app) {
    const Intercom *intercom = &app->talking.intercom;
    Microphone *microphone = &app->speaker.microphone;
    TalkFrame frame;
    while (app_pod(app) && microphone_take_frame(microphone, !intercom->is_talking, &frame))
        pod_talk(app_pod(app), intercom->talking_on, &frame);
    if (!intercom->is_talking)
        microphone_close(microphone);
    app->hardware.is_talking = intercom->is_talking;
}

void talk_update(App *app) {
    app->talking.updated_s = os_clock_s();
    follow_button(app, app_pod(app) && !app->options->is_tv && is_talk_held(app));
    send_speech(app);
}

void talk_stop(App *app) {
    if (app->talking.intercom.is_talking)
        intercom_cut_off(&app->talking.intercom);
    send_speech(app);
}

void talk_keep_up(App *app) {
    if (os_clock_s() > app->talking.updated_s + BLIND_S)
        talk_stop(app);
    else
        send_speech(app);
}

void talk_listen(App *app) {
    Pod *pod = app_pod(app);
    FOR_EACH(const Talk, talk, pod->talk, pod->talk_count)
        if (!app->options->is_tv && intercom_hear(&app->talking.intercom, pod, talk))
            speaker_play_talk(&app->speaker, talk->seat, &talk->frame);
}

// Two of the functions have no page to show what they did.
static void obey(App *app, IntercomFunction function) {
    if (function == INTERCOM_NOTHING)
        return;
    intercom_obey(&app->talking.intercom, app_pod(app), function);
    IntercomView now = talk_view(app);
    char words[2 * CALLSIGN_SIZE] = "";
    if (function == INTERCOM_NEXT_CHANNEL && now.is_on)
        str_append(words, sizeof words, "Intercom: %s", CHANNEL_TITLES[now.channel]);
    if (function == INTERCOM_MUTE_SPEAKER && *now.speaker.callsign)
        str_append(words, sizeof words, "%s is %s", now.speaker.callsign,
                   now.speaker.is_muted ? "muted" : "heard again");
    if (*words)
        notice_show(&app->ui.notice, words);
}

void talk_take_input(App *app, const PilotInput *input) {
    if (!app_is_flying_in_bay(app) || stage_is_watched(&app->stage))
        return;
    FOR_EACH(const InputEvent, event, input->events, input->event_count) {
        IntercomFunction function =
            event->is_down ? function_of(app, event->source, true) : INTERCOM_NOTHING;
        obey(app, function);
    }
}

void talk_take_board_event(App *app, InputEvent event) {
    if (event.is_down && !is_at_the_controls(app) && event.source == BUTTON_CHANNEL)
        obey(app, INTERCOM_NEXT_CHANNEL);
    if (event.is_down && !is_at_the_controls(app) && event.source == BUTTON_MUTE)
        obey(app, INTERCOM_MUTE_SPEAKER);
}

IntercomView talk_view(const App *app) {
    return intercom_view(&app->talking.intercom, app_pod(app));
}
