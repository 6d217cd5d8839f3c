// The controls page: what works each function, its live value, and binding it by moving a control.
#include "app/shell.h"

#include <string.h>

#include "app/console.h"
#include "app/rebind.h"
#include "base/str.h"
#include "os/os.h"

enum { WIDTH = 860 };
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
    shell_change_bindings(shell, rebind(shell->controls_text, (GameId)game, function, control,
                                        shell->program->arena));
    char losers[200] = "";
    for (const Function *other = FUNCTIONS; other < FUNCTIONS + FUNCTION_COUNT; other++)
        if (other != function && other->labels[game] &&
            count_controls(&shell->bindings[game], other) < count_controls(&before, other))
            str_append(losers, sizeof losers, "%s%s",
                       *losers ? ", " : "This took a control from: ", other->labels[game]);
    if (*losers)
        shell_notify(shell, losers);
}

bool page_bindings_takes(Shell *shell, Touch touch) {
    if (shell->page != PAGE_CONTROLS || shell->capturing == NONE)
        return false;
    bool is_double_click = touch.device == DEVICE_MOUSE &&
                           shell->capture_until_s - os_clock_s() > CAPTURE_S - DOUBLE_CLICK_S;
    if (touch.code == NONE || is_double_click)
        return true;
    bool is_axis = touch.device == DEVICE_PAD && touch.code >= PAD_LEFT_TRIGGER;
    float moved = touch.value - (is_axis ? shell->rests[touch.code] : 0);
    if (fabsf(moved) < MOVED || (touch.code < PAD_LEFT_STICK_X && moved < 0))
        return true;
    const Function *function = &FUNCTIONS[shell->capturing];
    Control control = {touch.device, touch.code, moved < 0 ? -1 : 1};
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
    const float *controls = hands->controls[binding->device];
    float value = controls[binding->code];
    if (binding->device == DEVICE_KEYBOARD && binding->code >= KEY_EITHER_CTRL)
        value = real_max(controls[KEY_LEFT_CTRL + binding->code % 4],
                         controls[KEY_RIGHT_CTRL + binding->code % 4]);
    return binding->kind == BIND_ANALOG
               ? value * (float)function->sign * (binding->is_inverted ? -1.0f : 1.0f)
               : value;
}

static void draw_bound(Shell *shell, int index, Box box) {
    const Bindings *bindings = &shell->bindings[shell->controls_game];
    Menu *menu = &shell->menu;
    char names[2][120] = {"", ""};
    float value = 0;
    for (const Binding *it = bindings->items; it && it < bindings->items + bindings->count; it++) {
        if (!function_has(&FUNCTIONS[index], it) || it->device == DEVICE_JOYSTICK)
            continue;
        char name[32];
        char *list = names[it->device == DEVICE_PAD];
        binding_control_name(it, name, sizeof name);
        str_append(list, sizeof names[0], "%s%s%s%s", *list ? ", " : "",
                   it->device == DEVICE_MOUSE ? "Mouse " : "", name,
                   it->is_inverted ? ", inverted" : "");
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
    for (int i = 0; i < 2; i++)
        overlay_text_within(menu->overlay, (Point){menu_at(menu, i ? 500 : 270, 0).x, y}, style,
                            215 * menu->scale, *names[i] ? names[i] : "-");
    menu_bar(
        menu,
        (Box){menu_at(menu, 730, 0).x, y - 5 * menu->scale, 92 * menu->scale, 10 * menu->scale},
        value);
}

static void list_function(Shell *shell, int index) {
    Menu *menu = &shell->menu;
    const Function *function = &FUNCTIONS[index];
    MenuRow row = menu_row(menu, function->labels[shell->controls_game],
                           shell->capturing == NONE
                               ? (menu->has_pad ? "A changes it, and X clears it."
                                                : "Enter changes it, and Delete clears it. Mouse "
                                                  "buttons work while the mouse aims.")
                               : "Esc or Start keeps it as it is.");
    if (row.move == MOVE_CHOOSE) {
        shell->capturing = index;
        shell->capture_until_s = os_clock_s() + CAPTURE_S;
        memcpy(shell->rests, shell->hands.controls[DEVICE_PAD], sizeof shell->rests);
    }
    if (row.move == MOVE_CLEAR)
        put_on(shell, function, (Control){menu->has_pad ? DEVICE_PAD : DEVICE_KEYBOARD, NONE, 0});
    if (row.box.height > 0)
        draw_bound(shell, index, row.box);
}

void page_bindings(Shell *shell, const DesktopFrame *frame) {
    static const struct {
        const char *words;
        float x;
    } COLUMNS[] = {{"KEYBOARD AND MOUSE", 270}, {"PAD", 500}, {"NOW", 730}};
    Menu *menu = &shell->menu;
    if (os_clock_s() > shell->capture_until_s)
        shell->capturing = NONE;
    menu_begin(menu, frame->layout, WIDTH, 118, "CONTROLS");
    for (int i = 0; i < COUNT_OF(COLUMNS); i++)
        overlay_text(menu->overlay, menu_at(menu, COLUMNS[i].x, 102),
                     (TextStyle){TEXT_SMALL, CONSOLE_TEXT, ALIGN_LEFT, false}, "%s",
                     COLUMNS[i].words);
    menu_cycle(menu, "Game", &shell->controls_game, GAME_COUNT,
               shell->controls_game == GAME_VTV ? "Hover race" : "Mech combat",
               "Each game has its own controls.");
    for (int i = 0; i < FUNCTION_COUNT; i++)
        if (FUNCTIONS[i].labels[shell->controls_game])
            list_function(shell, i);
    if (menu_button(menu, "Restore the defaults",
                    "For both games. Your CONTROLS.MAP is kept under another name."))
        shell_restore_bindings(shell);
    bool goes_back = menu_button(menu, "Back", "");
    if (menu_end(menu, shell_notice(shell)) || goes_back)
        shell_go(shell, shell->parents[PAGE_CONTROLS]);
}
