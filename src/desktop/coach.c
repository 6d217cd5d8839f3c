#include "desktop/coach.h"

#include <stdlib.h>

#include "base/str.h"
#include "desktop/console.h"
#include "desktop/games.h"

// The digits choose presets too, and need no binding.
static bool is_for_presets(HintTarget target) {
    return target.kind == BIND_ACTION && target.target == ACTION_NEXT_PRESET;
}

static bool is_used(HintTarget target, const View *view, const PilotInput *input) {
    const int16_t *axes = input->axes;
    if (is_for_presets(target))
        return view->cockpit.vtv.preset != 1;
    if (target.kind == BIND_ANALOG && target.target == DESKTOP_AXIS_TURN)
        return int_max(abs(axes[AXIS_STICK_X]), axes[AXIS_LEFT_PEDAL] + axes[AXIS_RIGHT_PEDAL]) >
               AXIS_FULL / 3;
    if (target.kind == BIND_ANALOG)
        return abs(axes[target.target]) > AXIS_FULL / 3;
    int source = target.target + (target.kind == BIND_ACTION ? SOURCE_ACTION : 0);
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].source == source)
            return true;
    return false;
}

// One that is not for any particular moment is for the living.
static bool is_due(const Lesson *lesson, const View *view) {
    return lesson->is_due ? lesson->is_due(view) : view_pilot(view)->is_alive;
}

int coach_watch(const View *view, const PilotInput *input) {
    const GameHints *game = game_hints(view->catalog->setting.game);
    int learned = 0;
    for (int i = 0; i < game->lesson_count; i++) {
        const Lesson *lesson = &game->lessons[i];
        bool was_used = is_used(lesson->target, view, input) ||
                        (lesson->stand_in.target && is_used(lesson->stand_in, view, input));
        learned |= (was_used && (!lesson->is_urgent || is_due(lesson, view))) << i;
    }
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
    if (!*names && lesson->stand_in.target)
        hint_controls(frame->bindings, frame->device, lesson->stand_in, 1, names);
    if (is_pad)
        spell_out(names, out->keys);
    else
        str_copy(out->keys, HINT_SIZE,
                 is_for_presets(lesson->target) && !*names ? "1 to 6" : names);
    if (lesson->words)
        str_copy(out->words, HINT_SIZE, lesson->words);
    else
        hint_function(frame->view, lesson->target.target, out->words);
    return *out->keys && *out->words;
}

int coach_list(const DesktopFrame *frame, int learned, Hint out[COACH_MOST_HINTS]) {
    const GameHints *game = game_hints(frame->view->catalog->setting.game);
    int count = 0;
    for (int is_urgent = 1; is_urgent >= 0 && count == 0; is_urgent--) {
        for (int i = 0; i < game->lesson_count && count < COACH_MOST_HINTS; i++) {
            const Lesson *lesson = &game->lessons[i];
            count += !(learned >> i & 1) && lesson->is_urgent == is_urgent &&
                     is_due(lesson, frame->view) && word_lesson(frame, lesson, &out[count]);
        }
    }
    return count;
}

void coach_draw(Overlay *overlay, const DesktopFrame *frame, int learned) {
    const Font *font = &overlay->fonts[TEXT_BIG];
    float scale = overlay->scale;
    Point first = box_point(box_of(frame->layout->view), 0.5f, 0.79f);
    Hint hints[COACH_MOST_HINTS];
    int count = coach_list(frame, learned, hints);
    overlay_begin(overlay, frame->layout->view);
    for (int i = 0; i < count; i++) {
        Hint hint = hints[i];
        float key_width = (float)font_width(font, hint.keys) + 20 * scale;
        float width = key_width + (float)font_width(font, hint.words) + 24 * scale;
        Box box = {first.x - key_width, first.y + 34 * scale * (float)i, width, 30 * scale};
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
