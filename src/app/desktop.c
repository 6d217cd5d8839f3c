#include "app/desktop.h"

#include "app/console.h"
#include "gauges/hud.h"

// Without a GPU, a view of more pixels than this is drawn smaller and stretched.
#define SOFTWARE_PIXELS 1e6f

bool desktop_open(Desktop *desktop, const Mounts *mounts, const Defs *defs, Error *error) {
    *desktop = (Desktop){0};
    Content content = {mounts, &desktop->arena, 0};
    desktop->staging = ARENA_NEW(&desktop->arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    desktop->scene = scene_load(&content, defs, error);
    if (desktop->scene)
        desktop->instruments = instruments_load(&content, defs, error);
    return desktop->instruments;
}

void desktop_close(Desktop *desktop) {
    if (desktop->gfx) {
        scene_release(desktop->scene);
        overlay_close(&desktop->overlay);
        gfx_texture_free(desktop->gfx, desktop->reduced_view.texture);
        for (int i = 0; i < SCREEN_COUNT; i++)
            gfx_texture_free(desktop->gfx, desktop->screens[i].texture);
    }
    arena_free(&desktop->arena);
    *desktop = (Desktop){0};
}

uint32_t desktop_screens_due(int from_tick, int to_tick) {
    static const uint32_t TURNS[] = {
        1u << SCREEN_RADAR,
        1u << SCREEN_UPPER_LEFT | 1u << SCREEN_UPPER_CENTER,
        1u << SCREEN_UPPER_RIGHT | 1u << SCREEN_LOWER_LEFT | 1u << SCREEN_LOWER_RIGHT,
    };
    if (to_tick < from_tick || to_tick - from_tick >= COUNT_OF(TURNS))
        return ALL_SCREENS;
    uint32_t screens = 0;
    for (int tick = from_tick; tick < to_tick; tick++)
        screens |= TURNS[tick % COUNT_OF(TURNS)];
    return screens;
}

// Gives whether it had to be made anew.
static bool fit_texture(Gfx *gfx, ScreenTexture *screen, int width, int height, bool is_crisp) {
    if (screen->width == width && screen->height == height)
        return false;
    gfx_texture_free(gfx, screen->texture);
    *screen = (ScreenTexture){
        gfx_texture_make(gfx, &(GfxTextureDesc){width, height, .is_crisp = is_crisp}), width,
        height};
    return true;
}

// Reduces and uploads only what has changed.
static void refresh_screen(Desktop *desktop, Screen screen, Rect place) {
    Instruments *instruments = desktop->instruments;
    ScreenTexture *picture = &desktop->screens[screen];
    int shown_width = screen == SCREEN_RADAR ? place.height : place.width;
    int width = int_min(shown_width, SCREEN_WIDTH);
    int height = int_min(screen == SCREEN_RADAR ? place.width : place.height, SCREEN_HEIGHT);
    Rect area = screen_reduced_area(instruments_take_dirty(instruments, screen), width, height);
    if (fit_texture(desktop->gfx, picture, width, height, shown_width < SCREEN_WIDTH))
        area = (Rect){0, 0, width, height};
    if (area.width == 0)
        return;
    screen_reduce(&instruments->planes, instruments->shown[screen], width, height, area,
                  desktop->staging);
    gfx_texture_update(desktop->gfx, picture->texture, area, desktop->staging);
}

static void draw_view(Desktop *desktop, const DesktopFrame *frame) {
    Gfx *gfx = desktop->gfx;
    Rect view = frame->layout->view;
    Viewpoint viewpoint =
        viewpoint_find(frame->moment, frame->choice, (float)view.width / (float)view.height);
    Rect drawn = view;
    float excess = (float)view.width * (float)view.height / SOFTWARE_PIXELS;
    if (gfx_is_software(gfx) && excess > 1.5f) { // Less than that would not repay the copy.
        drawn.width = real_round((float)view.width / sqrtf(excess));
        drawn.height = real_round((float)view.height / sqrtf(excess));
    }
    gfx_set_viewport(gfx, drawn);
    desktop->triangles = scene_draw(desktop->scene, gfx, frame->moment, &viewpoint);

    overlay_begin(&desktop->overlay, view);
    if (drawn.width != view.width) {
        fit_texture(gfx, &desktop->reduced_view, drawn.width, drawn.height, false);
        gfx_texture_capture(gfx, desktop->reduced_view.texture, drawn);
        overlay_picture(&desktop->overlay, box_of(view), desktop->reduced_view.texture, false);
    }
    Hud hud = {&desktop->overlay, frame->moment, &viewpoint.camera, view};
    hud_draw(&hud);
    if (frame->notice)
        overlay_text(&desktop->overlay, hud_point(&hud, 0.5f, 0.87f, 0, 0),
                     hud_text(TEXT_MEDIUM, HUD_WHITE, ALIGN_CENTER), "%s", frame->notice);
    overlay_end(&desktop->overlay);
}

void desktop_draw(Desktop *desktop, Gfx *gfx, const DesktopFrame *frame) {
    const Layout *layout = frame->layout;
    Overlay *overlay = &desktop->overlay;
    if (!desktop->gfx)
        overlay_open(overlay, gfx);
    desktop->gfx = gfx;
    overlay_set_scale(overlay, layout->scale);

    // Uploads come before any drawing, so that the driver need not stop to finish what is queued.
    instruments_update(desktop->instruments, frame->moment, frame->screens);
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        if (layout->screens[screen].width > 0)
            refresh_screen(desktop, (Screen)screen, layout->screens[screen]);

    gfx_set_viewport(gfx, layout->window);
    gfx_clear(gfx, GFX_CLEAR_COLOR | GFX_CLEAR_DEPTH_STENCIL, CONSOLE_METAL);
    draw_view(desktop, frame);

    overlay_begin(overlay, layout->window);
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        if (layout->screens[screen].width > 0)
            overlay_picture(overlay, box_of(layout->screens[screen]),
                            desktop->screens[screen].texture, screen == SCREEN_RADAR);
    console_draw(overlay, frame);
    overlay_end(overlay);
}
