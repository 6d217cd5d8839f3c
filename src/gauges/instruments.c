#include "gauges/instruments.h"

#include "gauges/games.h"

static const Rect WHOLE = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

Instruments *instruments_load(Content *content, const Catalog *catalog, Error *error) {
    Arena *arena = content->arena;
    Instruments *instruments = ARENA_NEW(arena, Instruments, 1);
    instruments->panels = ARENA_NEW(arena, Panel, catalog->vehicle_count);
    int most_gauges = 0;
    for (int i = 0; i < catalog->vehicle_count; i++) {
        if (catalog->vehicles[i].mech.machine == MACHINE_NONE &&
            !panel_load(content, catalog, i, &instruments->panels[i], error))
            return NULL;
        FOR_EACH(Gauge, gauge, instruments->panels[i].gauges, instruments->panels[i].count)
            gauge->assets = &instruments->assets;
        most_gauges = int_max(most_gauges, instruments->panels[i].count);
    }
    instruments->active = ARENA_NEW(arena, ActiveGauge, most_gauges);
    font_build(&instruments->font, TYPE_HEIGHT, 0.8f, arena);
    font_build(&instruments->assets.small_font, FLANK_WIDTH - 3, 0.95f, arena);
    if (game_gauges(catalog)->make_chart)
        instruments->assets.chart = game_gauges(catalog)->make_chart(catalog, arena);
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

static uint32_t covered_screens(const Panel *panel, uint32_t mode_mask) {
    uint32_t screens = 0;
    FOR_EACH(const Gauge, gauge, panel->gauges, panel->count)
        if (gauge->covers && mask_is_live(gauge->mask, mode_mask))
            screens |= 1u << screen_of_plane(gauge->plane);
    return screens;
}

// Wipes those screens and lists their gauges anew. The others' gauges stay as they are.
static void sort_gauges(Instruments *instruments, const Panel *panel, uint32_t mode_mask) {
    uint32_t screens = changing_screens(instruments, panel, mode_mask);
    uint32_t covered = covered_screens(panel, mode_mask);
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
        if (!(screens >> screen & 1) || !mask_is_live(gauge->mask, mode_mask) ||
            (covered >> screen & 1 && !gauge->covers))
            continue;
        instruments->active[count++] = (ActiveGauge){.gauge = gauge};
        if (screen != SCREEN_RADAR && gauge->plane != screen_usual_plane(screen))
            instruments->shown[screen] = gauge->plane;
    }
    instruments->active_count = count;
    instruments->panel = panel;
    instruments->mode_mask = mode_mask;
}

static bool run_gauge(Instruments *instruments, ActiveGauge *active, const View *view) {
    const Gauge *gauge = active->gauge;
    Canvas dry_run = {.plane = gauge->plane, .place = gauge->place, .font = &instruments->font};
    Canvas canvas = dry_run;
    const GameGauges *game = game_gauges(view->catalog);
    bool is_dark =
        gauge->owner != NONE && game->is_destroyed && game->is_destroyed(view, gauge->owner);
    if (!is_dark)
        gauge->type->draw(&dry_run, gauge, view);
    if (active->is_drawn && dry_run.signature == active->signature)
        return false;
    *active = (ActiveGauge){.gauge = gauge, .signature = dry_run.signature, .is_drawn = true};
    instruments->revisions[screen_of_plane(gauge->plane)]++;
    canvas.planes = &instruments->planes;
    canvas_clear(&canvas);
    if (!is_dark)
        gauge->type->draw(&canvas, gauge, view);
    return true;
}

int instruments_update(Instruments *instruments, const View *view, uint32_t screens) {
    uint32_t mode_mask = view->cockpit.mode_mask;
    const Panel *panel = &instruments->panels[view_pilot(view)->vehicle];
    if (panel != instruments->panel || mode_mask != instruments->mode_mask) {
        sort_gauges(instruments, panel, mode_mask);
        screens = ALL_SCREENS;
    }
    int drawn = 0;
    for (int i = 0; i < instruments->active_count; i++)
        if (screens >> screen_of_plane(instruments->active[i].gauge->plane) & 1)
            drawn += run_gauge(instruments, &instruments->active[i], view);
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
