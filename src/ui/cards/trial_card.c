#include "ui/cards/trial_card.h"

#include <string.h>

#include "base/str.h"
#include "ui/cards/card.h"
#include "ui/cards/medal.h"

enum { ROW_PITCH = 32, SPLITS_TOP = 116, MEDALS_TOP = 280, FILE_TOP = 340, LINE_BYTES = 84 };
enum { TIME_RIGHT = 350, GHOST_RIGHT = 520, GAP_RIGHT = CARD_WIDTH - 2 * CARD_MARGIN };

static void draw_cell(const Card *card, float right, float y, uint32_t color, const char *text) {
    overlay_text_within(card->overlay, card_point(card, right, y), text_right(TEXT_BIG, color),
                        150 * card->scale, text);
}

static void draw_splits(const Card *card, const View *view) {
    static const char *const NAMES[SPLITS + 1] = {"Split 1", "Split 2", "Split 3", "Finish"};
    const TrialView *trial = &view->cockpit.vtv.trial;
    const GhostView *ghost = &view->shared.vtv.ghost;
    draw_cell(card, TIME_RIGHT, SPLITS_TOP - ROW_PITCH, CONSOLE_TEXT, "This run");
    if (ghost->seconds > 0)
        draw_cell(card, GHOST_RIGHT, SPLITS_TOP - ROW_PITCH, CONSOLE_TEXT, ghost->callsign);
    for (int i = 0; i <= SPLITS; i++) {
        float y = (float)(SPLITS_TOP + ROW_PITCH * i);
        float seconds = i < SPLITS ? trial->splits_s[i] : view->cockpit.vtv.last_run_s;
        float gap_s = i < SPLITS ? trial->split_gaps_s[i] : trial->gap_s;
        char gap[32] = "";
        overlay_text(card->overlay, card_point(card, 2 * CARD_MARGIN, y),
                     text_left(TEXT_BIG, CONSOLE_TEXT), "%s", NAMES[i]);
        draw_cell(card, TIME_RIGHT, y, CONSOLE_BRIGHT, seconds > 0 ? str_time(seconds).text : "-");
        if (seconds == 0 || ghost->seconds == 0)
            continue;
        str_append(gap, sizeof gap, "%+.2f", (double)gap_s);
        draw_cell(card, GHOST_RIGHT, y, CONSOLE_TEXT, str_time(seconds - gap_s).text);
        draw_cell(card, GAP_RIGHT, y, gap_s < 0 ? UI_GREEN : UI_RED, gap);
    }
}

static void draw_medals(const Card *card, const TrialView *trial) {
    for (int medal = MEDAL_BRONZE; medal < MEDALS && trial->medals_s[medal] > 0; medal++) {
        float x = (float)(2 * CARD_MARGIN + 215 * (medal - MEDAL_BRONZE));
        bool is_won = trial->medal >= medal;
        medal_draw(card->overlay, card_point(card, x + 16, MEDALS_TOP + 3), 14 * card->scale,
                   is_won ? (Medal)medal : MEDAL_NONE);
        overlay_text(card->overlay, card_point(card, x + 42, MEDALS_TOP),
                     text_left(TEXT_BIG, is_won ? medal_color((Medal)medal) : CONSOLE_TEXT),
                     "%s %s", medal_title((Medal)medal), str_time(trial->medals_s[medal]).text);
    }
}

// It is the end of a long path that matters.
static void draw_file(const Card *card, const char *path) {
    const char *shown = path;
    while (strlen(shown) > LINE_BYTES)
        utf8_next(&shown);
    card_text(card, 2 * CARD_MARGIN, FILE_TOP, CARD_INSIDE, CONSOLE_TEXT,
              "A friend can race your best run, with --ghost and this file:");
    overlay_text(card->overlay, card_point(card, 2 * CARD_MARGIN, FILE_TOP + CARD_LINE),
                 text_left(TEXT_SMALL, CONSOLE_BRIGHT), "%s%s", shown == path ? "" : "...", shown);
}

void trial_card_draw(const PageCanvas *canvas, const TrialCardDesc *desc) {
    const View *view = canvas->model->frame->view;
    Card card = card_framed(
        canvas, &(FramedCardDesc){.middle_x = card_middle_x(canvas),
                                  .width = CARD_WIDTH,
                                  .height = *desc->ghost_file ? FILE_TOP + 56 : FILE_TOP - 16,
                                  .heading = desc->heading,
                                  .footer = ""});
    draw_splits(&card, view);
    draw_medals(&card, &view->cockpit.vtv.trial);
    if (*desc->ghost_file)
        draw_file(&card, desc->ghost_file);
    overlay_end(canvas->overlay);
}
