// The intercom's station page, and what the other pages show of it along their edges.
#include "gauges/gauge.h"

enum { ROW = 44, MARK_WIDTH = 36, STATE_WIDTH = 220 };

static const char *state_of(const IntercomPerson *person) {
    if (person->is_muted)
        return "MUTED";
    if (person->is_silenced)
        return "CUT OFF";
    return person->is_speaking ? CHANNEL_TITLES[person->channel]
                               : (person->is_operator ? "(OPER)" : "");
}

// Gives the ink for words that lie on it.
static int draw_plate(Canvas *canvas, Rect area, bool is_lit, int ink) {
    if (is_lit)
        canvas_fill(canvas, area, ink);
    return is_lit ? INK_BLACK : ink;
}

static void draw_person(Canvas *canvas, const IntercomPerson *person, int top, int ink) {
    int width = canvas->place.width - MARK_WIDTH;
    ink = draw_plate(canvas, (Rect){MARK_WIDTH, top + 2, width, ROW - 4}, person->is_speaking, ink);
    canvas_text(canvas, (Rect){MARK_WIDTH + 8, top, width - STATE_WIDTH - 8, ROW}, ALIGN_LEFT, ink,
                "%s", person->callsign);
    canvas_text(canvas, (Rect){canvas->place.width - STATE_WIDTH, top, STATE_WIDTH - 8, ROW},
                ALIGN_RIGHT, ink, "%s", state_of(person));
}

GAUGE_DRAW(gauge_intercom_station) {
    const IntercomView *intercom = &view->intercom;
    Rect heading = {0, 0, canvas->place.width, ROW};
    if (!intercom->is_on) {
        canvas_text(canvas, canvas_bounds(canvas), ALIGN_CENTER, gauge->ink, "NO INTERCOM HERE");
        return;
    }
    int ink = draw_plate(canvas, heading, intercom->is_talking, gauge->ink);
    if (*intercom->trouble)
        canvas_text(canvas, heading, ALIGN_CENTER, ink, "%s", intercom->trouble);
    else
        canvas_text(canvas, heading, ALIGN_CENTER, ink, "%s: %s",
                    intercom->is_talking ? "TALKING TO" : "CHANNEL",
                    CHANNEL_TITLES[intercom->channel]);
    canvas_fill(canvas, (Rect){0, ROW + 8, heading.width, STROKE}, gauge->ink);
    for (int row = 0, top = ROW + 20; row < intercom->row_count; row++, top += ROW) {
        draw_person(canvas, &intercom->rows[row], top, gauge->ink);
        if (row == intercom->cursor)
            canvas_polygon(canvas, (Pixel[]){{4, top + 9}, {26, top + ROW / 2}, {4, top + ROW - 9}},
                           3, gauge->ink);
    }
}

// Whole while the pilot is talking. Otherwise it has a block for each channel, the team's on top,
// and the chosen one is long.
GAUGE_DRAW(gauge_intercom_channel) {
    const IntercomView *intercom = &view->intercom;
    int pitch = canvas->place.height / CHANNEL_COUNT;
    draw_plate(canvas, canvas_bounds(canvas), intercom->is_talking, gauge->ink);
    for (int channel = 0; intercom->is_on && channel < CHANNEL_COUNT; channel++) {
        int margin = channel == (int)intercom->channel ? 4 : pitch / 2 - STROKE;
        canvas_fill(canvas,
                    (Rect){0, channel * pitch + margin, canvas->place.width, pitch - 2 * margin},
                    gauge->ink);
    }
}

GAUGE_DRAW(gauge_intercom_speaker) {
    draw_plate(canvas, canvas_bounds(canvas), view->intercom.speaker.is_speaking, gauge->ink);
}

// It names whoever is speaking, or else the channel.
void gauge_draw_intercom_strip(Canvas *canvas, Rect cell, int ink, const IntercomView *intercom) {
    static const char *const CHANNELS[CHANNEL_COUNT] = {"TEAM", "ALL", "OPER"};
    bool is_hearing = intercom->speaker.is_speaking && !intercom->is_talking;
    if (!intercom->is_on)
        return;
    canvas_frame(canvas, cell, ink);
    canvas_text(canvas, (Rect){cell.x + STROKE, cell.y, cell.width - 2 * STROKE, cell.height},
                ALIGN_CENTER, draw_plate(canvas, cell, is_hearing || intercom->is_talking, ink),
                "%s", is_hearing ? intercom->speaker.callsign : CHANNELS[intercom->channel]);
}
