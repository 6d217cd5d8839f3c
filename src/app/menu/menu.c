#include "app/menu/menu.h"

#include <string.h>

#include "base/str.h"
#include "desktop/console.h"

// In the units of a 1280x720 window.
enum { MARGIN = 36, ROW = 35, ROWS_END = 612, VALUE_WIDTH = 240 };
#define REPEAT_S 0.09

MenuPress menu_take_press(Menu *menu) {
    MenuPress press = menu->queue[0];
    if (menu->queue_count > 0) {
        memmove(menu->queue, menu->queue + 1, (size_t)--menu->queue_count * sizeof press);
        return press;
    }
    if (!menu->held || menu->read_s < menu->repeat_s)
        return (MenuPress){.move = MOVE_NONE};
    menu->repeat_s = menu->read_s + REPEAT_S;
    return (MenuPress){.move = menu->held};
}

void menu_begin(Menu *menu, const Layout *layout, float width, float top, const char *heading) {
    float scale = layout->scale;
    Box window = box_of(layout->window);
    menu->press = menu_take_press(menu);
    menu->scale = scale;
    menu->column = (Box){(float)(int)real_min((window.width - 1280 * scale) / 2, 320 * scale),
                         (window.height - 720 * scale) / 2, width * scale, 720 * scale};
    menu->y = top;
    menu->row = 0;
    menu->rows_shown = (int)((ROWS_END - top) / ROW);
    menu->scroll =
        int_clamp(menu->scroll, int_max(menu->cursor - menu->rows_shown + 1, 0), menu->cursor);
    menu->help = "";
    overlay_begin(menu->overlay, layout->window);
    overlay_plate(menu->overlay, (Box){menu->column.x, 0, menu->column.width, window.height},
                  0xFF10161C, 0xFF07090C);
    overlay_fill(menu->overlay,
                 (Box){menu->column.x + menu->column.width, 0, 3 * scale, window.height},
                 CONSOLE_AMBER);
    overlay_text(menu->overlay, menu_at(menu, MARGIN, 56),
                 (TextStyle){TEXT_LARGE, CONSOLE_BRIGHT, ALIGN_LEFT, false}, "%s", heading);
}

void menu_paragraph(Menu *menu, Point at, TextStyle style, float width, int lines,
                    const char *text) {
    char capital[600]; // Content's descriptions start in lower case.
    str_copy(capital, sizeof capital, text);
    capital[0] = str_upper(capital[0]);
    overlay_paragraph(menu->overlay, at, style, width, lines, capital);
}

void menu_bar(Menu *menu, Box box, float filled) {
    overlay_fill(menu->overlay, box, 0xFF303840);
    box.width *= real_clamp(filled, 0, 1);
    overlay_fill(menu->overlay, box, 0xFF70F090);
}

