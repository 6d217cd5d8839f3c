#include "tv/overhead.h"

#include "gauges/hud.h"
#include "gfx/color.h"
#include "tv/games.h"

static int newest_step(const View *view) {
    return view->shared.tick / TRAIL_STEP_TICKS;
}

static int oldest_step(const View *view) {
    return int_max(newest_step(view) - TRAIL_STEPS + 1, 1);
}

static void read_tracks(Overhead *overhead, Replay *replay, const View *view) {
    View *glance = &overhead->glance;
    for (int number = oldest_step(view); number <= newest_step(view); number++) {
        TrailStep *step = &overhead->steps[number % TRAIL_STEPS];
        if (step->tick == number * TRAIL_STEP_TICKS)
            continue;
        *step = (TrailStep){.tick = number * TRAIL_STEP_TICKS};
        glance->catalog = view->catalog;
        replay_glance(replay, step->tick, &glance->shared);
        view_blend(glance, NULL, 1);
        for (int i = 0; glance->shared.tick == step->tick && i < glance->shared.pilot_count; i++) {
            step->is_alive |= (uint64_t)glance->shared.pilots[i].is_alive << i;
            step->deaths[i] = glance->shared.pilots[i].deaths;
            step->places[i] = subject_of(glance, i).center;
        }
    }
}

void overhead_prepare(Overhead *overhead, Replay *replay, const View *view, Gfx *gfx) {
    Vec3 own = subject_of(view, view->cockpit.pilot).center;
    Extent tracks = {.low = own, .high = own};
    read_tracks(overhead, replay, view);
    for (int pilot = 0; pilot < view->shared.pilot_count; pilot++) {
        if (view->shared.pilots[pilot].is_alive)
            tracks = extent_with(tracks, subject_of(view, pilot).center);
        for (int number = oldest_step(view); number <= newest_step(view); number++) {
            const TrailStep *step = &overhead->steps[number % TRAIL_STEPS];
            tracks =
                step->is_alive >> pilot & 1 ? extent_with(tracks, step->places[pilot]) : tracks;
        }
    }
    game_tv(view->catalog)->prepare_map(view->catalog, tracks, &overhead->chart, gfx);
}

static void draw_cross(Overlay *overlay, Point at, uint32_t color) {
    float size = 5 * overlay->scale;
    for (int degrees = 45; degrees < 180; degrees += 90)
        overlay_line(overlay, point_around(at, size, (float)degrees),
                     point_around(at, size, (float)degrees + 180), 2 * overlay->scale, color);
}

// It fades with age, and ends in a cross where the pilot died.
static void draw_track(const Overhead *overhead, const View *view, Overlay *overlay, Box box,
                       int pilot) {
    float width = (pilot == view->cockpit.pilot ? 2.2f : 1.2f) * overlay->scale;
    for (int number = oldest_step(view); number <= newest_step(view); number++) {
        const TrailStep *from = &overhead->steps[number % TRAIL_STEPS];
        const TrailStep *to = &overhead->steps[(number + 1) % TRAIL_STEPS];
        bool is_last = number == newest_step(view);
        bool lives_on =
            is_last ? view->shared.pilots[pilot].is_alive : (int)(to->is_alive >> pilot & 1);
        int deaths = is_last ? view->shared.pilots[pilot].deaths : to->deaths[pilot];
        float age = (float)(newest_step(view) - number) / TRAIL_STEPS;
        uint32_t color =
            color_fade(color_mix(pilot_color(view, pilot), HUD_WHITE, 0.25f), 1 - 0.8f * age);
        Point start = chart_point(&overhead->chart, box, from->places[pilot]);
        if (!(from->is_alive >> pilot & 1))
            continue;
        if (deaths > from->deaths[pilot])
            draw_cross(overlay, start, color);
        else if (lives_on)
            overlay_line(overlay, start,
                         chart_point(&overhead->chart, box,
                                     is_last ? subject_of(view, pilot).center : to->places[pilot]),
                         width, color);
    }
}

static void draw_pilot(const Overhead *overhead, const View *view, Overlay *overlay, Box box,
                       int pilot) {
    Subject body = subject_of(view, pilot);
    Point at = chart_point(&overhead->chart, box, body.center);
    bool is_own = pilot == view->cockpit.pilot;
    float size = (is_own ? 8.0f : 6.0f) * overlay->scale;
    hud_triangle(&(Hud){.overlay = overlay}, point_around(at, size, body.heading_deg),
                 point_around(at, size, body.heading_deg + 140),
                 point_around(at, size, body.heading_deg - 140), pilot_color(view, pilot));
    if (is_own || !view_is_machine(view, pilot))
        overlay_text(overlay, (Point){at.x, at.y + 2.2f * size},
                     hud_text(TEXT_TINY, is_own ? HUD_AMBER : HUD_WHITE, ALIGN_CENTER), "%s",
                     view_callsign(view, pilot));
}

void overhead_draw(const Overhead *overhead, const View *view, Overlay *overlay, Box box) {
    game_tv(view->catalog)->draw_map(view, &overhead->chart, overlay, box);
    for (int pilot = 0; pilot < view->shared.pilot_count; pilot++)
        draw_track(overhead, view, overlay, box, pilot);
    for (int i = 1; i <= view->shared.pilot_count; i++) { // The seat's own name goes on top.
        int pilot = (view->cockpit.pilot + i) % view->shared.pilot_count;
        if (view->shared.pilots[pilot].is_alive)
            draw_pilot(overhead, view, overlay, box, pilot);
    }
}
