// The set-up of a mission to fly alone.
#include "ui/cards/course_card.h"
#include "ui/cards/spec_card.h"
#include "ui/rows/plan.h"

static Reply back(const UiModel *model MAYBE_UNUSED) {
    return (Reply){.action = {.kind = UI_SAVE_PROFILE}, .go = PAGE_TITLE, .show = SHOW_DEMO};
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "MISSION SET-UP";
    menu_add_button(
        menu, "Start", "",
        (Reply){.action = {.kind = UI_SAVE_PROFILE}, .go = PAGE_FLIGHT, .show = SHOW_FLIGHT});
    rows_add_game(menu, model);
    rows_add_vehicle(menu, model);
    rows_add_place(menu, model);
    rows_add_rules(menu, model);
    rows_add_role(menu, model, model_game(model), model_plan(model)->rules);
    rows_add_handling(menu, model);
    rows_add_opposition(menu, model);
    rows_add_callsign(menu, model);
    menu_add_button(menu, "Back", "", back(model));
}

// A race has its course above its vehicle.
static void draw(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const Course *course = circuit_course(model->circuit, model->defs->place.name);
    spec_card_draw(canvas);
    if (course && game_of(model->defs->game)->has_runs)
        course_card_draw_brief(canvas, course);
}

const Page SETUP_PAGE = {.name = "setup", .list = list, .back = back, .draw = draw};
