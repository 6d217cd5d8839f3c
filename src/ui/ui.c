#include "ui/ui.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "ui/menu_draw.h"
#include "ui/pages/controls.h"
#include "ui/rows/ways_out.h"

static const Page *const PAGES[PAGE_COUNT] = {
    [PAGE_TITLE] = &TITLE_PAGE,       [PAGE_SETUP] = &SETUP_PAGE,
    [PAGE_CALLSIGN] = &CALLSIGN_PAGE, [PAGE_TEXT] = &TEXT_PAGE,
    [PAGE_NETWORK] = &NETWORK_PAGE,   [PAGE_LOBBY] = &LOBBY_PAGE,
    [PAGE_CONTROLS] = &CONTROLS_PAGE, [PAGE_AXES] = &AXES_PAGE,
    [PAGE_GUIDE] = &GUIDE_PAGE,       [PAGE_OPTIONS] = &OPTIONS_PAGE,
    [PAGE_MODS] = &MODS_PAGE,         [PAGE_COCKPIT] = &COCKPIT_PAGE,
    [PAGE_HELP] = &HELP_PAGE,         [PAGE_FLIGHT] = &FLIGHT_PAGE,
    [PAGE_PAUSE] = &PAUSE_PAGE,       [PAGE_LEAVE] = &LEAVE_PAGE,
    [PAGE_DEBRIEF] = &DEBRIEF_PAGE,   [PAGE_ACADEMY] = &ACADEMY_PAGE,
    [PAGE_CAMPAIGN] = &CAMPAIGN_PAGE, [PAGE_BRIEFING] = &BRIEFING_PAGE,
    [PAGE_CAREER] = &CAREER_PAGE,     [PAGE_VEHICLES] = &VEHICLES_PAGE,
    [PAGE_COURSES] = &COURSES_PAGE,   [PAGE_CUPS] = &CUPS_PAGE,
    [PAGE_CUP] = &CUP_PAGE,           [PAGE_REPLAYS] = &REPLAYS_PAGE,
    [PAGE_REVIEW] = &REVIEW_PAGE,     [PAGE_KIOSK] = &KIOSK_PAGE,
    [PAGE_KEYPAD] = &KEYPAD_PAGE,     [PAGE_OPERATOR] = &OPERATOR_PAGE,
    [PAGE_INTERCOM] = &INTERCOM_PAGE,
};

void ui_open(Ui *ui, Arena *arena) {
    *ui = (Ui){.stack = {{.id = PAGE_TITLE}}, .depth = 1, .title = {.id = PAGE_TITLE}};
    for (int id = 0; id < PAGE_COUNT; id++)
        if (PAGES[id] && PAGES[id]->state_size > 0)
            ui->states[id] = arena_alloc(arena, 1, PAGES[id]->state_size);
}

PageId ui_page(const Ui *ui) {
    return ui->stack[ui->depth - 1].id;
}

PageId ui_first_page(const Ui *ui) {
    return ui->stack[0].id;
}

bool ui_is_open(const Ui *ui, PageId page) {
    FOR_EACH(const OpenPage, open, ui->stack, ui->depth)
        if (open->id == page)
            return true;
    return false;
}

char ui_input_keypad(const UiInput *input) {
    ControlChange key = input->change;
    if (input->keypad || key.code == NONE || key.device != DEVICE_KEYBOARD || key.value <= 0)
        return input->keypad;
    char typed = key_character(key.code);
    return (char)(typed >= '0' && typed <= '9' ? typed : '\0');
}

const char *ui_page_name(PageId page) {
    return PAGES[page]->name;
}

bool ui_page_takes_text(PageId page) {
    return PAGES[page]->takes_text;
}

bool ui_is_capturing(const Ui *ui) {
    return ui_page(ui) == PAGE_CONTROLS && controls_page_is_capturing(ui->states[PAGE_CONTROLS]);
}

UiAction ui_text_action(UiActionKind kind, const char *text) {
    UiAction action = {.kind = kind};
    str_copy(action.text, sizeof action.text, text);
    return action;
}

static void ask(Ui *ui, UiAction action) {
    assert(ui->action_count < UI_MOST_ACTIONS);
    ui->actions[ui->action_count++] = action;
}

bool ui_take_action(Ui *ui, UiAction *out) {
    if (ui->action_count == 0)
        return false;
    *out = ui->actions[0];
    memmove(ui->actions, ui->actions + 1, (size_t)--ui->action_count * sizeof *out);
    return true;
}

static void note_new_page(Ui *ui) {
    ui->presses.held = MOVE_NONE;
    if (ui_page(ui) == PAGE_FLIGHT)
        ui_drop_presses(ui);
    ask(ui, (UiAction){.kind = UI_PAGE_CHANGED, .page = ui_page(ui)});
}

