// A pod for the public: what it forbids, the operator's PIN, and the two keypads.
#include "app/window/state.h"

#include <string.h>

#include "base/str.h"

#define DEBRIEF_S 30.0
#define IDLE_S 120.0
#define NEXT_DIGIT_S 10.0
#define PENALTY_S 20.0
enum { FREE_TRIES = 3 };

void kiosk_start(App *app) {
    if (!app_is_kiosk(app))
        return;
    bool is_ready = app->bay.is_ready;
    visit_end(app);
    app->bay.is_ready = is_ready;
    SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, "0");
    if (!*app->user.settings.pin)
        log_line(
            "podbay: this kiosk has no PIN, so only the system can stop it; --pin gives it one");
}

bool kiosk_is_locked(const App *app) {
    return app_is_kiosk(app) && !ui_is_open(&app->ui, PAGE_OPERATOR);
}

// A kiosk's pages offer nothing else. This holds even for a page that is added without a thought
// for kiosks.
bool kiosk_allows(const App *app, UiActionKind kind) {
    static const bool FOR_ANYONE[UI_ACTION_KINDS] = {
        [UI_PAGE_CHANGED] = true, [UI_PLAY_SOUND] = true,   [UI_SHOW] = true,
        [UI_SET_PROFILE] = true,  [UI_SAVE_PROFILE] = true, [UI_SET_READY] = true,
        [UI_SET_TEAM] = true,     [UI_SIGN_IN] = true,      [UI_ENTER_PIN] = true,
        [UI_SET_CHANNEL] = true,  [UI_SWITCH_MUTE] = true};
    return FOR_ANYONE[kind] || !kiosk_is_locked(app);
}

// In full screen it keeps the desktop's own keys, such as Alt+Tab, from the desktop too.
static void follow_lock(App *app) {
    SDL_bool grabs = kiosk_is_locked(app) && app->user.settings.is_fullscreen;
    if (grabs != SDL_GetWindowKeyboardGrab(app->display.window))
        SDL_SetWindowKeyboardGrab(app->display.window, grabs);
}

void kiosk_end(App *app) {
    app->bay.login.is_kiosk = false;
    follow_lock(app);
    bay_leave(app);
    app_go(app, PAGE_TITLE);
    stage_want(&app->stage, SHOW_DEMO);
}

void kiosk_enter_pin(App *app, const char *pin) {
    Kiosk *kiosk = &app->kiosk;
    const char *right = app->user.settings.pin;
    if (!kiosk_is_locked(app))
        return;
    if (os_clock_s() < kiosk->deaf_until_s) {
        notice_tell(&app->ui.notice, &(Error){.text = "Too many wrong PINs. Wait, and try again."});
    } else if (!*right || strcmp(pin, right) != 0) {
        notice_tell(&app->ui.notice, &(Error){.text = "That is not the PIN."});
        if (++kiosk->wrong_pins >= FREE_TRIES)
            kiosk->deaf_until_s = os_clock_s() + PENALTY_S;
    } else {
        kiosk->wrong_pins = 0;
        notice_show(&app->ui.notice, "");
        if (ui_page(&app->ui) != ui_first_page(&app->ui))
            app_go(app, ui_first_page(&app->ui));
        app_open_page(app, PAGE_OPERATOR, 0);
    }
}

// It is on the pod's outside, so it works on any page, and shows nothing to the pilot within.
static void press_operators_key(App *app, char key) {
    Kiosk *kiosk = &app->kiosk;
    if (os_clock_s() > kiosk->typed_s + NEXT_DIGIT_S)
        kiosk->typed[0] = '\0';
    kiosk->typed_s = os_clock_s();
    if (key <= '9') {
        str_append(kiosk->typed, sizeof kiosk->typed, "%c", key);
        return;
    }
    if (key == KEYPAD_ENTER && *kiosk->typed)
        kiosk_enter_pin(app, kiosk->typed);
    kiosk->typed[0] = '\0';
}

static void press_key(App *app, int source) {
    char key = "0123456789ABCDEF"[(source - SOURCE_KEYPAD) % KEYPAD_KEYS];
    if (source_is_on_keypad(source, KEYPAD_EXTERNAL)) {
        press_operators_key(app, key);
        return;
    }
    UiModel model = app_model(app);
    ui_feed(&app->ui, &model, &(UiInput){.change = NO_CHANGE, .keypad = key});
    actions_carry_out(app);
}

static bool is_keypads(int source) {
    return source_is_on_keypad(source, KEYPAD_PILOT) ||
           source_is_on_keypad(source, KEYPAD_EXTERNAL);
}

void kiosk_take_source(App *app, int source) {
    Kiosk *kiosk = &app->kiosk;
    kiosk->touched_s = os_clock_s();
    if (app_is_kiosk(app) && is_keypads(source) && kiosk->key_count < COUNT_OF(kiosk->keys))
        kiosk->keys[kiosk->key_count++] = (uint8_t)source;
}

bool kiosk_take_change(App *app, ControlChange change) {
    const Bindings *bindings = &app->input.binder.bindings;
    if (!app_is_kiosk(app) || change.code == NONE || change.value <= 0.5f || change.before > 0.5f)
        return false;
    app->kiosk.touched_s = os_clock_s();
    FOR_EACH(const Binding, it, bindings->items, bindings->count) {
        if (it->kind == BIND_SOURCE && is_keypads(it->target) && it->device == change.device &&
            it->code == change.code &&
            (change.device != DEVICE_JOYSTICK ||
             joystick_is_called(change.joystick, it->joystick))) {
            kiosk_take_source(app, it->target);
            return true;
        }
    }
    return false;
}

// Whoever sits down next must not fly under that name.
static bool is_left_signed_in(const App *app) {
    return app_pod(app) && app_is_on_page(app, PAGE_KIOSK) && app->visit.booking.is_signed_in &&
           !app->bay.is_ready;
}

void kiosk_update(App *app) {
    if (!app_is_kiosk(app))
        return;
    for (int i = 0; i < app->kiosk.key_count; i++)
        press_key(app, app->kiosk.keys[i]);
    app->kiosk.key_count = 0;
    double idle_s = os_clock_s() - app->kiosk.touched_s;
    bool is_over_debrief = ui_first_page(&app->ui) == PAGE_DEBRIEF;
    if (app_is_on_page(app, PAGE_DEBRIEF) && os_clock_s() > app->kiosk.debrief_s + DEBRIEF_S) {
        app_go(app, PAGE_KIOSK);
        stage_want(&app->stage, SHOW_VEHICLE);
    } else if (ui_page(&app->ui) != ui_first_page(&app->ui) &&
               idle_s > (is_over_debrief && kiosk_is_locked(app) ? DEBRIEF_S : IDLE_S)) {
        app_go(app, ui_first_page(&app->ui));
    }
    if (idle_s > IDLE_S && is_left_signed_in(app)) {
        pod_sign_in(app_pod(app), 0);
        app->kiosk.touched_s = os_clock_s();
    }
    follow_lock(app);
}
