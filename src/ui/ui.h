// ui/ui.h: the pages, and the way from one to another. It knows no window, file or socket.
//
// Start with ui_open and ui_go. Then in each frame, with a UiModel of how things stand:
//
//     ui_feed(ui, &model, &input);         // 1. For each event, until ui_has_press.
//     ui_update(ui, &model);               // 2. The page answers one press.
//     while (ui_take_action(ui, &action))  // 3. Do what it asks; after any other call here too.
//         carry_out(&action);
//     ui_draw(ui, &model, overlay);        // 4. This changes nothing.
//
// ui/page.h says how to add a page.
#pragma once

#include "ui/notice.h"
#include "ui/page.h"

enum { UI_MOST_OPEN = 8, UI_MOST_ACTIONS = 16 };

typedef struct {
    PageId id;
    int cursor;
    char label[64]; // Of the row under the cursor, which keeps to it as other rows come and go.
} OpenPage;

typedef struct {
    Notice notice;

    // The rest is private.
    char network_trouble[400];
    void *states[PAGE_COUNT];
    OpenPage stack[UI_MOST_OPEN]; // The last is shown.
    int depth;
    OpenPage title; // As it was left.
    int first_row;  // That is in sight.
    Presses presses;
    double deaf_until_s;
    UiAction actions[UI_MOST_ACTIONS];
    int action_count;
} Ui;

// The pages' states last as long as the arena.
void ui_open(Ui *ui, Arena *arena);

// The program turns to pages too, when a mission or a bay gives it cause. The first shuts all that
// are open. The second opens one over them.
void ui_go(Ui *ui, const UiModel *model, PageId page);
void ui_push(Ui *ui, const UiModel *model, PageId page, int argument);

// Why a bay could not be joined. The Network page shows it until the next press there.
void ui_show_network_trouble(Ui *ui, const char *text);

void ui_reset_cursor(Ui *ui); // To the first row.

// Ignores the player until then.
void ui_be_deaf_until(Ui *ui, double until_s);

PageId ui_page(const Ui *ui);
PageId ui_first_page(const Ui *ui);         // That all the others are over.
bool ui_is_open(const Ui *ui, PageId page); // Even under another.
const char *ui_page_name(PageId page);
bool ui_page_takes_text(PageId page);

// Whether the page waits for any control at all, so that no key may mean anything else.
bool ui_is_capturing(const Ui *ui);

void ui_feed(Ui *ui, const UiModel *model, const UiInput *input);

// A pod has no keyboard, so its stick works the pages as a pad would.
void ui_feed_board(Ui *ui, InputEvent event, double now_s);

// What follows a press may be meant for another page, so feed no more until it has been answered.
bool ui_has_press(const Ui *ui);
void ui_drop_presses(Ui *ui);

void ui_update(Ui *ui, const UiModel *model);

// Oldest first.
bool ui_take_action(Ui *ui, UiAction *out);

// The page's rows as they stand, and the cursor among them.
Menu ui_menu(const Ui *ui, const UiModel *model, Arena *arena);
MenuColumn ui_column(const Ui *ui, const UiModel *model, const Menu *menu);

void ui_draw(const Ui *ui, const UiModel *model, Overlay *overlay);
