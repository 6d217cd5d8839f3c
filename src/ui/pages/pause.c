// The page over a mission that is paused, or in a bay goes on.
#include "desktop/labels.h"
#include "game/scenario/scenario.h"
#include "ui/cards/objectives.h"
#include "ui/cards/standings.h"
#include "ui/cards/trial_card.h"
#include "ui/rows/bay.h"
#include "ui/rows/links.h"
#include "ui/rows/ways_out.h"

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    bool is_alone = !model->bay.pod;
    menu->heading = is_alone || model->bay.pod->lobby.is_paused ? "PAUSED" : "THE MISSION GOES ON";
    if (model->bay.is_kiosk) {
        menu_add_button(menu, "Resume", "", (Reply){.goes_back = true});
        menu_add_button(menu, "Controls", "What each key and button does.",
                        (Reply){.open = PAGE_HELP});
        rows_add_intercom(menu, model);
        rows_add_operator(menu);
        return;
    }
    menu_add_button(menu, "Resume",
                    model->is_in_browser
                        ? ""
                        : arena_format(menu->arena, "%s, or Back on a pad, is a short cut to Quit.",
                                       label_of_key(KEY_Q).text),
                    (Reply){.goes_back = true});
    if (!is_alone)
        rows_add_chat(menu, model);
    if (model_cup(model))
        menu_add_button(menu, "Back to the cup",
                        "This race will not count, and is still to be flown.",
                        way_out_ask(OUT_TO_CUP));
    else if (is_alone ? !model_is_lone_trial(model) : model->bay.is_operator)
        menu_add_button(menu, "End the mission", "Stop the clock here, and go to the debrief.",
                        way_out_ask(OUT_TO_DEBRIEF));
    if (is_alone) // A trial is quickly flown, so it loses nothing worth a question.
        menu_add_button(menu, "Start again", "",
                        (model_is_lone_trial(model) ? way_out_take : way_out_ask)(OUT_TO_RESTART));
    rows_add_controls(menu, model);
    rows_add_options(menu);
    rows_add_intercom(menu, model);
    rows_add_ways_out(menu, model, way_out_ask);
}

static void draw_objectives(const PageCanvas *canvas, const Scenario *scenario) {
    const TasksView *tasks = &canvas->model->frame->view->shared.tasks;
    float height = (float)(CARD_LINE * objectives_count(tasks));
    Card card = card_framed(canvas, &(FramedCardDesc){.middle_x = card_middle_x(canvas),
                                                      .width = CARD_WIDTH,
                                                      .height = height + 100,
                                                      .heading = scenario->card.title,
                                                      .footer = ""});
    objectives_draw(&card, (Box){2 * CARD_MARGIN, 72, CARD_INSIDE - CARD_MARGIN, height}, tasks);
    overlay_end(canvas->overlay);
}

static void draw_card(const PageCanvas *canvas) {
    const Defs *defs = canvas->model->defs;
    if (defs->scenario)
        draw_objectives(canvas, defs->scenario);
    else if (model_is_lone_trial(canvas->model))
        trial_card_draw(canvas, &(TrialCardDesc){.heading = defs->place.title, .ghost_file = ""});
    else
        standings_draw(canvas, &(StandingsDesc){.heading = defs->place.title,
                                                .footer = "",
                                                .most_rows = STANDINGS_MOST_ROWS});
}

const Page PAUSE_PAGE = {
    .name = "pause", .dims_flight = true, .list = list, .draw_over = draw_card};
