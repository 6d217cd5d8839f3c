#include "ui/cards/review_bar.h"

#include "base/str.h"
#include "desktop/labels.h"
#include "gauges/hud.h"

// In the units of a 1280x720 window, from the strip's top.
enum {
    HEIGHT = 84,
    EDGE = 12,
    CLOCK_WIDTH = 130,
    LINE_MIDDLE = 21,
    BUTTON_TOP = 40,
    BUTTON_HEIGHT = 38
};

#define STEP(kind_, step_)                                                                         \
    { .kind = (kind_), .step = (step_) }

const ReviewControl REVIEW_CONTROLS[] = {
    {.label = "Last mark",
     .order = STEP(ORDER_STEP_MARK, -1),
     .key = KEY_PAGE_UP,
     .pad = PAD_LEFT_TRIGGER},
    {.label = "-5 s",
     .order = STEP(ORDER_STEP_TIME, -1),
     .key = KEY_LEFT,
     .pad = PAD_LEFT,
     .repeats = true},
    {.label = "-1 frame",
     .order = STEP(ORDER_STEP_FRAME, -1),
     .key = KEY_COMMA,
     .pad = PAD_LEFT_SHOULDER,
     .repeats = true},
    {.label = "Pause", .order = {.kind = ORDER_PLAY}, .key = KEY_SPACE, .pad = PAD_A},
    {.label = "+1 frame",
     .order = STEP(ORDER_STEP_FRAME, 1),
     .key = KEY_PERIOD,
     .pad = PAD_RIGHT_SHOULDER,
     .repeats = true},
    {.label = "+5 s",
     .order = STEP(ORDER_STEP_TIME, 1),
     .key = KEY_RIGHT,
     .pad = PAD_RIGHT,
     .repeats = true},
    {.label = "Next mark",
     .order = STEP(ORDER_STEP_MARK, 1),
     .key = KEY_PAGE_DOWN,
     .pad = PAD_RIGHT_TRIGGER},
    {.label = "Slower", .order = STEP(ORDER_STEP_SPEED, -1), .key = KEY_DOWN, .pad = PAD_DOWN},
    {.label = "Faster", .order = STEP(ORDER_STEP_SPEED, 1), .key = KEY_UP, .pad = PAD_UP},
    {.label = "< Pilot", .order = STEP(ORDER_STEP_PILOT, -1), .key = KEY_Q, .pad = PAD_LEFT_THUMB},
    {.label = "Pilot >", .order = STEP(ORDER_STEP_PILOT, 1), .key = KEY_E, .pad = PAD_X},
    {.label = "Camera", .order = STEP(ORDER_STEP_CAMERA, 1), .key = KEY_C, .pad = PAD_Y},
    {.label = "Highlights", .order = {.kind = ORDER_HIGHLIGHTS}, .key = KEY_H, .pad = PAD_START},
    {.label = "Back", .key = KEY_ESCAPE, .pad = PAD_B},
    {.order = {.kind = ORDER_SEEK}, .key = KEY_HOME, .pad = NONE},
};
enum { BUTTONS = REVIEW_CONTROL_COUNT - 1 };

static Box strip_of(const Layout *layout) {
    float height = (float)real_round(HEIGHT * layout->scale);
    return (Box){0, (float)layout->window.height - height, (float)layout->window.width, height};
}

Rect review_picture_area(const Layout *layout) {
    return (Rect){0, 0, layout->window.width, int_max((int)strip_of(layout).y, 1)};
}

static Box button_box(const Layout *layout, int index) {
    Box strip = strip_of(layout);
    float scale = layout->scale;
    float pitch = (strip.width - (2 * EDGE - 4) * scale) / BUTTONS;
    return (Box){EDGE * scale + pitch * (float)index, strip.y + BUTTON_TOP * scale,
                 pitch - 4 * scale, BUTTON_HEIGHT * scale};
}

static Box line_box(const Layout *layout) {
    Box strip = strip_of(layout);
    float scale = layout->scale;
    return (Box){(EDGE + CLOCK_WIDTH) * scale, strip.y + (LINE_MIDDLE - 4) * scale,
                 strip.width - (2 * EDGE + CLOCK_WIDTH + 250) * scale, 8 * scale};
}

const ReviewControl *review_bar_control_at(const Layout *layout, Point point) {
    for (int i = 0; i < BUTTONS; i++)
        if (box_contains(button_box(layout, i), point))
            return &REVIEW_CONTROLS[i];
    return NULL;
}

bool review_bar_has_time_at(const Layout *layout, Point point) {
    return box_contains(box_inset(line_box(layout), -13 * layout->scale), point);
}

int review_bar_tick_at(const Layout *layout, const Viewer *viewer, Point point) {
    const ReplayFacts *facts = replay_facts(viewer->replay);
    Box line = line_box(layout);
    float share = real_fraction(point.x, line.x, line.x + line.width);
    return facts->first_tick + real_round(share * (float)(facts->last_tick - facts->first_tick));
}

static float x_of(Box line, const ReplayFacts *facts, int tick) {
    return line.x + line.width * (float)(tick - facts->first_tick) /
                        (float)int_max(facts->last_tick - facts->first_tick, 1);
}

