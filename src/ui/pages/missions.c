// The academy's page and the campaign's: their missions in order, with the pilot's medals.
#include "ui/rows/missions.h"
#include "base/str.h"
#include "ui/cards/card.h"
#include "ui/cards/medal.h"

enum { ACADEMY_TOP = 86 }; // So that both games' lessons fit.

static Reply back(const UiModel *model) {
    return (Reply){.go = PAGE_TITLE, .show = model->show == SHOW_DEMO ? SHOW_NONE : SHOW_DEMO};
}

static void draw_best_medal(const PageCanvas *canvas, const Row *row, int number) {
    const UiModel *model = canvas->model;
    const Feat *best = career_best_medal(model->career, &model->missions->items[row->item]);
    medal_draw_on_row(canvas, number, best ? (Medal)best->medal : MEDAL_NONE);
}

static const char *label_of(const ScenarioCard *card, Arena *arena) {
    if (card->number == 0)
        return card->title;
    return arena_format(arena, "%s%d  %s", game_of(card->game)->words->mission_prefix, card->number,
                        card->title);
}

static void list_series(const UiModel *model, Series series, Menu *menu) {
    for (int i = 0; i < model->missions->count; i++) {
        const ScenarioCard *card = &model->missions->items[i];
        const ScenarioCard *obstacle = career_obstacle(model->career, model->missions, i);
        if (card->series != (int)series)
            continue;
        menu_add(menu, (Row){.kind = ROW_BUTTON,
                             .label = label_of(card, menu->arena),
                             .help = obstacle ? arena_format(menu->arena, "Win %s first.",
                                                             obstacle->title)
                                              : card->about,
                             .is_locked = obstacle != NULL,
                             .item = i,
                             .reply = mission_brief(model, i),
                             .draw = obstacle ? NULL : draw_best_medal});
    }
    menu_add_button(menu, "Back", "", back(model))->item = NONE;
}

// On the one whose briefing was just left, or else on the first that is still to be won.
static int cursor_in(const UiModel *model, Series series) {
    int wanted = mission_chosen(model);
    if (wanted == NONE)
        wanted = mission_first_unwon(model, series);
    int cursor = 0;
    for (int i = 0; i < wanted; i++)
        cursor += model->missions->items[i].series == (int)series;
    return cursor;
}

static void draw_feat(const Card *card, float y, const char *title, const Feat *feat) {
    Arena scratch = {0};
    medal_draw(card->overlay, card_point(card, CARD_MARGIN + 9, y + 2), 8 * card->scale,
               feat ? (Medal)feat->medal : MEDAL_NONE);
    card_text(card, 52, y, 90, CONSOLE_TEXT, title);
    card_text(card, 150, y, 500, feat ? CONSOLE_BRIGHT : UI_DIM,
              feat ? arena_format(&scratch, "%s     best score %d     best time %s",
                                  medal_title((Medal)feat->medal), feat->score,
                                  str_clock(feat->seconds).text)
                   : "Not yet");
    arena_free(&scratch);
}

// The pilot's best at the mission under the cursor: once for a lesson, or for each difficulty.
static void draw_bests(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    if (canvas->current->item == NONE || canvas->current->is_locked)
        return;
    const ScenarioCard *mission = &model->missions->items[canvas->current->item];
    bool is_lesson = mission->series == SERIES_LESSON;
    int lines = is_lesson ? 1 : DIFFICULTIES;
    float height = (float)(66 + 30 * lines);
    Card card = card_beside(canvas, 704 - height, height, mission->title);
    for (int i = 0; i < lines; i++) {
        Feat like = feat_of_mission(mission, DIFFICULTY_EASY + i);
        draw_feat(&card, (float)(74 + 30 * i),
                  is_lesson ? "Passed" : difficulty_title(like.difficulty),
                  career_find(model->career, &like));
    }
}

static void list_academy(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "ACADEMY";
    menu->top = ACADEMY_TOP;
    list_series(model, SERIES_LESSON, menu);
}

static void list_campaign(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "CAMPAIGN";
    list_series(model, SERIES_CAMPAIGN, menu);
}

static int cursor_in_academy(const UiModel *model) {
    return cursor_in(model, SERIES_LESSON);
}

static int cursor_in_campaign(const UiModel *model) {
    return cursor_in(model, SERIES_CAMPAIGN);
}

const Page ACADEMY_PAGE = {.name = "academy",
                           .list = list_academy,
                           .first_cursor = cursor_in_academy,
                           .back = back,
                           .draw = draw_bests};
const Page CAMPAIGN_PAGE = {.name = "campaign",
                            .list = list_campaign,
                            .first_cursor = cursor_in_campaign,
                            .back = back,
                            .draw = draw_bests};
