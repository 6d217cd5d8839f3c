// The page's touch controls. They work the pod's own, as a cockpit's board does.
#include "app/browser/exports.h"

#include "app/window/state.h"

void browser_use_touch(bool is_in_use) {
    if (browser_app())
        browser_app()->input.is_touched = is_in_use;
}

void browser_touch_axes(float throttle, float turn, float stick_x, float stick_y) {
    App *app = browser_app();
    if (!app || !browser_is_flying())
        return;
    const Mission *mission = app->stage.mission;
    bool stick_steers = game_of(mission->defs.game)
                            ->describe(&mission->world, &mission->defs, app->stage.seat)
                            .stick_steers;
    float pedals = stick_steers ? 0 : turn;
    float axes[AXIS_COUNT] = {[AXIS_THROTTLE] = throttle,
                              [AXIS_LEFT_PEDAL] = real_max(-pedals, 0),
                              [AXIS_RIGHT_PEDAL] = real_max(pedals, 0),
                              [AXIS_STICK_X] = real_clamp(stick_x + turn - pedals, -1, 1),
                              [AXIS_STICK_Y] = stick_y};
    user_input_board_axes(&app->input, axes);
}

void browser_touch_button(int button, bool is_down) {
    App *app = browser_app();
    if (app && button >= 0 && button < BUTTON_COUNT &&
        app->input.is_panel_down[PANEL_BOARD][button] != is_down)
        user_input_panel_event(&app->input, PANEL_BOARD,
                               (InputEvent){.source = (uint8_t)button, .is_down = is_down});
}

void browser_touch_key(const char *name, bool is_down) {
    SDL_Event event = {.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = is_down,
                               .keysym = {.scancode = SDL_GetScancodeFromName(name)}}};
    if (browser_app())
        SDL_PushEvent(&event);
}

float browser_panel_width(void) {
    const App *app = browser_app();
    const Layout *layout = app ? &app->picture.layout : NULL;
    return layout ? (float)layout->view.x / (float)int_max(layout->window.width, 1) : 0;
}
