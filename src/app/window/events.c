// SDL's events: they go to the vehicle in flight, and otherwise to the page.
#include "app/window/state.h"

#include "app/cockpit/rotation.h"
#include "base/str.h"
#include "desktop/hints.h"

bool events_pause_if_alone(App *app) {
    bool pauses = app_is_on_page(app, PAGE_FLIGHT) && !app_pod(app);
    if (pauses)
        app_open_page(app, PAGE_PAUSE, 0);
    return pauses;
}

// A watcher's left and right.
static void change_seat(App *app, ControlChange change) {
    bool is_right = change_is_press_of(change, DEVICE_KEYBOARD, KEY_RIGHT) ||
                    change_is_press_of(change, DEVICE_PAD, PAD_RIGHT);
    bool is_left = change_is_press_of(change, DEVICE_KEYBOARD, KEY_LEFT) ||
                   change_is_press_of(change, DEVICE_PAD, PAD_LEFT);
    if (!app_is_flying_in_bay(app) || !stage_is_watched(&app->stage) || is_right == is_left)
        return;
    stage_change_seat(&app->stage, is_right ? 1 : -1);
    app->picture.drawn_tick = INT32_MAX;
}

static void tell_what_the_mouse_does(App *app) {
    const Binder *binder = &app->input.binder;
    char key[HINT_SIZE];
    char text[2 * HINT_SIZE] = "The mouse aims and fires";
    hint_controls(&binder->bindings, DEVICE_KEYBOARD,
                  (HintTarget){.kind = BIND_ACTION, .target = ACTION_FREE_POINTER}, 1, key);
    if (*key)
        str_append(text, sizeof text, ". Hold %s to work the panel", key);
    notice_show(&app->ui.notice,
                binder->is_toggled[ACTION_MOUSE_AIM] ? text : "The mouse works the panel");
}

// The binder has had the event already. These are the actions that are not the vehicle's.
static void work_flight(App *app, ControlChange change) {
    Binder *binder = &app->input.binder;
    bool aims = binder->is_toggled[ACTION_MOUSE_AIM];
    bool is_right_click = !aims && change_is_press_of(change, DEVICE_MOUSE, MOUSE_RIGHT);
    change_seat(app, change);
    if (binder_take_action(binder, ACTION_PAUSE) || is_right_click)
        app_open_page(app, PAGE_PAUSE, 0);
    else if (binder_take_action(binder, ACTION_HELP))
        app_open_page(app, PAGE_HELP, 0);
    if (binder_take_action(binder, ACTION_RESTART))
        trial_restart(app);
    if (binder_take_action(binder, ACTION_CENTER_HEAD))
        head_tracker_center(&app->hardware.head_tracker);
    if (binder_take_action(binder, ACTION_MOUSE_AIM))
        tell_what_the_mouse_does(app);
    if (binder_mouse_aims(binder))
        app->input.hovered = NONE;
}

static bool is_window_event(const SDL_Event *event, SDL_WindowEventID id) {
    return event->type == SDL_WINDOWEVENT && event->window.event == id;
}

static UiInput ui_input_of(const SDL_Event *event, ControlChange change, float density) {
    UiInput input = {.change = change,
                     .is_focus_lost = is_window_event(event, SDL_WINDOWEVENT_FOCUS_LOST)};
    if (event->type == SDL_MOUSEMOTION) {
        input.has_pointer = true;
        input.pointer = (Point){density * (float)event->motion.x, density * (float)event->motion.y};
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        input.has_pointer = input.clicks = true;
        input.pointer = (Point){density * (float)event->button.x, density * (float)event->button.y};
    } else if (event->type == SDL_TEXTINPUT) {
        input.text = event->text.text;
    } else if (event->type == SDL_KEYDOWN) {
        input.erases = event->key.repeat && event->key.keysym.scancode == SDL_SCANCODE_BACKSPACE;
    }
    return input;
}

static void work_page(App *app, const SDL_Event *event, UiInput input) {
    if (change_is_press_of(input.change, DEVICE_KEYBOARD, KEY_F12)) {
        app->picture.wants_screenshot = true;
        return;
    }
    bool pastes = ui_page_takes_text(ui_page(&app->ui)) && event->type == SDL_KEYDOWN &&
                  event->key.keysym.sym == SDLK_v && event->key.keysym.mod & KMOD_CTRL;
    char *pasted = pastes ? SDL_GetClipboardText() : NULL;
    if (pasted)
        input.text = pasted;
    UiModel model = app_model(app);
    ui_feed(&app->ui, &model, &input);
    SDL_free(pasted);
    actions_carry_out(app);
}

// It stands among the public, so only these two keys do anything.
static void work_tv(App *app, ControlChange change) {
    app->must_quit |= change_is_press_of(change, DEVICE_KEYBOARD, KEY_ESCAPE);
    app->picture.wants_screenshot |= change_is_press_of(change, DEVICE_KEYBOARD, KEY_F12);
}

// Gives whether the event was for that.
static bool switch_full_screen(App *app, const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || ui_is_capturing(&app->ui) || kiosk_is_locked(app))
        return false;
    int code = (int)event->key.keysym.scancode;
    bool is_enter = code == KEY_ENTER || code == KEY_NUMPAD_ENTER;
    bool switches = is_enter ? event->key.keysym.mod & KMOD_ALT : code == KEY_F11;
    if (!switches || (app_is_on_page(app, PAGE_FLIGHT) &&
                      user_input_binds(&app->input, DEVICE_KEYBOARD, code, code)))
        return false;
    Settings settings = app->user.settings;
    settings.is_fullscreen = !settings.is_fullscreen;
    if (!event->key.repeat)
        app_change_settings(app, &settings);
    return true;
}

