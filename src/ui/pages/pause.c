// The page over a mission that is paused, or in a bay goes on.
#include "desktop/labels.h"
#include "ui/cards/standings.h"
#include "ui/rows/links.h"
#include "ui/rows/ways_out.h"

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    bool is_alone = !model->bay.pod;
    menu->heading = is_alone ? "PAUSED" : "THE MISSION GOES ON";
    menu_add_button(menu, "Resume",
                    arena_format(menu->arena, "%s, or Back on a pad, is a short cut to Quit.",
                                 label_of_key(KEY_Q).text),
                    (Reply){.goes_back = true});
    if (!is_alone)
        rows_add_chat(menu, model);
    if (is_alone || model->bay.is_operator)
        menu_add_button(menu, "End the mission", "Stop the clock here, and go to the debrief.",
                        way_out_ask(OUT_TO_DEBRIEF));
    if (is_alone)
        menu_add_button(menu, "Start again", "", way_out_ask(OUT_TO_RESTART));
    rows_add_controls(menu, model);
    rows_add_options(menu);
    rows_add_ways_out(menu, model, way_out_ask);
}

static void draw_standings(const PageCanvas *canvas) {
    standings_draw(canvas, canvas->model->defs->place.title, "", NULL);
}

const Page PAUSE_PAGE = {
    .name = "pause", .dims_flight = true, .list = list, .draw_over = draw_standings};
