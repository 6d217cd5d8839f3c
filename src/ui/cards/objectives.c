#include "ui/cards/objectives.h"

#include "base/str.h"

enum { INDENT = 24, NARROWEST_COLUMN = 300 };

int objectives_count(const TasksView *tasks) {
    int count = 0;
    FOR_EACH(const ObjectiveView, objective, tasks->objectives, tasks->objective_count)
        count += objective->status != OBJECTIVE_HIDDEN;
    return count;
}

// An empty box, a tick or a cross.
static void draw_mark(const Card *card, float x, float y, int status) {
    Box box = card_box(card, x, y - 6, 12, 12);
    float width = 2 * card->scale;
    if (status == OBJECTIVE_DONE) {
        overlay_line(card->overlay, box_point(box, 0, 0.5f), box_point(box, 0.4f, 1), width,
                     UI_GREEN);
        overlay_line(card->overlay, box_point(box, 0.4f, 1), box_point(box, 1.1f, 0), width,
                     UI_GREEN);
    } else if (status == OBJECTIVE_FAILED) {
        overlay_line(card->overlay, box_point(box, 0, 0), box_point(box, 1, 1), width, UI_RED);
        overlay_line(card->overlay, box_point(box, 0, 1), box_point(box, 1, 0), width, UI_RED);
    } else {
        overlay_frame(card->overlay, box, card->scale, CONSOLE_TEXT);
    }
}

void objectives_draw(const Card *card, Box box, const TasksView *tasks) {
    bool is_long = (float)(CARD_LINE * objectives_count(tasks)) > box.height;
    int columns_left = is_long && box.width >= 2 * NARROWEST_COLUMN ? 2 : 1;
    float y = box.y + CARD_LINE / 2.0f;
    box.width /= (float)columns_left;
    FOR_EACH(const ObjectiveView, objective, tasks->objectives, tasks->objective_count) {
        if (objective->status == OBJECTIVE_HIDDEN)
            continue;
        if (y > box.y + box.height) {
            if (--columns_left == 0)
                return;
            box.x += box.width;
            y = box.y + CARD_LINE / 2.0f;
        }
        char text[TASK_TEXT_SIZE + 48] = "";
        str_append(text, sizeof text, "%s%s", objective->is_optional ? "Optional: " : "",
                   objective->text);
        if (objective->count > 0 && objective->count < objective->needed)
            str_append(text, sizeof text, " (%d of %d)", objective->count, objective->needed);
        draw_mark(card, box.x, y, objective->status);
        float next = overlay_paragraph(
            card->overlay, card_point(card, box.x + INDENT, y),
            text_left(TEXT_MEDIUM, objective->is_optional ? CONSOLE_TEXT : CONSOLE_BRIGHT),
            (box.width - INDENT) * card->scale, 2, text);
        y = real_max(y + CARD_LINE, (next - card->origin.y) / card->scale + 2);
    }
}