static void turn_back(const App *app, Sint32 *x, Sint32 *y, float density) {
    Point in_window = {density * (float)*x, density * (float)*y};
    Point point = rotation_undo(&app->hardware.monitors, in_window);
    *x = real_round(point.x / density);
    *y = real_round(point.y / density);
}

// `density` is pixels for each of the window's units.
static void take_event(App *app, SDL_Event *event, float density) {
    bool is_closing = event->type == SDL_QUIT || is_window_event(event, SDL_WINDOWEVENT_CLOSE);
    if (is_closing && kiosk_is_locked(app))
        return;
    if (monitors_take(&app->hardware.monitors, event) || switch_full_screen(app, event))
        return;
    if (is_window_event(event, SDL_WINDOWEVENT_MINIMIZED))
        events_pause_if_alone(app);
    app->must_quit |= is_closing;
    if (event->type == SDL_MOUSEMOTION)
        turn_back(app, &event->motion.x, &event->motion.y, density);
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        turn_back(app, &event->button.x, &event->button.y, density);
    ControlChange change = user_input_event(&app->input, event, &app->picture.layout, density);
    if (kiosk_take_change(app, change))
        return;
    if (app->options->is_tv)
        work_tv(app, change);
    else if (app_is_on_page(app, PAGE_FLIGHT))
        work_flight(app, change);
    else
        work_page(app, event, ui_input_of(event, change, density));
}

// On Windows this does not return while a window is dragged.
static bool next_event(App *app, SDL_Event *event) {
    standby_allow(&app->standby);
    bool has_event = SDL_PollEvent(event);
    standby_forbid(&app->standby);
    return has_event;
}

// Once for each that is plugged in, and not over other news.
static void offer_guide(App *app) {
    FOR_EACH(Joystick, it, app->input.devices.joysticks.items, MAX_JOYSTICKS) {
        if (!it->is_connected || it->was_offered || notice_text(&app->ui.notice) ||
            !joystick_is_new(it, app->controls.bindings))
            continue;
        Error news;
        error_set(&news, "%s %s. The %s page can set it up.", it->name,
                  it->is_guessed ? "has the usual stick's controls" : "has no controls yet",
                  app->stage.show == SHOW_FLIGHT ? "pause" : "title");
        notice_show(&app->ui.notice, news.text);
        it->was_offered = true;
    }
}

// Sticks and pads come and go.
static void follow_devices(App *app) {
    UserInput *input = &app->input;
    if (input->has_lost_device && events_pause_if_alone(app))
        notice_show(&app->ui.notice, "A controller has been unplugged.");
    if (input->have_devices_changed)
        controls_file_follow_devices(&app->controls);
    input->has_lost_device = input->have_devices_changed = false;
    app_follow_bindings(app);
    if (!app_is_kiosk(app))
        offer_guide(app);
}

static void follow_mouse_settings(App *app) {
    const Settings *settings = &app->user.settings;
    float scale = (float)settings->mouse_speed / 100;
    app->input.mouse_scale[0] = scale;
    app->input.mouse_scale[1] = settings->is_mouse_inverted ? -scale : scale;
    if (app->hardware.monitors.is_open[SURFACE_MAIN])
        window_make_draggable(app->display.window,
                              SDL_GetModState() & KMOD_ALT && !kiosk_is_locked(app));
    SDL_bool grabs = binder_mouse_aims(&app->input.binder) && app_is_on_page(app, PAGE_FLIGHT);
    if (grabs != SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(grabs);
}

static void read_board(App *app) {
    const RioReport *report = &app->hardware.report;
    if (!hardware_read(&app->hardware, &app->ui.notice))
        return;
    for (int i = 0; i < report->event_count; i++) {
        user_input_panel_event(&app->input, PANEL_BOARD, report->events[i]);
        if (!app->options->is_tv)
            ui_feed_board(&app->ui, report->events[i], os_clock_s());
        talk_take_board_event(app, report->events[i]);
        kiosk_take_source(app, report->events[i].source);
    }
    user_input_board_axes(&app->input, report->axes);
}

void events_read_panels(App *app) {
    InputEvent touches[MOST_TABLET_EVENTS];
    int count = web_tablets_read(app->hardware.tablets, touches);
    for (int i = 0; i < count; i++)
        user_input_panel_event(&app->input, PANEL_TABLETS, touches[i]);
    read_board(app);
}

void events_read(App *app) {
    int window_width;
    SDL_GetWindowSize(app->display.window, &window_width, NULL);
    float density = (float)display_bounds(&app->display).width / (float)int_max(window_width, 1);
    SDL_Event event;
    SDL_FlushEvent(SDL_POLLSENTINEL); // Or else, after a stop, SDL fetches nothing new this time.
    while (!ui_has_press(&app->ui) && next_event(app, &event))
        take_event(app, &event, density);
    if (!ui_has_press(&app->ui))
        user_input_poll(&app->input);
    follow_devices(app);
    events_read_panels(app);
    head_tracker_update(&app->hardware.head_tracker, os_clock_s());
    follow_mouse_settings(app);
}
