// ui/menu.h: a page's column of rows, as data: what each row says, and what a press on it means.
//
// A page lists its rows anew whenever they are needed, and listing changes nothing:
//
//     menu->heading = "PAUSED";
//     menu_add_button(menu, "Resume", "Back to the mission.", (Reply){.goes_back = true});
//     menu_add_choice(menu, "Light", "Dusk", "", step_light);
//
// ui.c finds the row that a press is for, and menu_draw.h draws them.
#pragma once

#include "ui/model.h"
#include "ui/presses.h"

// In the units of a 1280x720 window, as are all of a page's places.
enum { MENU_WIDTH = 480, MENU_MARGIN = 36, MENU_TOP = 110, MENU_BOTTOM = 612 };
enum { ROW_HEIGHT = 35, ROW_VALUE_WIDTH = 240 };

// A page's answer to a press. A zeroed one does nothing.
typedef struct {
    UiAction action;
    Show show; // To start afresh behind the pages.

    // At most one of these three.
    PageId open; // Over this one, so that going back returns here.
    PageId go;   // In place of all that are open.
    bool goes_back;
    int argument; // For the page that it opens.

    const char *notice;
    UiSound sound; // Buttons and choices make their own.
    bool selects_last_row;
} Reply;

// What was done to a row.
typedef struct {
    void *state; // The page's own.
    const UiModel *model;
    int item;      // The row's.
    MenuMove move; // A click is MOVE_CHOOSE, unless it is on an arrow.
    int step;      // -1 or 1 for a choice.
} RowPress;

typedef Reply RowHandler(const RowPress *press);

// Where the column is in the window.
typedef struct {
    Box box;
    float scale;
    float top; // Of its rows.
    int first_row, rows_shown;
    int cursor;
} MenuColumn;

typedef struct Row Row;

// What a page, or a row, draws with.
typedef struct {
    Overlay *overlay;
    const void *state; // The page's own.
    const UiModel *model;
    MenuColumn column;
    const Row *current; // Under the cursor; NULL on a page with no rows.
    const char *notice; // Or NULL. A page with rows shows it by itself.
} PageCanvas;

typedef enum {
    ROW_BUTTON, // It can be chosen.
    ROW_CHOICE, // It has a value between two arrows, which can be stepped.
    ROW_CUSTOM, // Its handler gets every move, and it makes no sound.
} RowKind;

struct Row {
    RowKind kind;
    const char *label, *value, *help;
    bool is_locked;      // A button that is dim, and does nothing. Its help says why.
    int item;            // Tells apart the rows that share a handler.
    RowHandler *handler; // A button with none
    Reply reply;         // answers this.

    // Optional: it draws more of the row, whose number it is given.
    void (*draw)(const PageCanvas *canvas, const Row *row, int number);
};

typedef struct {
    Arena *arena; // Of the rows, and of any text that is made up for them.
    const char *heading;
    float width, top;
    Row *rows;
    int count;

    // These take the place of the row's help. The notice comes between them.
    const char *alert, *caution;
} Menu;

// The row that these give can be filled in further, until the next is added.
Row *menu_add(Menu *menu, Row row);
Row *menu_add_button(Menu *menu, const char *label, const char *help, Reply reply);
Row *menu_add_choice(Menu *menu, const char *label, const char *value, const char *help,
                     RowHandler *handler);
void menu_add_back(Menu *menu, const char *help);

// For a choice among `count` values that wraps round.
static inline int32_t row_cycle(const RowPress *press, int32_t value, int count) {
    return (value + count + press->step) % count;
}

// How much of the window lies to the left of a usual column's right edge, from 0 to 1.
float menu_share_of_window(const Layout *layout);

// Scrolls as little as it can from `first_row`, to keep the cursor in sight.
MenuColumn column_place(const Menu *menu, const Layout *layout, int cursor, int first_row);

// These give pixels.
Point column_point(const MenuColumn *column, float x, float y);
Box column_row_box(const MenuColumn *column, int number);
Point column_value_middle(const MenuColumn *column, int number);

float column_row_top(const MenuColumn *column, int number);

// The row at a point in pixels, or NONE.
int column_row_at(const MenuColumn *column, const Menu *menu, Point point);

// Gives the row's answer to a press, and its sound.
Reply menu_press_row(const Menu *menu, const MenuColumn *column, MenuPress press, void *state,
                     const UiModel *model);
