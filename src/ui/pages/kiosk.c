// A kiosk's lobby: whose pod it is, what is to be flown, and in what. It has no way out.
#include "ui/cards/kiosk_cards.h"
#include "ui/rows/bay.h"
#include "ui/rows/plan.h"

#define SECOND_DIGIT_S 2.0

typedef struct {
    int typed; // A vehicle's number, so far.
    double typed_s;
} KioskPage;

static bool may_choose(const UiModel *model) {
    return model_is_in_lobby(model) && !model->bay.is_entering;
}

static bool may_sign_in(const UiModel *model) {
    return may_choose(model) && model->bay.booking.id == 0;
}

// A digit picks a vehicle at once. Another that soon follows makes a number of two.
static Reply type_digit(KioskPage *page, const UiModel *model, int digit) {
    int count = model->defs->vehicle_count;
    int longer = 10 * page->typed + digit;
    page->typed = model->now_s < page->typed_s + SECOND_DIGIT_S && longer <= count ? longer : digit;
    page->typed_s = model->now_s;
    if (page->typed < 1 || page->typed > count)
        return (Reply){0};
    return reply_choose_vehicle(model, page->typed - 1);
}

static bool intercept(void *state, const UiModel *model, const UiInput *input, Reply *reply) {
    char key = ui_input_keypad(input);
    int count = model->defs->vehicle_count;
    if (!key || !may_choose(model))
        return false;
    if (key <= '9')
        *reply = type_digit(state, model, key - '0');
    else if (key == KEYPAD_BEFORE || key == KEYPAD_NEXT)
        *reply = reply_choose_vehicle(
            model, (model->vehicle + count + (key == KEYPAD_NEXT ? 1 : -1)) % count);
    else if (key == KEYPAD_ENTER)
        *reply = reply_switch_ready(model);
    else if (key == KEYPAD_SIGN_IN && may_sign_in(model))
        *reply = (Reply){.open = PAGE_KEYPAD, .argument = KEYPAD_FOR_REGULAR};
    reply->sound = UI_SOUND_CHOOSE;
    return true;
}

static void list_choices(const UiModel *model, Menu *menu) {
    const BayModel *bay = &model->bay;
    rows_add_ready(menu, model,
                   bay->booking.id != 0 ? "Say so when you are, or press F on the keypad."
                                        : "Say so to fly as a guest, or press F on the keypad.");
    rows_add_vehicle(menu, model);
    rows_add_side(menu, model);
    rows_add_handling(menu, model);
    if (model_scenario(model))
        menu_add_button(menu, "Briefing", "All of it, with a map.", (Reply){.open = PAGE_BRIEFING});
    if (may_sign_in(model))
        menu_add_button(
            menu, "Sign in",
            "If you have flown here before, with your number. Or press A on the keypad.",
            (Reply){.open = PAGE_KEYPAD, .argument = KEYPAD_FOR_REGULAR});
    if (bay->booking.is_signed_in)
        menu_add_button(menu, "Sign out", "", (Reply){.action = {.kind = UI_SIGN_IN, .number = 0}});
    if (!model_vehicle_suits_map(model))
        menu->caution =
            "This vehicle cannot climb this course. Choose another, or you will be given one.";
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    const Booking *booking = &model->bay.booking;
    menu->heading = booking->id != 0 ? booking->callsign : "WELCOME";
    menu->top = KIOSK_ROWS_TOP;
    if (may_choose(model))
        list_choices(model, menu);
    if (model_is_in_lobby(model))
        menu_add_button(menu, "Controls", "What each key and button does.",
                        (Reply){.open = PAGE_HELP});
    if (model_is_in_lobby(model))
        rows_add_intercom(menu, model);
    rows_add_operator(menu);
}

static Reply back(const UiModel *model MAYBE_UNUSED) {
    return (Reply){0};
}

static void draw(const PageCanvas *canvas) {
    if (!model_is_in_lobby(canvas->model)) {
        kiosk_draw_waiting(canvas);
        return;
    }
    kiosk_draw_greeting(canvas);
    kiosk_draw_briefing(canvas);
    kiosk_draw_vehicles(canvas);
}

const Page KIOSK_PAGE = {.name = "kiosk",
                         .state_size = sizeof(KioskPage),
                         .list = list,
                         .intercept = intercept,
                         .back = back,
                         .draw = draw};
