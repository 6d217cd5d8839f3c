#include "app/commands/pictures.h"

#include <string.h>

enum { MAP_SIDE = 720 };

bool picture_choose(const char *name, int *surface, Error *error) {
    const char *surfaces[PICTURE_COUNT] = {[SURFACE_COCKPIT] = "cockpit", "chase", "map"};
    memcpy(surfaces, SURFACE_NAMES, sizeof SURFACE_NAMES);
    return names_choose(NAMES(surfaces), "surface", name, surface, error);
}

Photographer photographer_make(const Program *program, int width, int height) {
    return (Photographer){.desc = {.width = width,
                                   .height = height,
                                   .is_offscreen = true,
                                   .renderer = (Renderer)program->options->renderer},
                          .detail = settings_detail(&program->settings, DETAIL_LOW),
                          .span_order = settings_span_order(&program->settings)};
}

bool photographer_begin_frame(Photographer *photographer, Error *error) {
    Display *display = &photographer->display;
    return (display->gfx || display_open(display, photographer->desc, error)) &&
           (display_begin_frame(display) || FAIL(error, "the drawing device is lost"));
}

// The whole map, with everyone on it, whatever the pilot's sensors say.
static bool draw_map(Photographer *photographer, const PictureDesc *desc, Arena *arena, Image *out,
                     Error *error) {
    const View *view = desc->view;
    const Map *map = view->catalog->map;
    const TasksView *tasks = &view->shared.tasks;
    MapChart *chart = &desc->desktop->chart;
    Rect area = {0, 0, MAP_SIDE, MAP_SIDE};
    Overlay overlay;
    if (!map)
        return FAIL(error,
                    "only the mech game has the surface 'map'; a course's is on the 'radar'");
    chart_prepare(chart, photographer->display.gfx, map, (Vec3){0}, map->terrain.half_m);
    overlay_open(&overlay, photographer->display.gfx);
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
    gfx_read_pixels(photographer->display.gfx, area, out->pixels);
    overlay_close(&overlay);
    return true;
}

static bool draw_window(Photographer *photographer, const PictureDesc *desc, Arena *arena,
                        Image *out, Error *error) {
    int surface = desc->surface;
    if (!photographer_begin_frame(photographer, error))
        return false;
    if (surface == SURFACE_MAP)
        return draw_map(photographer, desc, arena, out, error);
    Layout layout = surface == SURFACE_COCKPIT ? desktop_layout(desc->binder, 1280, 720)
                                               : layout_full_view(800, 600, false);
    layout.scale = 1;
    DesktopFrame frame = {.view = desc->view,
                          .layout = &layout,
                          .bindings = &desc->binder->bindings,
                          .choice = desktop_view_choice(desc->binder),
                          .screens = ALL_SCREENS,
                          .hovered = NONE,
                          .is_one_off = true,
                          .detail = photographer->detail};
    frame.choice.is_chasing |= surface == SURFACE_CHASE;
    desktop_draw(desc->desktop, photographer->display.gfx, &frame);
    *out = image_make(arena, layout.window.width, layout.window.height);
    gfx_read_pixels(photographer->display.gfx, layout.window, out->pixels);
    return true;
}

static bool take_picture(Photographer *photographer, const PictureDesc *desc, Arena *arena,
                         Image *out, Error *error) {
    int surface = desc->surface;
    if (surface > SURFACE_SPAN)
        return draw_window(photographer, desc, arena, out, error);
    Instruments *instruments = desc->desktop->instruments;
    instruments_update(instruments, desc->view, ALL_SCREENS);
    *out =
        surface == SURFACE_SPAN
            ? screen_span(&instruments->planes, instruments->shown, photographer->span_order, arena)
            : screen_picture(&instruments->planes, instruments->shown[surface], arena);
    return true;
}

bool photographer_save(Photographer *photographer, const PictureDesc *desc, const char *path,
                       Error *error) {
    Arena scratch = {0};
    Image image;
    bool ok = take_picture(photographer, desc, &scratch, &image, error) &&
              image_save_png(image, path, error);
    arena_free(&scratch);
    return ok;
}