static bool is_within(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

MenuRow menu_row(Menu *menu, const char *label, const char *help) {
    int index = menu->row++;
    if (index < menu->scroll || index >= menu->scroll + menu->rows_shown)
        return (MenuRow){0};
    Point corner = menu_at(menu, MARGIN - 14, menu->y);
    MenuRow row = {{corner.x, corner.y, menu->column.width - 2 * (MARGIN - 14) * menu->scale,
                    ROW * menu->scale},
                   false,
                   MOVE_NONE};
    menu->y += ROW;
    bool is_clicked = menu->press.move == MOVE_CLICK && is_within(row.box, menu->press.pointer);
    if (is_clicked ||
        (menu->has_pointed && menu->press.move == MOVE_NONE && is_within(row.box, menu->pointer)))
        menu->cursor = index;
    row.is_current = index == menu->cursor;
    if (row.is_current) {
        menu->help = help;
        row.move = menu->press.move != MOVE_CLICK ? menu->press.move
                                                  : (is_clicked ? MOVE_CHOOSE : MOVE_NONE);
        overlay_fill(menu->overlay, box_inset(row.box, 1), 0xFF2C3640);
        overlay_fill(menu->overlay,
                     (Box){row.box.x, row.box.y + 1, 5 * menu->scale, row.box.height - 2},
                     CONSOLE_AMBER);
    }
    overlay_text(
        menu->overlay, (Point){row.box.x + 14 * menu->scale, row.box.y + row.box.height / 2},
        (TextStyle){TEXT_BIG, row.is_current ? CONSOLE_AMBER : CONSOLE_TEXT, ALIGN_LEFT, false},
        "%s", label);
    return row;
}

bool menu_button(Menu *menu, const char *label, const char *help) {
    bool is_chosen = menu_row(menu, label, help).move == MOVE_CHOOSE;
    if (is_chosen)
        speaker_play(menu->speaker, SOUND_MENU_CHOOSE);
    return is_chosen;
}

int menu_choice(Menu *menu, const char *label, const char *value, const char *help) {
    MenuRow row = menu_row(menu, label, help);
    if (row.box.height == 0)
        return 0;
    float scale = menu->scale;
    Point middle = {row.box.x + row.box.width - (VALUE_WIDTH / 2.0f + 10) * scale,
                    row.box.y + row.box.height / 2};
    overlay_text_within(menu->overlay, middle,
                        (TextStyle){TEXT_BIG, CONSOLE_BRIGHT, ALIGN_CENTER, false},
                        (VALUE_WIDTH - 28) * scale, value);
    for (int side = -1; side <= 1; side += 2) {
        float tip = middle.x + (float)side * VALUE_WIDTH / 2 * scale;
        float base = tip - (float)side * 9 * scale;
        overlay_triangle(menu->overlay, (Point){tip, middle.y}, (Point){base, middle.y - 7 * scale},
                         (Point){base, middle.y + 7 * scale},
                         row.is_current ? CONSOLE_AMBER : CONSOLE_EDGE);
    }
    float aside = (menu->press.pointer.x - middle.x) / scale;
    bool is_on_left_arrow = menu->press.move == MOVE_CLICK && aside < -VALUE_WIDTH / 4.0f &&
                            aside > -VALUE_WIDTH / 2.0f - 16;
    int step = (row.move == MOVE_RIGHT || row.move == MOVE_CHOOSE) - (row.move == MOVE_LEFT);
    if (step)
        speaker_play(menu->speaker, SOUND_MENU_MOVE);
    return is_on_left_arrow ? -step : step;
}

bool menu_cycle(Menu *menu, const char *label, int32_t *value, int count, const char *shown,
                const char *help) {
    int step = menu_choice(menu, label, shown, help);
    *value = (*value + count + step) % count;
    return step != 0;
}

static void draw_scroll_bar(Menu *menu) {
    float length = (float)menu->rows_shown * ROW;
    Point top = menu_at(menu, menu->column.width / menu->scale - 14,
                        menu->y - length * (1 - (float)menu->scroll / (float)menu->row));
    overlay_fill(menu->overlay,
                 (Box){top.x, top.y, 4 * menu->scale,
                       length * menu->scale * (float)menu->rows_shown / (float)menu->row},
                 CONSOLE_TEXT);
}

bool menu_end(Menu *menu, const char *notice) {
    float width = menu->column.width - 2 * MARGIN * menu->scale;
    if (menu->row > menu->rows_shown)
        draw_scroll_bar(menu);
    menu_paragraph(
        menu, menu_at(menu, MARGIN, ROWS_END + 18),
        (TextStyle){TEXT_MEDIUM, notice ? CONSOLE_AMBER : CONSOLE_BRIGHT, ALIGN_LEFT, false}, width,
        3, notice ? notice : menu->help);
    overlay_text_within(menu->overlay, menu_at(menu, MARGIN, 700),
                        (TextStyle){TEXT_SMALL, CONSOLE_TEXT, ALIGN_LEFT, false}, width,
                        menu->has_pad
                            ? "D-pad moves     A chooses     B goes back"
                            : "Arrows move     Enter chooses     Esc goes back     F1 controls");
    overlay_end(menu->overlay);
    int step = (menu->press.move == MOVE_DOWN) - (menu->press.move == MOVE_UP);
    int count = int_max(menu->row, 1);
    menu->cursor = (int_min(menu->cursor, count - 1) + count + step) % count;
    menu->has_pointed = false;
    if (step || menu->press.move == MOVE_BACK)
        speaker_play(menu->speaker, step ? SOUND_MENU_MOVE : SOUND_MENU_BACK);
    return menu->press.move == MOVE_BACK;
}

void menu_number(Menu *menu, const char *label, int32_t *value, int low, int high, const char *unit,
                 const char *help) {
    int step = high - low > 50 ? 10 : 5;
    char shown[32];
    snprintf(shown, sizeof shown, "%d%s", *value, unit);
    *value = int_clamp(*value + step * menu_choice(menu, label, shown, help), low, high);
}
