// The window's loop: input goes to the pod or to a page, the mission advances, and both are drawn.
#include "app/shell/shell.h"

#include "base/str.h"
#include "desktop/coach.h"
#include "os/os.h"

enum { MENU_FPS = 60 };
#define NOTICE_S 5.0

static const struct {
    const char *name;
    PageRun *run;
} PAGES[PAGE_COUNT] = {
    {"title", page_title},       {"setup", page_setup},     {"callsign", page_text},
    {"text", page_text},         {"network", page_network}, {"lobby", page_lobby},
    {"controls", page_bindings}, {"axes", page_axes},       {"guide", page_guide},
    {"options", page_options},   {"mods", page_mods},       {"cockpit", page_cockpit},
    {"help", page_help},         {"flight", NULL},          {"pause", page_pause},
    {"leave", page_leave},       {"debrief", page_debrief},
};

static void report_page(const Shell *shell) {
    if (!shell->options->prints_pages)
        return;
    printf("page=%s\n", PAGES[shell->page].name);
    fflush(stdout);
}

// The cursor is kept for a page that was left for another, and for the title.
void shell_go(Shell *shell, PageId page) {
    shell->cursors[shell->page] = shell->menu.cursor;
    bool is_back = page == shell->parents[shell->page] || page == PAGE_TITLE;
    shell->menu.cursor = is_back ? shell->cursors[page] : 0;
    shell->menu.held = MOVE_NONE;
    shell->page = page;
    hands_set_idle(&shell->hands, page != PAGE_FLIGHT);
    if (page_is_for_text(page))
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
    if (page == PAGE_FLIGHT)
        shell->menu.queue_count = 0;
    report_page(shell);
}

void shell_open_page(Shell *shell, PageId page) {
    shell->parents[page] = shell->page;
    shell->cursors[page] = 0;
    shell_go(shell, page);
}

void shell_go_and_show(Shell *shell, PageId page, Show show) {
    shell_go(shell, page);
    if (page != PAGE_TITLE)
        shell->menu.cursor = 0;
    stage_want(shell, show);
}

void shell_notify(Shell *shell, const char *text) {
    str_copy(shell->notice, sizeof shell->notice, text);
    shell->notice_until_s = os_clock_s() + NOTICE_S;
}

void shell_tell(Shell *shell, const Error *error) {
    log_line("podbay: %s", error->text);
    shell_notify(shell, error->text);
}

const char *shell_notice(const Shell *shell) {
    return os_clock_s() < shell->notice_until_s ? shell->notice : NULL;
}

bool shell_pause_if_alone(Shell *shell) {
    bool pauses = shell->page == PAGE_FLIGHT && !shell->bay.visit.pod;
    if (pauses)
        shell_open_page(shell, PAGE_PAUSE);
    return pauses;
}

// A set-up that cannot be flown goes back to its page, with the reason.
static void refresh_stage(Shell *shell) {
    Error error;
    if (!shell->is_stale || stage_build(shell, &error))
        return;
    shell_tell(shell, &error);
    if (shell->page == PAGE_FLIGHT) {
        shell_go(shell, PAGE_SETUP);
        stage_want(shell, SHOW_VEHICLE);
    }
}

static void draw(Shell *shell) {
    View view;
    DesktopFrame frame;
    stage_draw(shell, &view, &frame);
    overlay_set_scale(&shell->overlay, shell->layout.scale);
    if (shell->show == SHOW_FLIGHT && shell->page >= PAGE_HELP && shell->page != PAGE_FLIGHT) {
        overlay_begin(&shell->overlay, shell->layout.window);
        overlay_fill(&shell->overlay, box_of(shell->layout.window), 0xB0060809);
        overlay_end(&shell->overlay);
    }
    if (PAGES[shell->page].run)
        PAGES[shell->page].run(shell, &frame);
    else if (shell->settings.has_hints && !shell_is_watching(shell) && !shell->gear.report.is_up)
        coach_draw(&shell->overlay, &frame, shell_plan(shell)->learned);
    if (shell->page == PAGE_FLIGHT)
        page_faults_draw(shell);
    cockpit_turn_frame(shell);
    if (binder_take_action(&shell->hands.binder, ACTION_SCREENSHOT))
        shell_save_screenshot(shell);
}

