// The intercom's legends and lamps.
#include "view/view.h"

const Caption INTERCOM_CAPTIONS[INTERCOM_FUNCTIONS] = {
    [INTERCOM_TALK] = {.legend = "TALK", .help = "Talk (hold)"},
    [INTERCOM_NEXT_CHANNEL] = {.legend = "CHANNEL", .help = "Intercom: next channel"},
    [INTERCOM_STATION] = {.legend = "STATION", .help = "Open the intercom's page"},
    [INTERCOM_MUTE_SPEAKER] = {.legend = "MUTE", .help = "Mute whoever last spoke, or unmute"},
    [INTERCOM_TEAM] = {.legend = "TEAM", .help = "Talk to your team"},
    [INTERCOM_EVERYONE] = {.legend = "ALL", .help = "Talk to everyone"},
    [INTERCOM_OPERATOR] = {.legend = "OPER", .help = "Talk to the operator"},
    [INTERCOM_UP] = {.legend = "UP", .help = "The name above"},
    [INTERCOM_DOWN] = {.legend = "DOWN", .help = "The name below"},
    [INTERCOM_MUTE] = {.legend = "MUTE", .help = "Mute the one who is marked, or unmute"}};

static bool is_on_station_page(const View *view) {
    return view->cockpit.controls[BUTTON_UPPER_CENTER].intercom != INTERCOM_NOTHING;
}

// Without an intercom its page can still be opened, to say so, and must then be shut again.
const Caption *view_intercom_caption(const View *view, int button) {
    static const Caption BACK = {.legend = "BACK", .help = "Shut the intercom's page"};
    int function = view->cockpit.controls[button].intercom;
    if (function == INTERCOM_STATION && is_on_station_page(view))
        return &BACK;
    bool works = view->intercom.is_on && (function != INTERCOM_TEAM || view->intercom.has_team);
    return works ? &INTERCOM_CAPTIONS[function] : NULL;
}

static bool is_lit(const IntercomView *intercom, const ControlView *control) {
    switch (control->intercom) {
    case INTERCOM_TALK:
        return intercom->is_talking;
    case INTERCOM_TEAM:
    case INTERCOM_EVERYONE:
    case INTERCOM_OPERATOR:
        return control->intercom - INTERCOM_TEAM == (int)intercom->channel;
    case INTERCOM_MUTE_SPEAKER:
        return intercom->speaker.is_muted;
    case INTERCOM_MUTE:
        return intercom->rows[intercom->cursor].is_muted;
    case INTERCOM_STATION:
        return intercom->speaker.is_speaking;
    default:
        return control->is_held;
    }
}

// A stick mapping has no lamps, but an open microphone must always show.
void view_show_intercom(View *view, const IntercomView *intercom) {
    bool has_lamps = view_pilot(view)->stream == STREAM_RIO;
    view->intercom = *intercom;
    for (int button = 0; intercom->is_on && button < BUTTON_COUNT; button++) {
        ControlView *control = &view->cockpit.controls[button];
        if (control->intercom != INTERCOM_NOTHING && has_lamps && view_caption(view, button))
            control->lamp = is_lit(intercom, control) ? LAMP_LIT : LAMP_DIM;
    }
    if (intercom->is_talking)
        view->cockpit.controls[BUTTON_TALK].lamp = LAMP_LIT;
}
