// The list of cups, and the page of one: its set-up, its standings between races, and its podium.
#include "base/str.h"
#include "ui/cards/cup_card.h"
#include "ui/cards/medal.h"
#include "ui/page.h"
#include "ui/rows/plan.h"

static Reply back_to_title(const UiModel *model) {
    return (Reply){.go = PAGE_TITLE, .show = model->show == SHOW_DEMO ? SHOW_NONE : SHOW_DEMO};
}

static Reply choose_cup(const RowPress *press) {
    Reply reply = {.go = PAGE_CUP, .show = SHOW_VEHICLE};
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->game = GAME_VTV;
    profile->mission[0] = '\0';
    str_copy(profile->cup, sizeof profile->cup, press->model->circuit->cups[press->item].name);
    return reply;
}

static void draw_best_medal(const PageCanvas *canvas, const Row *row, int number) {
    const UiModel *model = canvas->model;
    medal_draw_on_row(canvas, number,
                      career_cup_medal(model->career, model->circuit->cups[row->item].name));
}

static void list_cups(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "RACING CUPS";
    for (int i = 0; i < model->circuit->cup_count; i++) {
        const Cup *cup = &model->circuit->cups[i];
        const CupRun *run = racing_run(&model->career->racing, cup->name);
        bool is_under_way = run && !cup_is_over(cup, run);
        menu_add(menu,
                 (Row){.kind = ROW_BUTTON,
                       .label = cup->title,
                       .help = is_under_way
                                   ? arena_format(menu->arena, "You have flown %d of its %d races.",
                                                  run->race_count, cup->race_count)
                                   : cup->about,
                       .item = i,
                       .handler = choose_cup,
                       .draw = draw_best_medal});
    }
    menu_add_button(menu, "Back", "", back_to_title(model))->item = NONE;
}

static int cursor_in_cups(const UiModel *model) {
    return model_cup(model) ? (int)(model_cup(model) - model->circuit->cups) : 0;
}

static void draw_summary(const PageCanvas *canvas) {
    if (canvas->current->item != NONE)
        cup_card_draw_summary(canvas, &canvas->model->circuit->cups[canvas->current->item]);
}

const Page CUPS_PAGE = {.name = "cups",
                        .list = list_cups,
                        .first_cursor = cursor_in_cups,
                        .back = back_to_title,
                        .draw = draw_summary};

typedef struct {
    bool is_giving_up; // So that it takes a second press.
} CupPage;

static void open_cup(void *state, const UiModel *model MAYBE_UNUSED, int argument MAYBE_UNUSED) {
    *(CupPage *)state = (CupPage){0};
}

static Reply back_to_cups(const UiModel *model MAYBE_UNUSED) {
    return (Reply){.action = {.kind = UI_SAVE_PROFILE}, .go = PAGE_CUPS};
}

static Reply begin_again(void) {
    return (Reply){.action = {.kind = UI_DROP_CUP_RUN}, .go = PAGE_CUP, .show = SHOW_VEHICLE};
}

static Reply give_up(const RowPress *press) {
    CupPage *page = press->state;
    if (page->is_giving_up)
        return begin_again();
    page->is_giving_up = true;
    return (Reply){0};
}

static Reply update_cup(void *state, const UiModel *model MAYBE_UNUSED, MenuMove move) {
    ((CupPage *)state)->is_giving_up &= move != MOVE_UP && move != MOVE_DOWN;
    return (Reply){0};
}

static Reply step_class(const RowPress *press) {
    Reply reply = {0};
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->cup_class = row_cycle(press, profile->cup_class, CUP_CLASSES);
    return reply;
}

// The vehicle is kept for the whole cup, so it must be able to fly every course.
static void offer_race(const UiModel *model, const Cup *cup, const CupRun *run, Menu *menu) {
    const Course *obstacle =
        model->defs->game == GAME_VTV && run->race_count == 0
            ? circuit_obstacle(model->circuit, cup, &model->defs->vtv.vtvs[model->vehicle])
            : NULL;
    const char *label =
        arena_format(menu->arena, "Race %d of %d: %s", run->race_count + 1, cup->race_count,
                     cup_course_title(model, cup, run->race_count));
    menu_add_button(
        menu, label,
        "A win gives 10 points, and every place scores. The cup is saved after each race.",
        (Reply){.action = {.kind = UI_SAVE_PROFILE}, .go = PAGE_FLIGHT, .show = SHOW_FLIGHT})
        ->is_locked = obstacle != NULL;
    if (obstacle)
        menu->caution =
            arena_format(menu->arena, "This vehicle cannot climb the steps of %s. Choose another.",
                         obstacle->title);
}

static void list_cup(const void *state, const UiModel *model, Menu *menu) {
    const Cup *cup = model_cup(model);
    CupRun run = profile_cup_run(model->profile, &model->career->racing);
    bool is_over = cup && cup_is_over(cup, &run);
    menu->heading = cup ? cup->title : "CUP";
    if (cup && !is_over)
        offer_race(model, cup, &run, menu);
    if (cup && run.race_count == 0) {
        ChoiceWords words = cup_class_words(run.class_index);
        menu_add_choice(menu, "Class", words.title, words.about, step_class);
        rows_add_vehicle(menu, model);
    }
    if (cup && !is_over)
        rows_add_handling(menu, model);
    if (cup && !is_over && run.race_count > 0)
        menu_add(
            menu,
            (Row){.kind = ROW_BUTTON,
                  .label = ((const CupPage *)state)->is_giving_up ? "Yes, give up" : "Give up",
                  .help = "The races that you have flown are forgotten, and the cup begins again.",
                  .handler = give_up});
    menu_add_button(menu, is_over ? "All cups" : "Back", "", back_to_cups(model));
    if (is_over)
        menu_add_button(menu, "Enter it again", "In any class and vehicle. Your medal is kept.",
                        begin_again());
}

static void draw_cup(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const Cup *cup = model_cup(model);
    CupRun run = profile_cup_run(model->profile, &model->career->racing);
    if (cup)
        cup_card_draw_standings(canvas, cup, &run);
}

const Page CUP_PAGE = {.name = "cup",
                       .state_size = sizeof(CupPage),
                       .open = open_cup,
                       .list = list_cup,
                       .update = update_cup,
                       .back = back_to_cups,
                       .draw = draw_cup};
