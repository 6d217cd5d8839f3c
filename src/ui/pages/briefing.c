// The page before a lesson or a mission: its story, its map and objectives, and the pilot's
// choices. In a bay it is only to read, as the lobby has the choices.
#include <string.h>

#include "base/str.h"
#include "game/scenario/forces.h"
#include "ui/cards/course_card.h"
#include "ui/cards/objectives.h"
#include "ui/rows/missions.h"
#include "ui/rows/plan.h"

enum { WIDTH = 764, HEIGHT = 696, INSIDE = WIDTH - 2 * CARD_MARGIN, LARGEST_CHART = 490 };
enum { SHORT_STORY = 450, LONG_STORY = 1000 }; // In bytes. The type gets smaller after each.

static Reply back(const UiModel *model) {
    int chosen = mission_chosen(model);
    bool is_lesson = chosen != NONE && model->missions->items[chosen].series == SERIES_LESSON;
    if (model->bay.pod)
        return (Reply){.go = PAGE_LOBBY};
    return (Reply){.action = {.kind = UI_SAVE_PROFILE},
                   .go = is_lesson ? PAGE_ACADEMY : PAGE_CAMPAIGN};
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    const Scenario *scenario = model_scenario(model);
    menu->heading = scenario ? scenario->card.title : "BRIEFING";
    if (scenario && !model->bay.pod) {
        menu_add_button(
            menu, "Start", scenario->card.about,
            (Reply){.action = {.kind = UI_SAVE_PROFILE}, .go = PAGE_FLIGHT, .show = SHOW_FLIGHT});
        rows_add_vehicle(menu, model);
        if (scenario->card.series == SERIES_CAMPAIGN)
            rows_add_difficulty(menu, model);
        rows_add_handling(menu, model);
    }
    menu_add_button(menu, "Back", "", back(model));
}

// Gives where it ends, on the card.
static float draw_story(const Card *card, const Scenario *scenario) {
    size_t length = 0;
    for (int i = 0; i < scenario->paragraph_count; i++)
        length += strlen(scenario->briefing[i]);
    TextSize size = length > LONG_STORY ? TEXT_SMALL : TEXT_MEDIUM;
    TextStyle style = text_left(length > SHORT_STORY ? size : TEXT_BIG, CONSOLE_BRIGHT);
    Point at = card_point(card, CARD_MARGIN, 32);
    for (int i = 0; i < scenario->paragraph_count; i++)
        at.y = 8 * card->scale + overlay_paragraph(card->overlay, at, style, INSIDE * card->scale,
                                                   8, scenario->briefing[i]);
    return (at.y - card->origin.y) / card->scale - 4;
}

// The pilot is told of friends, and of the enemies that an objective marks.
static void draw_chart(const UiModel *model, Overlay *overlay, Box box, const Scenario *scenario) {
    const View *view = model->frame->view;
    const TasksView *tasks = &view->shared.tasks;
    chart_draw(model->chart, overlay, box);
    FOR_EACH(const MarkerView, marker, tasks->markers, tasks->marker_count)
        if (marker->kind == MARKER_ENEMY)
            chart_draw_pilot(model->chart, overlay, box, view, marker->pilot, NULL);
    FOR_EACH(const NavPoint, nav, scenario->navs, scenario->nav_count) {
        MarkerView place = {.position = nav->position, .radius_m = nav->radius_m};
        str_copy(place.label, sizeof place.label, nav->name);
        if (!nav->is_hidden)
            chart_draw_place(model->chart, overlay, box, &place);
    }
    for (int i = view->shared.pilot_count - 1; i >= 0; i--)
        if (view->shared.pilots[i].is_alive && !view->cockpit.is_enemy[i])
            chart_draw_pilot(model->chart, overlay, box, view, i, i == 0 ? "You" : NULL);
}

static void draw_course(const UiModel *model, Overlay *overlay, Box box, const Scenario *scenario) {
    TextStyle style = {.size = TEXT_SMALL, .color = UI_GREEN, .align = ALIGN_LEFT};
    overlay_frame(overlay, box, 1, CONSOLE_EDGE);
    CoursePlot plot = course_plot_draw(overlay, box, &model->defs->course);
    FOR_EACH(const NavPoint, nav, scenario->navs, scenario->nav_count) {
        Point at = course_plot_point(&plot, nav->position);
        if (nav->is_hidden)
            continue;
        overlay_arc(overlay, at, 6 * overlay->scale, 0, 360, 2 * overlay->scale, UI_GREEN);
        overlay_text(overlay, (Point){at.x + 14 * overlay->scale, at.y}, style, "%s", nav->name);
    }
    Point start = course_plot_point(&plot, scenario->members->place.position);
    overlay_text(overlay, (Point){start.x - 14 * overlay->scale, start.y},
                 text_right(TEXT_SMALL, CONSOLE_AMBER), "You");
}

// At the foot of the card: where, with whom, and how fast.
static void draw_particulars(const Card *card, float left, const UiModel *model,
                             const Scenario *scenario) {
    Arena scratch = {0};
    float width = WIDTH - CARD_MARGIN - left;
    int par_s = (int)scenario->card.par_s;
    float y = HEIGHT - CARD_MARGIN - 8;
    if (par_s > 0)
        card_text(card, left, y, width, CONSOLE_AMBER,
                  arena_format(&scratch, "Gold: all within %s", str_clock(par_s).text));
    for (int i = scenario->lance_count - 1; i >= 0; i--) {
        y -= CARD_LINE;
        card_text(card, left, y, width, CONSOLE_TEXT,
                  arena_format(&scratch, "%s: %s", i == 0 ? "You" : scenario->members[i].name,
                               view_vehicle(model->frame->view, i)->title));
    }
    card_text(card, left, y - CARD_LINE, width, CONSOLE_BRIGHT,
              arena_format(&scratch, "%s, %s", model->defs->place.title,
                           DAYLIGHT_NAMES[scenario->card.light]));
    arena_free(&scratch);
}

static void draw_card(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const Scenario *scenario = model_scenario(model);
    if (!scenario)
        return;
    Card card = card_framed(canvas, &(FramedCardDesc){.middle_x = card_middle_x(canvas),
                                                      .width = WIDTH,
                                                      .height = HEIGHT,
                                                      .heading = "",
                                                      .footer = ""});
    float room = HEIGHT - CARD_MARGIN - draw_story(&card, scenario);
    float side = real_min(room, LARGEST_CHART);
    float top = HEIGHT - CARD_MARGIN - side;
    float left = side + 2 * CARD_MARGIN;
    (forces_of(model->defs)->is_on_open_field ? draw_chart : draw_course)(
        model, card.overlay, card_box(&card, CARD_MARGIN, top, side, side), scenario);
    objectives_draw(&card,
                    (Box){left, top, WIDTH - CARD_MARGIN - left,
                          side - (float)(CARD_LINE * (scenario->lance_count + 3))},
                    &model->frame->view->shared.tasks);
    draw_particulars(&card, left, model, scenario);
    overlay_end(canvas->overlay);
}

const Page BRIEFING_PAGE = {.name = "briefing", .list = list, .back = back, .draw_over = draw_card};
