// The page after a mission: how the pilot did, the standings, and where to go next.
#include "ui/cards/standings.h"
#include "ui/menu_draw.h"
#include "ui/rows/ways_out.h"

static Reply back_to_bay(const UiModel *model) {
    return model->bay.pod ? (Reply){.go = PAGE_LOBBY, .show = SHOW_VEHICLE}
                          : (Reply){.go = PAGE_NETWORK, .show = SHOW_DEMO};
}

static Reply back(const UiModel *model) {
    return model->is_from_bay ? back_to_bay(model) : way_out_take(OUT_TO_TITLE);
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "DEBRIEF";
    menu->top = MENU_TOP + 190;
    if (model->is_from_bay)
        menu_add_button(menu, model->bay.pod ? "Lobby" : "Network", "", back_to_bay(model));
    else
        menu_add_button(menu, "Play again", "", way_out_take(OUT_TO_RESTART));
    if (*model->debrief->sheet)
        menu_add_button(menu, "Score sheet", "Open it in a browser, to print.",
                        (Reply){.action = {.kind = UI_OPEN_SHEET}});
    rows_add_ways_out(menu, model, way_out_take);
}

static void draw_fact(const PageCanvas *canvas, int line, const char *name, const char *value) {
    float y = (float)(MENU_TOP + 18 + ROW_HEIGHT * line);
    overlay_text(canvas->overlay, page_point(canvas, MENU_MARGIN, y),
                 text_left(TEXT_BIG, CONSOLE_TEXT), "%s", name);
    overlay_text(canvas->overlay, page_point(canvas, MENU_WIDTH - MENU_MARGIN, y),
                 text_right(TEXT_BIG, UI_GREEN), "%s", value);
}

static void draw_facts(const PageCanvas *canvas) {
    const View *view = canvas->model->frame->view;
    const PilotView *pilot = view_pilot(view);
    float best_run_s = view->cockpit.vtv.best_run_s; // 0 without a run.
    Arena scratch = {0};
    draw_fact(canvas, 0, "Score", arena_format(&scratch, "%d", pilot->score));
    draw_fact(canvas, 1, "Kills", arena_format(&scratch, "%d", pilot->kills));
    if (best_run_s > 0)
        draw_fact(canvas, 2, "Best run", arena_format(&scratch, "%.1f s", (double)best_run_s));
    else
        draw_fact(canvas, 2, "Damage dealt",
                  arena_format(&scratch, "%d", (int)pilot->damage_dealt));
    draw_fact(canvas, 3, "Damage taken", arena_format(&scratch, "%d", (int)pilot->damage_taken));
    arena_free(&scratch);
}

static void draw_standings(const PageCanvas *canvas) {
    const Debrief *debrief = canvas->model->debrief;
    const Record *record = &canvas->model->profile->record;
    char footer[128];
    snprintf(footer, sizeof footer, "Your record     missions %d     wins %d     kills %d",
             record->missions, record->wins, record->kills);
    standings_draw(canvas, debrief->heading.text, footer, &debrief->winner);
}

const Page DEBRIEF_PAGE = {.name = "debrief",
                           .dims_flight = true,
                           .list = list,
                           .back = back,
                           .draw = draw_facts,
                           .draw_over = draw_standings};
