#include "app/cockpit/monitor.h"

#include "base/random.h"
#include "base/str.h"

enum { GRIP = 12, SMALLEST = 100 };

static SDL_HitTestResult find_grip(SDL_Window *window, const SDL_Point *point,
                                   void *data MAYBE_UNUSED) {
    static const SDL_HitTestResult GRIPS[3][3] = {
        {SDL_HITTEST_RESIZE_TOPLEFT, SDL_HITTEST_RESIZE_TOP, SDL_HITTEST_RESIZE_TOPRIGHT},
        {SDL_HITTEST_RESIZE_LEFT, SDL_HITTEST_DRAGGABLE, SDL_HITTEST_RESIZE_RIGHT},
        {SDL_HITTEST_RESIZE_BOTTOMLEFT, SDL_HITTEST_RESIZE_BOTTOM, SDL_HITTEST_RESIZE_BOTTOMRIGHT}};
    int width;
    int height;
    SDL_GetWindowSize(window, &width, &height);
    return GRIPS[(point->y >= GRIP) + (point->y >= height - GRIP)]
                [(point->x >= GRIP) + (point->x >= width - GRIP)];
}

void window_make_draggable(SDL_Window *window, bool is_on) {
    SDL_SetWindowHitTest(window, is_on ? find_grip : NULL, NULL);
}

// Under Wayland SDL shows a window's pixels through an OpenGL context of its own, and leaves that
// current. Whatever may do so comes between these two.
typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
} CurrentGl;

static CurrentGl save_gl(void) {
    return (CurrentGl){.window = SDL_GL_GetCurrentWindow(), .context = SDL_GL_GetCurrentContext()};
}

static void restore_gl(CurrentGl saved) {
    if (saved.context && saved.context != SDL_GL_GetCurrentContext())
        SDL_GL_MakeCurrent(saved.window, saved.context);
}

bool monitor_open(Monitor *monitor, Rect area, Error *error) {
    static const char *const HALVES[] = {"", " left", " right"};
    char title[64];
    snprintf(title, sizeof title, "Podbay %s%s", SURFACE_NAMES[monitor->surface],
             HALVES[monitor->half + 1]);
    const char *driver = SDL_GetCurrentVideoDriver();
    bool has_plain_pixels = str_same(driver, "x11") || str_same(driver, "windows");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, has_plain_pixels ? "0" : "1");
    monitor->painted = 0;
    monitor->window =
        SDL_CreateWindow(title, area.x, area.y, area.width, area.height,
                         SDL_WINDOW_BORDERLESS | (monitor->is_on_display ? SDL_WINDOW_ALWAYS_ON_TOP
                                                                         : SDL_WINDOW_RESIZABLE));
    CurrentGl saved = save_gl();
    bool ok = (monitor->window && SDL_GetWindowSurface(monitor->window)) ||
              FAIL(error, "cannot open a window for %s: %s", SURFACE_NAMES[monitor->surface],
                   SDL_GetError());
    restore_gl(saved);
    if (!ok) {
        monitor_close(monitor);
        return false;
    }
    if (!monitor->is_on_display) {
        SDL_SetWindowMinimumSize(monitor->window, SMALLEST, SMALLEST);
        window_make_draggable(monitor->window, true);
    }
    return true;
}

void monitor_close(Monitor *monitor) {
    CurrentGl saved = save_gl();
    if (monitor->window)
        SDL_DestroyWindow(monitor->window);
    restore_gl(saved);
    monitor->window = NULL;
}

// Turns part of a picture clockwise, and then mirrors it from left to right.
static Image orient(Image source, Rect part, int turn, bool is_mirrored, Arena *arena) {
    Image out =
        image_make(arena, turn % 2 ? part.height : part.width, turn % 2 ? part.width : part.height);
    const int across[] = {1, -source.width, -1, source.width};
    const int down[] = {source.width, 1, -source.width, -1};
    const uint32_t *corner = source.pixels + part.x + (turn >= 2 ? part.width - 1 : 0) +
                             (turn == 1 || turn == 2 ? part.height - 1 : 0) * source.width;
    for (int y = 0; y < out.height; y++)
        for (int x = 0; x < out.width; x++)
            out.pixels[y * out.width + (is_mirrored ? out.width - 1 - x : x)] =
                corner[y * down[turn] + x * across[turn]];
    return out;
}

