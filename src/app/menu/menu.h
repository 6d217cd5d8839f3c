// app/menu/menu.h: a column of rows that keys, a pad or the mouse can work. A page lists its rows
// anew in every frame, and each row answers at once what was done to it.
#pragma once

#include "app/devices/speaker.h"
#include "app/input/hands.h"
#include "gfx/overlay.h"

typedef enum {
    MOVE_NONE,
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_CHOOSE,
    MOVE_BACK,
    MOVE_CLEAR,
    MOVE_CLICK
} MenuMove;

enum { MENU_QUEUE = 32, MENU_WIDTH = 480 };

typedef struct {
    MenuMove move;
    Point pointer;
} MenuPress;

typedef struct {
    Overlay *overlay;
    Speaker *speaker;
    int cursor, scroll;

    MenuPress queue[MENU_QUEUE]; // One is acted on in each frame.
    int queue_count;
    MenuMove held; // A direction, which repeats.
    double repeat_s;
    double read_s; // When input was last read. Repeats go by this, as a key may be up by now.
    Point pointer;
    bool has_pointed, has_pad; // In this frame; and whether a pad was used last.

    // Of the frame being drawn.
    MenuPress press;
    Box column;
    float scale, y;
    int row, rows_shown;
    const char *help;
} Menu;

void menu_feed(Menu *menu, Touch touch);
void menu_point(Menu *menu, Point pointer, bool clicks);

// For a page with no rows.
MenuPress menu_take_press(Menu *menu);

// Takes the next press, and starts the column. `width` and `top` are in the units of a 1280x720
// window. The rows start at `top`, and scroll if they do not fit.
void menu_begin(Menu *menu, const Layout *layout, float width, float top, const char *heading);

// Gives whether the user asked to go back. A `notice` takes the place of the row's help.
bool menu_end(Menu *menu, const char *notice);

bool menu_button(Menu *menu, const char *label, const char *help);

// Gives -1 or 1 if the user stepped the value, and otherwise 0.
int menu_choice(Menu *menu, const char *label, const char *value, const char *help);

// A choice among `count` values that wraps round. Gives whether it changed.
bool menu_cycle(Menu *menu, const char *label, int32_t *value, int count, const char *shown,
                const char *help);

// A number that is stepped by fives, or over a wide range by tens.
void menu_number(Menu *menu, const char *label, int32_t *value, int low, int high, const char *unit,
                 const char *help);

// For rows of a page's own making. `box` has no height if the row is scrolled out of sight.
typedef struct {
    Box box;
    bool is_current;
    MenuMove move; // What was done to it; a click is a choice.
} MenuRow;

MenuRow menu_row(Menu *menu, const char *label, const char *help);

// Text that is wrapped to a width in pixels, in at most `lines` lines.
void menu_paragraph(Menu *menu, Point at, TextStyle style, float width, int lines,
                    const char *text);

void menu_bar(Menu *menu, Box box, float filled);

// A point of the column, in the units of a 1280x720 window.
static inline Point menu_at(const Menu *menu, float x, float y) {
    return (Point){menu->column.x + x * menu->scale, menu->column.y + y * menu->scale};
}
