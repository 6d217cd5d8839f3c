// The guided set-up of one stick, throttle or set of pedals: it asks for each control in turn.
#include <string.h>

#include "ui/menu_draw.h"
#include "ui/page.h"

enum { FIRST_ROW = 330, AT_START = NONE };
#define MOVED 0.6f
#define LEVER_REST 0.5f // An axis that rests farther out than this does not centre itself.

static const char *const QUESTIONS[STICK_ROLES] = {
    [STICK_ACROSS] = "Move the stick to the right.",
    [STICK_BACK] = "Pull the stick back.",
    [STICK_THROTTLE] = "Open the throttle.",
    [STICK_RUDDER] = "Twist the stick to the right, or push the right pedal.",
    [STICK_LEFT_PEDAL] = "Push the left pedal.",
    [STICK_TRIGGER] = "Pull the trigger.",
    [STICK_THUMB_HIGH] = "Press a button for the missiles.",
    [STICK_THUMB_LOW] = "Press a button for the lasers.",
    [STICK_PINKY] = "Press a button for the heavy guns.",
    [STICK_REVERSE] = "Press a button for reverse, and the brake.",
    [STICK_TARGET] = "Press a button to choose a target.",
};

typedef struct {
    int32_t device_id;
    int role; // The StickRole that it asks for, or AT_START.
    float rests[JOY_MAX_AXIS + 1];
    StickPlan plan;
} GuidePage;

// NULL once it has been unplugged.
static const Joystick *device_of(const GuidePage *page, const UiModel *model) {
    return joysticks_find(&model->devices->joysticks, page->device_id);
}

static void open_page(void *state, const UiModel *model, int device_id) {
    GuidePage *page = state;
    *page = (GuidePage){.device_id = device_id, .role = AT_START};
    const Joystick *device = device_of(page, model);
    page->plan = stick_plan_empty(device && device->hat_count > 0);
}

static Reply update(void *state, const UiModel *model, MenuMove move MAYBE_UNUSED) {
    return (Reply){.goes_back = !device_of(state, model)};
}

// With nothing chosen, nothing changes.
static Reply finish(const GuidePage *page, const Joystick *device) {
    Reply reply = {.goes_back = true};
    for (int role = 0; role < STICK_ROLES; role++)
        if (page->plan.codes[role] != NONE)
            reply.action = (UiAction){.kind = UI_SET_UP_DEVICE,
                                      .device_plan = {.device = device, .plan = page->plan}};
    return reply;
}

// The right pedal is the answer to the rudder's question, and only then is the left one asked for.
static Reply ask_next(GuidePage *page, const Joystick *device) {
    if (page->role == AT_START)
        memcpy(page->rests, &device->values[JOY_AXIS], sizeof page->rests);
    do
        page->role++;
    while (page->role == STICK_RIGHT_PEDAL ||
           (page->role == STICK_LEFT_PEDAL && page->plan.codes[STICK_RIGHT_PEDAL] == NONE));
    return page->role == STICK_ROLES ? finish(page, device) : (Reply){0};
}

// The role that a movement gives its control, or NONE if it is no answer to the question.
static int role_of(const GuidePage *page, ControlChange change, float rest) {
    bool asks_for_button = stick_role_is_button(page->role);
    bool asks_for_stick = page->role == STICK_ACROSS || page->role == STICK_BACK;
    for (int role = 0; role < STICK_ROLES; role++)
        if (page->plan.codes[role] == change.code)
            return NONE;
    if (!joy_is_axis(change.code))
        return asks_for_button && change.value > 0 && change.code < JOY_HAT ? page->role : NONE;
    if (asks_for_button || fabsf(change.value - rest) < MOVED)
        return NONE;
    if (fabsf(rest) < LEVER_REST)
        return page->role;
    if (page->role == STICK_RUDDER)
        return STICK_RIGHT_PEDAL;
    return asks_for_stick ? NONE : page->role;
}

// Before the first question, the device works the page as it does any.
static bool intercept(void *state, const UiModel *model MAYBE_UNUSED, const UiInput *input,
                      Reply *reply) {
    GuidePage *page = state;
    ControlChange change = input->change;
    if (page->role == AT_START || !change.joystick || change.joystick->id != page->device_id)
        return false;
    float rest = 0;
    if (joy_is_axis(change.code)) {
        float *known = &page->rests[change.code - JOY_AXIS];
        rest = *known = isnan(*known) ? change.value : *known;
    }
    int role = role_of(page, change, rest);
    if (role != NONE) {
        page->plan.codes[role] = change.code;
        page->plan.signs[role] = change.value < rest ? -1 : 1;
        *reply = ask_next(page, change.joystick);
        reply->sound = UI_SOUND_CHOOSE;
    }
    return true;
}

static Reply go_on(const RowPress *press) {
    return ask_next(press->state, device_of(press->state, press->model));
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    const GuidePage *page = state;
    const Joystick *device = device_of(page, model);
    menu->heading = "SET UP A DEVICE";
    menu->top = FIRST_ROW;
    if (page->role == AT_START) {
        menu_add(menu, (Row){.kind = ROW_BUTTON, .label = "Begin", .help = "", .handler = go_on});
        menu_add_button(menu, "Ignore this device", "'Axes and devices' can bring it back.",
                        (Reply){.action = {.kind = UI_IGNORE_DEVICE,
                                           .ignoring = {.device = device, .is_ignored = true}},
                                .goes_back = true});
    } else {
        menu_add(menu, (Row){.kind = ROW_BUTTON,
                             .label = "Skip this one",
                             .help = "If the device has no such control.",
                             .handler = go_on});
        menu_add_button(menu, "Skip the rest", "", finish(page, device));
    }
    menu_add_button(menu, "Cancel", "Nothing changes.", (Reply){.goes_back = true});
}

static void draw(const PageCanvas *canvas) {
    const GuidePage *page = canvas->state;
    const Joystick *device = device_of(page, canvas->model);
    page_draw_words(canvas, 110, text_left(TEXT_MEDIUM, CONSOLE_TEXT), 2,
                    device ? device->name : "");
    page_draw_words(canvas, 180, text_left(TEXT_LARGE, CONSOLE_AMBER), 3,
                    page->role == AT_START ? "Close the throttle, and let go of everything else."
                                           : QUESTIONS[page->role]);
}

const Page GUIDE_PAGE = {.name = "guide",
                         .state_size = sizeof(GuidePage),
                         .open = open_page,
                         .list = list,
                         .intercept = intercept,
                         .update = update,
                         .draw = draw};
