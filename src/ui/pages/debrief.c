// The page after a mission: how the pilot did, the standings, and where to go next.
#include "base/str.h"
#include "game/scenario/scenario.h"
#include "ui/cards/medal.h"
#include "ui/cards/objectives.h"
#include "ui/cards/review_card.h"
#include "ui/cards/standings.h"
#include "ui/cards/trial_card.h"
#include "ui/rows/links.h"
#include "ui/rows/missions.h"
#include "ui/rows/ways_out.h"

// Above the review there is room for a short table, or for a mission's result.
enum { UPPER_TOP = 16, UPPER_HEIGHT = 384, UPPER_ROWS = 9, FACT_PITCH = 28 };

typedef struct {
    bool shows_everyone; // In place of the review.
} DebriefPage;

static void open_page(void *state, const UiModel *model MAYBE_UNUSED, int argument MAYBE_UNUSED) {
    *(DebriefPage *)state = (DebriefPage){0};
}

static Reply back_to_bay(const UiModel *model) {
    if (model->bay.is_kiosk)
        return (Reply){.go = PAGE_KIOSK, .show = SHOW_VEHICLE};
    return model->bay.pod ? (Reply){.go = PAGE_LOBBY, .show = SHOW_VEHICLE}
                          : (Reply){.go = PAGE_NETWORK, .show = SHOW_DEMO};
}

static Reply back(const UiModel *model) {
    if (model->is_from_bay || model->bay.is_kiosk)
        return back_to_bay(model);
    return way_out_take(model_cup(model) ? OUT_TO_CUP : OUT_TO_TITLE);
}

static Reply switch_cards(const RowPress *press) {
    DebriefPage *page = press->state;
    page->shows_everyone = !page->shows_everyone;
    return (Reply){0};
}

// The next of the same game that has a number, or NONE. After its last lesson comes its campaign.
static int find_next_mission(const ScenarioCards *cards, int chosen) {
    for (int i = chosen + 1; cards->items[chosen].number > 0 && i < cards->count; i++)
        if (cards->items[i].game == cards->items[chosen].game)
            return cards->items[i].number > 0 ? i : NONE;
    return NONE;
}

static void offer_next_mission(const UiModel *model, Menu *menu) {
    int chosen = mission_chosen(model);
    if (!model->debrief->has_won || chosen == NONE)
        return;
    int next = find_next_mission(model->missions, chosen);
    if (next != NONE)
        menu_add_button(menu,
                        model->missions->items[next].series == SERIES_LESSON ? "Next lesson"
                                                                             : "Next mission",
                        model->missions->items[next].title, mission_brief(model, next));
    else if (game_of(model->defs->game)->has_runs)
        menu_add_button(menu, "Racing cups", "", (Reply){.go = PAGE_CUPS});
    else
        menu_add_button(menu, "Career", "", (Reply){.go = PAGE_CAREER, .show = SHOW_DEMO});
}

static void list_for_kiosk(const UiModel *model, Menu *menu) {
    const Booking *booking = &model->bay.booking;
    menu_add_button(menu, "Done", model->debrief->news, back_to_bay(model));
    if (booking->number != 0)
        menu->caution = arena_format(
            menu->arena, "%s, your number is %d. Next time, sign in with it at any pod.",
            booking->callsign, booking->number);
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    const DebriefPage *page = state;
    const Debrief *debrief = model->debrief;
    int rows = standings_row_count(model->frame->view);
    bool has_failed = model->defs->scenario && !debrief->has_won;
    menu->heading = "DEBRIEF";
    menu->top = MENU_TOP + 190;
    if (model->bay.is_kiosk) {
        list_for_kiosk(model, menu);
        return;
    }
    if (model->is_from_bay) {
        menu_add_button(menu, model->bay.pod ? "Lobby" : "Network", "", back_to_bay(model));
    } else if (model_cup(model)) {
        menu_add_button(menu, "Cup standings", "", way_out_take(OUT_TO_CUP));
    } else {
        offer_next_mission(model, menu);
        menu_add_button(menu, has_failed ? "Try again" : "Play again", "",
                        way_out_take(OUT_TO_RESTART));
    }
    if (*debrief->sheet)
        menu_add_button(menu, "Score sheet", "Open it in a browser, to print.",
                        (Reply){.action = {.kind = UI_OPEN_SHEET}});
    if (*debrief->replay) {
        menu_add_button(menu, "Replay", "Watch it again, from any seat.",
                        reply_open_replay(debrief->replay, false));
        menu_add_button(menu, "Highlights", "Its best minute.",
                        reply_open_replay(debrief->replay, true));
    }
    if (debrief->has_review && rows > (model->defs->scenario ? 1 : UPPER_ROWS))
        menu_add_choice(menu, "Show", page->shows_everyone ? "Everyone" : "Your mission", "",
                        switch_cards);
    rows_add_ways_out(menu, model, way_out_take);
    menu->caution = *debrief->news ? debrief->news : NULL;
}

static void draw_fact(const PageCanvas *canvas, int line, const char *name, const char *value) {
    float y = (float)(MENU_TOP + 6 + FACT_PITCH * line);
    overlay_text(canvas->overlay, page_point(canvas, MENU_MARGIN, y),
                 text_left(TEXT_BIG, CONSOLE_TEXT), "%s", name);
    overlay_text(canvas->overlay, page_point(canvas, MENU_WIDTH - MENU_MARGIN, y),
                 text_right(TEXT_BIG, UI_GREEN), "%s", value);
}

