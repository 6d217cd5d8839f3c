#include "desktop/housing.h"

#include "desktop/console.h"
#include "gfx/color.h"

#define BEZEL_METAL 0xFF353A3Fu

void housing_bevel(Overlay *overlay, Box box, float width, uint32_t color, bool is_sunk) {
    uint32_t light = color_mix(color, 0xFFFFFFFF, 0.2f);
    uint32_t dark = color_scale(color, 0.35f);
    uint32_t top = is_sunk ? dark : light;
    uint32_t bottom = is_sunk ? light : dark;
    uint32_t side = color_mix(top, bottom, 0.5f);
    width = (float)int_max(real_round(width), 1);
    overlay_plate(overlay, (Box){box.x, box.y, width, box.height}, top, side);
    overlay_plate(overlay, (Box){box.x + box.width - width, box.y, width, box.height}, side,
                  bottom);
    overlay_plate(overlay, (Box){box.x, box.y, box.width, width}, top, top);
    overlay_plate(overlay, (Box){box.x, box.y + box.height - width, box.width, width}, bottom,
                  bottom);
}

void housing_well(Overlay *overlay, Box box) {
    overlay_plate(overlay, box, 0xFF050607, CONSOLE_DARK);
    housing_bevel(overlay, box_inset(box, -1), 1, BEZEL_METAL, true);
}

// Its slot lies as chance has left it.
static void draw_screw(Overlay *overlay, Point at, float scale) {
    float slot_deg = 37 * at.x + 11 * at.y;
    overlay_arc(overlay, (Point){at.x, at.y + 0.6f}, 1.5f * scale, 0, 360, 3 * scale, 0xFF0A0C0E);
    overlay_arc(overlay, at, 1.1f * scale, 0, 360, 2.2f * scale, 0xFF767E84);
    overlay_line(overlay, point_around(at, 2 * scale, slot_deg),
                 point_around(at, -2 * scale, slot_deg), 1, 0xFF16191C);
}

static void draw_plate(Overlay *overlay, Box box, float scale, bool has_screws) {
    overlay_plate(overlay, box, color_scale(BEZEL_METAL, 1.08f), color_scale(BEZEL_METAL, 0.68f));
    housing_bevel(overlay, box, scale, BEZEL_METAL, false);
    Box inner = box_inset(box, 5.5f * scale);
    for (int i = 0; has_screws && i < 4; i++)
        draw_screw(overlay, box_point(inner, (float)(i & 1), (float)(i >> 1)), scale);
}

// Round a screen and its buttons.
static void draw_bezel(Overlay *overlay, const Layout *layout, Screen screen) {
    Rect picture = layout->screens[screen];
    Rect first = layout->buttons[screen_first_button(screen)];
    int left = screen == SCREEN_RADAR ? first.x - real_round(2 * layout->scale)
                                      : picture.x - real_round(6 * layout->scale);
    int top = int_min(first.y, picture.y) - real_round(2 * layout->scale);
    draw_plate(overlay,
               box_of((Rect){left, top, picture.width + 2 * (picture.x - left),
                             picture.height + 2 * (picture.y - top)}),
               layout->scale, screen != SCREEN_RADAR);
    housing_bevel(overlay,
                  box_inset(box_of(picture), -(float)int_max(real_round(2 * layout->scale), 1)),
                  2 * layout->scale, color_scale(BEZEL_METAL, 0.7f), true);
}

void housing_draw(Overlay *overlay, const Layout *layout) {
    Rect view = layout->view;
    float scale = layout->scale;
    if (layout->console.width == 0) {
        if (layout->screens[SCREEN_RADAR].width > 0)
            housing_bevel(overlay, box_inset(box_of(layout->screens[SCREEN_RADAR]), -2), 2,
                          BEZEL_METAL, false);
        return;
    }
    draw_plate(overlay,
               box_of((Rect){view.x, view.height + 1, view.width, layout->console.height - 2}),
               scale, true);
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        draw_bezel(overlay, layout, (Screen)screen);
}
