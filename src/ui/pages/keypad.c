// The page on which a regular's number or the operator's PIN is typed, on a kiosk.
#include <string.h>

#include "base/str.h"
#include "ui/menu_draw.h"
#include "ui/page.h"

enum { REGULAR_DIGITS = 6 };

typedef struct {
    KeypadPurpose purpose;
    char digits[PIN_SIZE];
    bool is_turning; // A pad is choosing the last digit, so that must show.
} KeypadPage;

static void open_page(void *state, const UiModel *model MAYBE_UNUSED, int purpose) {
    *(KeypadPage *)state = (KeypadPage){.purpose = (KeypadPurpose)purpose};
}

static void add_digit(KeypadPage *page, char digit) {
    size_t size = page->purpose == KEYPAD_FOR_PIN ? PIN_SIZE : REGULAR_DIGITS + 1;
    str_append(page->digits, size, "%c", digit);
}

static Reply finish(const KeypadPage *page) {
    double number = 0;
    if (!*page->digits)
        return (Reply){.goes_back = true};
    if (page->purpose == KEYPAD_FOR_PIN)
        return (Reply){.action = ui_text_action(UI_ENTER_PIN, page->digits), .goes_back = true};
    if (!str_to_number(page->digits, &number) || number < LEAST_REGULAR)
        return (Reply){.notice = "A pilot's number has six digits."};
    return (Reply){.action = {.kind = UI_SIGN_IN, .number = (int)number}, .goes_back = true};
}

static bool intercept(void *state, const UiModel *model MAYBE_UNUSED, const UiInput *input,
                      Reply *reply) {
    KeypadPage *page = state;
    char key = ui_input_keypad(input);
    page->is_turning &= !key;
    if (key >= '0' && key <= '9')
        add_digit(page, key);
    else if (key == KEYPAD_ENTER)
        *reply = finish(page);
    else if (key == KEYPAD_CLEAR && !*page->digits)
        reply->goes_back = true;
    else if (key == KEYPAD_CLEAR)
        page->digits[0] = '\0';
    return key;
}

// With a pad or a stick, up and down turn the last digit, right adds one and left takes one away.
static Reply update(void *state, const UiModel *model MAYBE_UNUSED, MenuMove move) {
    KeypadPage *page = state;
    size_t length = strlen(page->digits);
    int turn = (move == MOVE_UP) - (move == MOVE_DOWN);
    page->is_turning |= turn || move == MOVE_RIGHT;
    if (turn && length > 0)
        page->digits[length - 1] = (char)('0' + (page->digits[length - 1] - '0' + 10 + turn) % 10);
    else if (turn || move == MOVE_RIGHT)
        add_digit(page, '0');
    else if (move == MOVE_LEFT || move == MOVE_CLEAR)
        utf8_drop_last(page->digits);
    return (Reply){0};
}

static Reply press_done(const RowPress *press) {
    return finish(press->state);
}

static void list(const void *state, const UiModel *model MAYBE_UNUSED, Menu *menu) {
    const KeypadPage *page = state;
    menu->heading = page->purpose == KEYPAD_FOR_PIN ? "OPERATOR'S PIN" : "YOUR NUMBER";
    menu->top = 200;
    menu_add(menu,
             (Row){.kind = ROW_BUTTON,
                   .label = "Done",
                   .help = "On the keypad, F enters it and E clears it. On a pad, up and down "
                           "turn a digit, and right adds one.",
                   .handler = press_done});
}

static void draw(const PageCanvas *canvas) {
    const KeypadPage *page = canvas->state;
    char shown[PIN_SIZE];
    memcpy(shown, page->digits, sizeof shown);
    for (char *digit = shown; page->purpose == KEYPAD_FOR_PIN && *digit; digit++)
        if (digit[1] || !page->is_turning)
            *digit = '*';
    overlay_text(canvas->overlay, page_point(canvas, MENU_MARGIN, 140),
                 text_left(TEXT_LARGE, CONSOLE_AMBER), "%s_", shown);
}

const Page KEYPAD_PAGE = {.name = "keypad",
                          .state_size = sizeof(KeypadPage),
                          .dims_flight = true,
                          .open = open_page,
                          .list = list,
                          .intercept = intercept,
                          .update = update,
                          .draw = draw};
