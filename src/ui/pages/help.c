// The page that F1 shows: every binding, with what it does.
#include "ui/cards/card.h"
#include "ui/cards/help_table.h"
#include "ui/page.h"

enum { SHEET_ROWS = 3 * HELP_COLUMN_ROWS };

typedef struct {
    int sheet; // What does not fit goes on further ones.
} HelpPage;

static HelpRows rows_of(const UiModel *model, Arena *arena) {
    return help_rows(model->frame->view, model->frame->bindings, model->is_in_browser, arena);
}

static int count_sheets(const HelpRows *rows) {
    return (rows->count + SHEET_ROWS - 1) / SHEET_ROWS;
}

static void open_page(void *state, const UiModel *model MAYBE_UNUSED, int argument MAYBE_UNUSED) {
    ((HelpPage *)state)->sheet = 0;
}

static Reply update(void *state, const UiModel *model, MenuMove move) {
    HelpPage *page = state;
    int step = (move == MOVE_RIGHT || move == MOVE_DOWN) - (move == MOVE_LEFT || move == MOVE_UP);
    if (step) {
        Arena scratch = {0};
        HelpRows rows = rows_of(model, &scratch);
        page->sheet = (page->sheet + count_sheets(&rows) + step) % count_sheets(&rows);
        arena_free(&scratch);
    }
    return (Reply){.goes_back = move == MOVE_CHOOSE || move == MOVE_BACK || move == MOVE_CLICK};
}

static void draw_row(const Card *card, const HelpRow *row, int place) {
    int column = place / HELP_COLUMN_ROWS;
    Point at =
        card_point(card, 150 + 405 * (float)column, 78 + 18 * (float)(place % HELP_COLUMN_ROWS));
    overlay_text(card->overlay, at, text_right(TEXT_SMALL, CONSOLE_AMBER), "%s", row->keys);
    at.x += 10 * card->scale;
    overlay_text_within(card->overlay, at,
                        text_left(TEXT_SMALL, *row->keys ? CONSOLE_TEXT : CONSOLE_BRIGHT),
                        275 * card->scale, row->words);
}

static void draw(const PageCanvas *canvas) {
    Arena scratch = {0};
    HelpRows rows = rows_of(canvas->model, &scratch);
    int sheets = count_sheets(&rows);
    int sheet = ((const HelpPage *)canvas->state)->sheet % sheets; // A device may have gone.
    FramedCardDesc desc = {.middle_x = canvas->model->frame->layout->window.width / 2,
                           .width = 1250,
                           .height = 700,
                           .heading = "CONTROLS",
                           .footer = "F1 or Esc goes back"};
    if (sheets > 1) {
        desc.heading = arena_format(&scratch, "CONTROLS, %d OF %d", sheet + 1, sheets);
        desc.footer = "Left and right turn the page. F1 or Esc goes back";
    }
    Card card = card_framed(canvas, &desc);
    for (int i = 0; i < int_min(rows.count - sheet * SHEET_ROWS, SHEET_ROWS); i++)
        draw_row(&card, &rows.items[sheet * SHEET_ROWS + i], i);
    overlay_end(canvas->overlay);
    arena_free(&scratch);
}

const Page HELP_PAGE = {.name = "help",
                        .state_size = sizeof(HelpPage),
                        .dims_flight = true,
                        .open = open_page,
                        .update = update,
                        .draw_over = draw};
