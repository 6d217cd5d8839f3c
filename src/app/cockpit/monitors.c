#include "app/cockpit/monitors.h"

#include "base/str.h"
#include "os/os.h"

#define SETTLED_S 1.0

static void report(Error *news, const Error *error) {
    log_line("podbay: %s", error->text);
    *news = *error;
}

// Mirrored displays do, and so do separate X screens, on which SDL cannot place a window.
static bool overlaps_earlier(int number, SDL_Rect bounds) {
    SDL_Rect other;
    for (int i = 0; i < number; i++)
        if (SDL_GetDisplayBounds(i, &other) == 0 && SDL_HasIntersection(&bounds, &other))
            return true;
    return false;
}

static bool find_display(int number, const char *what, Rect *out, Error *news) {
    SDL_Rect bounds;
    Error error;
    int count = SDL_GetNumVideoDisplays();
    bool exists = number < count && SDL_GetDisplayBounds(number, &bounds) == 0;
    if (exists && !overlaps_earlier(number, bounds)) {
        *out = (Rect){bounds.x, bounds.y, bounds.w, bounds.h};
        return true;
    }
    if (exists)
        error_set(&error,
                  "display %d overlaps another, so the game's window has %s; extend the desktop "
                  "across them",
                  number, what);
    else
        error_set(&error,
                  "there are too few displays: %s should be on display %d, but the last is %d, so "
                  "the game's window has it",
                  what, number, count - 1);
    report(news, &error);
    return false;
}

static void open_on_display(Monitors *monitors, int index, Monitor monitor, int number,
                            Error *news) {
    Rect area;
    Error error;
    monitor.is_on_display = true;
    monitors->items[index] = monitor;
    if (!find_display(number, monitor.surface == SCREEN_RADAR ? "the radar" : "the MFD span", &area,
                      news))
        return;
    area.x = area.y = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)number);
    if (monitor_open(&monitors->items[index], area, &error))
        SDL_SetWindowFullscreen(monitors->items[index].window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    else
        report(news, &error);
}

// A display that the main view has, or that is given twice, would hide a screen.
static bool is_distinct(const Settings *settings, Error *news) {
    int second =
        settings->mfd_display == NONE || settings->has_span ? NONE : settings->mfd_display + 1;
    int numbers[] = {int_max(settings->main_display, 0), settings->radar_display,
                     settings->mfd_display, second};
    Error error;
    for (int i = 1; i < COUNT_OF(numbers); i++) {
        for (int j = 0; j < i; j++) {
            if (numbers[i] == NONE || numbers[i] != numbers[j])
                continue;
            error_set(&error, "display %d is given two screens, so the game's window has them all",
                      numbers[i]);
            report(news, &error);
            return false;
        }
    }
    return true;
}

static void open_pod_displays(Monitors *monitors, const Settings *settings, Error *news) {
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    if (settings->radar_display == NONE && settings->mfd_display == NONE)
        log_line("podbay: no displays are configured for the radar and the MFDs, so the game's "
                 "window has them; set SECGAUGE and MFDGAUGE, or radar_display and mfd_display");
    if (!is_distinct(settings, news))
        return;
    if (settings->radar_display != NONE)
        open_on_display(monitors, POD_RADAR, (Monitor){.surface = SCREEN_RADAR, .half = NONE},
                        settings->radar_display, news);
    for (int half = 0; settings->mfd_display != NONE && half < 2 - settings->has_span; half++)
        open_on_display(
            monitors, POD_MFDS + half,
            (Monitor){.surface = SURFACE_SPAN, .half = settings->has_span ? NONE : half},
            settings->mfd_display + half, news);
}

// A place on a display that has gone gives way to the middle of the first.
static Rect usable_area(const WindowPlace *place) {
    Rect area = place->area;
    for (int i = 0; place->is_placed && i < SDL_GetNumVideoDisplays(); i++) {
        SDL_Rect bounds;
        if (SDL_GetDisplayBounds(i, &bounds) == 0 &&
            rect_intersection(area, (Rect){bounds.x, bounds.y, bounds.w, bounds.h}).width > 0)
            return area;
    }
    area.x = area.y = SDL_WINDOWPOS_CENTERED;
    return area;
}

static void shape_main(Monitors *monitors) {
    SDL_Window *window = monitors->display->window;
    bool is_own = monitors->is_open[SURFACE_MAIN];
    Rect area = is_own ? usable_area(&monitors->places[SURFACE_MAIN])
                       : (Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720};
    SDL_SetWindowBordered(window, !is_own);
    SDL_SetWindowMinimumSize(window, is_own ? 360 : 640, 360); // It may stand on its side.
    SDL_SetWindowSize(window, area.width, area.height);
    SDL_SetWindowPosition(window, area.x, area.y);
}

static bool open_own(Monitors *monitors, int surface, Error *error) {
    if (surface == SURFACE_MAIN) {
        shape_main(monitors);
        return true;
    }
    Monitor *monitor = &monitors->items[surface];
    monitor_close(monitor);
    *monitor = (Monitor){.surface = surface, .half = NONE};
    return !monitors->is_open[surface] ||
           monitor_open(monitor, usable_area(&monitors->places[surface]), error);
}

void monitors_open(Monitors *monitors, Display *display, const Settings *settings, uint32_t asked,
                   Error *news) {
    Rect unused;
    Error error;
    *monitors = (Monitors){.display = display,
                           .order = settings_span_order(settings),
                           .radar_turn = settings->radar_turn};
    window_places_load(monitors->places, news);
    if (settings->has_gauge_displays && settings->main_display != NONE)
        find_display(settings->main_display, "the main view", &unused, news);
    if (settings->has_gauge_displays)
        open_pod_displays(monitors, settings, news);
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        monitors->is_open[surface] = monitors->places[surface].is_on || asked >> surface & 1;
        if (monitors->is_open[surface] && !open_own(monitors, surface, &error))
            report(news, &error);
    }
    if (monitors_has_any(monitors))
        SDL_RaiseWindow(display->window);
}