void ui_push(Ui *ui, const UiModel *model, PageId page, int argument) {
    assert(ui->depth < UI_MOST_OPEN);
    int cursor = PAGES[page]->first_cursor ? PAGES[page]->first_cursor(model) : 0;
    ui->stack[ui->depth++] =
        page == PAGE_TITLE ? ui->title : (OpenPage){.id = page, .cursor = cursor};
    if (PAGES[page]->open)
        PAGES[page]->open(ui->states[page], model, argument);
    note_new_page(ui);
}

void ui_go(Ui *ui, const UiModel *model, PageId page) {
    if (ui->stack[0].id == PAGE_TITLE)
        ui->title = ui->stack[0];
    ui->depth = 0;
    ui_push(ui, model, page, 0);
}

void ui_show_network_trouble(Ui *ui, const char *text) {
    str_copy(ui->network_trouble, sizeof ui->network_trouble, text);
}

void ui_reset_cursor(Ui *ui) {
    ui->stack[ui->depth - 1] = (OpenPage){.id = ui_page(ui)};
}

void ui_be_deaf_until(Ui *ui, double until_s) {
    ui->deaf_until_s = until_s;
}

static void follow_reply(Ui *ui, const UiModel *model, const Reply *reply) {
    if (reply->sound)
        ask(ui, (UiAction){.kind = UI_PLAY_SOUND, .sound = reply->sound});
    if (reply->notice)
        notice_show(&ui->notice, reply->notice);
    if (reply->action.kind)
        ask(ui, reply->action);
    if (reply->show)
        ask(ui, (UiAction){.kind = UI_SHOW, .show = reply->show});
    if (reply->open) {
        ui_push(ui, model, reply->open, reply->argument);
    } else if (reply->go) {
        ui_go(ui, model, reply->go);
    } else if (reply->goes_back) {
        assert(ui->depth > 1);
        ui->depth--;
        note_new_page(ui);
    }
}

// F1 and a pad's Back show the controls from any page. Where Quit is a row, that Back and Q are a
// short cut to it.
static Reply answer_shortcut(PageId page, ControlChange change, bool can_quit) {
    bool is_help_key = change_is_press_of(change, DEVICE_KEYBOARD, KEY_F1);
    bool is_pad_back = change_is_press_of(change, DEVICE_PAD, PAD_BACK);
    bool is_quit_key =
        can_quit && (is_pad_back || change_is_press_of(change, DEVICE_KEYBOARD, KEY_Q));
    if (page == PAGE_HELP)
        return (Reply){.goes_back = is_help_key || is_pad_back};
    if (is_quit_key && page == PAGE_PAUSE)
        return way_out_ask(OUT_OF_PROGRAM);
    if (is_quit_key && page == PAGE_DEBRIEF)
        return way_out_take(OUT_OF_PROGRAM);
    if (is_help_key || (is_pad_back && page != PAGE_LEAVE))
        return (Reply){.open = PAGE_HELP};
    return (Reply){0};
}

void ui_feed(Ui *ui, const UiModel *model, const UiInput *input) {
    PageId id = ui_page(ui);
    const Page *page = PAGES[id];
    Reply reply = {0};
    if (model->now_s < ui->deaf_until_s)
        return;
    if (page->intercept && page->intercept(ui->states[id], model, input, &reply)) {
        follow_reply(ui, model, &reply);
        return;
    }
    reply = answer_shortcut(id, input->change, !model->bay.is_kiosk && !model->is_in_browser);
    follow_reply(ui, model, &reply);
    if (input->has_pointer)
        presses_point(&ui->presses, input->pointer);
    if (input->clicks)
        presses_add(&ui->presses, MOVE_CLICK);
    if (input->erases && page->takes_text)
        presses_add(&ui->presses, MOVE_CLEAR);
    if (input->is_focus_lost)
        ui->presses.held = MOVE_NONE;
    presses_feed(&ui->presses, input->change, model->now_s);
}

void ui_feed_board(Ui *ui, InputEvent event, double now_s) {
    static const struct {
        int source;
        PadControl pad;
    } AS_PAD[] = {{BUTTON_HAT_UP, PAD_UP},     {BUTTON_HAT_DOWN, PAD_DOWN},
                  {BUTTON_HAT_LEFT, PAD_LEFT}, {BUTTON_HAT_RIGHT, PAD_RIGHT},
                  {BUTTON_TRIGGER, PAD_A},     {BUTTON_PINKY, PAD_B}};
    if (now_s < ui->deaf_until_s || ui_page(ui) == PAGE_FLIGHT)
        return;
    for (int i = 0; i < COUNT_OF(AS_PAD); i++)
        if (AS_PAD[i].source == event.source)
            presses_feed(&ui->presses,
                         (ControlChange){.device = DEVICE_PAD,
                                         .code = (int)AS_PAD[i].pad,
                                         .before = (float)!event.is_down,
                                         .value = (float)event.is_down},
                         now_s);
}

