#include "ui/cards/tablet_card.h"

#include <string.h>

enum { HEIGHT = 320, CODE_SIZE = 240, QUIET_MODULES = 4, TEXT_LEFT = 2 * CARD_MARGIN + CODE_SIZE };

// Each module is a whole number of pixels, or a camera would see seams.
static void draw_code(Overlay *overlay, Box room, const QrCode *code) {
    int modules = code->side + 2 * QUIET_MODULES;
    float pitch = real_max(floorf(room.width / (float)modules), 1);
    Box whole = {floorf(room.x), floorf(room.y), pitch * (float)modules, pitch * (float)modules};
    overlay_fill(overlay, whole, 0xFFFFFFFF);
    for (int y = 0; y < code->side; y++)
        for (int x = 0; x < code->side; x++)
            if (code->is_dark[y][x])
                overlay_fill(overlay,
                             (Box){whole.x + pitch * (float)(x + QUIET_MODULES),
                                   whole.y + pitch * (float)(y + QUIET_MODULES), pitch, pitch},
                             0xFF000000);
}

void tablet_card_draw(const PageCanvas *canvas, float top, const QrCode *code) {
    const float width = CARD_WIDTH - TEXT_LEFT - CARD_MARGIN;
    Card card = card_beside(canvas, top, HEIGHT, "TABLETS");
    char place[LINK_SIZE];
    char count[32];
    const char *secret = strchr(code->link + strlen("http://"), '/');
    snprintf(place, sizeof place, "%.*s/", (int)(secret - code->link), code->link);
    snprintf(count, sizeof count, "Connected: %d", canvas->model->cockpit.tablet_count);
    if (code->side > 0)
        draw_code(card.overlay, card_box(&card, CARD_MARGIN, 62, CODE_SIZE, CODE_SIZE), code);
    card_text(&card, TEXT_LEFT, 76, width, CONSOLE_TEXT,
              "Scan the code, or type this as one line:");
    card_text(&card, TEXT_LEFT, 76 + 1.5f * CARD_LINE, width, CONSOLE_BRIGHT, place);
    card_text(&card, TEXT_LEFT, 76 + 2.5f * CARD_LINE, width, CONSOLE_BRIGHT, secret + 1);
    card_text(&card, TEXT_LEFT, 76 + 4 * CARD_LINE, width, CONSOLE_TEXT,
              "Whoever has it can work this pod's panel.");
    card_text(&card, TEXT_LEFT, 76 + 5.5f * CARD_LINE, width, CONSOLE_AMBER, count);
}
