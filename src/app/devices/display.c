#include "app/devices/display.h"

#ifdef _WIN32
#include <SDL_syswm.h>
#endif

#include "app/browser/calls.h"
#include "base/str.h"
#include "desktop/labels.h"
#include "os/os.h"

static bool make_current(void *context, void *window) {
    return SDL_GL_MakeCurrent(window, ((Display *)context)->context) == 0;
}

static void present(void *context MAYBE_UNUSED, void *window) {
    SDL_GL_SwapWindow(window);
}

static bool start_video(bool is_offscreen, Error *error) {
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    SDL_SetMainReady();
#ifdef _WIN32 // There is always a desktop, and a hidden window serves for no window.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
#else
    if (is_offscreen)
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // SDL would try Wayland anyway, and Wayland's library complains on standard error.
    else if (!OS_IS_BROWSER && !chosen && !SDL_getenv("WAYLAND_DISPLAY") &&
             !SDL_getenv("XDG_RUNTIME_DIR"))
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
#endif
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // See os_catch_stop_requests.
    bool has_started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (is_offscreen)
        return has_started || FAIL(error, "cannot start drawing: %s", SDL_GetError());
    // With no display SDL falls back to drivers that show nothing. Those must be asked for.
    const char *driver = has_started ? SDL_GetCurrentVideoDriver() : "";
    if (has_started && (chosen || !(str_same(driver, "offscreen") || str_same(driver, "dummy"))))
        return true;
    return FAIL(error, "there is no display to open a window on. "
                       "'podbay sim' runs a mission without one, and can take screenshots.");
}

static void make_window(Display *display, DisplayDesc desc, Uint32 flags) {
    bool fills = desc.fills_display && desc.display < SDL_GetNumVideoDisplays();
    int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(fills ? (unsigned)desc.display : 0);
    SDL_Rect size = {0, 0, desc.width, desc.height};
    display->windowed = (SDL_Rect){middle, middle, desc.width, desc.height};
    if (fills || desc.is_fullscreen)
        SDL_GetDisplayBounds(fills ? desc.display : 0, &size);
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= fills || desc.is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
#ifdef _WIN32
    flags |= desc.is_offscreen ? SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS : 0;
#endif
    display->window = SDL_CreateWindow("Podbay", middle, middle, size.w, size.h, flags);
    if (display->window && !desc.is_offscreen && !OS_IS_BROWSER)
        SDL_SetWindowMinimumSize(display->window, 640, 360);
}

static void close_window(Display *display) {
    gfx_close(display->gfx);
    if (display->context)
        SDL_GL_DeleteContext(display->context);
    if (display->window)
        SDL_DestroyWindow(display->window);
    *display = (Display){0};
}

static Gfx *open_gfx(Display *display, Error *error) {
    return gfx_open_gl(
        &(GfxPlatform){.load_gl_function = OS_IS_BROWSER ? webgl_function : SDL_GL_GetProcAddress,
                       .make_current = make_current,
                       .present = present,
                       .context = display},
        error);
}

static bool open_context(Display *display, DisplayDesc desc, bool is_es, Error *error) {
    const int attributes[][2] = {{SDL_GL_CONTEXT_PROFILE_MASK,
                                  is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE},
                                 {SDL_GL_CONTEXT_MAJOR_VERSION, 3},
                                 {SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3},
                                 {SDL_GL_RED_SIZE, 8},
                                 {SDL_GL_GREEN_SIZE, 8},
                                 {SDL_GL_BLUE_SIZE, 8},
                                 {SDL_GL_DEPTH_SIZE, 24},
                                 {SDL_GL_STENCIL_SIZE, 8}};
    for (int i = 0; i < COUNT_OF(attributes); i++)
        SDL_GL_SetAttribute((SDL_GLattr)attributes[i][0], attributes[i][1]);
    make_window(display, desc, SDL_WINDOW_OPENGL);
    if (display->window)
        display->context = SDL_GL_CreateContext(display->window);
    if (display->context)
        display->gfx = open_gfx(display, error);
    else
        error_set(error, "%s", SDL_GetError());
    if (!display->gfx)
        close_window(display);
    else if (!OS_IS_BROWSER) // There the page keeps the pace.
        SDL_GL_SetSwapInterval(desc.is_offscreen || gfx_is_software(display->gfx) ? 0 : 1);
    return display->gfx;
}

