// Choosing a course by its map, its length and the pilot's best on it.
#include "base/str.h"
#include "ui/cards/course_card.h"
#include "ui/cards/medal.h"
#include "ui/menu_draw.h"
#include "ui/page.h"
#include "ui/rows/plan.h"

static void draw_figures(const PageCanvas *canvas, const Row *row, int number) {
    const Racing *racing = &canvas->model->career->racing;
    const Course *course = &canvas->model->circuit->courses[row->item];
    const BestTime *best = racing_fastest(racing, course->name, NULL, NONE);
    Box box = column_row_box(&canvas->column, number);
    float scale = canvas->column.scale;
    Point end = box_point(box, 1, 0.5f);
    overlay_text(canvas->overlay, (Point){end.x - 118 * scale, end.y},
                 text_right(TEXT_MEDIUM, CONSOLE_TEXT), "%.1f km", (double)course->length_m / 1000);
    if (best)
        overlay_text(canvas->overlay, (Point){end.x - 44 * scale, end.y},
                     text_right(TEXT_MEDIUM, UI_GREEN), "%s", str_time(best->seconds).text);
    medal_draw_on_row(canvas, number, racing_best_medal(racing, course->name, NULL));
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    bool shows_vtv = game_of(model->defs->game)->has_runs;
    menu->heading = "COURSES";
    for (int i = 0; i < model->circuit->course_count; i++) {
        const Course *course = &model->circuit->courses[i];
        bool is_too_steep =
            shows_vtv && !vtv_can_fly(&model->defs->vtv.vtvs[model->vehicle], course);
        Row *row = menu_add_button(
            menu, course->title,
            is_too_steep ? "Your vehicle cannot climb its steps, so you will need another."
                         : course->about,
            reply_choose_map(model, course->name));
        row->reply.goes_back = true;
        row->item = i;
        row->draw = draw_figures;
    }
    menu_add_button(menu, "Back", "", (Reply){.goes_back = true})->item = NONE;
}

static int first_cursor(const UiModel *model) {
    const Course *chosen = circuit_course(model->circuit, model_plan(model)->map);
    return chosen ? (int)(chosen - model->circuit->courses) : 0;
}

// In a bay, an order may change the game meanwhile.
static Reply update(void *state MAYBE_UNUSED, const UiModel *model, MenuMove move MAYBE_UNUSED) {
    return (Reply){.goes_back = !model_game(model)->has_runs};
}

static void draw(const PageCanvas *canvas) {
    if (canvas->current->item != NONE)
        course_card_draw(canvas, &canvas->model->circuit->courses[canvas->current->item]);
}

const Page COURSES_PAGE = {
    .name = "courses", .list = list, .first_cursor = first_cursor, .update = update, .draw = draw};