bool ui_has_press(const Ui *ui) {
    return ui->presses.count > 0;
}

void ui_drop_presses(Ui *ui) {
    ui->presses.count = 0;
}

Menu ui_menu(const Ui *ui, const UiModel *model, Arena *arena) {
    PageId id = ui_page(ui);
    Menu menu = {.arena = arena, .heading = "", .width = MENU_WIDTH, .top = MENU_TOP};
    if (PAGES[id]->list)
        PAGES[id]->list(ui->states[id], model, &menu);
    if (id == PAGE_NETWORK && *ui->network_trouble)
        menu.alert = ui->network_trouble;
    return menu;
}

static int find_cursor(const OpenPage *open, const Menu *menu) {
    int found = open->cursor;
    for (int i = 0, nearest = INT32_MAX; *open->label && i < menu->count; i++) {
        if (strcmp(menu->rows[i].label, open->label) == 0 && abs(i - open->cursor) < nearest) {
            found = i;
            nearest = abs(i - open->cursor);
        }
    }
    return found;
}

// A page's only row, as while it connects, was not chosen.
static void put_cursor(OpenPage *open, const Menu *menu, int cursor) {
    open->cursor = cursor;
    str_copy(open->label, sizeof open->label, menu->count > 1 ? menu->rows[cursor].label : "");
}

MenuColumn ui_column(const Ui *ui, const UiModel *model, const Menu *menu) {
    return column_place(menu, model->frame->layout, find_cursor(&ui->stack[ui->depth - 1], menu),
                        ui->first_row);
}

// Moves the cursor, or else passes the press to the row under it.
static Reply answer_press(Ui *ui, const UiModel *model, const Menu *menu, MenuPress press) {
    assert(menu->count > 0);
    OpenPage *open = &ui->stack[ui->depth - 1];
    const Page *page = PAGES[open->id];
    MenuColumn column = ui_column(ui, model, menu);
    bool points = press.move == MOVE_CLICK || (press.move == MOVE_NONE && press.has_moved);
    int pointed = points ? column_row_at(&column, menu, press.pointer) : NONE;
    int step = (press.move == MOVE_DOWN) - (press.move == MOVE_UP);
    if (pointed != NONE)
        column.cursor = pointed;
    ui->first_row = column.first_row;
    put_cursor(open, menu, (column.cursor + menu->count + step) % menu->count);
    if (step)
        return (Reply){.sound = UI_SOUND_MOVE};
    if (press.move == MOVE_NONE || (points && pointed == NONE))
        return (Reply){0};
    if (press.move != MOVE_BACK)
        return menu_press_row(menu, &column, press, ui->states[open->id], model);
    Reply reply = page->back ? page->back(model) : (Reply){.goes_back = true};
    reply.sound = UI_SOUND_BACK;
    if (reply.selects_last_row)
        put_cursor(open, menu, menu->count - 1);
    return reply;
}

void ui_update(Ui *ui, const UiModel *model) {
    PageId id = ui_page(ui);
    const Page *page = PAGES[id];
    MenuPress press = presses_take(&ui->presses, model->now_s);
    if (id == PAGE_NETWORK && press.move != MOVE_NONE)
        ui->network_trouble[0] = '\0';
    Reply reply = page->update ? page->update(ui->states[id], model, press.move) : (Reply){0};
    follow_reply(ui, model, &reply);
    if (!page->list || ui_page(ui) != id)
        return;
    Arena scratch = {0};
    Menu menu = ui_menu(ui, model, &scratch);
    reply = answer_press(ui, model, &menu, press);
    follow_reply(ui, model, &reply);
    arena_free(&scratch);
}

void ui_draw(const Ui *ui, const UiModel *model, Overlay *overlay) {
    PageId id = ui_page(ui);
    const Page *page = PAGES[id];
    Rect window = model->frame->layout->window;
    Arena scratch = {0};
    Menu menu = ui_menu(ui, model, &scratch);
    PageCanvas canvas = {.overlay = overlay,
                         .state = ui->states[id],
                         .model = model,
                         .column = ui_column(ui, model, &menu),
                         .notice = notice_text(&ui->notice)};
    if (page->dims_flight && model->show == SHOW_FLIGHT) {
        overlay_begin(overlay, window);
        overlay_fill(overlay, box_of(window), 0xB0060809);
        overlay_end(overlay);
    }
    if (menu.count > 0) {
        canvas.current = &menu.rows[canvas.column.cursor];
        menu_draw_rows(&canvas, &menu);
        if (page->draw)
            page->draw(&canvas);
        menu_draw_help(&canvas, &menu, canvas.notice);
    }
    if (page->draw_over)
        page->draw_over(&canvas);
    arena_free(&scratch);
}