#ifdef _WIN32
#define GL_ADVICE "Try --renderer d3d9."
#else
#define GL_ADVICE "Is a driver installed, such as libgl1-mesa-dri with libegl1?"
#endif

static bool open_gl(Display *display, DisplayDesc desc, Error *error) {
    if (OS_IS_BROWSER)
        return open_context(display, desc, true, error) ||
               FAIL(error, "cannot start WebGL 2: %s", error->text);
    return open_context(display, desc, false, error) ||
           open_context(display, desc, true, &(Error){""}) ||
           FAIL(error, "cannot start OpenGL 3.3 or OpenGL ES 3: %s. " GL_ADVICE "%s", error->text,
                desc.is_offscreen ? "" : " 'podbay sim' needs no window.");
}

#ifdef _WIN32
static void *native_window(void *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    return SDL_GetWindowWMInfo(window, &info) ? info.info.win.window : NULL;
}

static bool open_device(Display *display, DisplayDesc desc, Error *error) {
    if (desc.renderer != RENDERER_D3D9 && open_gl(display, desc, error))
        return true;
    if (desc.renderer == RENDERER_GL)
        return false;
    make_window(display, desc, 0);
    if (!display->window)
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    GfxWishes wishes = {.smoothing = desc.smoothing, .waits_for_refresh = !desc.is_offscreen};
    display->gfx = gfx_open_d3d9(&(GfxPlatform){.native_window = native_window}, display->window,
                                 wishes, error);
    return display->gfx ||
           FAIL(error, "cannot start Direct3D 9: %s. %s", error->text,
                desc.renderer == RENDERER_D3D9 ? "Try --renderer gl." : "Nor does OpenGL start.");
}
#else
static bool open_device(Display *display, DisplayDesc desc, Error *error) {
    return open_gl(display, desc, error);
}
#endif

static int32_t character_at(int code) {
    SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)code);
    return key & SDLK_SCANCODE_MASK ? 0 : key;
}

bool display_open(Display *display, DisplayDesc desc, Error *error) {
    *display = (Display){0};
    labels_use_layout(character_at);
    return start_video(desc.is_offscreen, error) && open_device(display, desc, error);
}

void display_close(Display *display) {
    close_window(display);
    SDL_Quit();
}

bool display_renew(Display *display, Error *error) {
    gfx_close(display->gfx);
    display->gfx = open_gfx(display, error);
    return display->gfx;
}

// X11 leaves the size to the window manager, and a pod may run none.
void display_set_fullscreen(Display *display, bool is_fullscreen) {
    SDL_Window *window = display->window;
    Uint32 flags = SDL_GetWindowFlags(window);
    if (OS_IS_BROWSER) {
        page_set_fullscreen(is_fullscreen);
        return;
    }
    if (is_fullscreen == !!(flags & SDL_WINDOW_FULLSCREEN))
        return;
    SDL_Rect area = display->windowed;
    if (is_fullscreen) {
        int number = SDL_GetWindowDisplayIndex(window);
        area.x = area.y = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)number);
        if (flags & SDL_WINDOW_BORDERLESS) // With a border it would creep by that much each time.
            SDL_GetWindowPosition(window, &area.x, &area.y);
        SDL_GetWindowSize(window, &area.w, &area.h);
        display->windowed = area;
        SDL_GetDisplayBounds(number, &area);
    } else {
        SDL_SetWindowFullscreen(window, 0);
    }
    SDL_SetWindowSize(window, area.w, area.h);
    SDL_SetWindowPosition(window, area.x, area.y);
    if (is_fullscreen)
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Rect display_bounds(const Display *display) {
    Rect bounds = {0};
    SDL_GL_GetDrawableSize(display->window, &bounds.width, &bounds.height);
    return bounds;
}

bool display_begin_frame(Display *display) {
    Rect bounds = display_bounds(display);
    return !display->is_unseen && !(SDL_GetWindowFlags(display->window) & SDL_WINDOW_MINIMIZED) &&
           gfx_begin_frame(display->gfx, display->window, bounds.width, bounds.height);
}
