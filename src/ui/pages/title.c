// The first page.
#include "ui/menu_draw.h"
#include "ui/rows/links.h"
#include "ui/rows/missions.h"
#include "ui/rows/plan.h"

static Reply choose_game(const RowPress *press) {
    Reply reply = {.go = PAGE_SETUP, .show = SHOW_VEHICLE};
    reply_edit_profile(&reply, press->model)->game = press->item;
    return reply;
}

// Until the pilot has passed a lesson, or has flown without one.
static void offer_first_lesson(const UiModel *model, Menu *menu) {
    int first = mission_first_unwon(model, SERIES_LESSON);
    if (first != NONE && model->profile->record.missions == 0 && model->career->count == 0)
        menu_add_button(menu, "First lesson",
                        "New here? In three minutes an instructor will have you walking a mech.",
                        mission_brief(model, first));
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->top = 156;
    offer_first_lesson(model, menu);
    for (int game = 0; game < GAME_COUNT; game++) {
        const GameWords *words = game_of((GameId)game)->words;
        menu_add(menu, (Row){.kind = ROW_BUTTON,
                             .label = words->title,
                             .help = words->about,
                             .item = game,
                             .handler = choose_game});
    }
    menu_add_button(menu, "Campaign", "Lead a lance of mechs through a story, mission by mission.",
                    (Reply){.go = PAGE_CAMPAIGN});
    menu_add_button(menu, "Racing cups",
                    "A series of hover races against the same rivals, for a place on the podium.",
                    (Reply){.go = PAGE_CUPS});
    menu_add_button(menu, "Academy", "Short lessons in a mech, in a VTV, and in their panels.",
                    (Reply){.go = PAGE_ACADEMY});
    menu_add_button(menu, "Network",
                    model->is_in_browser
                        ? "Fly with other pods, in the bay of the host that serves this page."
                        : "Fly with other pods: find a bay, join one, or host your own.",
                    (Reply){.go = PAGE_NETWORK});
    menu_add_button(menu, "Career", "Your rank, medals and best scores.",
                    (Reply){.go = PAGE_CAREER});
    menu_add_button(menu, "Replays", "Watch any of your missions again, from any seat.",
                    (Reply){.go = PAGE_REPLAYS});
    rows_add_controls(menu, model);
    menu_add_button(menu, "Mods", "See your mods, and switch each on or off.",
                    (Reply){.open = PAGE_MODS});
    rows_add_options(menu);
    if (!model->is_in_browser)
        menu_add_button(menu, "Quit", "", (Reply){.action = {.kind = UI_QUIT}});
}

static Reply stay(const UiModel *model MAYBE_UNUSED) {
    return (Reply){0};
}

// The name, in lit buttons.
static void draw_logo(const PageCanvas *canvas) {
    static const char *const ROWS[] = {
        "###...##..###..###...##..#..#", "#..#.#..#.#..#.#..#.#..#.#..#",
        "###..#..#.#..#.###..####..###", "#....#..#.#..#.#..#.#..#....#",
        "#.....##..###..###..#..#.###."};
    enum { SECOND_WORD = 15 }; // Its first column.
    const float across = 14;
    const float down = 1.3f * across;
    float scale = canvas->column.scale;
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        for (int column = 0; ROWS[row][column]; column++) {
            Point at =
                page_point(canvas, MENU_MARGIN + across * (float)column, 20 + down * (float)row);
            uint32_t lit = column < SECOND_WORD ? CONSOLE_AMBER : UI_GREEN;
            overlay_fill(canvas->overlay,
                         (Box){at.x, at.y, (across - 2) * scale, (down - 2) * scale},
                         ROWS[row][column] == '#' ? lit : 0xFF1A2128);
        }
    }
    overlay_text(canvas->overlay, page_point(canvas, MENU_MARGIN, 132),
                 text_left(TEXT_MEDIUM, CONSOLE_TEXT),
                 "Seven screens, a panel of lit buttons, and you.");
}

const Page TITLE_PAGE = {.name = "title", .list = list, .back = stay, .draw = draw_logo};
