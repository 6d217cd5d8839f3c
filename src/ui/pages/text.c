// The page on which a callsign, an address, a password or a line of chat is typed.
#include <string.h>

#include "base/str.h"
#include "ui/menu_draw.h"
#include "ui/page.h"

static const struct {
    const char *heading;
    size_t size;
    UiActionKind action;
    bool is_secret;
} PURPOSES[] = {
    [TEXT_FOR_CALLSIGN] = {.heading = "CALLSIGN", .size = CALLSIGN_SIZE, .action = UI_BECOME_PILOT},
    [TEXT_FOR_ADDRESS] = {.heading = "ADDRESS", .size = HOST_NAME_SIZE, .action = UI_JOIN_TYPED},
    [TEXT_FOR_PASSWORD] = {.heading = "PASSWORD",
                           .size = PASSWORD_SIZE,
                           .action = UI_SET_PASSWORD,
                           .is_secret = true},
    [TEXT_FOR_PASSWORD_TO_JOIN] = {.heading = "PASSWORD",
                                   .size = PASSWORD_SIZE,
                                   .action = UI_JOIN_WITH_PASSWORD,
                                   .is_secret = true},
    [TEXT_FOR_CHAT] = {.heading = "CHAT", .size = CHAT_SIZE, .action = UI_CHAT},
};

typedef struct {
    TextPurpose purpose;
    char text[UI_TEXT_SIZE];
    Error refusal;
} TextPage;

static void open_page(void *state, const UiModel *model, int purpose) {
    TextPage *page = state;
    *page = (TextPage){.purpose = (TextPurpose)purpose};
    if (purpose == TEXT_FOR_CALLSIGN)
        str_copy(page->text, PURPOSES[purpose].size, model->settings->callsign);
    if (purpose == TEXT_FOR_ADDRESS)
        str_copy(page->text, PURPOSES[purpose].size, model->settings->last_host);
}

static void add_text(TextPage *page, const char *text) {
    size_t size = PURPOSES[page->purpose].size;
    if (str_is_printable(text) && strlen(page->text) + strlen(text) < size)
        str_append(page->text, size, "%s", text);
}

// A key that types is not the menu's here.
static bool intercept(void *state, const UiModel *model MAYBE_UNUSED, const UiInput *input,
                      Reply *reply MAYBE_UNUSED) {
    ControlChange key = input->change;
    if (input->text)
        add_text(state, input->text);
    return key.code != NONE && key.device == DEVICE_KEYBOARD && key.value > 0 &&
           key_character(key.code) >= ' ';
}

// With a pad, up and down turn the last letter, right adds one and left takes one away.
static Reply update(void *state, const UiModel *model MAYBE_UNUSED, MenuMove move) {
    static const char LETTERS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.: ";
    const int count = COUNT_OF(LETTERS) - 1;
    TextPage *page = state;
    size_t length = strlen(page->text);
    const char *letter = length ? strchr(LETTERS, page->text[length - 1]) : NULL;
    int turn = (move == MOVE_DOWN) - (move == MOVE_UP);
    if (turn && letter)
        page->text[length - 1] = LETTERS[(letter - LETTERS + count + turn) % count];
    else if (turn || move == MOVE_RIGHT)
        add_text(page, length ? "a" : "A");
    else if (move == MOVE_LEFT || move == MOVE_CLEAR)
        utf8_drop_last(page->text);
    return (Reply){0};
}

static Reply finish(const RowPress *press) {
    TextPage *page = press->state;
    const char *text = page->text;
    Reply reply = {.action = ui_text_action(PURPOSES[page->purpose].action, text),
                   .goes_back = true};
    if (page->purpose == TEXT_FOR_CALLSIGN) {
        if (!callsign_check_public(text, &page->refusal))
            return (Reply){.notice = page->refusal.text};
        reply.show = SHOW_VEHICLE;
    }
    if (page->purpose == TEXT_FOR_CHAT && *text == '/')
        reply.action = ui_text_action(UI_ORDER, text + 1);
    if (page->purpose == TEXT_FOR_CHAT && !*text)
        reply.action.kind = UI_NO_ACTION;
    return reply;
}

static void list(const void *state, const UiModel *model MAYBE_UNUSED, Menu *menu) {
    menu->heading = PURPOSES[((const TextPage *)state)->purpose].heading;
    menu->top = 200;
    menu_add(menu, (Row){.kind = ROW_BUTTON,
                         .label = "Done",
                         .help = "Type it. On a pad, up and down turn the last letter, right adds "
                                 "one, and left takes one away.",
                         .handler = finish});
}

// Of a secret, only the last letter shows. Of a long text, only the end.
static void draw(const PageCanvas *canvas) {
    const TextPage *page = canvas->state;
    char shown[sizeof page->text + 1] = "";
    const char *login = str_after(page->text, "/login "); // The operator's password follows.
    for (const char *next = page->text; *next;) {
        const char *letter = next;
        utf8_next(&next);
        if ((PURPOSES[page->purpose].is_secret || (login && letter >= login)) && *next)
            str_append(shown, sizeof shown, "*");
        else
            str_append(shown, sizeof shown, "%.*s", (int)(next - letter), letter);
    }
    str_append(shown, sizeof shown, "_");
    float width = (MENU_WIDTH - 2 * MENU_MARGIN) * canvas->column.scale;
    const Font *fonts = canvas->overlay->fonts;
    TextSize size = (float)font_width(&fonts[TEXT_LARGE], shown) > width ? TEXT_BIG : TEXT_LARGE;
    const char *tail = shown;
    while ((float)font_width(&fonts[size], tail) > width)
        utf8_next(&tail);
    overlay_text(canvas->overlay, page_point(canvas, MENU_MARGIN, 140),
                 text_left(size, CONSOLE_AMBER), "%s", tail);
}

// They differ only in the name that --print-pages gives.
#define TYPING                                                                                     \
    .state_size = sizeof(TextPage), .takes_text = true, .open = open_page, .list = list,           \
    .intercept = intercept, .update = update, .draw = draw

const Page CALLSIGN_PAGE = {.name = "callsign", TYPING};
const Page TEXT_PAGE = {.name = "text", TYPING};