static void save_moves(Monitors *monitors) {
    Error error;
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        if (monitors->has_moved[surface] &&
            !window_places_save(surface, &monitors->places[surface], &error))
            log_line("podbay: %s", error.text);
        monitors->has_moved[surface] = false;
    }
}

void monitors_close(Monitors *monitors) {
    save_moves(monitors);
    for (int i = 0; i < MONITOR_COUNT; i++)
        monitor_close(&monitors->items[i]);
    arena_free(&monitors->arena);
}

bool monitors_apply(Monitors *monitors, int surface, Error *error) {
    monitors->is_open[surface] = monitors->places[surface].is_on;
    bool ok = open_own(monitors, surface, error) &&
              window_places_save(surface, &monitors->places[surface], error);
    SDL_RaiseWindow(monitors->display->window);
    return ok;
}

static SDL_Window *window_of(const Monitors *monitors, int surface) {
    return surface == SURFACE_MAIN ? monitors->display->window : monitors->items[surface].window;
}

static void note_place(Monitors *monitors, int surface) {
    SDL_Window *window = window_of(monitors, surface);
    WindowPlace *place = &monitors->places[surface];
    if (SDL_GetWindowFlags(window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))
        return;
    SDL_GetWindowPosition(window, &place->area.x, &place->area.y);
    SDL_GetWindowSize(window, &place->area.width, &place->area.height);
    place->area.width = int_clamp(place->area.width, 16, 8192);
    place->area.height = int_clamp(place->area.height, 16, 8192);
    place->is_placed = monitors->has_moved[surface] = true;
    monitors->moved_s = os_clock_s();
}

// Keys count in any of the windows, and so does losing the focus.
bool monitors_take(Monitors *monitors, const SDL_Event *event) {
    bool is_mouse = event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL;
    if (event->type != SDL_WINDOWEVENT && !is_mouse)
        return false;
    SDL_Window *window = SDL_GetWindowFromID(event->window.windowID);
    int kind = is_mouse ? SDL_WINDOWEVENT_NONE : event->window.event;
    for (int i = 0; i < MONITOR_COUNT; i++)
        if (window == monitors->items[i].window && kind == SDL_WINDOWEVENT_EXPOSED)
            monitors->items[i].painted = 0;
    for (int surface = 0; window && surface < SURFACE_COUNT; surface++) {
        if (!monitors->is_open[surface] || window != window_of(monitors, surface))
            continue;
        if (kind == SDL_WINDOWEVENT_MOVED || kind == SDL_WINDOWEVENT_SIZE_CHANGED)
            note_place(monitors, surface);
        if (kind == SDL_WINDOWEVENT_CLOSE && surface != SURFACE_MAIN) {
            monitors->is_open[surface] = false;
            monitor_close(&monitors->items[surface]);
        }
    }
    return event->window.windowID && window != monitors->display->window &&
           kind != SDL_WINDOWEVENT_FOCUS_LOST;
}

static uint64_t revision_of(const Instruments *instruments, int surface) {
    uint64_t hash = hash_bytes(HASH_START, &instruments, sizeof(const Instruments *));
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        if (surface == screen || (surface == SURFACE_SPAN && screen < MFD_COUNT))
            hash = hash_word(hash, instruments->revisions[screen]);
    return hash;
}

void monitors_paint(Monitors *monitors, const Instruments *instruments, bool shows_pattern) {
    if (os_clock_s() - monitors->moved_s > SETTLED_S)
        save_moves(monitors);
    if (shows_pattern && !monitors->pattern) {
        monitors->pattern = ARENA_NEW(&monitors->arena, Planes, 1);
        screens_draw_test_pattern(monitors->pattern, monitors->pattern_planes);
    }
    FOR_EACH(Monitor, monitor, monitors->items, MONITOR_COUNT) {
        const WindowPlace *place = &monitors->places[monitor->surface];
        MonitorPicture picture = {.planes = monitors->pattern,
                                  .shown = monitors->pattern_planes,
                                  .order = monitors->order,
                                  .turn = place->turn,
                                  .is_mirrored = place->is_mirrored};
        if (monitor->is_on_display && monitor->surface == SCREEN_RADAR)
            picture.turn = monitors->radar_turn;
        if (!shows_pattern) {
            picture.planes = instruments ? &instruments->planes : NULL;
            picture.shown = instruments ? instruments->shown : NULL;
        }
        monitor_paint(monitor, &picture,
                      instruments && !shows_pattern ? revision_of(instruments, monitor->surface)
                                                    : HASH_START);
    }
}

bool monitors_has_any(const Monitors *monitors) {
    for (int i = 0; i < MONITOR_COUNT; i++)
        if (monitors->items[i].window)
            return true;
    return false;
}

bool monitors_leave_view_alone(const Monitors *monitors) {
    const Monitor *items = monitors->items;
    bool has_mfds = true;
    for (int screen = 0; screen < MFD_COUNT; screen++)
        has_mfds &= items[screen].window != NULL;
    has_mfds |=
        items[SURFACE_SPAN].window ||
        (items[POD_MFDS].window && (items[POD_MFDS].half == NONE || items[POD_MFDS + 1].window));
    return monitors->is_open[SURFACE_MAIN] ||
           (has_mfds && (items[SCREEN_RADAR].window || items[POD_RADAR].window));
}
