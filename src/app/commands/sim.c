// `podbay sim`: the script runner, and the screenshots and recordings that it asks for.
#include <string.h>

#include "app/cli/commands.h"
#include "app/commands/recorder.h"
#include "app/devices/display.h"
#include "desktop/desktop.h"
#include "game/script.h"
#include "os/os.h"
#include "store/window_places.h"

// Pictures that no window of their own can show.
enum { SURFACE_COCKPIT = SURFACE_COUNT, SURFACE_CHASE, PICTURE_COUNT };

// Nothing is loaded until the first screenshot, and no device is opened until one needs it.
typedef struct {
    const Binder *hands; // Of the pilot whose picture is being taken.
    DetailLevel detail;
    SpanOrder span_order;
    Renderer renderer;
    Desktop desktop;
    Display display;
    Recorder recorder;
} Studio;

static bool draw_window(Studio *studio, const Moment *moment, int surface, Arena *arena, Image *out,
                        Error *error) {
    if (!studio->display.gfx &&
        !display_open(&studio->display,
                      (DisplayDesc){1280, 720, .is_offscreen = true, .renderer = studio->renderer},
                      error))
        return false;
    if (!display_begin_frame(&studio->display))
        return FAIL(error, "the drawing device is lost");
    Layout layout = surface == SURFACE_COCKPIT ? desktop_layout(studio->hands, 1280, 720)
                                               : layout_full_view(800, 600, false);
    layout.scale = 1;
    DesktopFrame frame = {
        moment,      &layout,         &studio->hands->bindings, desktop_view_choice(studio->hands),
        ALL_SCREENS, .hovered = NONE, .is_one_off = true,       .detail = studio->detail};
    frame.choice.is_chasing |= surface == SURFACE_CHASE;
    desktop_draw(&studio->desktop, studio->display.gfx, &frame);
    *out = image_make(arena, layout.window.width, layout.window.height);
    gfx_read_pixels(studio->display.gfx, layout.window, out->pixels);
    return true;
}

static bool take_picture(Studio *studio, const Moment *moment, int surface, Arena *arena,
                         Image *out, Error *error) {
    if (surface > SURFACE_SPAN)
        return draw_window(studio, moment, surface, arena, out, error);
    Instruments *instruments = studio->desktop.instruments;
    instruments_update(instruments, moment, ALL_SCREENS);
    *out = surface == SURFACE_SPAN
               ? screen_span(&instruments->planes, instruments->shown, studio->span_order, arena)
               : screen_picture(&instruments->planes, instruments->shown[surface], arena);
    return true;
}

static bool screenshot(void *context, const Mission *mission, int pilot, const Binder *hands,
                       const char *name, const char *path, Error *error) {
    Studio *studio = context;
    studio->hands = hands;
    const char *surfaces[PICTURE_COUNT] = {[SURFACE_COCKPIT] = "cockpit", "chase"};
    memcpy(surfaces, SURFACE_NAMES, sizeof SURFACE_NAMES);
    int surface;
    if (!names_choose(NAMES(surfaces), "surface", name, &surface, error) ||
        (!studio->desktop.instruments && !desktop_open(&studio->desktop, &mission->defs, error)))
        return false;
    Moment moment;
    moment_make(&moment, mission, pilot, NULL, 1);
    Arena scratch = {0};
    Image image;
    bool ok = take_picture(studio, &moment, surface, &scratch, &image, error) &&
              image_save_png(image, path, error);
    arena_free(&scratch);
    return ok;
}

static bool record(void *context, const Mission *mission, int pilot, const char *path,
                   Error *error) {
    return recorder_start(&((Studio *)context)->recorder, mission, pilot, path, error);
}

static void follow_step(void *context, const Mission *mission) {
    recorder_follow(&((Studio *)context)->recorder, mission);
}

static void forget_mission(void *context) {
    Studio *studio = context;
    desktop_close(&studio->desktop);
    recorder_stop(&studio->recorder);
}

bool command_sim(Program *program, Error *error) {
    const Options *options = program->options;
    Arena *arena = program->arena;
    const char *path = options->operands[0];
    bool is_piped = strcmp(path, "-") == 0;
    Bindings bindings;
    Bytes text;
    if (!(options->controls ? load_bindings(options->controls, arena, &bindings, error)
                            : bindings_profile("wasd", arena, &bindings, error)) ||
        !(is_piped ? os_read_standard_input(TEXT_MAX_FILE, arena, &text, error)
                   : os_read_file(path, TEXT_MAX_FILE, arena, &text, error)))
        return false;
    Studio studio = {.detail = settings_detail(&program->settings, DETAIL_LOW),
                     .span_order = settings_span_order(&program->settings),
                     .renderer = (Renderer)options->renderer,
                     .recorder = {&program->mounts, .arena = arena}};
    ScriptHost host = {&program->mounts, &bindings,   stdout,         screenshot,
                       record,           follow_step, forget_mission, &studio};
    bool ok = script_run(is_piped ? "<stdin>" : path, text, &host, error);
    display_close(&studio.display);
    return ok && (!studio.recorder.has_failed || FAIL(error, "%s", studio.recorder.failure.text));
}
