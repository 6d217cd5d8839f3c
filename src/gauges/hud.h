// gauges/hud.h: what is drawn over the 3D view.
//
//     overlay_begin(overlay, area);
//     hud_draw(&(Hud){.overlay = overlay, .view = view, .camera = camera, .area = area});
//     overlay_end(overlay);
#pragma once

#include "gfx/camera.h"
#include "gfx/overlay.h"
#include "view/view.h"

#define HUD_GREEN 0xFF7CFFA0u
#define HUD_AMBER 0xFFFFC040u
#define HUD_RED 0xFFFF5C48u
#define HUD_WHITE 0xFFF4F8F8u
#define HUD_FRIEND 0xFF68B8FFu
#define HUD_PLACE 0xFF60FFD8u
#define HUD_SHADE 0xD0040A08u

typedef struct {
    Overlay *overlay;
    const View *view;
    const Camera *camera;
    Rect area;         // That the camera fills.
    bool stands_alone; // No MFD is in sight, so it must tell what they would.
    Vec3 ahead;        // As a Viewpoint has it.
    Point shift;       // In pixels, of all that hud_point places. See hud_on_glass.
} Hud;

void hud_draw(const Hud *hud);

// The rest is for its parts, in gauges/mech and gauges/vtv.
#define HUD_MESSAGE_S 6.0f // For how long news shows.

void hud_draw_board(const Hud *hud);

// The objectives, the lance and how a game type stands, from `below` scaled pixels down the right
// edge; and the banner of a mission that is won or lost, which gives whether it has drawn one.
void hud_draw_tasks(const Hud *hud, float below);
bool hud_draw_outcome(const Hud *hud);

// A point that is so many scaled pixels from a point of the view, given by fractions of its size.
static inline Point hud_point(const Hud *hud, float across, float down, float right, float below) {
    Point point = box_point(box_of(hud->area), across, down);
    return (Point){point.x + hud->shift.x + right * hud->overlay->scale,
                   point.y + hud->shift.y + below * hud->overlay->scale};
}

// For the parts that stay with the guns when a tracked head turns away. Warnings stay in view.
Hud hud_on_glass(const Hud *hud);

static inline TextStyle hud_text(TextSize size, uint32_t color, Align align) {
    return (TextStyle){.size = size, .color = color, .align = align, .has_backing = true};
}

// With a dark edge, so that it shows against sand, snow and sky. The width is in scaled pixels.
void hud_line(const Hud *hud, Point from, Point to, float width, uint32_t color);

// The same for a pointer.
void hud_triangle(const Hud *hud, Point a, Point b, Point c, uint32_t color);

// From green through amber to red.
uint32_t hud_alarm_color(float level);
