// The controls page: what works each function, its live value, and binding it by moving a control.
#include "app/shell/shell.h"

#include <string.h>

#include "base/str.h"
#include "controls/rebind.h"
#include "desktop/console.h"
#include "desktop/labels.h"
#include "os/os.h"

enum { WIDTH = 1130, NOW_X = 1000 };

static const struct {
    const char *words;
    float x, width;
    Device device;
} COLUMNS[] = {{"KEYBOARD AND MOUSE", 270, 215, DEVICE_KEYBOARD},
               {"PAD", 500, 215, DEVICE_PAD},
               {"JOYSTICKS", 730, 255, DEVICE_JOYSTICK}};

#define CAPTURE_S 6.0
#define DOUBLE_CLICK_S 0.5
#define MOVED 0.6f // From where an axis rested, whatever that was.

static int count_controls(const Bindings *bindings, const Function *function) {
    int count = 0;
    for (int i = 0; i < bindings->count; i++)
        count += function_has(function, &bindings->items[i]);
    return count;
}

// Says which other functions have lost a control by it.
static void put_on(Shell *shell, const Function *function, Control control) {
    int game = shell->controls_game;
    Bindings before = shell->bindings[game];
    shell_change_bindings(shell, rebind(shell_bindings_text(shell), (GameId)game, function, control,
                                        shell->program->arena));
    char losers[200] = "";
    FOR_EACH(const Function, other, FUNCTIONS, FUNCTION_COUNT)
        if (other != function && other->labels[game] &&
            count_controls(&shell->bindings[game], other) < count_controls(&before, other))
            str_append(losers, sizeof losers, "%s%s",
                       *losers ? ", " : "This took a control from: ", other->labels[game]);
    if (*losers)
        shell_notify(shell, losers);
}

// A button counts as it goes down. An axis that had told of no place yet rests where it is first
// seen.
static float find_movement(Shell *shell, Touch touch) {
    if (touch.joystick && joy_is_axis(touch.code)) {
        float *rest = &shell->joystick_rests[touch.joystick - shell->hands.joysticks.items]
                                            [touch.code - JOY_AXIS];
        *rest = isnan(*rest) ? touch.value : *rest;
        return touch.value - *rest;
    }
    bool is_pad = touch.device == DEVICE_PAD;
    if (is_pad && touch.code == PAD_BACK) // It may be the start of a chord.
        return real_max(touch.before - touch.value, 0);
    float moved =
        touch.value - (is_pad && touch.code >= PAD_LEFT_TRIGGER ? shell->rests[touch.code] : 0);
    return is_pad && touch.code >= PAD_LEFT_STICK_X ? moved : real_max(moved, 0);
}

bool page_bindings_takes(Shell *shell, Touch touch) {
    if (shell->page != PAGE_CONTROLS || shell->capturing == NONE)
        return false;
    bool is_double_click = touch.device == DEVICE_MOUSE &&
                           shell->capture_until_s - os_clock_s() > CAPTURE_S - DOUBLE_CLICK_S;
    if (touch.code == NONE || is_double_click)
        return true;
    float moved = find_movement(shell, touch);
    if (fabsf(moved) < MOVED)
        return true;
    const Function *function = &FUNCTIONS[shell->capturing];
    char label[DEVICE_NAME_SIZE] = "";
    if (touch.joystick)
        joystick_label(&shell->hands.joysticks, touch.joystick,
                       &shell->bindings[shell->controls_game], label);
    Control control = {touch.device, touch.code, moved < 0 ? -1 : 1, label};
    bool cancels = touch.device == DEVICE_KEYBOARD
                       ? touch.code == KEY_ESCAPE
                       : touch.device == DEVICE_PAD && touch.code == PAD_START;
    shell->capturing = NONE;
    speaker_play(&shell->speaker, cancels ? SOUND_MENU_BACK : SOUND_MENU_CHOOSE);
    if (!cancels && !function_takes(function, control))
        shell_notify(shell, "That control cannot work it. Nothing has changed.");
    else if (!cancels)
        put_on(shell, function, control);
    return true;
}

// How far a binding is working its function just now, from 0 to 1.
static float live_value(const Hands *hands, const Function *function, const Binding *binding) {
    float value = hands_value(hands, binding);
    if (isnan(value) || binding->kind != BIND_ANALOG)
        return isnan(value) ? 0 : value;
    value = binding_shape(binding, value);
    bool is_lever = binding->device == DEVICE_JOYSTICK && binding->target == AXIS_THROTTLE;
    return is_lever && function->sign < 0 ? 1 - value : value * (float)function->sign;
}

static void name_control(const Binding *binding, char *list, size_t size) {
    char device[12] = "";
    str_copy(device, sizeof device, binding->device == DEVICE_MOUSE ? "Mouse" : binding->joystick);
    bool is_joystick_axis = binding->device == DEVICE_JOYSTICK && joy_is_axis(binding->code);
    str_append(list, size, "%s%s%s%s%s%s", *list ? ", " : "", device, *device ? " " : "",
               is_joystick_axis ? "axis " : "", label_of(binding).text,
               binding->is_inverted ? ", inverted" : "");
}