// Kills stand above the line and goals hang below it. The seat's own are taller.
static void draw_marks(Overlay *overlay, Box line, const Viewer *viewer) {
    const ReplayFacts *facts = replay_facts(viewer->replay);
    int seat = viewer->view.cockpit.pilot;
    float scale = overlay->scale;
    FOR_EACH(const Moment, moment, facts->moments, facts->moment_count) {
        float x = x_of(line, facts, moment->tick) - scale;
        float height = (moment->pilot == seat || moment->other == seat ? 12.0f : 6.0f) * scale;
        if (moment->kind == MOMENT_KILL)
            overlay_fill(overlay, (Box){x, line.y - height, 2 * scale, height},
                         moment->other == seat ? CONSOLE_AMBER : UI_RED);
        else if (moment->kind == MOMENT_GOAL)
            overlay_fill(overlay, (Box){x, line.y + line.height, 2 * scale, height}, UI_GREEN);
    }
}

static void draw_time_line(Overlay *overlay, const Layout *layout, const Viewer *viewer) {
    static const char *const CAMERA_TITLES[CAMERAS] = {"Cockpit", "Chase", "Free", "Map",
                                                       "Director"};
    const ReplayFacts *facts = replay_facts(viewer->replay);
    Box line = line_box(layout);
    float scale = layout->scale;
    float now_x = x_of(line, facts, viewer->playback.tick);
    float middle = line.y + line.height / 2;
    char state[2 * CALLSIGN_SIZE] = "";
    overlay_fill(overlay, line, 0xFF2C343C);
    overlay_fill(overlay, (Box){line.x, line.y, now_x - line.x, line.height}, CONSOLE_TEXT);
    draw_marks(overlay, line, viewer);
    overlay_fill(overlay, (Box){now_x - 2 * scale, middle - 12 * scale, 4 * scale, 24 * scale},
                 CONSOLE_BRIGHT);
    overlay_text(overlay, (Point){EDGE * scale, middle}, text_left(TEXT_MEDIUM, CONSOLE_BRIGHT),
                 "%s / %s", str_time((float)viewer->playback.tick * TICK_S).text,
                 str_clock(facts->last_tick / TICKS_PER_SECOND).text);
    str_append(state, sizeof state, "%g\xC3\x97   %s   %s", (double)viewer->playback.speed,
               CAMERA_TITLES[viewer->camera], view_pilot(&viewer->view)->callsign);
    overlay_text_within(overlay, (Point){line.x + line.width + 16 * scale, middle},
                        text_left(TEXT_MEDIUM, CONSOLE_AMBER), 234 * scale, state);
}

static void draw_button(const PageCanvas *canvas, int index, Point pointer) {
    const UiModel *model = canvas->model;
    const ReviewControl *control = &REVIEW_CONTROLS[index];
    Box box = button_box(model->frame->layout, index);
    Binding binding = {.device = model_has_pad(model) ? DEVICE_PAD : DEVICE_KEYBOARD,
                       .code = model_has_pad(model) ? control->pad : control->key};
    bool is_lit = control->order.kind == ORDER_HIGHLIGHTS && model->viewer->highlight != NONE;
    bool says_play = control->order.kind == ORDER_PLAY && model->viewer->playback.is_paused;
    overlay_fill(canvas->overlay, box, box_contains(box, pointer) ? 0xFF34404A : 0xFF1C242C);
    overlay_text_within(
        canvas->overlay, box_point(box, 0.5f, 0.33f),
        text_centered(TEXT_SMALL, is_lit || says_play ? CONSOLE_AMBER : CONSOLE_BRIGHT), box.width,
        says_play ? "Play" : control->label);
    overlay_text_within(canvas->overlay, box_point(box, 0.5f, 0.75f),
                        text_centered(TEXT_TINY, CONSOLE_TEXT), box.width, label_of(&binding).text);
}

static const char *find_advice(const PageCanvas *canvas) {
    if (canvas->notice || canvas->model->viewer->camera != CAMERA_FREE)
        return canvas->notice;
    return model_has_pad(canvas->model)
               ? "The left stick moves, the right stick looks, and the triggers climb and sink"
               : "WASD and the wheel move, R and F climb and sink, and Shift hurries. Drag to look";
}

void review_bar_draw(const PageCanvas *canvas, Point pointer) {
    const Layout *layout = canvas->model->frame->layout;
    Overlay *overlay = canvas->overlay;
    Box strip = strip_of(layout);
    const char *advice = find_advice(canvas);
    overlay_begin(overlay, layout->window);
    overlay_plate(overlay, strip, 0xFF10161C, 0xFF0A0E12);
    draw_time_line(overlay, layout, canvas->model->viewer);
    for (int i = 0; i < BUTTONS; i++)
        draw_button(canvas, i, pointer);
    if (advice)
        overlay_text_within(overlay, (Point){strip.width / 2, strip.y - 16 * layout->scale},
                            hud_text(TEXT_MEDIUM, CONSOLE_BRIGHT, ALIGN_CENTER), strip.width,
                            advice);
    overlay_end(overlay);
}
