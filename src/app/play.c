#include "app/play.h"

#include "app/hands.h"
#include "app/pace.h"
#include "app/pages.h"
#include "base/str.h"
#include "os/os.h"

enum { PRINT_EVERY_TICKS = TICKS_PER_SECOND / 10 };
#define NOTICE_S 3.0
#define LAST_WORD_S 1.5 // When the time runs out the pilot is still flying, and Q is also a twist.

typedef struct {
    Play *play;
    Hands hands;
    Pace pace;
    Afterimage before;
    Layout layout;
    bool is_paused, shows_controls, must_quit;
    int drawn_tick;
    char notice[200];
    double notice_until_s, deaf_until_s;
} Loop;

static bool is_over(const Loop *loop) {
    return sim_is_over(&loop->play->mission->world.sim);
}

static bool is_stopped(const Loop *loop) {
    return loop->is_paused || loop->shows_controls || is_over(loop);
}

static void show_notice(Loop *loop, const char *text) {
    if (text)
        str_copy(loop->notice, sizeof loop->notice, text);
    loop->notice_until_s = os_clock_s() + NOTICE_S;
}

static void play_again(Loop *loop) {
    loop->play->setup.seed++;
    play_start_mission(loop->play);
    binder_place_axis(&loop->hands.binder, AXIS_THROTTLE, 0);
    loop->before.count = 0;
    loop->is_paused = false;
}

// While a page is up, presses are the page's and not the vehicle's. Gives whether it took the
// event.
static bool page_takes(Loop *loop, const SDL_Event *event) {
    int key = event->type == SDL_KEYDOWN ? (int)event->key.keysym.scancode : NONE;
    int pad = event->type == SDL_CONTROLLERBUTTONDOWN ? event->cbutton.button : NONE;
    if (event->type == SDL_CONTROLLERAXISMOTION &&
        event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return event->caxis.value > SDL_JOYSTICK_AXIS_MAX / 4; // Letting go still counts.
    if (key == NONE && pad == NONE)
        return event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEMOTION ||
               event->type == SDL_MOUSEWHEEL;
    if (key == KEY_F12)
        return false;
    if ((key != NONE && event->key.repeat) || os_clock_s() < loop->deaf_until_s)
        return true;
    bool goes_on = key == KEY_ENTER || key == KEY_ESCAPE || pad == PAD_START || pad == PAD_A;
    if (key == KEY_F1 || (loop->shows_controls && goes_on))
        loop->shows_controls = !loop->shows_controls;
    else if (!loop->shows_controls && (key == KEY_Q || pad == PAD_BACK))
        loop->must_quit = true;
    else if (is_over(loop) && goes_on && key != KEY_ESCAPE)
        play_again(loop);
    else if (goes_on)
        loop->is_paused = false;
    return true;
}

static void take_actions(Loop *loop) {
    Binder *binder = &loop->hands.binder;
    loop->is_paused |= binder_take_action(binder, ACTION_PAUSE);
    loop->shows_controls |= binder_take_action(binder, ACTION_HELP);
    if (binder_take_action(binder, ACTION_MOUSE_AIM))
        show_notice(loop, binder->is_toggled[ACTION_MOUSE_AIM] ? "The mouse aims and fires"
                                                               : "The mouse works the panel");
}

static void read_input(Loop *loop) {
    const Display *display = &loop->play->display;
    Rect bounds = display_bounds(display);
    int window_width;
    SDL_GetWindowSize(display->window, &window_width, NULL);
    float density = (float)bounds.width / (float)int_max(window_width, 1);

    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        loop->must_quit |= event.type == SDL_QUIT;
        if (!is_stopped(loop) || !page_takes(loop, &event))
            hands_event(&loop->hands, &event, &loop->layout, density);
        take_actions(loop);
    }
    SDL_bool grabs_mouse = loop->hands.binder.is_toggled[ACTION_MOUSE_AIM] && !is_stopped(loop);
    if (grabs_mouse != SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(grabs_mouse);
    bounds = display_bounds(display);
    loop->layout = desktop_layout(&loop->hands.binder, bounds.width, bounds.height);
}

static void step(Loop *loop) {
    Mission *mission = loop->play->mission;
    BinderVehicle vehicle =
        game_of(mission->defs.game)->describe(&mission->world, &mission->defs, PLAYER);
    binder_tick(&loop->hands.binder, &vehicle, &mission->input.pilots[PLAYER]);
    afterimage_take(&loop->before, &mission->world);
    mission_step(mission);
    if (is_over(loop))
        loop->deaf_until_s = os_clock_s() + LAST_WORD_S;
    char trouble[64] = "";
    play_keep_edits(loop->play, trouble, sizeof trouble);
    if (*trouble)
        show_notice(loop, trouble);
    Error error;
    if (mission->world.sim.tick % PRINT_EVERY_TICKS == 0 || is_over(loop))
        play_print_values(loop->play, stdout, &error); // Its names were checked at the start.
}

static void draw(Loop *loop) {
    Play *play = loop->play;
    if (!display_begin_frame(&play->display))
        return;
    int tick = play->mission->world.sim.tick;
    Moment moment;
    moment_make(&moment, play->mission, PLAYER, &loop->before, pace_blend(&loop->pace));
    DesktopFrame frame = {&moment,
                          &loop->layout,
                          &play->bindings,
                          desktop_view_choice(&loop->hands.binder),
                          is_stopped(loop) ? ALL_SCREENS
                                           : desktop_screens_due(loop->drawn_tick, tick),
                          loop->hands.hovered,
                          os_clock_s() < loop->notice_until_s ? loop->notice : NULL,
                          is_stopped(loop),
                          DETAIL_LOW};
    loop->drawn_tick = tick;
    desktop_draw(&play->desktop, play->display.gfx, &frame);

    Overlay *overlay = &play->desktop.overlay;
    if (loop->shows_controls)
        page_controls(overlay, &frame);
    else if (is_over(loop))
        page_standings(overlay, &frame, "MISSION OVER",
                       os_clock_s() < loop->deaf_until_s ? "" : "Enter plays again     Q quits");
    else if (loop->is_paused)
        page_standings(overlay, &frame, "PAUSED",
                       "Esc goes on     F1 shows the controls     Q quits");
    if (binder_take_action(&loop->hands.binder, ACTION_SCREENSHOT)) {
        play_save_screenshot(play, loop->notice, sizeof loop->notice);
        show_notice(loop, NULL);
    }
    gfx_end_frame(play->display.gfx);
}

void play_loop(Play *play, Arena *arena) {
    Loop *loop = ARENA_NEW(arena, Loop, 1);
    loop->play = play;
    loop->drawn_tick = INT32_MAX;
    hands_open(&loop->hands, play->bindings);
    SDL_StopTextInput();
    read_input(loop);
    draw(loop); // The first frame is slow, so the clock starts after it.

    double last_s = os_clock_s();
    while (!loop->must_quit) {
        double now_s = os_clock_s();
        bool was_stopped = is_stopped(loop);
        read_input(loop);
        int ticks = was_stopped ? 0 : pace_advance(&loop->pace, now_s - last_s);
        for (; ticks > 0 && !is_over(loop); ticks--)
            step(loop);
        last_s = now_s;
        draw(loop);
        int fps = is_stopped(loop) ? int_min(play->options->max_fps, 30) : play->options->max_fps;
        double spare_s = now_s + 1.0 / fps - os_clock_s();
        if (spare_s > 0.001)
            SDL_Delay((Uint32)(spare_s * 1000));
    }
    hands_close(&loop->hands);
}