// `size` is the room for it. A smaller screen is reduced with its own filter, which keeps strokes.
static Image make_picture(const Monitor *monitor, const MonitorPicture *picture, Rect size,
                          Arena *arena) {
    if (monitor->surface == SURFACE_SPAN) {
        Image span = screen_span(picture->planes, picture->shown, picture->order, arena);
        Rect part = {SCREEN_WIDTH * int_max(monitor->half, 0), 0,
                     monitor->half == NONE ? span.width : SCREEN_WIDTH, span.height};
        return orient(span, part, picture->turn, picture->is_mirrored, arena);
    }
    int turn = (picture->turn + (monitor->surface == SCREEN_RADAR)) % 4; // It lies on its side.
    int width = int_clamp(turn % 2 ? size.height : size.width, SCREEN_SMALLEST_WIDTH, SCREEN_WIDTH);
    int height = int_clamp(turn % 2 ? size.width : size.height, SCREEN_SMALLEST_WIDTH * 3 / 4,
                           SCREEN_HEIGHT);
    Image lying = image_make(arena, width, height);
    Rect all = {0, 0, width, height};
    screen_reduce(picture->planes, picture->shown[monitor->surface], width, height, all,
                  lying.pixels);
    return orient(lying, all, turn, picture->is_mirrored, arena);
}

// A pod's display is filled whatever its shape, as its tubes are. A window keeps the proportions.
static Rect find_room(const Monitor *monitor, int turn, const SDL_Surface *target) {
    Rect shape = surface_size(monitor->surface);
    int across = turn % 2 ? shape.height : shape.width;
    int down = turn % 2 ? shape.width : shape.height;
    if (monitor->is_on_display)
        return (Rect){0, 0, target->w, target->h};
    int width = int_clamp(target->h * across / down, 1, target->w);
    int height = int_clamp(target->w * down / across, 1, target->h);
    return (Rect){(target->w - width) / 2, (target->h - height) / 2, width, height};
}

static SDL_Surface *wrap(Image image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image.pixels, image.width, image.height, 32,
                                              4 * image.width, SDL_PIXELFORMAT_RGB888);
}

static void blit(Image image, SDL_Surface *target, Rect room, Arena *arena) {
    SDL_Surface *source = wrap(image);
    SDL_Surface *stretched = image.width == room.width && image.height == room.height
                                 ? NULL
                                 : wrap(image_make(arena, room.width, room.height));
    if (stretched)
        SDL_SoftStretchLinear(source, NULL, stretched, NULL);
    SDL_BlitSurface(stretched ? stretched : source, NULL, target,
                    &(SDL_Rect){room.x, room.y, 0, 0});
    SDL_FreeSurface(stretched);
    SDL_FreeSurface(source);
}

static void paint(Monitor *monitor, const MonitorPicture *picture, uint64_t revision) {
    SDL_Surface *target = SDL_GetWindowSurface(monitor->window);
    if (!target)
        return;
    int looks[] = {target->w, target->h, picture->turn, picture->is_mirrored, !picture->planes};
    revision = hash_bytes(revision, looks, sizeof looks);
    if (revision == monitor->painted)
        return;
    monitor->painted = revision;
    Rect room = find_room(monitor, picture->turn, target);
    if (!picture->planes || room.width < target->w || room.height < target->h)
        SDL_FillRect(target, NULL, 0);
    if (picture->planes) {
        Arena scratch = {0};
        blit(make_picture(monitor, picture, room, &scratch), target, room, &scratch);
        arena_free(&scratch);
    }
    SDL_UpdateWindowSurface(monitor->window);
}

void monitor_paint(Monitor *monitor, const MonitorPicture *picture, uint64_t revision) {
    if (!monitor->window)
        return;
    CurrentGl saved = save_gl();
    paint(monitor, picture, revision);
    restore_gl(saved);
}
