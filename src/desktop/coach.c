#include "desktop/coach.h"

#include <stdlib.h>

#include "base/str.h"
#include "desktop/console.h"
#include "desktop/games.h"

enum { SHOWN = 3 };

static bool is_used(HintTarget target, const View *view, const PilotInput *input) {
    const int16_t *axes = input->axes;
    if (target.kind == BIND_ACTION)
        return view->cockpit.vtv.preset != 1;
    if (target.kind == BIND_ANALOG && target.target == DESKTOP_AXIS_TURN)
        return int_max(abs(axes[AXIS_STICK_X]), axes[AXIS_LEFT_PEDAL] + axes[AXIS_RIGHT_PEDAL]) >
               AXIS_FULL / 3;
    if (target.kind == BIND_ANALOG)
        return abs(axes[target.target]) > AXIS_FULL / 3;
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].source == target.target)
            return true;
    return false;
}

int coach_watch(const View *view, const PilotInput *input) {
    const Lesson *lessons = game_hints(view->catalog->setting.game)->lessons;
    int learned = 0;
    for (int i = 0; i < LESSONS; i++)
        learned |= is_used(lessons[i].target, view, input) << i;
    return learned;
}

// "RightStickY" becomes "Right stick, up and down".
static void spell_out(const char *name, char out[HINT_SIZE]) {
    const char *pad = str_after(name, "DPad");
    str_copy(out, HINT_SIZE, pad ? "D-pad" : "");
    for (const char *c = pad ? pad : name; *c; c++) {
        if (c > name && !c[1] && (*c == 'X' || *c == 'Y'))
            str_append(out, HINT_SIZE, "%s", *c == 'Y' ? ", up and down" : "");
        else if (c > name && *c != str_lower(*c))
            str_append(out, HINT_SIZE, " %c", str_lower(*c));
        else
            str_append(out, HINT_SIZE, "%c", *c);
    }
}

static bool word_lesson(const DesktopFrame *frame, const Lesson *lesson, Hint *out) {
    bool is_pad = frame->device == DEVICE_PAD;
    char names[HINT_SIZE];
    hint_controls(frame->bindings, frame->device, lesson->target,
                  is_pad || lesson->target.kind != BIND_ANALOG ? 1 : 2, names);
    if (is_pad)
        spell_out(names, out->keys);
    else
        str_copy(out->keys, HINT_SIZE,
                 lesson->target.kind == BIND_ACTION && !*names ? "1 to 6" : names);
    if (lesson->words)
        str_copy(out->words, HINT_SIZE, lesson->words);
    else
        hint_function(frame->view, lesson->target.target, out->words);
    return *out->keys && *out->words;
}

void coach_draw(Overlay *overlay, const DesktopFrame *frame, int learned) {
    const Lesson *lessons = game_hints(frame->view->catalog->setting.game)->lessons;
    const Font *font = &overlay->fonts[TEXT_BIG];
    float scale = overlay->scale;
    Point first = box_point(box_of(frame->layout->view), 0.5f, 0.79f);
    overlay_begin(overlay, frame->layout->view);
    for (int i = 0, shown = 0; i < LESSONS && shown < SHOWN && view_pilot(frame->view)->is_alive;
         i++) {
        Hint hint;
        if (learned >> i & 1 || !word_lesson(frame, &lessons[i], &hint))
            continue;
        float key_width = (float)font_width(font, hint.keys) + 20 * scale;
        float width = key_width + (float)font_width(font, hint.words) + 24 * scale;
        Box box = {first.x - key_width, first.y + 34 * scale * (float)shown++, width, 30 * scale};
        overlay_fill(overlay, box, 0xD00A0E12);
        overlay_fill(overlay, (Box){box.x, box.y, key_width, box.height}, CONSOLE_AMBER);
        float y = box.y + box.height / 2;
        overlay_text(overlay, (Point){box.x + 10 * scale, y},
                     (TextStyle){.size = TEXT_BIG, .color = CONSOLE_DARK, .align = ALIGN_LEFT},
                     "%s", hint.keys);
        overlay_text(overlay, (Point){box.x + key_width + 12 * scale, y},
                     (TextStyle){.size = TEXT_BIG, .color = CONSOLE_BRIGHT, .align = ALIGN_LEFT},
                     "%s", hint.words);
    }
    overlay_end(overlay);
}
