#include "ui/cards/standings.h"

#include "base/str.h"
#include "ui/cards/card.h"

enum { FIRST_ROW = 104, ROW_PITCH = 26 };

enum {
    CELL_RANK,
    CELL_PILOT,
    CELL_ROLE,
    CELL_VEHICLE,
    CELL_KILLS,
    CELL_DEATHS,
    CELL_FEAT,
    CELL_SCORE,
    CELLS
};

typedef struct {
    char cells[CELLS][64];
} TableRow;

static void set_text(TableRow *row, int cell, const char *text) {
    str_copy(row->cells[cell], sizeof row->cells[cell], text);
}

static void set_number(TableRow *row, int cell, int number) {
    snprintf(row->cells[cell], sizeof row->cells[cell], "%d", number);
}

static void draw_row(const Card *card, float y, TextSize size, uint32_t color,
                     const TableRow *row) {
    static const float ANCHORS[CELLS] = {48, 76, 184, 258, 440, 510, 590, 670};
    for (int cell = 0; cell < CELLS; cell++) {
        bool is_words = cell >= CELL_PILOT && cell <= CELL_VEHICLE;
        float name_width = *row->cells[CELL_ROLE] ? 104 : 174;
        overlay_text_within(card->overlay, card_point(card, ANCHORS[cell], y),
                            is_words ? text_left(size, color) : text_right(size, color),
                            (cell == CELL_PILOT ? name_width : 146.0f) * card->scale,
                            row->cells[cell]);
    }
}

static void draw_headings(const Card *card, const GameWords *words) {
    const char *headings[CELLS] = {"",      "Pilot",       "",          words->vehicle,
                                   "Kills", words->deaths, words->feat, "Score"};
    TableRow row;
    for (int cell = 0; cell < CELLS; cell++) {
        set_text(&row, cell, headings[cell]);
        for (char *letter = row.cells[cell]; *letter; letter++)
            *letter = str_upper(*letter);
    }
    draw_row(card, 78, TEXT_SMALL, CONSOLE_TEXT, &row);
}

static void draw_teams(const Card *card, const View *view, const Leader *winner) {
    int first = winner ? winner->team : view->shared.leading_team;
    for (int i = 0; i < view->shared.team_count; i++) {
        TeamScore team = view->shared.teams[i];
        TableRow row = {0};
        str_append(row.cells[CELL_PILOT], sizeof row.cells[0], "Team %d", team.team);
        if (team.team == first)
            set_text(&row, CELL_VEHICLE, winner ? "WINS" : "leads");
        set_number(&row, CELL_SCORE, team.score);
        draw_row(card, (float)(FIRST_ROW + ROW_PITCH * i), TEXT_MEDIUM, team_color(view, team.team),
                 &row);
    }
}

static void draw_pilot(const Card *card, float y, const View *view, Standing standing) {
    int index = standing.pilot;
    const PilotView *pilot = &view->shared.pilots[index];
    bool has_runs = game_of((GameId)view->catalog->setting.game)->has_runs;
    TableRow row;
    set_number(&row, CELL_RANK, standing.rank);
    set_text(&row, CELL_PILOT, pilot->callsign);
    set_text(&row, CELL_VEHICLE, pilot->is_present ? view_vehicle(view, index)->title : "(left)");
    int role = view->shared.vtv.vtvs[index].role;
    set_text(&row, CELL_ROLE, role == ROLE_NONE ? "" : ROLE_NAMES[role]);
    set_number(&row, CELL_KILLS, pilot->kills);
    set_number(&row, CELL_DEATHS, pilot->deaths);
    set_number(&row, CELL_FEAT,
               has_runs ? view->shared.vtv.vtvs[index].runs : (int)pilot->damage_dealt);
    set_number(&row, CELL_SCORE, pilot->score);
    if (view->shared.vtv.is_trial && view->shared.vtv.vtvs[index].runs > 0)
        set_text(&row, CELL_FEAT, str_time(view->shared.vtv.vtvs[index].trial_s).text);
    overlay_fill(card->overlay, card_box(card, 58, y - 7, 8, 14), pilot_color(view, index));
    draw_row(card, y, TEXT_MEDIUM, index == view->cockpit.pilot ? CONSOLE_AMBER : CONSOLE_BRIGHT,
             &row);
}

int standings_row_count(const View *view) {
    return view->shared.team_count + view_ranked_count(view);
}

void standings_draw(const PageCanvas *canvas, const StandingsDesc *desc) {
    const View *view = canvas->model->frame->view;
    Standing standings[MAX_PILOTS];
    int teams = view->shared.team_count;
    int pilots = view_standings(view, int_max(desc->most_rows - teams, 1), standings);
    Card card =
        card_framed(canvas, &(FramedCardDesc){.middle_x = card_middle_x(canvas),
                                              .top = desc->top,
                                              .width = CARD_WIDTH,
                                              .height = (float)(150 + ROW_PITCH * (pilots + teams)),
                                              .heading = desc->heading,
                                              .footer = desc->footer});
    draw_teams(&card, view, desc->winner);
    draw_headings(&card, game_of((GameId)view->catalog->setting.game)->words);
    for (int i = 0; i < pilots; i++)
        draw_pilot(&card, (float)(FIRST_ROW + ROW_PITCH * (teams + i)), view, standings[i]);
    overlay_end(canvas->overlay);
}
