// The controls page: what works each function, its live value, and binding it by moving a control.
#include "ui/pages/controls.h"

#include <string.h>

#include "base/str.h"
#include "desktop/labels.h"
#include "ui/menu_draw.h"
#include "ui/rows/links.h"
#include "ui/rows/settings.h"

enum { WIDTH = 1130, NOW_X = 1000 };
enum { KEYS_COLUMN, PAD_COLUMN, JOYSTICKS_COLUMN, COLUMN_COUNT };

static const struct {
    const char *heading;
    float x, width;
    Device device;
} COLUMNS[COLUMN_COUNT] = {[KEYS_COLUMN] = {"KEYBOARD AND MOUSE", 270, 215, DEVICE_KEYBOARD},
                           [PAD_COLUMN] = {"PAD", 500, 215, DEVICE_PAD},
                           [JOYSTICKS_COLUMN] = {"JOYSTICKS", 730, 255, DEVICE_JOYSTICK}};

#define CAPTURE_S 6.0
#define DOUBLE_CLICK_S 0.5
#define MOVED 0.6f // From where an axis rested, whatever that was.

typedef struct {
    GameId game;
    int column; // That Delete clears.

    const Function *capturing; // That waits for a control, or NULL;
    double capture_began_s;
    float pad_rests[PAD_COUNT]; // and where the axes were when it began to.
    float joystick_rests[MAX_JOYSTICKS][JOY_MAX_AXIS + 1];
} ControlsPage;

bool controls_page_is_capturing(const void *state) {
    return ((const ControlsPage *)state)->capturing;
}

static void open_page(void *state, const UiModel *model, int argument MAYBE_UNUSED) {
    *(ControlsPage *)state =
        (ControlsPage){.game = (GameId)model->profile->game,
                       .column = model_has_pad(model) ? PAD_COLUMN : KEYS_COLUMN};
}

static void begin_capture(ControlsPage *page, const UiModel *model, const Function *function) {
    const DeviceState *devices = model->devices;
    page->capturing = function;
    page->capture_began_s = model->now_s;
    memcpy(page->pad_rests, devices->controls[DEVICE_PAD], sizeof page->pad_rests);
    for (int i = 0; i < MAX_JOYSTICKS; i++)
        memcpy(page->joystick_rests[i], &devices->joysticks.items[i].values[JOY_AXIS],
               sizeof page->joystick_rests[i]);
}

// A button counts as it goes down. An axis that had told of no place yet rests where it is first
// seen.
static float find_movement(ControlsPage *page, const DeviceState *devices, ControlChange change) {
    if (change.joystick && joy_is_axis(change.code)) {
        float *rests = page->joystick_rests[change.joystick - devices->joysticks.items];
        float *rest = &rests[change.code - JOY_AXIS];
        *rest = isnan(*rest) ? change.value : *rest;
        return change.value - *rest;
    }
    bool is_pad = change.device == DEVICE_PAD;
    if (is_pad && change.code == PAD_BACK) // It may be the start of a chord.
        return real_max(change.before - change.value, 0);
    float rest = is_pad && change.code >= PAD_LEFT_TRIGGER ? page->pad_rests[change.code] : 0;
    float moved = change.value - rest;
    return is_pad && change.code >= PAD_LEFT_STICK_X ? moved : real_max(moved, 0);
}

static UiAction rebinding(GameId game, const Function *function, Control control,
                          const Joystick *device) {
    return (UiAction){
        .kind = UI_REBIND,
        .rebinding = {.game = game, .function = function, .control = control, .device = device}};
}

static Reply end_capture(ControlsPage *page, ControlChange change, float moved) {
    const Function *function = page->capturing;
    Control control = {.device = change.device, .code = change.code, .sign = moved < 0 ? -1 : 1};
    page->capturing = NULL;
    if (change_is_press_of(change, DEVICE_KEYBOARD, KEY_ESCAPE) ||
        change_is_press_of(change, DEVICE_PAD, PAD_START))
        return (Reply){.sound = UI_SOUND_BACK};
    if (!function_takes(function, control))
        return (Reply){.sound = UI_SOUND_CHOOSE,
                       .notice = "That control cannot work it. Nothing has changed."};
    return (Reply){.sound = UI_SOUND_CHOOSE,
                   .action = rebinding(page->game, function, control, change.joystick)};
}

static bool intercept(void *state, const UiModel *model, const UiInput *input, Reply *reply) {
    ControlsPage *page = state;
    ControlChange change = input->change;
    if (!page->capturing)
        return false;
    bool is_double_click =
        change.device == DEVICE_MOUSE && model->now_s - page->capture_began_s < DOUBLE_CLICK_S;
    if (change.code == NONE || is_double_click)
        return true;
    float moved = find_movement(page, model->devices, change);
    if (fabsf(moved) >= MOVED)
        *reply = end_capture(page, change, moved);
    return true;
}

static Reply update(void *state, const UiModel *model, MenuMove move MAYBE_UNUSED) {
    ControlsPage *page = state;
    if (model->now_s > page->capture_began_s + CAPTURE_S)
        page->capturing = NULL;
    return (Reply){0};
}

