#include "ui/cards/card.h"

Point card_point(const Card *card, float x, float y) {
    return (Point){card->origin.x + x * card->scale, card->origin.y + y * card->scale};
}

Box card_box(const Card *card, float x, float y, float width, float height) {
    Point corner = card_point(card, x, y);
    return (Box){corner.x, corner.y, width * card->scale, height * card->scale};
}

Card card_beside(const PageCanvas *canvas, float top, float height, const char *heading) {
    float scale = canvas->column.scale;
    Card card = {.overlay = canvas->overlay,
                 .origin = {page_free_middle_x(canvas) - CARD_WIDTH / 2.0f * scale,
                            page_point(canvas, 0, top).y},
                 .scale = scale};
    overlay_fill(card.overlay, card_box(&card, 0, 0, CARD_WIDTH, height), UI_PANEL);
    overlay_text_within(card.overlay, card_point(&card, CARD_MARGIN, 34),
                        text_left(TEXT_LARGE, CONSOLE_BRIGHT), CARD_INSIDE * scale, heading);
    return card;
}

int card_middle_x(const PageCanvas *canvas) {
    const float widest_space = 900;
    Box column = canvas->column.box;
    float space = (float)canvas->model->frame->layout->window.width - column.x - column.width;
    return (int)(column.x + column.width +
                 real_min(space, widest_space * canvas->column.scale) / 2);
}

Card card_framed(const PageCanvas *canvas, const FramedCardDesc *desc) {
    const Layout *layout = canvas->model->frame->layout;
    Overlay *overlay = canvas->overlay;
    Box box = box_of(layout_place(
        layout, desc->middle_x, layout->window.height / 2, -desc->width / 2,
        desc->top > 0 ? desc->top - 360 : -desc->height / 2, desc->width, desc->height));
    Card card = {.overlay = overlay, .origin = {box.x, box.y}, .scale = layout->scale};
    overlay_begin(overlay, layout->window);
    overlay_fill(overlay, box, 0xFF0A0E12);
    overlay_frame(overlay, box, 2, CONSOLE_EDGE);
    overlay_text_within(overlay, card_point(&card, desc->width / 2, 36),
                        text_centered(TEXT_LARGE, CONSOLE_BRIGHT),
                        box.width - 2 * CARD_MARGIN * card.scale, desc->heading);
    overlay_text(overlay, card_point(&card, desc->width / 2, desc->height - 24),
                 text_centered(TEXT_MEDIUM, CONSOLE_AMBER), "%s", desc->footer);
    return card;
}

void card_text(const Card *card, float x, float y, float width, uint32_t color, const char *text) {
    overlay_text_within(card->overlay, card_point(card, x, y), text_left(TEXT_MEDIUM, color),
                        width * card->scale, text);
}
