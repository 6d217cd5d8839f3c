#include "desktop/pointer.h"

#include "base/str.h"
#include "desktop/coach.h"
#include "gauges/hud.h"

// Shares of the view's height.
#define POINTER_PLACE 0.765f
#define LINE_PLACE 0.86f

static bool is_button(const PointedControl *control) {
    return control->kind == BIND_SOURCE && control->target < BUTTON_COUNT;
}

// What a pod's own cockpit calls it; empty if it has no such control.
static const char *pod_name(const PointedControl *control) {
    static const char *const AXES[DESKTOP_AXIS_COUNT] = {
        "Throttle",           "Left pedal", "Right pedal", "Stick, sideways",
        "Stick, up and down", "Pedals",     "Steering"};
    static const char *const BUTTONS[BUTTON_COUNT] = {[BUTTON_THROTTLE] = "Throttle button",
                                                      [BUTTON_TRIGGER] = "Trigger",
                                                      [BUTTON_HAT_UP] = "Hat up",
                                                      [BUTTON_HAT_DOWN] = "Hat down",
                                                      [BUTTON_HAT_LEFT] = "Hat left",
                                                      [BUTTON_HAT_RIGHT] = "Hat right",
                                                      [BUTTON_PINKY] = "Pinky",
                                                      [BUTTON_THUMB_LOW] = "Lower thumb",
                                                      [BUTTON_THUMB_HIGH] = "Upper thumb"};
    if (control->kind == BIND_ANALOG)
        return AXES[control->target];
    if (!is_button(control))
        return "";
    return BUTTONS[control->target] ? BUTTONS[control->target] : "The flashing button";
}

bool pointer_word(const DesktopFrame *frame, Hint *out) {
    const PointerView *pointer = &frame->view->shared.tasks.pointer;
    for (int is_pod = frame->has_board; is_pod <= 1; is_pod++) {
        FOR_EACH(const PointedControl, control, pointer->controls, pointer->count) {
            if (is_pod)
                str_copy(out->keys, sizeof out->keys, pod_name(control));
            else
                coach_name_control(
                    frame,
                    (HintTarget){.kind = (BindingKind)control->kind, .target = control->target},
                    out->keys);
            str_copy(out->words, sizeof out->words, control->words);
            if (*out->keys)
                return true;
        }
    }
    str_copy(out->keys, sizeof out->keys, "Not bound");
    str_copy(out->words, sizeof out->words, pointer->controls->words);
    return pointer->count > 0;
}

void pointer_draw(Overlay *overlay, const DesktopFrame *frame) {
    Hint hint;
    if (!view_pilot(frame->view)->is_alive || !pointer_word(frame, &hint))
        return;
    Point at = box_point(box_of(frame->layout->view), 0.5f, POINTER_PLACE);
    at.x -= coach_hint_width(overlay, &hint) / 2;
    coach_draw_hint(overlay, at, &hint);
}

void pointer_draw_line(Overlay *overlay, const DesktopFrame *frame) {
    const TasksView *tasks = &frame->view->shared.tasks;
    char text[sizeof tasks->speaker + sizeof tasks->line + 2] = "";
    if (tasks->line_number == 0)
        return;
    str_append(text, sizeof text, "%s: %s", tasks->speaker, tasks->line);
    Rect view = frame->layout->view;
    overlay_paragraph(overlay, box_point(box_of(view), 0.5f, LINE_PLACE),
                      hud_text(TEXT_MEDIUM, HUD_WHITE, ALIGN_CENTER), 0.72f * (float)view.width, 4,
                      text);
}
