// The page on which an axis gets its dead zone, curve and direction, and a device is ignored.
#include "app/shell/shell.h"

#include "app/menu/card.h"
#include "base/str.h"
#include "controls/rebind.h"
#include "desktop/console.h"

enum { GRAPH = 240, GRAPH_STEPS = 48 };

// Counts from 0, and gives NULL past the last.
static const Binding *find_axis(const Bindings *bindings, int number) {
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < bindings->count; i++)
            if (bindings->items[i].kind == BIND_ANALOG &&
                bindings->items[i].device == (pass == 0 ? DEVICE_JOYSTICK : DEVICE_PAD) &&
                number-- == 0)
                return &bindings->items[i];
    return NULL;
}

static Point on_graph(Box graph, float raw, float value) {
    return box_point(graph, (raw + 1) / 2, (1 - value) / 2);
}

static void draw_graph(Shell *shell, const Layout *layout, const Binding *binding) {
    Overlay *overlay = shell->menu.overlay;
    char name[32];
    Error words;
    binding_control_name(binding, name, sizeof name);
    Card card =
        card_begin(&shell->menu, layout, 40, GRAPH + 130, DESKTOP_AXIS_NAMES[binding->target]);
    error_set(&words, "%s: axis %s", binding->device == DEVICE_PAD ? "Pad" : binding->joystick,
              name);
    card_text(&card, 20, 72, CARD_WIDTH - 40, CONSOLE_TEXT, words.text);
    Box graph = card_box(&card, (CARD_WIDTH - GRAPH) / 2.0f, 104, GRAPH, GRAPH);
    overlay_frame(overlay, graph, 1, CONSOLE_EDGE);
    overlay_line(overlay, on_graph(graph, -1, 0), on_graph(graph, 1, 0), 1, CONSOLE_EDGE);
    for (int i = 0; i < GRAPH_STEPS; i++) {
        float from = 2 * (float)i / GRAPH_STEPS - 1;
        float to = from + 2.0f / GRAPH_STEPS;
        overlay_line(overlay, on_graph(graph, from, binding_shape(binding, from)),
                     on_graph(graph, to, binding_shape(binding, to)), 2 * overlay->scale,
                     0xFF70F090);
    }
    float raw = hands_value(&shell->hands, binding);
    if (!isnan(raw))
        overlay_arc(overlay, on_graph(graph, raw, binding_shape(binding, raw)), 4 * overlay->scale,
                    0, 360, 5 * overlay->scale, CONSOLE_AMBER);
}

static void list_number(Menu *menu, const char *label, float *value, float step, float low,
                        float high, const char *help) {
    char shown[16];
    snprintf(shown, sizeof shown, "%g", (double)*value);
    int way = menu_choice(menu, label, shown, help);
    if (way)
        *value = real_clamp((float)(real_round(*value / step) + way) * step, low, high);
}

static void list_axis(Shell *shell, const Layout *layout) {
    Menu *menu = &shell->menu;
    const Bindings *bindings = &shell->bindings[shell->controls_game];
    int count = 0;
    while (find_axis(bindings, count))
        count++;
    if (count == 0)
        return;
    shell->controls_axis %= count;
    const Binding *old = find_axis(bindings, shell->controls_axis);
    Binding now = *old;
    menu_cycle(menu, "Axis", &shell->controls_axis, count, DESKTOP_AXIS_NAMES[old->target],
               "Each that is bound in this game.");
    list_number(menu, "Dead zone", &now.dead_zone, 0.01f, 0, 0.99f,
                "How far it moves before anything happens.");
    list_number(menu, "Curve", &now.curve, 0.1f, 0.1f, 10, "Above 1, small movements are finer.");
    now.is_inverted ^= menu_choice(menu, "Inverted", now.is_inverted ? "Yes" : "No", "") != 0;
    draw_graph(shell, layout, &now);
    if (now.dead_zone != old->dead_zone || now.curve != old->curve ||
        now.is_inverted != old->is_inverted)
        shell_change_bindings(shell,
                              rebind_tune(shell_bindings_text(shell), &now, shell->program->arena));
}

static void list_device(Shell *shell, const Joystick *device) {
    const Bindings *bindings = &shell->bindings[shell->controls_game];
    char label[DEVICE_NAME_SIZE];
    char short_label[15];
    joystick_label(&shell->hands.joysticks, device, bindings, label);
    str_copy(short_label, sizeof short_label - (device->number > 1 ? 2 : 0), device->name);
    if (device->number > 1)
        str_append(short_label, sizeof short_label, " %d", device->number);
    if (shell->menu.cursor == shell->menu.row)
        str_copy(shell->controls_help, sizeof shell->controls_help, label);
    if (!menu_choice(&shell->menu, short_label,
                     device->is_ignored ? "Ignored" : (device->is_pad ? "Used as a pad" : "Used"),
                     shell->controls_help))
        return;
    Bytes text = shell_bindings_text(shell);
    for (int i = 0; i < bindings->ignored_count; i++)
        if (joystick_is_called(device, bindings->ignored[i]))
            text = rebind_ignore(text, bindings->ignored[i], false, shell->program->arena);
    shell_change_bindings(
        shell, device->is_ignored ? text : rebind_ignore(text, label, true, shell->program->arena));
}

void page_axes(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    menu_begin(menu, frame->layout, MENU_WIDTH, 110, "AXES AND DEVICES");
    list_axis(shell, frame->layout);
    for (int i = 0; i < MAX_JOYSTICKS; i++)
        if (shell->hands.joysticks.items[i].handle)
            list_device(shell, &shell->hands.joysticks.items[i]);
    bool goes_back = menu_button(menu, "Back", "");
    if (menu_end(menu, shell_notice(shell)) || goes_back)
        shell_go(shell, PAGE_CONTROLS);
}
