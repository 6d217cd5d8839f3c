// The pilot's rank, record, medals and best scores.
#include "ui/cards/card.h"
#include "ui/cards/medal.h"
#include "ui/rows/plan.h"

enum {
    MEDAL_PITCH = 34,
    MEDALS_LEFT = 250,
    SHELF_PITCH = 36,
    SCORES_TOP = 420,
    SCORE_ROWS = 11,
    SCORE_COLUMNS = 2
};

static Reply back(const UiModel *model) {
    return (Reply){.go = PAGE_TITLE, .show = model->show == SHOW_DEMO ? SHOW_NONE : SHOW_DEMO};
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "CAREER";
    menu_add_button(menu, "Back",
                    "Merit comes from lessons, from wins, and most of all from the medals of the "
                    "campaign and the cups.",
                    back(model));
    rows_add_callsign(menu, model);
}

static void draw_rank(const PageCanvas *canvas, const Card *card, const Rank *rank, Arena *arena) {
    float span = (float)(rank->next_merit - rank->least_merit);
    page_draw_bar(canvas, card_box(card, CARD_MARGIN, 66, CARD_INSIDE, 8),
                  rank->next_title ? (float)(rank->merit - rank->least_merit) / span : 1);
    card_text(card, CARD_MARGIN, 94, CARD_INSIDE, CONSOLE_TEXT,
              rank->next_title
                  ? arena_format(arena, "Merit %d. %s at %d.", rank->merit, rank->next_title,
                                 rank->next_merit)
                  : arena_format(arena, "Merit %d. There is no higher rank.", rank->merit));
}

static void draw_record(const Card *card, const Record *record, Arena *arena) {
    static const char *const NAMES[] = {"MISSIONS", "WINS", "KILLS", "ACCURACY"};
    int accuracy =
        real_round(100 * real_min((float)record->hits / (float)int_max(record->shots, 1), 1));
    const char *values[] = {arena_format(arena, "%d", record->missions),
                            arena_format(arena, "%d", record->wins),
                            arena_format(arena, "%d", record->kills),
                            record->shots > 0 ? arena_format(arena, "%d%%", accuracy) : "-"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        float x = (float)(CARD_MARGIN + 170 * i);
        overlay_text(card->overlay, card_point(card, x, 134), text_left(TEXT_SMALL, CONSOLE_TEXT),
                     "%s", NAMES[i]);
        overlay_text(card->overlay, card_point(card, x, 162), text_left(TEXT_LARGE, UI_GREEN), "%s",
                     values[i]);
    }
}

// A row of places, for as many as fit.
typedef struct {
    const Card *card;
    float y;
    int count, won;
} Shelf;

static void shelve(Shelf *shelf, Medal medal) {
    int x = MEDALS_LEFT + MEDAL_PITCH * shelf->count++;
    shelf->won += medal != MEDAL_NONE;
    if (x < CARD_WIDTH - CARD_MARGIN)
        medal_draw(shelf->card->overlay, card_point(shelf->card, (float)x, shelf->y + 2),
                   10 * shelf->card->scale, medal);
}

// Names it, and gives the next one down.
static Shelf close_shelf(const Shelf *shelf, const char *name) {
    overlay_text(shelf->card->overlay, card_point(shelf->card, CARD_MARGIN, shelf->y),
                 text_left(TEXT_MEDIUM, CONSOLE_BRIGHT), "%s: %d of %d", name, shelf->won,
                 shelf->count);
    return (Shelf){.card = shelf->card, .y = shelf->y + SHELF_PITCH};
}

// A game of NONE is either.
static void shelve_missions(Shelf *shelf, const UiModel *model, Series series, int game) {
    FOR_EACH(const ScenarioCard, mission, model->missions->items, model->missions->count) {
        const Feat *best = career_best_medal(model->career, mission);
        if (mission->series == (int)series && (game == NONE || (int)mission->game == game))
            shelve(shelf, best ? (Medal)best->medal : MEDAL_NONE);
    }
}

static void draw_medals(const Card *card, const UiModel *model) {
    const Circuit *circuit = model->circuit;
    Shelf shelf = {.card = card, .y = 208};
    for (int game = 0; game < GAME_COUNT; game++) {
        shelve_missions(&shelf, model, SERIES_LESSON, game);
        shelf = close_shelf(&shelf, game_of((GameId)game)->words->lessons);
    }
    shelve_missions(&shelf, model, SERIES_CAMPAIGN, NONE);
    shelf = close_shelf(&shelf, "Missions won");
    FOR_EACH(const Course, course, circuit->courses, circuit->course_count)
        if (course->medal_count > 0)
            shelve(&shelf, racing_best_medal(&model->career->racing, course->name, NULL));
    shelf = close_shelf(&shelf, "Time trials");
    FOR_EACH(const Cup, cup, circuit->cups, circuit->cup_count)
        shelve(&shelf, career_cup_medal(model->career, cup->name));
    close_shelf(&shelf, "Cups");
}

// The latest first, for as many as fit.
static void draw_best_scores(const Card *card, const Career *career, Arena *arena) {
    int shown = 0;
    overlay_text(card->overlay, card_point(card, CARD_MARGIN, SCORES_TOP - 26),
                 text_left(TEXT_SMALL, CONSOLE_TEXT), "BEST SCORES");
    for (int i = career->count - 1; i >= 0 && shown < SCORE_ROWS * SCORE_COLUMNS; i--) {
        const Feat *feat = &career->feats[i];
        if (feat->kind != FEAT_SCORE)
            continue;
        int column = shown / SCORE_ROWS;
        float x = (float)(CARD_MARGIN + 345 * column);
        float y = (float)(SCORES_TOP + CARD_LINE * (shown++ % SCORE_ROWS));
        card_text(card, x, y, 240, CONSOLE_BRIGHT,
                  arena_format(arena, "%s on %s", feat->rules, feat->name));
        overlay_text(card->overlay, card_point(card, x + 310, y), text_right(TEXT_MEDIUM, UI_GREEN),
                     "%d", feat->score);
    }
    if (shown == 0)
        card_text(card, CARD_MARGIN, SCORES_TOP, CARD_INSIDE, UI_DIM,
                  "Finish a fight or a race, and your best on each map is kept here.");
}

static void draw(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    Rank rank = career_rank(model->career, model->profile->record.wins);
    Arena scratch = {0};
    Card card = card_beside(
        canvas, 24, 672, arena_format(&scratch, "%s, %s", model->settings->callsign, rank.title));
    draw_rank(canvas, &card, &rank, &scratch);
    draw_record(&card, &model->profile->record, &scratch);
    draw_medals(&card, model);
    draw_best_scores(&card, model->career, &scratch);
    arena_free(&scratch);
}

const Page CAREER_PAGE = {.name = "career", .list = list, .back = back, .draw = draw};
