// `podbay sim`: the script runner, and the screenshots and recordings that it asks for.
#include <string.h>

#include "app/cli/commands.h"
#include "app/commands/recorder.h"
#include "app/devices/display.h"
#include "desktop/desktop.h"
#include "game/mission_view.h"
#include "game/script.h"
#include "os/os.h"
#include "store/window_places.h"

// Pictures that no window of their own can show.
enum { SURFACE_COCKPIT = SURFACE_COUNT, SURFACE_CHASE, SURFACE_MAP, PICTURE_COUNT };
enum { MAP_SIDE = 720 };

// Nothing is loaded until the first screenshot, and no device is opened until one needs it.
typedef struct {
    const Binder *binder; // Of the pilot whose picture is being taken.
    DetailLevel detail;
    SpanOrder span_order;
    Renderer renderer;
    Desktop desktop;
    Display display;
    Recorder recorder;
    int recorded_pilot;
    View *view;
} ScriptOutput;

// The whole map, with everyone on it, whatever the pilot's sensors say.
static bool draw_map(ScriptOutput *output, const View *view, Arena *arena, Image *out,
                     Error *error) {
    const Map *map = view->catalog->map;
    const TasksView *tasks = &view->shared.tasks;
    MapChart *chart = &output->desktop.chart;
    Rect area = {0, 0, MAP_SIDE, MAP_SIDE};
    Overlay overlay;
    if (!map)
        return FAIL(error,
                    "only the mech game has the surface 'map'; a course's is on the 'radar'");
    chart_prepare(chart, output->display.gfx, map, (Vec3){0}, map->terrain.half_m);
    overlay_open(&overlay, output->display.gfx);
    overlay_set_scale(&overlay, 1);
    overlay_begin(&overlay, area);
    chart_draw(chart, &overlay, box_of(area));
    FOR_EACH(const MarkerView, marker, tasks->markers, tasks->marker_count)
        if (marker->kind == MARKER_PLACE || marker->kind == MARKER_PRIZE)
            chart_draw_place(chart, &overlay, box_of(area), marker);
    for (int i = 0; i < view->shared.pilot_count; i++)
        if (view->shared.pilots[i].is_alive)
            chart_draw_pilot(chart, &overlay, box_of(area), view, i, view_callsign(view, i));
    overlay_end(&overlay);
    *out = image_make(arena, area.width, area.height);
    gfx_read_pixels(output->display.gfx, area, out->pixels);
    overlay_close(&overlay);
    return true;
}

static bool draw_window(ScriptOutput *output, const View *view, int surface, Arena *arena,
                        Image *out, Error *error) {
    if (!output->display.gfx && !display_open(&output->display,
                                              (DisplayDesc){.width = 1280,
                                                            .height = 720,
                                                            .is_offscreen = true,
                                                            .renderer = output->renderer},
                                              error))
        return false;
    if (!display_begin_frame(&output->display))
        return FAIL(error, "the drawing device is lost");
    if (surface == SURFACE_MAP)
        return draw_map(output, view, arena, out, error);
    Layout layout = surface == SURFACE_COCKPIT ? desktop_layout(output->binder, 1280, 720)
                                               : layout_full_view(800, 600, false);
    layout.scale = 1;
    DesktopFrame frame = {.view = view,
                          .layout = &layout,
                          .bindings = &output->binder->bindings,
                          .choice = desktop_view_choice(output->binder),
                          .screens = ALL_SCREENS,
                          .hovered = NONE,
                          .is_one_off = true,
                          .detail = output->detail};
    frame.choice.is_chasing |= surface == SURFACE_CHASE;
    desktop_draw(&output->desktop, output->display.gfx, &frame);
    *out = image_make(arena, layout.window.width, layout.window.height);
    gfx_read_pixels(output->display.gfx, layout.window, out->pixels);
    return true;
}

static bool take_picture(ScriptOutput *output, const View *view, int surface, Arena *arena,
                         Image *out, Error *error) {
    if (surface > SURFACE_SPAN)
        return draw_window(output, view, surface, arena, out, error);
    Instruments *instruments = output->desktop.instruments;
    instruments_update(instruments, view, ALL_SCREENS);
    *out = surface == SURFACE_SPAN
               ? screen_span(&instruments->planes, instruments->shown, output->span_order, arena)
               : screen_picture(&instruments->planes, instruments->shown[surface], arena);
    return true;
}

static bool screenshot(void *context, Mission *mission, int pilot, const Binder *binder,
                       const char *name, const char *path, Error *error) {
    ScriptOutput *output = context;
    output->binder = binder;
    const char *surfaces[PICTURE_COUNT] = {[SURFACE_COCKPIT] = "cockpit", "chase", "map"};
    memcpy(surfaces, SURFACE_NAMES, sizeof SURFACE_NAMES);
    int surface;
    if (!names_choose(NAMES(surfaces), "surface", name, &surface, error) ||
        (!output->desktop.instruments &&
         !desktop_open(&output->desktop, mission_catalog(mission), error)))
        return false;
    mission_view(mission, pilot, output->view);
    Arena scratch = {0};
    Image image;
    bool ok = take_picture(output, output->view, surface, &scratch, &image, error) &&
              image_save_png(image, path, error);
    arena_free(&scratch);
    return ok;
}

static bool record(void *context, Mission *mission, int pilot, const char *path, Error *error) {
    ScriptOutput *output = context;
    output->recorded_pilot = pilot;
    mission_view(mission, pilot, output->view);
    return recorder_start(&output->recorder, output->view, path, error);
}

static void follow_step(void *context, Mission *mission) {
    ScriptOutput *output = context;
    if (!output->recorder.is_on)
        return;
    mission_view(mission, output->recorded_pilot, output->view);
    recorder_follow(&output->recorder, output->view);
}

static void forget_mission(void *context) {
    ScriptOutput *output = context;
    desktop_close(&output->desktop);
    recorder_stop(&output->recorder);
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
    ScriptOutput output = {.detail = settings_detail(&program->settings, DETAIL_LOW),
                           .span_order = settings_span_order(&program->settings),
                           .renderer = (Renderer)options->renderer,
                           .recorder = {.mounts = &program->mounts, .arena = arena},
                           .view = ARENA_NEW(arena, View, 1)};
    ScriptHost host = {.mounts = &program->mounts,
                       .bindings = &bindings,
                       .out = stdout,
                       .screenshot = screenshot,
                       .record = record,
                       .listen = follow_step,
                       .forget_mission = forget_mission,
                       .context = &output};
    bool ok = script_run(is_piped ? "<stdin>" : path, text, &host, error);
    display_close(&output.display);
    return ok && (!output.recorder.has_failed || FAIL(error, "%s", output.recorder.failure.text));
}
