// The shell in a real cockpit: its board, its other windows, and its outputs.
#include "app/shell/shell.h"

#include <string.h>

#include "base/str.h"
#include "desktop/console.h"

#define FIRST_ANSWER_S 2.0
#define FAULTS_S 10.0

bool cockpit_open(Shell *shell, Error *error) {
    CockpitGear *gear = &shell->gear;
    const Settings *settings = &shell->settings;
    gear->complain_at_s = os_clock_s() + FIRST_ANSWER_S;
    monitors_open(&gear->monitors, &shell->display, settings, shell->options->own_windows,
                  &shell->program->news);
    return (!*settings->outputs || outputs_open(&gear->outputs, settings->outputs, error)) &&
           (!settings->has_board ||
            board_open(&gear->board,
                       *settings->board_port ? settings->board_port : OS_FIRST_SERIAL_PORT,
                       settings->baud, error));
}

void cockpit_close(Shell *shell) {
    CockpitGear *gear = &shell->gear;
    board_close(&gear->board);
    outputs_close(&gear->outputs);
    os_serial_close(&gear->plasma.serial);
    monitors_close(&gear->monitors);
}

// A pod has no keyboard, so its stick works the menus as a pad would.
static void work_menu(Shell *shell, InputEvent event) {
    static const int AS_PAD[][2] = {{BUTTON_HAT_UP, PAD_UP},     {BUTTON_HAT_DOWN, PAD_DOWN},
                                    {BUTTON_HAT_LEFT, PAD_LEFT}, {BUTTON_HAT_RIGHT, PAD_RIGHT},
                                    {BUTTON_TRIGGER, PAD_A},     {BUTTON_PINKY, PAD_B}};
    for (int i = 0; i < COUNT_OF(AS_PAD) && os_clock_s() > shell->deaf_until_s; i++)
        if (AS_PAD[i][0] == event.source)
            menu_feed(&shell->menu, (Touch){DEVICE_PAD, AS_PAD[i][1], (float)!event.is_down,
                                            (float)event.is_down, NULL});
}

static void tell_of_link(Shell *shell, const BoardNews *news) {
    CockpitGear *gear = &shell->gear;
    Error words;
    if (news->report.is_up) {
        if (gear->has_complained)
            shell_tell(shell, &(Error){"The cockpit's board answers"});
        gear->has_complained = false;
        gear->complain_at_s = 0;
    } else if (!gear->has_complained &&
               (*news->trouble.text || os_clock_s() > gear->complain_at_s)) {
        if (*news->trouble.text)
            error_set(&words, "The keyboard stands in for the board. %s", news->trouble.text);
        else
            error_set(
                &words,
                "The keyboard stands in for the board. %s is silent; check its cable and power",
                gear->board.port);
        shell_tell(shell, &words);
        gear->has_complained = true;
    }
}

void cockpit_read(Shell *shell) {
    CockpitGear *gear = &shell->gear;
    BoardNews news;
    if (!gear->board.thread)
        return;
    board_take(&gear->board, &news);
    tell_of_link(shell, &news);
    if (memcmp(&news.report.faults, &gear->report.faults, sizeof(RioFaults)) != 0)
        cockpit_show_faults(shell);
    gear->report = news.report;
    for (int i = 0; i < news.report.event_count; i++) {
        hands_board_event(&shell->hands, news.report.events[i]);
        if (shell->page != PAGE_FLIGHT)
            work_menu(shell, news.report.events[i]);
    }
    hands_board_axes(&shell->hands, news.report.axes);
}

void cockpit_show_faults(Shell *shell) {
    shell->gear.faults_until_s = os_clock_s() + FAULTS_S;
}

void cockpit_write(Shell *shell) {
    CockpitGear *gear = &shell->gear;
    if (!gear->board.thread && !gear->outputs.thread && !*shell->settings.plasma_port)
        return;
    View view;
    stage_view(shell, &view);
    bool is_flown = shell->show == SHOW_FLIGHT;
    bool is_moving = shell->page == PAGE_FLIGHT || shell->bay.is_flying;
    uint8_t lamps[BUTTON_COUNT] = {0};
    int values[OUTPUT_COUNT];
    Error error;
    if (gear->board.thread) {
        for (int i = 0; is_flown && i < BUTTON_COUNT; i++)
            lamps[i] = (uint8_t)view.cockpit.controls[i].lamp;
        board_set_lamps(&gear->board, lamps);
    }
    if (gear->outputs.thread) {
        outputs_read(&gear->outputs.watch, is_flown ? &view : NULL, values);
        if (!is_moving) // Fans and shakers stop with the mission.
            values[OUTPUT_SPEED] = values[OUTPUT_RECOIL] = values[OUTPUT_HIT] = 0;
        outputs_post(&gear->outputs, values);
    }
    if (*shell->settings.plasma_port &&
        !plasma_show(&gear->plasma, shell->settings.plasma_port, is_flown ? &view : NULL, &error))
        shell_tell(shell, &error);
}

void cockpit_paint_monitors(Shell *shell) {
    monitors_paint(&shell->gear.monitors,
                   shell->show == SHOW_FLIGHT ? shell->desktops[shell->shown].instruments : NULL,
                   shell->options->shows_test_pattern || shell->page == PAGE_COCKPIT);
}

static const WindowPlace *main_place(const Shell *shell) {
    static const WindowPlace UPRIGHT = {0};
    const Monitors *monitors = &shell->gear.monitors;
    return monitors->is_open[SURFACE_MAIN] ? &monitors->places[SURFACE_MAIN] : &UPRIGHT;
}

// A picture that is to lie on its side is drawn as large as fits upright, and then stretched.
Rect cockpit_bounds(const Shell *shell) {
    Rect window = display_bounds(&shell->display);
    int shorter = int_min(window.width, window.height);
    int longer = int_max(int_max(window.width, window.height), 1);
    return main_place(shell)->turn % 2 == 0
               ? window
               : (Rect){0, 0, window.height * shorter / longer, window.width * shorter / longer};
}

Point cockpit_point(const Shell *shell, Point in_window) {
    const WindowPlace *place = main_place(shell);
    Rect window = display_bounds(&shell->display);
    Point share = {in_window.x / (float)int_max(window.width, 1),
                   in_window.y / (float)int_max(window.height, 1)};
    share.x = place->is_mirrored ? 1 - share.x : share.x;
    for (int turn = 0; turn < place->turn; turn++)
        share = (Point){share.y, 1 - share.x};
    return place->turn || place->is_mirrored
               ? box_point(box_of(cockpit_bounds(shell)), share.x, share.y)
               : in_window;
}

bool cockpit_is_turned(const Shell *shell) {
    return main_place(shell)->turn || main_place(shell)->is_mirrored;
}

void cockpit_turn_frame(Shell *shell) {
    Gfx *gfx = shell->display.gfx;
    Rect drawn = cockpit_bounds(shell);
    Rect window = display_bounds(&shell->display);
    if (!cockpit_is_turned(shell))
        return;
    screen_texture_fit(gfx, &shell->gear.turned, drawn.width, drawn.height, false);
    gfx_texture_capture(gfx, shell->gear.turned.texture, drawn);
    Box box = box_of(window);
    if (main_place(shell)->is_mirrored)
        box = (Box){box.width, 0, -box.width, box.height};
    overlay_begin(&shell->overlay, window);
    overlay_picture(&shell->overlay, box, shell->gear.turned.texture, main_place(shell)->turn);
    overlay_end(&shell->overlay);
}