static void draw_bound(Shell *shell, int index, Box box) {
    const Bindings *bindings = &shell->bindings[shell->controls_game];
    Menu *menu = &shell->menu;
    char names[COUNT_OF(COLUMNS)][120] = {""};
    float value = 0;
    FOR_EACH(const Binding, it, bindings->items, bindings->count) {
        if (!function_has(&FUNCTIONS[index], it))
            continue;
        name_control(it, names[(it->device == DEVICE_PAD) + 2 * (it->device == DEVICE_JOYSTICK)],
                     sizeof names[0]);
        value = real_max(value, live_value(&shell->hands, &FUNCTIONS[index], it));
    }
    float y = box.y + box.height / 2;
    TextStyle style = {TEXT_MEDIUM, CONSOLE_BRIGHT, ALIGN_LEFT, false};
    if (shell->capturing == index) {
        style.color = CONSOLE_AMBER;
        overlay_text(menu->overlay, (Point){menu_at(menu, 270, 0).x, y}, style,
                     "Press a key or a button, or move a stick     %d",
                     1 + (int)(shell->capture_until_s - os_clock_s()));
        return;
    }
    for (int i = 0; i < COUNT_OF(COLUMNS); i++)
        overlay_text_within(menu->overlay, (Point){menu_at(menu, COLUMNS[i].x, 0).x, y}, style,
                            COLUMNS[i].width * menu->scale, *names[i] ? names[i] : "-");
    menu_bar(
        menu,
        (Box){menu_at(menu, NOW_X, 0).x, y - 5 * menu->scale, 92 * menu->scale, 10 * menu->scale},
        value);
}

static void list_function(Shell *shell, int index) {
    Menu *menu = &shell->menu;
    const Function *function = &FUNCTIONS[index];
    MenuRow row = menu_row(
        menu, function->labels[shell->controls_game],
        shell->capturing == NONE
            ? (menu->has_pad
                   ? "A changes it. X clears the column that left and right choose."
                   : "Enter changes it. Delete clears the column that left and right choose. Mouse "
                     "buttons work while the mouse aims.")
            : "Esc or Start keeps it as it is.");
    if (row.move == MOVE_CHOOSE) {
        shell->capturing = index;
        shell->capture_until_s = os_clock_s() + CAPTURE_S;
        memcpy(shell->rests, shell->hands.controls[DEVICE_PAD], sizeof shell->rests);
        for (int i = 0; i < MAX_JOYSTICKS; i++)
            memcpy(shell->joystick_rests[i], &shell->hands.joysticks.items[i].values[JOY_AXIS],
                   sizeof shell->joystick_rests[i]);
    }
    int step = (row.move == MOVE_RIGHT) - (row.move == MOVE_LEFT);
    shell->controls_column =
        (shell->controls_column + COUNT_OF(COLUMNS) + step) % COUNT_OF(COLUMNS);
    if (row.move == MOVE_CLEAR)
        put_on(shell, function, (Control){COLUMNS[shell->controls_column].device, .code = NONE});
    if (row.box.height > 0)
        draw_bound(shell, index, row.box);
}

static void list_mouse(Shell *shell) {
    Menu *menu = &shell->menu;
    Settings now = shell->settings;
    menu_number(menu, "Mouse sensitivity", &now.mouse_speed, 10, 500, "%",
                "How far the aim moves, while the mouse aims.");
    menu_cycle(menu, "Invert the mouse", &now.is_mouse_inverted, 2,
               now.is_mouse_inverted ? "Yes" : "No", "If so, pulling it back aims up.");
    if (memcmp(&now, &shell->settings, sizeof now) != 0)
        shell_change_settings(shell, &now);
}

void page_bindings(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    if (os_clock_s() > shell->capture_until_s)
        shell->capturing = NONE;
    menu_begin(menu, frame->layout, WIDTH, 118, "CONTROLS");
    for (int i = 0; i <= COUNT_OF(COLUMNS); i++)
        overlay_text(
            menu->overlay, menu_at(menu, i < COUNT_OF(COLUMNS) ? COLUMNS[i].x : NOW_X, 102),
            (TextStyle){TEXT_SMALL, i == shell->controls_column ? CONSOLE_AMBER : CONSOLE_TEXT,
                        ALIGN_LEFT, false},
            "%s", i < COUNT_OF(COLUMNS) ? COLUMNS[i].words : "NOW");
    menu_cycle(menu, "Game", &shell->controls_game, GAME_COUNT,
               shell->controls_game == GAME_VTV ? "Hover race" : "Mech combat",
               "Each game has its own controls.");
    for (int i = 0; i < FUNCTION_COUNT; i++)
        if (FUNCTIONS[i].labels[shell->controls_game])
            list_function(shell, i);
    list_mouse(shell);
    guide_list_devices(shell, false);
    if (menu_button(menu, "Axes and devices",
                    "Dead zones, curves and directions; and ignoring a device."))
        shell_open_page(shell, PAGE_AXES);
    if (menu_button(menu, "Restore the defaults",
                    "For both games. Your CONTROLS.MAP is kept under another name."))
        shell_restore_bindings(shell);
    bool goes_back = menu_button(menu, "Back", "");
    if (menu_end(menu, shell_notice(shell)) || goes_back)
        shell_go(shell, shell->parents[PAGE_CONTROLS]);
}
