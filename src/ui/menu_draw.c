#include "ui/menu_draw.h"

#include "base/str.h"

float page_free_middle_x(const PageCanvas *canvas) {
    Box column = canvas->column.box;
    return (column.x + column.width + (float)canvas->model->frame->layout->window.width) / 2;
}

void page_draw_paragraph(const PageCanvas *canvas, Point at, TextStyle style, float width,
                         int lines, const char *text) {
    char capital[600]; // Content's descriptions start in lower case.
    str_copy(capital, sizeof capital, text);
    capital[0] = str_upper(capital[0]);
    overlay_paragraph(canvas->overlay, at, style, width, lines, capital);
}

void page_draw_words(const PageCanvas *canvas, float top, TextStyle style, int lines,
                     const char *text) {
    page_draw_paragraph(canvas, page_point(canvas, MENU_MARGIN, top), style,
                        (MENU_WIDTH - 2 * MENU_MARGIN) * canvas->column.scale, lines, text);
}

void page_draw_bar(const PageCanvas *canvas, Box box, float filled) {
    overlay_fill(canvas->overlay, box, 0xFF303840);
    box.width *= real_clamp(filled, 0, 1);
    overlay_fill(canvas->overlay, box, UI_GREEN);
}

static void draw_value(const PageCanvas *canvas, const Row *row, int number) {
    float scale = canvas->column.scale;
    Point middle = column_value_middle(&canvas->column, number);
    overlay_text_within(canvas->overlay, middle, text_centered(TEXT_BIG, CONSOLE_BRIGHT),
                        (ROW_VALUE_WIDTH - 28) * scale, row->value);
    for (int side = -1; side <= 1; side += 2) {
        float tip = middle.x + (float)side * ROW_VALUE_WIDTH / 2 * scale;
        float base = tip - (float)side * 9 * scale;
        overlay_triangle(canvas->overlay, (Point){tip, middle.y},
                         (Point){base, middle.y - 7 * scale}, (Point){base, middle.y + 7 * scale},
                         row == canvas->current ? CONSOLE_AMBER : CONSOLE_EDGE);
    }
}

static void draw_row(const PageCanvas *canvas, const Row *row, int number) {
    Overlay *overlay = canvas->overlay;
    float scale = canvas->column.scale;
    Box box = column_row_box(&canvas->column, number);
    bool is_current = row == canvas->current;
    if (is_current) {
        overlay_fill(overlay, box_inset(box, 1), 0xFF2C3640);
        overlay_fill(overlay, (Box){box.x, box.y + 1, 5 * scale, box.height - 2}, CONSOLE_AMBER);
    }
    uint32_t color = is_current ? CONSOLE_AMBER : CONSOLE_TEXT;
    overlay_text_within(overlay, (Point){box.x + 14 * scale, box.y + box.height / 2},
                        text_left(TEXT_BIG, row->is_locked ? UI_DIM : color),
                        box.width - 28 * scale, row->label);
    if (row->kind == ROW_CHOICE)
        draw_value(canvas, row, number);
    if (row->draw)
        row->draw(canvas, row, number);
}

void menu_draw_rows(const PageCanvas *canvas, const Menu *menu) {
    Overlay *overlay = canvas->overlay;
    const MenuColumn *column = &canvas->column;
    Rect window = canvas->model->frame->layout->window;
    Box plate = {column->box.x, 0, column->box.width, (float)window.height};
    overlay_begin(overlay, window);
    overlay_plate(overlay, plate, 0xFF10161C, 0xFF07090C);
    overlay_fill(overlay, (Box){plate.x + plate.width, 0, 3 * column->scale, plate.height},
                 CONSOLE_AMBER);
    overlay_text_within(overlay, page_point(canvas, MENU_MARGIN, 56),
                        text_left(TEXT_LARGE, CONSOLE_BRIGHT),
                        plate.width - MENU_MARGIN * column->scale, menu->heading);
    int end = int_min(column->first_row + column->rows_shown, menu->count);
    for (int number = column->first_row; number < end; number++)
        draw_row(canvas, &menu->rows[number], number);
}

static void draw_scroll_bar(const PageCanvas *canvas, int row_count) {
    const MenuColumn *column = &canvas->column;
    float length = (float)column->rows_shown * ROW_HEIGHT;
    float bottom =
        column_row_top(column, int_min(column->first_row + column->rows_shown, row_count));
    Point top = page_point(canvas, column->box.width / column->scale - 14,
                           bottom - length * (1 - (float)column->first_row / (float)row_count));
    overlay_fill(canvas->overlay,
                 (Box){top.x, top.y, 4 * column->scale,
                       length * column->scale * (float)column->rows_shown / (float)row_count},
                 CONSOLE_TEXT);
}

void menu_draw_help(const PageCanvas *canvas, const Menu *menu, const char *notice) {
    const MenuColumn *column = &canvas->column;
    float width = column->box.width - 2 * MENU_MARGIN * column->scale;
    const char *news = menu->alert ? menu->alert : (notice ? notice : menu->caution);
    if (menu->count > column->rows_shown)
        draw_scroll_bar(canvas, menu->count);
    page_draw_paragraph(canvas, page_point(canvas, MENU_MARGIN, MENU_BOTTOM + 18),
                        text_left(TEXT_MEDIUM, news ? CONSOLE_AMBER : CONSOLE_BRIGHT), width, 3,
                        news ? news : canvas->current->help);
    overlay_text_within(canvas->overlay, page_point(canvas, MENU_MARGIN, 700),
                        text_left(TEXT_SMALL, CONSOLE_TEXT), width,
                        model_has_pad(canvas->model)
                            ? "D-pad moves     A chooses     B goes back"
                            : "Arrows move     Enter chooses     Esc goes back     F1 controls");
    overlay_end(canvas->overlay);
}
