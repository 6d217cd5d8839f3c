// The page that asks before a mission is left.
#include "ui/menu_draw.h"
#include "ui/rows/ways_out.h"

// No way out lies under the pause page's rows, so a double click cannot confirm one.
enum { FIRST_ROW = 180, WORDS_TOP = 104 };

typedef struct {
    WayOut way;
} LeavePage;

static void open_page(void *state, const UiModel *model MAYBE_UNUSED, int way) {
    ((LeavePage *)state)->way = (WayOut)way;
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    static const char *const LABELS[] = {[OUT_TO_DEBRIEF] = "End it, and go to the debrief",
                                         [OUT_TO_RESTART] = "Start again",
                                         [OUT_TO_SETUP] = "Leave, and change the set-up",
                                         [OUT_TO_BRIEFING] = "Leave, and go to the briefing",
                                         [OUT_TO_CUP] = "Leave, and go back to the cup",
                                         [OUT_TO_TITLE] = "Leave, and go to the title",
                                         [OUT_OF_BAY] = "Leave the bay",
                                         [OUT_OF_PROGRAM] = "Leave, and quit"};
    const LeavePage *page = state;
    menu->heading = "LEAVE THE MISSION?";
    menu->top = FIRST_ROW;
    menu_add_button(menu, "Stay", "", (Reply){.goes_back = true});
    menu_add_button(menu, LABELS[page->way],
                    model_is_lone_trial(model) ? "" : "What was flown gets a score sheet.",
                    way_out_take(page->way));
}

static const char *consequence(const UiModel *model) {
    const BayModel *bay = &model->bay;
    if (model_is_lone_trial(model))
        return "Only a run that has crossed the line is kept.";
    if (bay->is_operator)
        return "You are the host, so it ends for everyone.";
    return bay->pod ? "It goes on without you, and you can come back to it."
                    : "It counts as flown, and no one wins it.";
}

static void draw(const PageCanvas *canvas) {
    page_draw_words(canvas, WORDS_TOP, text_left(TEXT_MEDIUM, CONSOLE_TEXT), 2,
                    consequence(canvas->model));
}

const Page LEAVE_PAGE = {.name = "leave",
                         .state_size = sizeof(LeavePage),
                         .dims_flight = true,
                         .open = open_page,
                         .list = list,
                         .draw = draw};
