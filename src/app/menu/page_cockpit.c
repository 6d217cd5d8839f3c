// The page for a real cockpit: each screen's own window, and what the board says of itself.
#include "app/shell/shell.h"

#include "app/menu/card.h"
#include "base/str.h"
#include "desktop/console.h"

enum { MOST_FAULTS = 12 };

static int count_faults(const RioFaults *faults) {
    char unused[80];
    int count = 0;
    while (rio_fault_name(faults, count, unused, sizeof unused))
        count++;
    return count;
}

static void word_fault(const RioFaults *faults, int row, char *out, size_t size) {
    int count = count_faults(faults);
    if (row == MOST_FAULTS - 1 && count > MOST_FAULTS)
        snprintf(out, size, "and %d more", count - row);
    else
        rio_fault_name(faults, row, out, size);
}

void page_faults_draw(Shell *shell) {
    const RioFaults *faults = &shell->gear.report.faults;
    Overlay *overlay = &shell->overlay;
    int rows = int_min(count_faults(faults), MOST_FAULTS);
    if (rows == 0 || os_clock_s() > shell->gear.faults_until_s)
        return;
    float scale = overlay->scale;
    Point corner = box_point(box_of(shell->layout.view), 0.03f, 0.12f);
    overlay_begin(overlay, shell->layout.view);
    overlay_fill(overlay, (Box){corner.x, corner.y, 350 * scale, (float)(46 + 21 * rows) * scale},
                 0xE00A0E12);
    for (int row = -1; row < rows; row++) {
        char words[80] = "COCKPIT FAILURES";
        if (row >= 0)
            word_fault(faults, row, words, sizeof words);
        overlay_text(
            overlay, (Point){corner.x + 12 * scale, corner.y + (float)(44 + 21 * row) * scale},
            (TextStyle){TEXT_MEDIUM, row < 0 ? 0xFFFF5040 : CONSOLE_BRIGHT, ALIGN_LEFT, false},
            "%s", words);
    }
    overlay_end(overlay);
}

static void draw_board(Shell *shell, const Layout *layout) {
    static const char *const AXES[] = {"Throttle", "Left pedal", "Right pedal", "Stick X",
                                       "Stick Y"};
    const CockpitGear *gear = &shell->gear;
    const RioReport *report = &gear->report;
    int faults = int_min(count_faults(&report->faults), MOST_FAULTS);
    Card card = card_begin(&shell->menu, layout, 40,
                           report->is_up ? (float)(120 + 23 * int_max(faults, AXIS_COUNT)) : 100,
                           "THE BOARD");
    char words[PORT_NAME_SIZE + 64] = "None is in use. Start with --rio PORT, or --platform pod.";
    if (gear->board.thread)
        snprintf(words, sizeof words, report->is_up ? "%s: version %d.%d" : "%s does not answer",
                 gear->board.port, report->version[0], report->version[1]);
    card_text(&card, 20, 72, CARD_WIDTH - 40, CONSOLE_AMBER, words);
    for (int axis = 0; report->is_up && axis < AXIS_COUNT; axis++) {
        float y = (float)(106 + 23 * axis);
        card_text(&card, 20, y, 110, CONSOLE_TEXT, AXES[axis]);
        menu_bar(&shell->menu, card_box(&card, 130, y - 5, 160, 10),
                 axis >= AXIS_STICK_X ? (report->axes[axis] + 1) / 2 : report->axes[axis]);
    }
    if (report->is_up)
        card_text(&card, 330, 106, 350, faults ? 0xFFFF5040 : 0xFF70F090,
                  faults ? "Dead:" : "No lamp is dead.");
    for (int row = 0; report->is_up && row < faults; row++) {
        word_fault(&report->faults, row, words, sizeof words);
        card_text(&card, 390, (float)(106 + 23 * row), 300, CONSOLE_BRIGHT, words);
    }
}

// Gives whether it has changed.
static bool list_place(Menu *menu, WindowPlace *place, bool is_open) {
    bool has_changed = menu_choice(menu, "Own window", is_open ? "On" : "Off",
                                   "Drag it by its middle, and resize it by its edges. It returns "
                                   "there next time.");
    if (has_changed)
        place->is_on = !is_open;
    if (!is_open)
        return has_changed;
    char degrees[8];
    snprintf(degrees, sizeof degrees, "%s\xC2\xB0", TURN_NAMES[place->turn]);
    bool is_turned = menu_cycle(menu, "Turn", &place->turn, 4, degrees, "Clockwise.");
    bool is_mirrored = menu_choice(menu, "Mirror", place->is_mirrored ? "On" : "Off",
                                   "For a screen that is seen in a mirror.");
    place->is_mirrored ^= is_mirrored;
    place->is_on |= is_turned || is_mirrored;
    if (is_turned)
        place->area = (Rect){place->area.x, place->area.y, place->area.height, place->area.width};
    return has_changed || is_turned || is_mirrored;
}

void page_cockpit(Shell *shell, const DesktopFrame *frame) {
    static const char *const TITLES[SURFACE_COUNT] = {"Upper left", "Upper centre", "Upper right",
                                                      "Lower left", "Lower right",  "Radar",
                                                      "MFD span",   "Main view"};
    Menu *menu = &shell->menu;
    CockpitGear *gear = &shell->gear;
    Error error;
    menu_begin(menu, frame->layout, MENU_WIDTH, 110, "COCKPIT");
    menu_cycle(menu, "Screen", &gear->surface, SURFACE_COUNT, TITLES[gear->surface],
               "While this page is open, each window shows its name. Hold Alt to drag the main "
               "view's.");
    bool has_changed = list_place(menu, &gear->monitors.places[gear->surface],
                                  gear->monitors.is_open[gear->surface]);
    bool goes_back = menu_button(menu, "Back", "");
    draw_board(shell, frame->layout);
    if (menu_end(menu, shell_notice(shell)) || goes_back)
        shell_go(shell, shell->parents[PAGE_COCKPIT]);
    if (has_changed && !monitors_apply(&gear->monitors, gear->surface, &error))
        shell_tell(shell, &error);
}
