// The window's loop: input goes to the pod or to a page, the mission advances, and both are drawn.
#include "app/shell/shell.h"

#include "app/desktop/coach.h"
#include "base/str.h"
#include "os/os.h"

enum { MENU_FPS = 60 };
#define NOTICE_S 5.0

static const struct {
    const char *name;
    PageRun *run;
} PAGES[PAGE_COUNT] = {
    {"title", page_title},
    {"setup", page_setup},
    {"callsign", page_text},
    {"text", page_text},
    {"network", page_network},
    {"lobby", page_lobby},
    {"controls", page_bindings},
    {"axes", page_axes},
    {"options", page_options},
    {"mods", page_mods},
    {"cockpit", page_cockpit},
    {"help", page_help},
    {"flight", NULL},
    {"pause", page_pause},
    {"leave", page_leave},
    {"debrief", page_debrief},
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

static void take_actions(Shell *shell, Touch touch) {
    Binder *binder = &shell->hands.binder;
    bool is_right_click = touch.device == DEVICE_MOUSE && touch.code == MOUSE_RIGHT &&
                          touch.value > 0 && !binder->is_toggled[ACTION_MOUSE_AIM];
    bay_change_seat(shell, touch);
    if (binder_take_action(binder, ACTION_PAUSE) || is_right_click)
        shell_open_page(shell, PAGE_PAUSE);
    else if (binder_take_action(binder, ACTION_HELP))
        shell_open_page(shell, PAGE_HELP);
    if (binder_take_action(binder, ACTION_MOUSE_AIM))
        shell_notify(shell, binder->is_toggled[ACTION_MOUSE_AIM] ? "The mouse aims and fires"
                                                                 : "The mouse works the panel");
}

// The keys that mean the same on every page, and then the menu's own.
static void work_page(Shell *shell, const SDL_Event *event, Touch touch, float density) {
    int key = touch.device == DEVICE_KEYBOARD && touch.value > 0 ? touch.code : NONE;
    bool is_pad_back = touch.device == DEVICE_PAD && touch.code == PAD_BACK && touch.value > 0;
    shell->hands.binder.action_was_pressed[ACTION_SCREENSHOT] |= key == KEY_F12;
    if (key == KEY_F12 || os_clock_s() < shell->deaf_until_s || page_bindings_takes(shell, touch) ||
        page_text_takes(shell, event))
        return;
    if ((key == KEY_F1 || is_pad_back) && shell->page == PAGE_HELP)
        shell_go(shell, shell->parents[PAGE_HELP]);
    else if ((key == KEY_Q || is_pad_back) &&
             (shell->page == PAGE_PAUSE || shell->page == PAGE_DEBRIEF))
        shell_take_way_out(shell, OUT_OF_PROGRAM);
    else if (key == KEY_F1 || (is_pad_back && shell->page != PAGE_LEAVE))
        shell_open_page(shell, PAGE_HELP);
    if (event->type == SDL_MOUSEMOTION)
        menu_point(&shell->menu,
                   (Point){density * (float)event->motion.x, density * (float)event->motion.y},
                   false);
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        menu_point(&shell->menu,
                   (Point){density * (float)event->button.x, density * (float)event->button.y},
                   true);
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        shell->menu.held = MOVE_NONE;
    menu_feed(&shell->menu, touch);
}

static void turn_back(const Shell *shell, Sint32 *x, Sint32 *y, float density) {
    Point point = cockpit_point(shell, (Point){density * (float)*x, density * (float)*y});
    *x = real_round(point.x / density);
    *y = real_round(point.y / density);
}

// It stops at a press that a page has yet to act on, as what follows may be for another page.
static void read_input(Shell *shell) {
    const Display *display = &shell->display;
    int window_width;
    SDL_GetWindowSize(display->window, &window_width, NULL);
    float density = (float)display_bounds(display).width / (float)int_max(window_width, 1);

    SDL_Event event;
    shell->menu.read_s = os_clock_s();
    SDL_FlushEvent(SDL_POLLSENTINEL); // Or else, after a stop, SDL fetches nothing new this time.
    while (shell->menu.queue_count == 0 && SDL_PollEvent(&event)) {
        if (monitors_take(&shell->gear.monitors, &event))
            continue;
        shell->must_quit |= event.type == SDL_QUIT || (event.type == SDL_WINDOWEVENT &&
                                                       event.window.event == SDL_WINDOWEVENT_CLOSE);
        if (event.type == SDL_MOUSEMOTION)
            turn_back(shell, &event.motion.x, &event.motion.y, density);
        if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
            turn_back(shell, &event.button.x, &event.button.y, density);
        Touch touch = hands_event(&shell->hands, &event, &shell->layout, density);
        if (shell->page == PAGE_FLIGHT)
            take_actions(shell, touch);
        else
            work_page(shell, &event, touch, density);
    }
    cockpit_read(shell);
    if (shell->gear.monitors.is_open[SURFACE_MAIN])
        window_make_draggable(display->window, SDL_GetModState() & KMOD_ALT);
    shell->menu.has_pad = shell->hands.last_device == DEVICE_PAD;
    SDL_bool grabs_mouse =
        shell->hands.binder.is_toggled[ACTION_MOUSE_AIM] && shell->page == PAGE_FLIGHT;
    if (grabs_mouse != SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(grabs_mouse);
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
    if (!display_begin_frame(&shell->display))
        return;
    Moment moment;
    DesktopFrame frame;
    stage_draw(shell, &moment, &frame);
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
    gfx_end_frame(shell->display.gfx);
    cockpit_write(shell, &moment);
}

// As in `podbay play --print a.speed | head`.
static bool has_lost_its_reader(const Shell *shell) {
    return shell->options->printed && ferror(stdout);
}

bool shell_loop(Shell *shell, Error *error) {
    draw(shell); // The first frame is slow, so the clock starts after it.
    double last_s = os_clock_s();
    while (!shell->must_quit && !os_is_asked_to_stop() && !has_lost_its_reader(shell)) {
        if (shell->must_remount && !stage_remount(shell, error))
            return false;
        bool was_flying = shell->page == PAGE_FLIGHT;
        if (!shell->is_stale) // A new mission starts with fresh hands, so presses wait for it.
            read_input(shell);
        bay_update(shell);
        bool is_fresh = shell->is_stale;
        refresh_stage(shell);
        double now_s = os_clock_s();
        if (shell->show != SHOW_FLIGHT || (was_flying && !shell->is_from_bay))
            stage_advance(shell, is_fresh ? 0 : now_s - last_s);
        if (shell->page != PAGE_FLIGHT && !shell->bay.is_flying)
            speaker_rest(&shell->speaker);
        draw(shell);
        last_s = is_fresh ? os_clock_s() : now_s;
        if (shell->page == PAGE_FLIGHT)
            governor_count(&shell->governor, (float)(os_clock_s() - now_s));
        int fps =
            int_min(shell->options->max_fps, shell->page == PAGE_FLIGHT ? INT32_MAX : MENU_FPS);
        double spare_s = now_s + 1.0 / fps - os_clock_s();
        if (spare_s > 0.001)
            SDL_Delay((Uint32)(spare_s * 1000));
    }
    return true;
}
