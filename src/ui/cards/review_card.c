#include "ui/cards/review_card.h"

#include "base/str.h"
#include "gauges/mech/outline.h"
#include "gfx/color.h"

enum { TOP = 46, PLOT_LEFT = 62, PLOT_HEIGHT = 150, FIGURE = 124, ADVICE_TOP = 246 };

static void draw_caption(const Card *card, float x, float y, TextStyle style, const char *text) {
    overlay_text_within(card->overlay, card_point(card, x, y), style, 170 * card->scale, text);
}

typedef struct {
    Box box; // In pixels.
    int low, high;
} Plot;

static void draw_line(Overlay *overlay, const Plot *plot, const Review *review,
                      const ScoreLine *line, uint32_t color) {
    Point last = {0};
    for (int i = 0; i < review->sample_count; i++) {
        float when = (float)(i * review->sample_ticks) / (float)int_max(review->ticks, 1);
        Point at = box_point(plot->box, real_min(when, 1),
                             ((float)plot->high - (float)line->scores[i]) /
                                 ((float)plot->high - (float)plot->low));
        if (i > 0)
            overlay_line(overlay, last, at, 2 * overlay->scale, color);
        last = at;
    }
}

static void draw_scores(const Card *card, float width, const Review *review) {
    Plot plot = {.box = card_box(card, PLOT_LEFT, TOP, width, PLOT_HEIGHT), .high = 1};
    Arena scratch = {0};
    int seconds = review->ticks / TICKS_PER_SECOND;
    for (int i = 0; i < review->sample_count; i++) {
        plot.low = int_min(plot.low, int_min(review->own.scores[i], review->rival.scores[i]));
        plot.high = int_max(plot.high, int_max(review->own.scores[i], review->rival.scores[i]));
    }
    TextStyle figures = text_right(TEXT_SMALL, CONSOLE_TEXT);
    float foot = TOP + PLOT_HEIGHT + 14;
    overlay_frame(card->overlay, plot.box, 1, CONSOLE_EDGE);
    draw_caption(card, CARD_MARGIN, 24, text_left(TEXT_SMALL, CONSOLE_TEXT), "SCORE OVER TIME");
    draw_caption(card, PLOT_LEFT - 6, TOP + 4, figures, arena_format(&scratch, "%d", plot.high));
    draw_caption(card, PLOT_LEFT - 6, TOP + PLOT_HEIGHT - 4, figures,
                 arena_format(&scratch, "%d", plot.low));
    draw_caption(card, PLOT_LEFT + width, foot, figures, str_clock(seconds).text);
    draw_caption(card, PLOT_LEFT, foot, text_left(TEXT_SMALL, CONSOLE_AMBER), "You");
    draw_caption(card, PLOT_LEFT + 44, foot, text_left(TEXT_SMALL, CONSOLE_TEXT),
                 review->rival.callsign);
    if (*review->rival.callsign)
        draw_line(card->overlay, &plot, review, &review->rival, UI_DIM);
    draw_line(card->overlay, &plot, review, &review->own, CONSOLE_AMBER);
    arena_free(&scratch);
}

// The zone that took most is the reddest.
static void draw_damage(const Card *card, float left, const VehicleSpec *spec, const float *taken) {
    float worst = 1;
    for (int i = 0; i < MECH_ZONES; i++)
        worst = real_max(worst, taken[i]);
    draw_caption(card, left, 24, text_left(TEXT_SMALL, CONSOLE_TEXT), "WHERE YOU WERE HIT");
    for (int side = OUTLINE_OWN; side <= OUTLINE_REAR; side++) {
        float x = left + (float)(side * (FIGURE + 10));
        Box area = card_box(card, x, TOP, FIGURE, PLOT_HEIGHT);
        OutlinePiece pieces[MECH_ZONES];
        outline_mech(spec, (OutlineSide)side,
                     (Rect){(int)area.x, (int)area.y, (int)area.width, (int)area.height}, pieces);
        FOR_EACH(const OutlinePiece, piece, pieces, MECH_ZONES) {
            float share = taken[piece->zone] / worst;
            overlay_fill(card->overlay, box_of(piece->area), CONSOLE_DARK);
            overlay_fill(card->overlay, box_inset(box_of(piece->area), 1),
                         share > 0 ? color_mix(0xFF786850, UI_RED, share) : CONSOLE_EDGE);
        }
        draw_caption(card, x + FIGURE / 2.0f, TOP + PLOT_HEIGHT + 14,
                     text_centered(TEXT_SMALL, CONSOLE_TEXT),
                     side == OUTLINE_OWN ? "Front" : "Rear");
    }
}

void review_card_draw(const PageCanvas *canvas, float top) {
    const UiModel *model = canvas->model;
    const Review *review = &model->debrief->review;
    bool has_zones = game_of(model->defs->game)->has_damage_zones;
    float figures_left = has_zones ? CARD_WIDTH - CARD_MARGIN - 2 * FIGURE - 10 : CARD_WIDTH;
    Card card = card_framed(
        canvas, &(FramedCardDesc){.middle_x = card_middle_x(canvas),
                                  .top = top,
                                  .width = CARD_WIDTH,
                                  .height = *review->advice ? REVIEW_CARD_HEIGHT : ADVICE_TOP - 16,
                                  .heading = "",
                                  .footer = ""});
    draw_scores(&card, figures_left - PLOT_LEFT - CARD_MARGIN, review);
    if (has_zones)
        draw_damage(&card, figures_left, view_own_vehicle(model->frame->view),
                    review->record.zone_damage);
    if (*review->advice) {
        draw_caption(&card, CARD_MARGIN, ADVICE_TOP, text_left(TEXT_SMALL, CONSOLE_TEXT),
                     "TO DO BETTER");
        page_draw_paragraph(canvas, card_point(&card, 130, ADVICE_TOP),
                            text_left(TEXT_MEDIUM, CONSOLE_BRIGHT),
                            (CARD_WIDTH - CARD_MARGIN - 130) * card.scale, 2, review->advice);
    }
    overlay_end(canvas->overlay);
}
