#include "gauges/instruments.h"

#include "mech/panel.h"

static const Rect WHOLE = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

Instruments *instruments_load(Content *content, const Defs *defs, Error *error) {
    Arena *arena = content->arena;
    Instruments *instruments = ARENA_NEW(arena, Instruments, 1);
    instruments->panels = ARENA_NEW(arena, Panel, defs->vehicle_count);
    int most_gauges = 0;
    for (int i = 0; i < defs->vehicle_count; i++) {
        if (!panel_load(content, defs, i, &instruments->panels[i], error))
            return NULL;
        most_gauges = int_max(most_gauges, instruments->panels[i].count);
    }
    instruments->active = ARENA_NEW(arena, ActiveGauge, most_gauges);
    font_build(&instruments->font, TYPE_HEIGHT, 0.8f, arena);
    font_build(&instruments->small_font, FLANK_WIDTH - 3, 0.95f, arena);
    if (defs->game == GAME_MECH)
        chart_build(&instruments->chart, &defs->map);
    return instruments;
}

// A bit for each screen that has a gauge coming or going.
static uint32_t changing_screens(const Instruments *instruments, const Panel *panel,
                                 uint32_t mode_mask) {
    if (panel != instruments->panel)
        return ALL_SCREENS;
    uint32_t screens = 0;
    for (int i = 0; i < panel->count; i++) {
        const Gauge *gauge = &panel->gauges[i];
        if (mask_is_live(gauge->mask, mode_mask) !=
            mask_is_live(gauge->mask, instruments->mode_mask))
            screens |= 1u << screen_of_plane(gauge->plane);
    }
    return screens;
}

// Wipes those screens and lists their gauges anew. The others' gauges stay as they are.
static void sort_gauges(Instruments *instruments, const Panel *panel, uint32_t mode_mask) {
    uint32_t screens = changing_screens(instruments, panel, mode_mask);
    int count = 0;
    for (int i = 0; i < instruments->active_count; i++)
        if (!(screens >> screen_of_plane(instruments->active[i].gauge->plane) & 1))
            instruments->active[count++] = instruments->active[i];
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        Screen screen = screen_of_plane((Plane)plane);
        if (screens >> screen & 1) {
            planes_fill(&instruments->planes, (Plane)plane, WHOLE, 0);
            planes_touch(&instruments->planes, (Plane)plane, WHOLE);
            instruments->shown[screen] = screen_usual_plane(screen);
            instruments->revisions[screen]++;
        }
    }
    for (int i = 0; i < panel->count; i++) {
        const Gauge *gauge = &panel->gauges[i];
        Screen screen = screen_of_plane(gauge->plane);
        if (!(screens >> screen & 1) || !mask_is_live(gauge->mask, mode_mask))
            continue;
        instruments->active[count++] = (ActiveGauge){.gauge = gauge};
        if (screen != SCREEN_RADAR && gauge->plane != screen_usual_plane(screen))
            instruments->shown[screen] = gauge->plane;
    }
    instruments->active_count = count;
    instruments->panel = panel;
    instruments->mode_mask = mode_mask;
}

static bool run_gauge(Instruments *instruments, ActiveGauge *active, const GaugeView *view) {
    const Gauge *gauge = active->gauge;
    Canvas rehearsal = {NULL, gauge->plane, gauge->place, &instruments->font, 0};
    Canvas canvas = rehearsal;
    const Mech *mech = view->moment->mech;
    bool is_dark = mech && gauge->owner != NONE && mech->subsystems[gauge->owner].level >= 1;
    if (!is_dark)
        gauge->type->draw(&rehearsal, gauge, view);
    if (active->is_drawn && rehearsal.signature == active->signature)
        return false;
    *active = (ActiveGauge){gauge, rehearsal.signature, true};
    instruments->revisions[screen_of_plane(gauge->plane)]++;
    canvas.planes = &instruments->planes;
    canvas_clear(&canvas);
    if (!is_dark)
        gauge->type->draw(&canvas, gauge, view);
    return true;
}

int instruments_update(Instruments *instruments, const Moment *moment, uint32_t screens) {
    const Pilot *pilot = &moment->sim->pilots[moment->pilot];
    const Panel *panel = &instruments->panels[pilot->vehicle];
    if (panel != instruments->panel || pilot->controls.mode_mask != instruments->mode_mask) {
        sort_gauges(instruments, panel, pilot->controls.mode_mask);
        screens = ALL_SCREENS;
    }
    GaugeView view = {moment, &instruments->small_font, &instruments->chart, {0}};
    if (moment->mech)
        mech_panel_find_dark_buttons(&moment->battle, moment->pilot, view.is_button_dark);
    int drawn = 0;
    for (int i = 0; i < instruments->active_count; i++)
        if (screens >> screen_of_plane(instruments->active[i].gauge->plane) & 1)
            drawn += run_gauge(instruments, &instruments->active[i], &view);
    return drawn;
}

Rect instruments_take_dirty(Instruments *instruments, Screen screen) {
    Rect dirty = {0};
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        if (screen_of_plane((Plane)plane) == screen) {
            dirty = rect_union(dirty, instruments->planes.dirty[plane]);
            instruments->planes.dirty[plane] = (Rect){0};
        }
    }
    return dirty;
}