// The wait for the display's refresh is no sign of too much detail. So after a slow frame it waits
// for the drawing itself, which is too costly to do always, and counts only that.
static void show_frame(Shell *shell, double began_s, double waited_s) {
    Gfx *gfx = shell->display.gfx;
    understudy_allow(&shell->understudy);
    if (shell->was_frame_slow)
        gfx_finish(gfx);
    double drawn_s = os_clock_s();
    gfx_end_frame(gfx);
    understudy_forbid(&shell->understudy);
    shell->was_frame_slow = shell->page == PAGE_FLIGHT && shell->settings.detail == DETAIL_AUTO &&
                            os_clock_s() - began_s > (double)SLOW_FRAME_S;
    if (shell->page == PAGE_FLIGHT)
        governor_count(&shell->governor, (float)(drawn_s - began_s - waited_s));
    cockpit_paint_monitors(shell);
}

// False while the window is minimised, or its device is lost. A page that is not drawn cannot act.
static bool try_frame(Shell *shell, double began_s) {
    understudy_allow(&shell->understudy);
    double asked_s = os_clock_s();
    bool can_draw = display_begin_frame(&shell->display);
    if (can_draw && shell->was_frame_slow) // Some drivers wait for the refresh here.
        gfx_finish(shell->display.gfx);
    double waited_s = os_clock_s() - asked_s;
    understudy_forbid(&shell->understudy);
    if (!can_draw) {
        shell->menu.queue_count = 0;
        return false;
    }
    draw(shell);
    show_frame(shell, began_s, waited_s);
    return true;
}

static void stand_in(void *context) {
    Shell *shell = context;
    if (!shell->bay.visit.pod)
        return;
    cockpit_read(shell);
    bay_keep_up(shell);
    cockpit_write(shell);
}

// As in `podbay play --print a.speed | head`.
static bool has_lost_its_reader(const Shell *shell) {
    return shell->options->printed && ferror(stdout);
}

static bool run_frames(Shell *shell, Error *error) {
    try_frame(shell, os_clock_s()); // The first frame is slow, so the clock starts after it.
    double last_s = os_clock_s();
    while (!shell->must_quit && !os_is_asked_to_stop() && !has_lost_its_reader(shell)) {
        if (shell->must_remount && !stage_remount(shell, error))
            return false;
        bool was_flying = shell->page == PAGE_FLIGHT;
        if (!shell->is_stale) // A new mission starts with fresh hands, so presses wait for it.
            shell_read_input(shell);
        bay_update(shell);
        understudy_note_done(&shell->understudy);
        bool is_fresh = shell->is_stale;
        refresh_stage(shell);
        double now_s = os_clock_s();
        if (shell->show != SHOW_FLIGHT || (was_flying && !shell->is_from_bay))
            stage_advance(shell, is_fresh ? 0 : now_s - last_s);
        if (shell->page != PAGE_FLIGHT && !shell->bay.is_flying)
            speaker_rest(&shell->speaker);
        speaker_keep_open(&shell->speaker);
        cockpit_write(shell);
        bool is_hurried = try_frame(shell, now_s) && shell->page == PAGE_FLIGHT;
        last_s = is_fresh ? os_clock_s() : now_s;
        int fps = int_min(shell->options->max_fps, is_hurried ? INT32_MAX : MENU_FPS);
        double spare_s = now_s + 1.0 / fps - os_clock_s();
        understudy_allow(&shell->understudy);
        if (spare_s > 0.001)
            SDL_Delay((Uint32)(spare_s * 1000));
        understudy_forbid(&shell->understudy);
    }
    return true;
}

bool shell_loop(Shell *shell, Error *error) {
    bool ok =
        understudy_start(&shell->understudy, stand_in, shell, error) && run_frames(shell, error);
    understudy_stop(&shell->understudy);
    return ok;
}
