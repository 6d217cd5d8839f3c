// The Replays page: what the results folder has, with the newest first.
#include "ui/cards/card.h"
#include "ui/rows/links.h"

enum { TITLE_WIDTH = 250, CARD_TOP = 90, CARD_HEIGHT = 300 };

static const int LIMITS_MB[] = {200, 1000, 5000, 20000};

static const ShelvedReplay *replay_of(const UiModel *model, const Row *row) {
    return &model->replays->items[row->item];
}

static const char *title_of(const ShelvedReplay *replay) {
    return *replay->note.title ? replay->note.title : file_last_part(replay->file.path);
}

static void draw_row(const PageCanvas *canvas, const Row *row, int number) {
    const ShelvedReplay *replay = replay_of(canvas->model, row);
    float scale = canvas->column.scale;
    Box inside = box_inset(column_row_box(&canvas->column, number), 14 * scale);
    overlay_text_within(canvas->overlay, box_point(inside, 0, 0.5f),
                        text_left(TEXT_BIG, row == canvas->current ? CONSOLE_AMBER : CONSOLE_TEXT),
                        TITLE_WIDTH * scale, title_of(replay));
    overlay_text_within(canvas->overlay, box_point(inside, 1, 0.5f),
                        text_right(TEXT_SMALL, CONSOLE_TEXT), inside.width - TITLE_WIDTH * scale,
                        replay->note.date);
}

static void draw_card(const PageCanvas *canvas) {
    if (canvas->current->draw != draw_row)
        return;
    const ShelvedReplay *replay = replay_of(canvas->model, canvas->current);
    const ReplayNote *note = &replay->note;
    Arena scratch = {0};
    Card card = card_beside(canvas, CARD_TOP, CARD_HEIGHT, title_of(replay));
    card_text(&card, CARD_MARGIN, 76, CARD_INSIDE, CONSOLE_BRIGHT,
              arena_format(&scratch, "%s     %s     %.1f MB", note->rules,
                           *note->length ? note->length : "cut off",
                           (double)replay->file.size / 1e6));
    card_text(&card, CARD_MARGIN, 76 + 1.5f * CARD_LINE, CARD_INSIDE, UI_GREEN, note->verdict);
    overlay_paragraph(card.overlay, card_point(&card, CARD_MARGIN, 76 + 3 * CARD_LINE),
                      text_left(TEXT_MEDIUM, CONSOLE_TEXT), CARD_INSIDE * card.scale, 4,
                      note->pilots);
    card_text(&card, CARD_MARGIN, CARD_HEIGHT - 30, CARD_INSIDE, UI_DIM,
              file_last_part(replay->file.path));
    arena_free(&scratch);
}

// It stops at its ends, so that no press goes from keeping all to keeping the least.
static Reply step_limit(const RowPress *press) {
    Reply reply = {.action = {.kind = UI_SET_SETTINGS, .settings = *press->model->settings}};
    int32_t *limit_mb = &reply.action.settings.replay_limit_mb;
    int32_t now_mb = *limit_mb ? *limit_mb : INT32_MAX;
    if (press->step > 0) {
        *limit_mb = 0;
        for (int i = COUNT_OF(LIMITS_MB) - 1; i >= 0; i--)
            *limit_mb = LIMITS_MB[i] > now_mb ? LIMITS_MB[i] : *limit_mb;
    }
    for (int i = 0; press->step < 0 && i < COUNT_OF(LIMITS_MB); i++)
        *limit_mb = LIMITS_MB[i] < now_mb ? LIMITS_MB[i] : *limit_mb;
    return reply;
}

static Reply back(const UiModel *model MAYBE_UNUSED) {
    return (Reply){.go = PAGE_TITLE};
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    const ReplayShelf *shelf = model->replays;
    int limit_mb = model->settings->replay_limit_mb;
    const char *where =
        arena_format(menu->arena, "%s in %s",
                     shelf->count ? "They are" : "Every mission leaves a replay", shelf->folder);
    if (model->is_in_browser)
        where = "Every mission leaves a replay. The page's Files button saves one, or opens a "
                "friend's.";
    menu->heading = "REPLAYS";
    for (int i = 0; i < shelf->count; i++) {
        Row *row =
            menu_add_button(menu, "", where, reply_open_replay(shelf->items[i].file.path, false));
        row->item = i;
        row->draw = draw_row;
    }
    menu_add_button(menu, "Back", where, back(model));
    menu_add_choice(menu, "Keep", limit_mb ? arena_format(menu->arena, "%d MB", limit_mb) : "All",
                    "With a limit, the oldest are deleted after each mission. One that you have "
                    "renamed is always kept.",
                    step_limit);
}

const Page REPLAYS_PAGE = {.name = "replays", .list = list, .back = back, .draw = draw_card};
