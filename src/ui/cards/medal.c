#include "ui/cards/medal.h"

#include "gfx/color.h"
#include "ui/menu_draw.h"

const char *medal_title(Medal medal) {
    static const char *const TITLES[MEDALS] = {"", "Bronze", "Silver", "Gold"};
    return TITLES[medal];
}

uint32_t medal_color(Medal medal) {
    static const uint32_t COLORS[MEDALS] = {UI_DIM, 0xFFC8804C, 0xFFD4DCE4, 0xFFFFD040};
    return COLORS[medal];
}

// It bears its place as I, II or III, so that its colour is not all that tells it.
void medal_draw(Overlay *overlay, Point center, float radius, Medal medal) {
    uint32_t color = medal_color(medal);
    if (medal == MEDAL_NONE) {
        overlay_arc(overlay, center, 0.9f * radius, 0, 360, 0.2f * radius, color);
        return;
    }
    overlay_triangle(overlay, (Point){center.x - 0.8f * radius, center.y - 1.5f * radius},
                     (Point){center.x + 0.8f * radius, center.y - 1.5f * radius}, center,
                     0xFF3C78C8);
    overlay_arc(overlay, center, radius / 2, 0, 360, radius, color);
    float pip = 0.3f * radius;
    int place = 1 + (int)MEDAL_GOLD - (int)medal;
    for (int i = 0; i < place; i++) {
        float x = center.x + 1.5f * pip * ((float)i - (float)(place - 1) / 2);
        overlay_fill(overlay, (Box){x - pip / 2, center.y - 1.5f * pip, pip, 3 * pip},
                     color_scale(color, 0.4f));
    }
}

void medal_draw_on_row(const PageCanvas *canvas, int number, Medal medal) {
    Box box = column_row_box(&canvas->column, number);
    float scale = canvas->column.scale;
    medal_draw(canvas->overlay, (Point){box.x + box.width - 24 * scale, box.y + 0.57f * box.height},
               9 * scale, medal);
}
