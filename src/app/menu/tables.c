#include "app/menu/tables.h"

#include "base/str.h"
#include "desktop/console.h"

static TextStyle plain(TextSize size, uint32_t color, Align align) {
    return (TextStyle){size, color, align, false};
}

Page open_page(Overlay *overlay, const Layout *layout, int middle_x, float width, float height,
               const char *heading, const char *footer) {
    Rect area = layout_place(layout, middle_x, layout->window.height / 2, -width / 2, -height / 2,
                             width, height);
    Page page = {overlay, box_of(area), layout->scale};
    overlay_begin(overlay, layout->window);
    overlay_fill(overlay, page.box, 0xFF0A0E12);
    overlay_frame(overlay, page.box, 2, CONSOLE_EDGE);
    overlay_text(overlay, on_page(&page, width / 2, 36),
                 plain(TEXT_LARGE, CONSOLE_BRIGHT, ALIGN_CENTER), "%s", heading);
    overlay_text(overlay, on_page(&page, width / 2, height - 24),
                 plain(TEXT_MEDIUM, CONSOLE_AMBER, ALIGN_CENTER), "%s", footer);
    return page;
}

enum { STANDING_COLUMNS = 7, STANDING_ROW = 26 };

static void draw_standing(const Page *page, float y, TextSize size, uint32_t color,
                          char cells[][64]) {
    static const float LEFTS[STANDING_COLUMNS] = {48, 76, 250, 440, 510, 590, 670};
    for (int i = 0; i < STANDING_COLUMNS; i++)
        overlay_text_within(page->overlay, on_page(page, LEFTS[i], y),
                            plain(size, color, i == 1 || i == 2 ? ALIGN_LEFT : ALIGN_RIGHT),
                            (i == 1 ? 166.0f : 150.0f) * page->scale, cells[i]);
}

static void draw_teams(const Page *page, float y, const View *view, const TeamScore *teams,
                       int count, const Leader *winner) {
    int first = winner ? winner->team : view->shared.leading_team;
    for (int i = 0; i < count; i++) {
        char cells[STANDING_COLUMNS][64] = {""};
        snprintf(cells[1], sizeof cells[1], "Team %d", teams[i].team);
        if (teams[i].team == first)
            str_copy(cells[2], sizeof cells[2], winner ? "WINS" : "leads");
        snprintf(cells[STANDING_COLUMNS - 1], sizeof cells[0], "%d", teams[i].score);
        draw_standing(page, y + (float)(STANDING_ROW * i), TEXT_MEDIUM,
                      team_color(view, teams[i].team), cells);
    }
}

void page_standings(Overlay *overlay, const DesktopFrame *frame, int middle_x, const char *heading,
                    const char *footer, const Leader *winner) {
    enum { MOST_ROWS = 16 };
    const View *view = frame->view;
    Standing standings[MAX_PILOTS];
    const TeamScore *teams = view->shared.teams;
    int team_count = view->shared.team_count;
    int rows = view_standings(view, MOST_ROWS - team_count, standings);
    Page page = open_page(overlay, frame->layout, middle_x, 700,
                          (float)(150 + STANDING_ROW * (rows + team_count)), heading, footer);
    draw_teams(&page, 104, view, teams, team_count, winner);
    draw_standing(&page, 78, TEXT_SMALL, CONSOLE_TEXT,
                  view->catalog->course
                      ? (char[][64]){"", "PILOT", "VTV", "KILLS", "CRASHES", "RUNS", "SCORE"}
                      : (char[][64]){"", "PILOT", "MECH", "KILLS", "DEATHS", "DAMAGE", "SCORE"});
    for (int row = 0; row < rows; row++) {
        int index = standings[row].pilot;
        bool is_own = index == frame->view->cockpit.pilot;
        const PilotView *pilot = &view->shared.pilots[index];
        int numbers[STANDING_COLUMNS] = {standings[row].rank,
                                         0,
                                         0,
                                         pilot->kills,
                                         pilot->deaths,
                                         view->catalog->course ? view->shared.vtv.vtvs[index].runs
                                                               : (int)pilot->damage_dealt,
                                         pilot->score};
        char cells[STANDING_COLUMNS][64];
        for (int i = 0; i < STANDING_COLUMNS; i++)
            snprintf(cells[i], sizeof cells[i], "%d", numbers[i]);
        str_copy(cells[1], sizeof cells[1], pilot->callsign);
        str_copy(cells[2], sizeof cells[2],
                 pilot->is_present ? view_vehicle(view, index)->title : "(left)");
        float y = (float)(104 + STANDING_ROW * (team_count + row));
        Point swatch = on_page(&page, 58, y - 7);
        overlay_fill(overlay, (Box){swatch.x, swatch.y, 8 * page.scale, 14 * page.scale},
                     pilot_color(view, index));
        draw_standing(&page, y, TEXT_MEDIUM, is_own ? CONSOLE_AMBER : CONSOLE_BRIGHT, cells);
    }
    overlay_end(overlay);
}
