// The page on which an axis gets its dead zone, curve and direction, and a device is ignored.
#include "base/str.h"
#include "ui/cards/card.h"
#include "ui/page.h"

enum { GRAPH = 240, GRAPH_STEPS = 48 };

typedef struct {
    GameId game;
    int axis; // Among those that are bound.
} AxesPage;

static void open_page(void *state, const UiModel *model MAYBE_UNUSED, int game) {
    ((AxesPage *)state)->game = (GameId)game;
}

// The joysticks' come first. It counts from 0, and gives NULL past the last.
static const Binding *find_axis(const Bindings *bindings, int number) {
    static const Device ORDER[] = {DEVICE_JOYSTICK, DEVICE_PAD};
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        FOR_EACH(const Binding, it, bindings->items, bindings->count)
            if (it->kind == BIND_ANALOG && it->device == ORDER[i] && number-- == 0)
                return it;
    return NULL;
}

static int count_axes(const Bindings *bindings) {
    int count = 0;
    while (find_axis(bindings, count))
        count++;
    return count;
}

// NULL if none is bound.
static const Binding *chosen_axis(const AxesPage *page, const UiModel *model) {
    const Bindings *bindings = &model->bindings[page->game];
    return find_axis(bindings, page->axis % int_max(count_axes(bindings), 1));
}

static Reply step_axis(const RowPress *press) {
    AxesPage *page = press->state;
    int count = int_max(count_axes(&press->model->bindings[page->game]), 1);
    page->axis = row_cycle(press, page->axis, count);
    return (Reply){0};
}

static float step_number(const RowPress *press, float value, float step, float low, float high) {
    return real_clamp((float)(real_round(value / step) + press->step) * step, low, high);
}

typedef enum { TUNE_DEAD_ZONE, TUNE_CURVE, TUNE_DIRECTION } Tuning;

static Reply tune(const RowPress *press) {
    const Binding *before = chosen_axis(press->state, press->model);
    Binding axis = *before;
    if (press->item == TUNE_DEAD_ZONE)
        axis.dead_zone = step_number(press, axis.dead_zone, 0.01f, 0, 0.99f);
    else if (press->item == TUNE_CURVE)
        axis.curve = step_number(press, axis.curve, 0.1f, 0.1f, 10);
    else
        axis.is_inverted = !axis.is_inverted;
    bool is_same = axis.dead_zone == before->dead_zone && axis.curve == before->curve &&
                   axis.is_inverted == before->is_inverted;
    return is_same ? (Reply){0} : (Reply){.action = {.kind = UI_TUNE_AXIS, .axis = axis}};
}

static void list_axis(const Binding *axis, Menu *menu) {
    const char *dead_zone = arena_format(menu->arena, "%g", (double)axis->dead_zone);
    const char *curve = arena_format(menu->arena, "%g", (double)axis->curve);
    menu_add_choice(menu, "Axis", DESKTOP_AXIS_NAMES[axis->target],
                    "Each that is bound in this game.", step_axis);
    menu_add_choice(menu, "Dead zone", dead_zone, "How far it moves before anything happens.", tune)
        ->item = TUNE_DEAD_ZONE;
    menu_add_choice(menu, "Curve", curve, "Above 1, small movements are finer.", tune)->item =
        TUNE_CURVE;
    menu_add_choice(menu, "Inverted", axis->is_inverted ? "Yes" : "No", "", tune)->item =
        TUNE_DIRECTION;
}

static Reply switch_ignoring(const RowPress *press) {
    const Joystick *device = &press->model->devices->joysticks.items[press->item];
    return (Reply){.action = {.kind = UI_IGNORE_DEVICE,
                              .ignoring = {.game = ((const AxesPage *)press->state)->game,
                                           .device = device,
                                           .is_ignored = !device->is_ignored}}};
}

// The row has room for little of its name, so the help gives all of it.
static void list_device(const Joysticks *all, int index, const Bindings *bindings, Menu *menu) {
    const Joystick *device = &all->items[index];
    char name[DEVICE_NAME_SIZE];
    char label[15];
    joystick_label(all, device, bindings, name);
    str_copy(label, sizeof label - (device->number > 1 ? 2 : 0), device->name);
    if (device->number > 1)
        str_append(label, sizeof label, " %d", device->number);
    const char *use = device->is_ignored ? "Ignored" : (device->is_pad ? "Used as a pad" : "Used");
    menu_add_choice(menu, arena_string(menu->arena, label), use, arena_string(menu->arena, name),
                    switch_ignoring)
        ->item = index;
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    const AxesPage *page = state;
    const Binding *axis = chosen_axis(page, model);
    const Joysticks *joysticks = &model->devices->joysticks;
    menu->heading = "AXES AND DEVICES";
    if (axis)
        list_axis(axis, menu);
    for (int i = 0; i < MAX_JOYSTICKS; i++)
        if (joysticks->items[i].is_connected)
            list_device(joysticks, i, &model->bindings[page->game], menu);
    menu_add_back(menu, "");
}

static Point on_graph(Box graph, float raw, float value) {
    return box_point(graph, (raw + 1) / 2, (1 - value) / 2);
}

static void draw_graph(const PageCanvas *canvas) {
    Overlay *overlay = canvas->overlay;
    const Binding *axis = chosen_axis(canvas->state, canvas->model);
    if (!axis)
        return;
    char name[32];
    char words[DEVICE_NAME_SIZE + 40] = "";
    binding_control_name(axis, name, sizeof name);
    str_append(words, sizeof words, "%s: axis %s",
               axis->device == DEVICE_PAD ? "Pad" : axis->joystick, name);
    Card card = card_beside(canvas, 40, GRAPH + 130, DESKTOP_AXIS_NAMES[axis->target]);
    card_text(&card, CARD_MARGIN, 72, CARD_INSIDE, CONSOLE_TEXT, words);
    Box graph = card_box(&card, (CARD_WIDTH - GRAPH) / 2.0f, 104, GRAPH, GRAPH);
    overlay_frame(overlay, graph, 1, CONSOLE_EDGE);
    overlay_line(overlay, on_graph(graph, -1, 0), on_graph(graph, 1, 0), 1, CONSOLE_EDGE);
    for (int i = 0; i < GRAPH_STEPS; i++) {
        float from = 2 * (float)i / GRAPH_STEPS - 1;
        float to = from + 2.0f / GRAPH_STEPS;
        overlay_line(overlay, on_graph(graph, from, binding_shape(axis, from)),
                     on_graph(graph, to, binding_shape(axis, to)), 2 * overlay->scale, UI_GREEN);
    }
    float raw = device_state_value(canvas->model->devices, axis);
    if (!isnan(raw))
        overlay_arc(overlay, on_graph(graph, raw, binding_shape(axis, raw)), 4 * overlay->scale, 0,
                    360, 5 * overlay->scale, CONSOLE_AMBER);
}

const Page AXES_PAGE = {.name = "axes",
                        .state_size = sizeof(AxesPage),
                        .open = open_page,
                        .list = list,
                        .draw = draw_graph};
