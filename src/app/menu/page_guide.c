// The guided set-up of one stick, throttle or set of pedals: it asks for each control in turn.
#include "app/shell/shell.h"

#include <string.h>

#include "base/str.h"
#include "controls/rebind.h"
#include "desktop/console.h"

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

void guide_list_devices(Shell *shell, bool only_new) {
    FOR_EACH(const Joystick, it, shell->hands.joysticks.items, MAX_JOYSTICKS) {
        if (!it->handle || it->is_pad || it->is_ignored || (only_new && !device_is_new(shell, it)))
            continue;
        char label[32] = "Set up ";
        str_copy(label + strlen(label), sizeof label - strlen(label), it->name);
        if (!menu_button(&shell->menu, label, "It asks for each control in turn, for both games."))
            continue;
        shell->guide = (Guide){.device = it->id,
                               .role = AT_START,
                               .plan = stick_plan_empty(SDL_JoystickNumHats(it->handle) > 0)};
        shell_open_page(shell, PAGE_GUIDE);
    }
}

// With nothing chosen, nothing changes.
static void finish(Shell *shell, const Joystick *device, bool ignores) {
    char label[DEVICE_NAME_SIZE];
    Arena *arena = shell->program->arena;
    bool has_any = false;
    for (int role = 0; role < STICK_ROLES; role++)
        has_any |= shell->guide.plan.codes[role] != NONE;
    joystick_label(&shell->hands.joysticks, device, &shell->bindings[GAME_MECH], label);
    if (ignores) {
        shell_change_bindings(shell, rebind_ignore(shell_bindings_text(shell), label, true, arena));
    } else if (has_any) {
        shell_notify(shell, "It is set up. The Controls page has all the other functions.");
        shell_change_bindings(
            shell, stick_plan_apply(&shell->guide.plan, label, shell_bindings_text(shell), arena));
    }
    shell_go(shell, shell->parents[PAGE_GUIDE]);
}

static void advance(Shell *shell, const Joystick *device) {
    Guide *guide = &shell->guide;
    if (guide->role == AT_START)
        memcpy(guide->rests, &device->values[JOY_AXIS], sizeof guide->rests);
    do
        guide->role++;
    while (guide->role == STICK_RIGHT_PEDAL ||
           (guide->role == STICK_LEFT_PEDAL && guide->plan.codes[STICK_RIGHT_PEDAL] == NONE));
    if (guide->role == STICK_ROLES)
        finish(shell, device, false);
}

// The role that a movement gives its control, or NONE if it is no answer to the question.
static int role_of(const Guide *guide, Touch touch, float rest) {
    for (int role = 0; role < STICK_ROLES; role++)
        if (guide->plan.codes[role] == touch.code)
            return NONE;
    if (!joy_is_axis(touch.code))
        return guide->role >= STICK_TRIGGER && touch.value > 0 && touch.code < JOY_HAT ? guide->role
                                                                                       : NONE;
    if (guide->role >= STICK_TRIGGER || fabsf(touch.value - rest) < MOVED)
        return NONE;
    if (fabsf(rest) < LEVER_REST)
        return guide->role;
    if (guide->role == STICK_RUDDER)
        return STICK_RIGHT_PEDAL;
    return guide->role <= STICK_BACK ? NONE : guide->role;
}

// Before the first question and after the last, the device works the page as it does any.
bool page_guide_takes(Shell *shell, Touch touch) {
    Guide *guide = &shell->guide;
    if (shell->page != PAGE_GUIDE || guide->role == AT_START || !touch.joystick ||
        touch.joystick->id != guide->device)
        return false;
    float *rest = joy_is_axis(touch.code) ? &guide->rests[touch.code - JOY_AXIS] : &(float){0};
    *rest = isnan(*rest) ? touch.value : *rest;
    int role = role_of(guide, touch, *rest);
    if (role != NONE) {
        guide->plan.codes[role] = touch.code;
        guide->plan.signs[role] = touch.value < *rest ? -1 : 1;
        speaker_play(&shell->speaker, SOUND_MENU_CHOOSE);
        advance(shell, touch.joystick);
    }
    return true;
}

void page_guide(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    const Joystick *device = joysticks_find(&shell->hands.joysticks, shell->guide.device);
    int role = shell->guide.role;
    float width = (MENU_WIDTH - 72) * frame->layout->scale;
    menu_begin(menu, frame->layout, MENU_WIDTH, FIRST_ROW, "SET UP A DEVICE");
    menu_paragraph(menu, menu_at(menu, 36, 110),
                   (TextStyle){TEXT_MEDIUM, CONSOLE_TEXT, ALIGN_LEFT, false}, width, 2,
                   device ? device->name : "");
    menu_paragraph(menu, menu_at(menu, 36, 180),
                   (TextStyle){TEXT_LARGE, CONSOLE_AMBER, ALIGN_LEFT, false}, width, 3,
                   role == AT_START ? "Close the throttle, and let go of everything else."
                                    : QUESTIONS[role]);
    bool goes_on = role == AT_START
                       ? menu_button(menu, "Begin", "")
                       : menu_button(menu, "Skip this one", "If the device has no such control.");
    bool is_done = role != AT_START && menu_button(menu, "Skip the rest", "");
    bool ignores = role == AT_START &&
                   menu_button(menu, "Ignore this device", "'Axes and devices' can bring it back.");
    bool cancels = menu_button(menu, "Cancel", "Nothing changes.");
    if (menu_end(menu, shell_notice(shell)) || cancels || !device)
        shell_go(shell, shell->parents[PAGE_GUIDE]);
    else if (is_done || ignores)
        finish(shell, device, ignores);
    else if (goes_on)
        advance(shell, device);
}
