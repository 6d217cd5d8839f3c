// The page for a real cockpit: each screen's own window, tablets, and what the board says of
// itself.
#include "ui/cards/card.h"
#include "ui/cards/faults.h"
#include "ui/cards/tablet_card.h"
#include "ui/page.h"

#define TABLETS_ON_EVERY_NETWORK "0.0.0.0:19951"

typedef struct {
    int surface;
    int link; // Of a machine with several addresses.
    QrCode code;
} CockpitPage;

static Reply step_surface(const RowPress *press) {
    CockpitPage *page = press->state;
    page->surface = row_cycle(press, page->surface, SURFACE_COUNT);
    return (Reply){0};
}

// Starts the reply's window as it stands, for the caller to change.
static WindowPlace *edit_place(Reply *reply, const RowPress *press) {
    int surface = ((const CockpitPage *)press->state)->surface;
    reply->action =
        (UiAction){.kind = UI_PLACE_WINDOW,
                   .window = {.surface = surface, .place = press->model->cockpit.places[surface]}};
    return &reply->action.window.place;
}

static Reply switch_window(const RowPress *press) {
    Reply reply = {0};
    WindowPlace *place = edit_place(&reply, press);
    place->is_on = !press->model->cockpit.has_window[reply.action.window.surface];
    return reply;
}

static Reply turn_window(const RowPress *press) {
    Reply reply = {0};
    WindowPlace *place = edit_place(&reply, press);
    place->is_on = true;
    place->turn = row_cycle(press, place->turn, COUNT_OF(TURN_NAMES));
    place->area = (Rect){place->area.x, place->area.y, place->area.height, place->area.width};
    return reply;
}

static Reply mirror_window(const RowPress *press) {
    Reply reply = {0};
    WindowPlace *place = edit_place(&reply, press);
    place->is_on = true;
    place->is_mirrored = !place->is_mirrored;
    return reply;
}

static Reply switch_tablets(const RowPress *press) {
    bool is_on = press->model->cockpit.tablet_links.count > 0;
    return (Reply){.action =
                       ui_text_action(UI_SERVE_TABLETS, is_on ? "" : TABLETS_ON_EVERY_NETWORK)};
}

static Reply step_link(const RowPress *press) {
    CockpitPage *page = press->state;
    page->link = row_cycle(press, page->link, press->model->cockpit.tablet_links.count);
    return (Reply){0};
}

static Reply update(void *state, const UiModel *model, MenuMove move MAYBE_UNUSED) {
    CockpitPage *page = state;
    Names links = model->cockpit.tablet_links;
    if (links.count > 0)
        qr_code_set(&page->code, names_at(links, page->link % links.count));
    return (Reply){0};
}

static void list_tablets(const CockpitPage *page, const UiModel *model, Menu *menu) {
    int count = model->cockpit.tablet_links.count;
    menu_add_choice(menu, "Tablets", count > 0 ? "On" : "Off",
                    "Any tablet or phone on your network can then be a screen, with its buttons.",
                    switch_tablets);
    if (count > 1)
        menu_add_choice(
            menu, "Link", arena_format(menu->arena, "%d of %d", page->link % count + 1, count),
            "This machine has several addresses. Choose one that the tablet can reach.", step_link);
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    static const char *const TITLES[SURFACE_COUNT] = {"Upper left", "Upper centre", "Upper right",
                                                      "Lower left", "Lower right",  "Radar",
                                                      "MFD span",   "Main view"};
    int surface = ((const CockpitPage *)state)->surface;
    const WindowPlace *place = &model->cockpit.places[surface];
    bool has_window = model->cockpit.has_window[surface];
    menu->heading = "COCKPIT";
    menu_add_choice(menu, "Screen", TITLES[surface],
                    "While this page is open, each window shows its name. Hold Alt to drag the "
                    "main view's.",
                    step_surface);
    menu_add_choice(
        menu, "Own window", has_window ? "On" : "Off",
        "Drag it by its middle, and resize it by its edges. It returns there next time.",
        switch_window);
    if (has_window) {
        menu_add_choice(menu, "Turn",
                        arena_format(menu->arena, "%s\xC2\xB0", TURN_NAMES[place->turn]),
                        "Clockwise.", turn_window);
        menu_add_choice(menu, "Mirror", place->is_mirrored ? "On" : "Off",
                        "For a screen that is seen in a mirror.", mirror_window);
    }
    list_tablets(state, model, menu);
    menu_add_back(menu, "");
}

static float line_y(int line) {
    return (float)(106 + CARD_LINE * line);
}

static void draw_readings(const PageCanvas *canvas, const Card *card, const FaultLines *dead) {
    static const char *const AXES[AXIS_COUNT] = {"Throttle", "Left pedal", "Right pedal", "Stick X",
                                                 "Stick Y"};
    const float *axes = canvas->model->cockpit.board->axes;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        bool is_centered = axis == AXIS_STICK_X || axis == AXIS_STICK_Y;
        card_text(card, CARD_MARGIN, line_y(axis), 110, CONSOLE_TEXT, AXES[axis]);
        page_draw_bar(canvas, card_box(card, 130, line_y(axis) - 5, 160, 10),
                      is_centered ? (axes[axis] + 1) / 2 : axes[axis]);
    }
    card_text(card, 330, line_y(0), 350, dead->count ? UI_RED : UI_GREEN,
              dead->count ? "Dead:" : "No lamp is dead.");
    for (int line = 0; line < dead->count; line++)
        card_text(card, 390, line_y(line), 300, CONSOLE_BRIGHT, dead->lines[line]);
}

// Gives its height.
static float draw_board(const PageCanvas *canvas) {
    const CockpitModel *cockpit = &canvas->model->cockpit;
    const RioReport *board = cockpit->board;
    FaultLines dead = fault_lines(&board->faults);
    int height = board->is_up ? 120 + CARD_LINE * int_max(dead.count, AXIS_COUNT) : 100;
    Card card = card_beside(canvas, 40, (float)height, "THE BOARD");
    char words[PORT_NAME_SIZE + 64] = "None is in use. Start with --rio PORT, or --platform pod.";
    if (cockpit->board_port && board->is_up)
        snprintf(words, sizeof words, "%s: version %d.%d", cockpit->board_port, board->version[0],
                 board->version[1]);
    else if (cockpit->board_port)
        snprintf(words, sizeof words, "%s does not answer", cockpit->board_port);
    card_text(&card, CARD_MARGIN, 72, CARD_INSIDE, CONSOLE_AMBER, words);
    if (board->is_up)
        draw_readings(canvas, &card, &dead);
    return (float)height;
}

static void draw(const PageCanvas *canvas) {
    const CockpitPage *page = canvas->state;
    float below = 56 + draw_board(canvas);
    if (canvas->model->cockpit.tablet_links.count > 0 && *page->code.link)
        tablet_card_draw(canvas, below, &page->code);
}

const Page COCKPIT_PAGE = {.name = "cockpit",
                           .state_size = sizeof(CockpitPage),
                           .list = list,
                           .update = update,
                           .draw = draw};
