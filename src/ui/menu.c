#include "ui/menu.h"

enum { ROW_INSET = MENU_MARGIN - 14, FARTHEST_LEFT = 320 };

Row *menu_add(Menu *menu, Row row) {
    Row *added = ARENA_PUSH(menu->arena, menu->rows, menu->count);
    *added = row;
    return added;
}

Row *menu_add_button(Menu *menu, const char *label, const char *help, Reply reply) {
    return menu_add(menu, (Row){.kind = ROW_BUTTON, .label = label, .help = help, .reply = reply});
}

Row *menu_add_choice(Menu *menu, const char *label, const char *value, const char *help,
                     RowHandler *handler) {
    return menu_add(
        menu,
        (Row){
            .kind = ROW_CHOICE, .label = label, .value = value, .help = help, .handler = handler});
}

void menu_add_back(Menu *menu, const char *help) {
    menu_add_button(menu, "Back", help, (Reply){.goes_back = true});
}

static float column_left(const Layout *layout) {
    float spare = (float)layout->window.width - 1280 * layout->scale;
    return (float)(int)real_min(spare / 2, FARTHEST_LEFT * layout->scale);
}

float menu_share_of_window(const Layout *layout) {
    return (column_left(layout) + MENU_WIDTH * layout->scale) /
           (float)int_max(layout->window.width, 1);
}

MenuColumn column_place(const Menu *menu, const Layout *layout, int cursor, int first_row) {
    float scale = layout->scale;
    float top = ((float)layout->window.height - 720 * scale) / 2;
    MenuColumn column = {.box = {column_left(layout), top, menu->width * scale, 720 * scale},
                         .scale = scale,
                         .top = menu->top,
                         .rows_shown = (int)((MENU_BOTTOM - menu->top) / ROW_HEIGHT),
                         .cursor = int_clamp(cursor, 0, int_max(menu->count - 1, 0))};
    column.first_row =
        int_clamp(first_row, int_max(column.cursor - column.rows_shown + 1, 0), column.cursor);
    return column;
}

Point column_point(const MenuColumn *column, float x, float y) {
    return (Point){column->box.x + x * column->scale, column->box.y + y * column->scale};
}

float column_row_top(const MenuColumn *column, int number) {
    return column->top + (float)(ROW_HEIGHT * (number - column->first_row));
}

Box column_row_box(const MenuColumn *column, int number) {
    Point corner = column_point(column, ROW_INSET, column_row_top(column, number));
    return (Box){corner.x, corner.y, column->box.width - 2 * ROW_INSET * column->scale,
                 ROW_HEIGHT * column->scale};
}

Point column_value_middle(const MenuColumn *column, int number) {
    Box box = column_row_box(column, number);
    return (Point){box.x + box.width - (ROW_VALUE_WIDTH / 2.0f + 10) * column->scale,
                   box.y + box.height / 2};
}

int column_row_at(const MenuColumn *column, const Menu *menu, Point point) {
    int end = int_min(column->first_row + column->rows_shown, menu->count);
    for (int number = column->first_row; number < end; number++)
        if (box_contains(column_row_box(column, number), point))
            return number;
    return NONE;
}

// A click on a choice's arrow is a step that way, and any other click chooses.
static MenuMove move_of(const Row *row, const MenuColumn *column, MenuPress press) {
    if (press.move != MOVE_CLICK)
        return press.move;
    float aside = (press.pointer.x - column_value_middle(column, column->cursor).x) / column->scale;
    bool is_on_arrow =
        fabsf(aside) > ROW_VALUE_WIDTH / 4.0f && aside > -ROW_VALUE_WIDTH / 2.0f - 16;
    if (row->kind != ROW_CHOICE || !is_on_arrow)
        return MOVE_CHOOSE;
    return aside < 0 ? MOVE_LEFT : MOVE_RIGHT;
}

Reply menu_press_row(const Menu *menu, const MenuColumn *column, MenuPress press, void *state,
                     const UiModel *model) {
    const Row *row = &menu->rows[column->cursor];
    MenuMove move = move_of(row, column, press);
    RowPress done = {.state = state,
                     .model = model,
                     .item = row->item,
                     .move = move,
                     .step = (move == MOVE_RIGHT || move == MOVE_CHOOSE) - (move == MOVE_LEFT)};
    if (row->kind == ROW_CUSTOM)
        return row->handler(&done);
    if (row->is_locked)
        return (Reply){0};
    if (row->kind == ROW_BUTTON ? done.move != MOVE_CHOOSE : done.step == 0)
        return (Reply){0};
    Reply reply = row->handler ? row->handler(&done) : row->reply;
    reply.sound = row->kind == ROW_BUTTON ? UI_SOUND_CHOOSE : UI_SOUND_MOVE;
    return reply;
}