static void draw_gunnery(const PageCanvas *canvas, const PilotRecord *record, Arena *arena) {
    draw_fact(canvas, 4, "Accuracy",
              record->shots == 0
                  ? "no shots"
                  : arena_format(arena, "%d%% of %d", real_round(100 * record_accuracy(record)),
                                 record->shots));
    draw_fact(canvas, 5, "Time overheated", str_clock(record->overheated_s).text);
}

static void draw_trial_facts(const PageCanvas *canvas) {
    const View *view = canvas->model->frame->view;
    float before_s = canvas->model->debrief->best_before_s;
    char crashes[16] = "";
    str_append(crashes, sizeof crashes, "%d", view_pilot(view)->deaths);
    draw_fact(canvas, 0, "Time", str_time(view->cockpit.vtv.last_run_s).text);
    draw_fact(canvas, 1, "Old best", before_s > 0 ? str_time(before_s).text : "none");
    draw_fact(canvas, 2, "Vehicle", view_own_vehicle(view)->title);
    draw_fact(canvas, 3, "Crashes", crashes);
}

static void draw_facts(const PageCanvas *canvas) {
    const Debrief *debrief = canvas->model->debrief;
    const View *view = canvas->model->frame->view;
    const PilotView *pilot = view_pilot(view);
    float best_run_s = view->cockpit.vtv.best_run_s; // 0 without a run.
    if (debrief->is_of_trial) {
        draw_trial_facts(canvas);
        return;
    }
    Arena scratch = {0};
    draw_fact(canvas, 0, "Score", arena_format(&scratch, "%d", pilot->score));
    draw_fact(canvas, 1, "Kills", arena_format(&scratch, "%d", pilot->kills));
    if (best_run_s > 0)
        draw_fact(canvas, 2, "Best run", arena_format(&scratch, "%.1f s", (double)best_run_s));
    else
        draw_fact(canvas, 2, "Damage dealt",
                  arena_format(&scratch, "%d", (int)pilot->damage_dealt));
    draw_fact(canvas, 3, "Damage taken", arena_format(&scratch, "%d", (int)pilot->damage_taken));
    if (debrief->has_review && game_of(canvas->model->defs->game)->has_damage_zones)
        draw_gunnery(canvas, &debrief->review.record, &scratch);
    arena_free(&scratch);
}

// The verdict and the medal, then how the story goes on or why it did not, then the objectives.
static void draw_result(const PageCanvas *canvas, const Scenario *scenario, const char *footer) {
    const Debrief *debrief = canvas->model->debrief;
    const TasksView *tasks = &canvas->model->frame->view->shared.tasks;
    bool is_won = tasks->outcome == OUTCOME_WON;
    Card card = card_framed(canvas, &(FramedCardDesc){.middle_x = card_middle_x(canvas),
                                                      .top = UPPER_TOP,
                                                      .width = CARD_WIDTH,
                                                      .height = UPPER_HEIGHT,
                                                      .heading = debrief->heading.text,
                                                      .footer = footer});
    if (debrief->medal != MEDAL_NONE) {
        medal_draw(card.overlay, card_point(&card, CARD_WIDTH - 44, 40), 17 * card.scale,
                   debrief->medal);
        overlay_text(card.overlay, card_point(&card, CARD_WIDTH - 72, 38),
                     text_right(TEXT_BIG, medal_color(debrief->medal)), "%s",
                     medal_title(debrief->medal));
    }
    float below = overlay_paragraph(
        card.overlay, card_point(&card, CARD_MARGIN, 84),
        text_left(TEXT_MEDIUM, is_won ? CONSOLE_BRIGHT : CONSOLE_AMBER), CARD_INSIDE * card.scale,
        7, is_won && *scenario->epilogue ? scenario->epilogue : tasks->ending);
    float top = (below - card.origin.y) / card.scale;
    objectives_draw(&card, (Box){CARD_MARGIN, top, CARD_INSIDE, UPPER_HEIGHT - 48 - top}, tasks);
    overlay_end(canvas->overlay);
}

static void draw_cards(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const Debrief *debrief = model->debrief;
    const Record *record = &model->profile->record;
    bool shows_everyone = ((const DebriefPage *)canvas->state)->shows_everyone;
    bool shows_review = debrief->has_review && !shows_everyone;
    if (debrief->is_of_trial) {
        trial_card_draw(canvas, &(TrialCardDesc){.heading = debrief->heading.text,
                                                 .ghost_file = debrief->ghost});
        return;
    }
    char footer[128];
    snprintf(footer, sizeof footer, "%s     missions %d     wins %d     kills %d",
             career_rank(model->career, record->wins).title, record->missions, record->wins,
             record->kills);
    if (model->defs->scenario && !shows_everyone)
        draw_result(canvas, model->defs->scenario, footer);
    else
        standings_draw(
            canvas, &(StandingsDesc){.heading = debrief->heading.text,
                                     .footer = footer,
                                     .winner = &debrief->winner,
                                     .most_rows = shows_review ? UPPER_ROWS : STANDINGS_MOST_ROWS,
                                     .top = shows_review ? UPPER_TOP : 0});
    if (shows_review)
        review_card_draw(canvas, UPPER_TOP + UPPER_HEIGHT + 8);
}

const Page DEBRIEF_PAGE = {.name = "debrief",
                           .state_size = sizeof(DebriefPage),
                           .dims_flight = true,
                           .open = open_page,
                           .list = list,
                           .back = back,
                           .draw = draw_facts,
                           .draw_over = draw_cards};
