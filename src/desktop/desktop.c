#include "desktop/desktop.h"

#include <string.h>

#include "desktop/console.h"
#include "desktop/phosphor.h"
#include "desktop/pointer.h"
#include "gauges/hud.h"

bool desktop_open(Desktop *desktop, const Catalog *catalog, Error *error) {
    *desktop = (Desktop){0};
    Content content = {.cache = catalog->cache, .arena = &desktop->arena};
    desktop->staging = ARENA_NEW(&desktop->arena, uint32_t, 2 * SCREEN_WIDTH * SCREEN_HEIGHT);
    desktop->scene = scene_load(&content, catalog, error);
    if (desktop->scene)
        desktop->instruments = instruments_load(&content, catalog, error);
    return desktop->instruments;
}

void desktop_leave_device(Desktop *desktop) {
    if (desktop->gfx) {
        scene_release(desktop->scene);
        overlay_close(&desktop->overlay);
        gfx_texture_free(desktop->gfx, desktop->reduced_view.texture);
        for (int i = 0; i < SCREEN_COUNT; i++)
            gfx_texture_free(desktop->gfx, desktop->screens[i].texture);
    }
    chart_close(&desktop->chart);
    *desktop = (Desktop){.arena = desktop->arena,
                         .scene = desktop->scene,
                         .instruments = desktop->instruments,
                         .staging = desktop->staging};
}

void desktop_close(Desktop *desktop) {
    desktop_leave_device(desktop);
    arena_free(&desktop->arena);
    *desktop = (Desktop){0};
}

ViewChoice desktop_view_choice(const Binder *binder) {
    return (ViewChoice){.is_chasing = binder->is_toggled[ACTION_VIEW_TOGGLE],
                        .looks_behind = binder_holds_action(binder, ACTION_LOOK_BEHIND),
                        .hides_canopy = binder->is_toggled[ACTION_CANOPY]};
}

Layout desktop_layout(const Binder *binder, int width, int height) {
    bool wants_panel = binder_holds_action(binder, ACTION_FREE_POINTER);
    return binder->is_toggled[ACTION_FULL_VIEW] && !wants_panel
               ? layout_full_view(width, height, true)
               : layout_cockpit(width, height);
}

uint32_t desktop_screens_due(int from_tick, int to_tick) {
    static const uint32_t TURNS[] = {
        1u << SCREEN_RADAR,
        1u << SCREEN_UPPER_LEFT | 1u << SCREEN_UPPER_CENTER,
        1u << SCREEN_UPPER_RIGHT,
        1u << SCREEN_LOWER_LEFT | 1u << SCREEN_LOWER_RIGHT,
    };
    if (to_tick < from_tick || to_tick - from_tick >= COUNT_OF(TURNS))
        return ALL_SCREENS;
    uint32_t screens = 0;
    for (int tick = from_tick; tick < to_tick; tick++)
        screens |= TURNS[tick % COUNT_OF(TURNS)];
    return screens;
}

bool screen_texture_fit(Gfx *gfx, ScreenTexture *screen, int width, int height, bool is_crisp) {
    if (screen->width == width && screen->height == height)
        return false;
    gfx_texture_free(gfx, screen->texture);
    *screen = (ScreenTexture){
        .texture = gfx_texture_make(
            gfx, &(GfxTextureDesc){.width = width, .height = height, .is_crisp = is_crisp}),
        .width = width,
        .height = height};
    return true;
}

// Reduces and uploads only what has changed. Gives whether anything had.
static bool refresh_screen(Desktop *desktop, Screen screen, Rect place) {
    Instruments *instruments = desktop->instruments;
    ScreenTexture *picture = &desktop->screens[screen];
    int shown_width = screen == SCREEN_RADAR ? place.height : place.width;
    int width = int_min(shown_width, SCREEN_WIDTH);
    int height = int_min(screen == SCREEN_RADAR ? place.width : place.height, SCREEN_HEIGHT);
    Rect area = screen_reduced_area(instruments_take_dirty(instruments, screen), width, height);
    if (screen_texture_fit(desktop->gfx, picture, width, height, shown_width < SCREEN_WIDTH))
        area = (Rect){0, 0, width, height};
    if (area.width == 0)
        return false;
    Rect all = {0, 0, width, height};
    Rect read = rect_intersection(rect_inset(area, -2), all);
    Rect written = rect_intersection(rect_inset(area, -1), all);
    uint32_t *glowing = desktop->staging + SCREEN_WIDTH * SCREEN_HEIGHT;
    screen_reduce(&instruments->planes, instruments->shown[screen], width, height, read,
                  desktop->staging);
    phosphor_apply(desktop->staging, read, written, width, height, glowing);
    gfx_texture_update(desktop->gfx, picture->texture, written, glowing);
    return true;
}

