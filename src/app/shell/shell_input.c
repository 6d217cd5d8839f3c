// SDL's events: they go to the pod in flight, and otherwise to the page.
#include "app/shell/shell.h"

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
        page_guide_takes(shell, touch) || page_text_takes(shell, event))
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

// Gives whether the event was for that.
static bool switch_full_screen(Shell *shell, const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || shell->capturing != NONE)
        return false;
    int code = (int)event->key.keysym.scancode;
    bool is_enter = code == KEY_ENTER || code == SDL_SCANCODE_KP_ENTER;
    bool switches = is_enter ? event->key.keysym.mod & KMOD_ALT : code == KEY_F11;
    if (!switches ||
        (shell->page == PAGE_FLIGHT && hands_binds(&shell->hands, DEVICE_KEYBOARD, code, code)))
        return false;
    Settings now = shell->settings;
    now.is_fullscreen = !now.is_fullscreen;
    if (!event->key.repeat)
        shell_change_settings(shell, &now);
    return true;
}

// On Windows this does not return while a window is dragged.
static bool next_event(Shell *shell, SDL_Event *event) {
    understudy_allow(&shell->understudy);
    bool has_event = SDL_PollEvent(event);
    understudy_forbid(&shell->understudy);
    return has_event;
}

// It stops at a press that a page has yet to act on, as what follows may be for another page.
void shell_read_input(Shell *shell) {
    const Display *display = &shell->display;
    int window_width;
    SDL_GetWindowSize(display->window, &window_width, NULL);
    float density = (float)display_bounds(display).width / (float)int_max(window_width, 1);

    SDL_Event event;
    shell->menu.read_s = os_clock_s();
    SDL_FlushEvent(SDL_POLLSENTINEL); // Or else, after a stop, SDL fetches nothing new this time.
    while (shell->menu.queue_count == 0 && next_event(shell, &event)) {
        if (monitors_take(&shell->gear.monitors, &event) || switch_full_screen(shell, &event))
            continue;
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_MINIMIZED)
            shell_pause_if_alone(shell);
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
    if (shell->menu.queue_count == 0)
        hands_poll(&shell->hands);
    devices_follow(shell);
    cockpit_read(shell);
    if (shell->gear.monitors.is_open[SURFACE_MAIN])
        window_make_draggable(display->window, SDL_GetModState() & KMOD_ALT);
    shell->menu.has_pad = shell->hands.last_device == DEVICE_PAD;
    SDL_bool grabs_mouse =
        shell->hands.binder.is_toggled[ACTION_MOUSE_AIM] && shell->page == PAGE_FLIGHT;
    if (grabs_mouse != SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(grabs_mouse);
}
