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
    const char *chord = str_after(name, "Back+");
    name = chord ? chord : name;
    const char *pad = str_after(name, "DPad");
    str_copy(out, HINT_SIZE, chord ? "Back + " : "");
    str_append(out, HINT_SIZE, "%s", pad ? "D-pad" : "");
    for (const char *c = pad ? pad : name; *c; c++) {
        if (c > name && !c[1] && (*c == 'X' || *c == 'Y'))
            str_append(out, HINT_SIZE, "%s", *c == 'Y' ? ", up and down" : "");
        else if (c > name && *c != str_lower(*c))
            str_append(out, HINT_SIZE, " %c", str_lower(*c));
        else
            str_append(out, HINT_SIZE, "%c", *c);
    }
}

void coach_name_control(const DesktopFrame *frame, HintTarget target, char out[HINT_SIZE]) {
    bool is_pad = frame->device == DEVICE_PAD;
    bool is_typed = target.kind == BIND_SOURCE && target.target >= SOURCE_KEY;
    char names[HINT_SIZE];
    hint_controls(frame->bindings, frame->device, target,
                  is_pad || target.kind != BIND_ANALOG ? 1 : 2, names);
    if (!*names && is_typed && frame->device == DEVICE_KEYBOARD) // A key that is not bound types.
        str_append(names, sizeof names, "%c", target.target - SOURCE_KEY);
    if (is_pad)
        spell_out(names, out);
    else
        str_copy(out, HINT_SIZE, names);
}

static bool word_lesson(const DesktopFrame *frame, const Lesson *lesson, Hint *out) {
    coach_name_control(frame, lesson->target, out->keys);
    if (!*out->keys && lesson->stand_in.target)
        coach_name_control(frame, lesson->stand_in, out->keys);
    if (!*out->keys && is_for_presets(lesson->target) && frame->device != DEVICE_PAD)
        str_copy(out->keys, HINT_SIZE, "1 to 6");
    if (lesson->words)
        str_copy(out->words, HINT_SIZE, lesson->words);
    else
        hint_function(frame->view, lesson->target.target, out->words);
    return *out->keys && *out->words;
}

int coach_list(const DesktopFrame *frame, int learned, Hint out[COACH_MOST_HINTS]) {
    const GameHints *game = game_hints(frame->view->catalog->setting.game);
    const TasksView *tasks = &frame->view->shared.tasks;
    if (tasks->is_lesson || tasks->line_number > 0 || tasks->pointer.count > 0)
        return 0; // One teacher at a time.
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

static float keys_width(const Overlay *overlay, const Hint *hint) {
    return (float)font_width(&overlay->fonts[TEXT_BIG], hint->keys) + 20 * overlay->scale;
}

float coach_hint_width(const Overlay *overlay, const Hint *hint) {
    return keys_width(overlay, hint) + (float)font_width(&overlay->fonts[TEXT_BIG], hint->words) +
           24 * overlay->scale;
}

void coach_draw_hint(Overlay *overlay, Point corner, const Hint *hint) {
    float scale = overlay->scale;
    float key_width = keys_width(overlay, hint);
    Box box = {corner.x, corner.y, coach_hint_width(overlay, hint), 30 * scale};
    overlay_fill(overlay, box, 0xD00A0E12);
    overlay_fill(overlay, (Box){box.x, box.y, key_width, box.height}, CONSOLE_AMBER);
    float y = box.y + box.height / 2;
    overlay_text(overlay, (Point){box.x + 10 * scale, y},
                 (TextStyle){.size = TEXT_BIG, .color = CONSOLE_DARK, .align = ALIGN_LEFT}, "%s",
                 hint->keys);
    overlay_text(overlay, (Point){box.x + key_width + 12 * scale, y},
                 (TextStyle){.size = TEXT_BIG, .color = CONSOLE_BRIGHT, .align = ALIGN_LEFT}, "%s",
                 hint->words);
}

void coach_draw(Overlay *overlay, const DesktopFrame *frame, int learned) {
    Point first = box_point(box_of(frame->layout->view), 0.5f, 0.79f);
    Hint hints[COACH_MOST_HINTS];
    int count = coach_list(frame, learned, hints);
    overlay_begin(overlay, frame->layout->view);
    for (int i = 0; i < count; i++)
        coach_draw_hint(overlay,
                        (Point){first.x - keys_width(overlay, &hints[i]),
                                first.y + 34 * overlay->scale * (float)i},
                        &hints[i]);
    overlay_end(overlay);
}