static void draw_view(Desktop *desktop, const DesktopFrame *frame) {
    Gfx *gfx = desktop->gfx;
    Rect area = frame->layout->view;
    Viewpoint viewpoint =
        viewpoint_find(frame->view, frame->choice, (float)area.width / (float)area.height);
    const Detail *detail = detail_at(frame->detail);
    Rect drawn = area;
    int coarseness = 1; // A whole number, so that stretching needs no filter.
    while (drawn.width * drawn.height > detail->most_pixels) {
        coarseness++;
        drawn = (Rect){area.x, area.y, area.width / coarseness, area.height / coarseness};
    }
    const View *seen = frame->flashback ? frame->flashback : frame->view;
    scene_follow(desktop->scene, frame->view);
    scene_draw(desktop->scene, gfx, drawn, seen, &viewpoint, detail);

    overlay_begin(&desktop->overlay, area);
    if (coarseness > 1) {
        screen_texture_fit(gfx, &desktop->reduced_view, drawn.width, drawn.height, true);
        gfx_texture_capture(gfx, desktop->reduced_view.texture, drawn);
        overlay_picture(&desktop->overlay, box_of(area), desktop->reduced_view.texture, 0);
    }
    Hud hud = {.overlay = &desktop->overlay,
               .view = frame->view,
               .camera = &viewpoint.camera,
               .area = area,
               .ahead = viewpoint.ahead,
               .stands_alone = layout_is_full_view(frame->layout)};
    if (!frame->is_bare) {
        hud_draw(&hud);
        pointer_draw(&desktop->overlay, frame);
        pointer_draw_line(&desktop->overlay, frame);
    }
    if (frame->notice)
        overlay_paragraph(&desktop->overlay, hud_point(&hud, 0.5f, 0, 0, 98),
                          hud_text(TEXT_MEDIUM, HUD_WHITE, ALIGN_CENTER), 0.9f * (float)area.width,
                          3, frame->notice);
    subtitle_draw(&desktop->overlay, area, frame->subtitle, frame->view);
    overlay_end(&desktop->overlay);
}

// The window's first pixel carries the frame's number, in bits too faint to see.
static uint32_t frame_mark(const Desktop *desktop) {
    return CONSOLE_METAL ^ (desktop->frame_count & 3);
}

// Without a GPU the panel is a fifth of a frame's cost, so it is left alone if it is still there.
// No driver promises to keep the last frame, but those without a GPU do, and the mark proves it.
static bool is_panel_kept(Desktop *desktop, const DesktopFrame *frame) {
    uint64_t last = desktop->panel_signature;
    desktop->panel_signature = frame->is_one_off ? 0 : console_signature(frame);
    if (!gfx_is_software(desktop->gfx) || frame->layout->console.width == 0 || last == 0 ||
        last != desktop->panel_signature)
        return false;
    uint32_t pixel;
    gfx_read_pixels(desktop->gfx, (Rect){0, 0, 1, 1}, &pixel);
    return pixel == frame_mark(desktop);
}

void desktop_draw(Desktop *desktop, Gfx *gfx, const DesktopFrame *frame) {
    const Layout *layout = frame->layout;
    Overlay *overlay = &desktop->overlay;
    if (!desktop->gfx)
        overlay_open(overlay, gfx);
    desktop->gfx = gfx;
    overlay_set_scale(overlay, layout->scale);

    bool is_kept = is_panel_kept(desktop, frame);
    desktop->frame_count = frame->is_one_off ? 0 : desktop->frame_count + 1;

    // Uploads come before any drawing, so that the driver need not stop to finish what is queued.
    if (!frame->is_bare)
        instruments_update(desktop->instruments, frame->view, frame->screens);
    bool is_stale[SCREEN_COUNT];
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        is_stale[screen] =
            layout->screens[screen].width > 0 &&
            (refresh_screen(desktop, (Screen)screen, layout->screens[screen]) || !is_kept);

    gfx_set_viewport(gfx, layout->window);
    gfx_clear(gfx, (is_kept ? 0 : GFX_CLEAR_COLOR) | GFX_CLEAR_DEPTH_STENCIL, CONSOLE_METAL);
    draw_view(desktop, frame);

    overlay_begin(overlay, layout->window);
    if (!is_kept && !frame->is_bare)
        console_draw(overlay, frame);
    if (!is_kept)
        memset(desktop->drawn_buttons, 0, sizeof desktop->drawn_buttons);
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        if (is_stale[screen])
            overlay_picture(overlay, box_of(layout->screens[screen]),
                            desktop->screens[screen].texture, screen == SCREEN_RADAR);
    if (layout->console.width > 0) {
        console_draw_buttons(overlay, frame, desktop->drawn_buttons);
        console_draw_axes(overlay, frame);
        overlay_plate(overlay, (Box){0, 0, 1, 1}, frame_mark(desktop), frame_mark(desktop));
    }
    overlay_end(overlay);
}
