// desktop/desktop.h: the cockpit in one window: the main view, six screens, and every button.
//
//     desktop_open(&desktop, catalog, error); // For each mission.
//     DesktopFrame frame = {.view = view, .layout = &layout, .bindings = bindings, ...};
//     desktop_draw(&desktop, gfx, &frame);    // In each frame.
//     desktop_close(&desktop);                // Before the device closes.
#pragma once

#include "controls/binder.h"
#include "desktop/chart.h"
#include "desktop/layout.h"
#include "desktop/subtitle.h"
#include "gauges/instruments.h"
#include "gfx/overlay.h"
#include "scene/scene.h"

// A screen's picture on the device, at the size that it is shown.
typedef struct {
    GfxTexture texture;
    int width, height;
} ScreenTexture;

// Gives whether it had to be made anew.
bool screen_texture_fit(Gfx *gfx, ScreenTexture *screen, int width, int height, bool is_crisp);

typedef struct {
    Arena arena;
    Scene *scene;
    Instruments *instruments;

    Gfx *gfx; // From the first frame on.
    Overlay overlay;
    ScreenTexture screens[SCREEN_COUNT], reduced_view;
    MapChart chart; // Of a briefing.
    uint32_t *staging;
    uint64_t panel_signature; // Of the last frame's layout and console.
    uint64_t drawn_buttons[BUTTON_COUNT];
    uint32_t frame_count;
} Desktop;

// One frame's worth of what to show.
typedef struct {
    const View *view;
    const Layout *layout;
    const Bindings *bindings; // For the key hints.
    ViewChoice choice;
    const View *flashback; // What the main view shows in place of the present; or NULL.
    uint32_t screens;      // A bit for each screen whose gauges should run.
    int hovered;           // The button under the mouse, or NONE.
    const char *notice;    // Or NULL.
    bool is_one_off; // Nothing of it may be kept: a page will cover it, or it is only a picture.
    Subtitle subtitle;
    DetailLevel detail;
    Device device;  // Whose controls the hints name.
    bool has_board; // The pilot is in a real cockpit, and has its controls to hand.
    bool is_bare;   // The 3D view alone.
} DesktopFrame;

// Loads all the content that is only drawn. It needs no device. The Desktop must stay where it is.
// Close it even if this fails.
bool desktop_open(Desktop *desktop, const Catalog *catalog, Error *error);
void desktop_close(Desktop *desktop);

// Frees what it has on its device. The next frame may then be on another.
void desktop_leave_device(Desktop *desktop);

// Call within a frame, and on the same device as before.
void desktop_draw(Desktop *desktop, Gfx *gfx, const DesktopFrame *frame);

// What a pilot's desktop actions have chosen.
ViewChoice desktop_view_choice(const Binder *binder);
Layout desktop_layout(const Binder *binder, int width, int height);

// The screens whose gauges are due between two ticks: each runs fifteen times a second, in turn.
uint32_t desktop_screens_due(int from_tick, int to_tick);