static Reply work_function(const RowPress *press) {
    ControlsPage *page = press->state;
    const Function *function = &FUNCTIONS[press->item];
    Control none = {.device = COLUMNS[page->column].device, .code = NONE};
    if (press->move == MOVE_CLEAR)
        return (Reply){.action = rebinding(page->game, function, none, NULL)};
    if (press->move == MOVE_CHOOSE)
        begin_capture(page, press->model, function);
    else
        page->column = row_cycle(press, page->column, COLUMN_COUNT);
    return (Reply){0};
}

// How far a binding is working its function just now, from 0 to 1.
static float live_value(const DeviceState *devices, const Function *function,
                        const Binding *binding) {
    float value = device_state_value(devices, binding);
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

static int column_of(Device device) {
    if (device == DEVICE_PAD)
        return PAD_COLUMN;
    return device == DEVICE_JOYSTICK ? JOYSTICKS_COLUMN : KEYS_COLUMN;
}

static void draw_function(const PageCanvas *canvas, const Row *row, int number) {
    const ControlsPage *page = canvas->state;
    const UiModel *model = canvas->model;
    const Function *function = &FUNCTIONS[row->item];
    const Bindings *bindings = &model->bindings[page->game];
    float scale = canvas->column.scale;
    Box box = column_row_box(&canvas->column, number);
    float y = box.y + box.height / 2;
    if (page->capturing == function) {
        overlay_text(canvas->overlay, (Point){page_point(canvas, COLUMNS[0].x, 0).x, y},
                     text_left(TEXT_MEDIUM, CONSOLE_AMBER),
                     "Press a key or a button, or move a stick     %d",
                     (int)ceil(page->capture_began_s + CAPTURE_S - model->now_s));
        return;
    }
    char names[COLUMN_COUNT][120] = {""};
    float value = 0;
    FOR_EACH(const Binding, it, bindings->items, bindings->count) {
        if (!function_has(function, it))
            continue;
        name_control(it, names[column_of(it->device)], sizeof names[0]);
        value = real_max(value, live_value(model->devices, function, it));
    }
    for (int i = 0; i < COLUMN_COUNT; i++)
        overlay_text_within(canvas->overlay, (Point){page_point(canvas, COLUMNS[i].x, 0).x, y},
                            text_left(TEXT_MEDIUM, CONSOLE_BRIGHT), COLUMNS[i].width * scale,
                            *names[i] ? names[i] : "-");
    page_draw_bar(canvas,
                  (Box){page_point(canvas, NOW_X, 0).x, y - 5 * scale, 92 * scale, 10 * scale},
                  value);
}

static const char *function_help(const ControlsPage *page, const UiModel *model) {
    if (page->capturing)
        return "Esc or Start keeps it as it is.";
    if (model_has_pad(model))
        return "A changes it. X clears the column that left and right choose.";
    return "Enter changes it. Delete clears the column that left and right choose. Mouse buttons "
           "work while the mouse aims.";
}

static Reply step_game(const RowPress *press) {
    ControlsPage *page = press->state;
    page->game = (GameId)row_cycle(press, (int32_t)page->game, GAME_COUNT);
    return (Reply){0};
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    const ControlsPage *page = state;
    menu->heading = "CONTROLS";
    menu->width = WIDTH;
    menu->top = 118;
    menu_add_choice(menu, "Game", game_of(page->game)->words->title,
                    "Each game has its own controls.", step_game);
    for (int i = 0; i < FUNCTION_COUNT; i++)
        if (FUNCTIONS[i].labels[page->game])
            menu_add(menu, (Row){.kind = ROW_CUSTOM,
                                 .label = FUNCTIONS[i].labels[page->game],
                                 .help = function_help(page, model),
                                 .item = i,
                                 .handler = work_function,
                                 .draw = draw_function});
    rows_add_setting(menu, model, SETTING_MOUSE_SPEED);
    rows_add_setting(menu, model, SETTING_MOUSE_INVERTED);
    rows_add_setting(menu, model, SETTING_RUMBLE);
    rows_add_setting(menu, model, SETTING_MAPPING);
    rows_add_guides(menu, model, false);
    menu_add_button(menu, "Axes and devices",
                    "Dead zones, curves and directions; and ignoring a device.",
                    (Reply){.open = PAGE_AXES, .argument = (int)page->game});
    menu_add_button(menu, "Restore the defaults",
                    "For both games. Your CONTROLS.MAP is kept under another name.",
                    (Reply){.action = {.kind = UI_RESTORE_BINDINGS}});
    menu_add_back(menu, "");
}

static void draw_headings(const PageCanvas *canvas) {
    const ControlsPage *page = canvas->state;
    for (int i = 0; i < COLUMN_COUNT; i++)
        overlay_text(canvas->overlay, page_point(canvas, COLUMNS[i].x, 102),
                     text_left(TEXT_SMALL, i == page->column ? CONSOLE_AMBER : CONSOLE_TEXT), "%s",
                     COLUMNS[i].heading);
    overlay_text(canvas->overlay, page_point(canvas, NOW_X, 102),
                 text_left(TEXT_SMALL, CONSOLE_TEXT), "NOW");
}

const Page CONTROLS_PAGE = {.name = "controls",
                            .state_size = sizeof(ControlsPage),
                            .open = open_page,
                            .list = list,
                            .intercept = intercept,
                            .update = update,
                            .draw = draw_headings};
