#include "app/menu/card.h"

#include "desktop/console.h"

Box card_box(const Card *card, float x, float y, float width, float height) {
    float scale = card->menu->scale;
    return (Box){card->origin.x + x * scale, card->origin.y + y * scale, width * scale,
                 height * scale};
}

static void draw_text(const Card *card, Box line, TextSize size, uint32_t color, const char *text) {
    overlay_text_within(card->menu->overlay, (Point){line.x, line.y},
                        (TextStyle){size, color, ALIGN_LEFT, false}, line.width, text);
}

Card card_begin(Menu *menu, const Layout *layout, float top, float height, const char *heading) {
    float middle = (menu->column.x + menu->column.width + (float)layout->window.width) / 2;
    Card card = {menu, {middle - CARD_WIDTH / 2.0f * menu->scale, menu_at(menu, 0, top).y}};
    overlay_fill(menu->overlay, card_box(&card, 0, 0, CARD_WIDTH, height), 0xE00A0E12);
    draw_text(&card, card_box(&card, 20, 34, CARD_WIDTH - 40, 0), TEXT_LARGE, CONSOLE_BRIGHT,
              heading);
    return card;
}

void card_text(const Card *card, float x, float y, float width, uint32_t color, const char *text) {
    draw_text(card, card_box(card, x, y, width, 0), TEXT_MEDIUM, color, text);
}
