#include "tv/interval.h"

#include <stdio.h>

#include "base/str.h"
#include "gfx/color.h"

// In scaled pixels, of which the picture is 480 tall.
enum { EDGE = 12, INSET = 16, ROW = 27, NEXT_WIDTH = 230, RESULT_WIDTH = 490, RESULT_ROWS = 12 };
enum { NEXT_ROWS = 10 };
static const float COLUMNS[] = {INSET, 105, 170}; // Of figures, from a plate's right edge.

// Writes lines down a plate.
typedef struct {
    Overlay *overlay;
    Box box;
    float y; // In pixels.
} Plate;

static Plate begin_plate(Overlay *overlay, Rect area, float left, float width, float height) {
    float scale = overlay->scale;
    Plate plate = {.overlay = overlay, .box = {left, EDGE * scale, width * scale, height * scale}};
    plate.y = plate.box.y + 26 * scale;
    overlay_begin(overlay, area);
    overlay_fill(overlay, plate.box, CAPTION_PLATE);
    return plate;
}

static void write_line(Plate *plate, TextSize size, uint32_t color, const char *text) {
    float scale = plate->overlay->scale;
    overlay_text_within(plate->overlay, (Point){plate->box.x + INSET * scale, plate->y},
                        (TextStyle){.size = size, .color = color, .align = ALIGN_LEFT},
                        plate->box.width - 2 * INSET * scale, text);
    plate->y += (float)(size == TEXT_LARGE ? 36 : ROW) * scale;
}

// So far from the plate's right edge, on the line that comes next.
static void write_figure(const Plate *plate, float from_right, TextSize size, const char *text) {
    float x = plate->box.x + plate->box.width - from_right * plate->overlay->scale;
    overlay_text(plate->overlay, (Point){x, plate->y},
                 (TextStyle){.size = size, .color = HUD_WHITE, .align = ALIGN_RIGHT}, "%s", text);
}

static void write_row(Plate *plate, const ScoreRow *row, int rank) {
    char text[CALLSIGN_SIZE + 16];
    Plate name = *plate;
    write_figure(plate, COLUMNS[0], TEXT_BIG, row->score);
    snprintf(text, sizeof text, "%d", row->kills);
    write_figure(plate, COLUMNS[2], TEXT_BIG, rank ? text : "");
    snprintf(text, sizeof text, "%d", row->deaths);
    write_figure(plate, COLUMNS[1], TEXT_BIG, rank ? text : "");
    snprintf(text, sizeof text, "%d.  %s", rank, row->name);
    name.box.width -= 190 * plate->overlay->scale;
    write_line(&name, TEXT_BIG, color_mix(row->color, HUD_WHITE, 0.4f), rank ? text : row->name);
    plate->y = name.y;
}

void interval_draw_result(Overlay *overlay, Rect area, const MissionResultCard *result) {
    const Scoreboard *board = &result->board;
    int pilots = int_min(board->pilot_count, RESULT_ROWS - board->team_count);
    Plate plate = begin_plate(overlay, area, EDGE * overlay->scale, RESULT_WIDTH,
                              (float)(82 + ROW * (board->team_count + pilots)));
    write_line(&plate, TEXT_LARGE, HUD_AMBER, result->verdict);
    write_figure(&plate, COLUMNS[0], TEXT_MEDIUM, "Score");
    write_figure(&plate, COLUMNS[1], TEXT_MEDIUM, "Lost");
    write_figure(&plate, COLUMNS[2], TEXT_MEDIUM, "Kills");
    write_line(&plate, TEXT_MEDIUM, HUD_WHITE, result->title);
    for (int i = 0; i < board->team_count; i++)
        write_row(&plate, &board->teams[i], 0);
    for (int i = 0; i < pilots; i++)
        write_row(&plate, &board->pilots[i], i + 1);
    overlay_end(overlay);
}

static void write_leader(Plate *plate, const struct LeagueLeader *row, int rank) {
    char text[CALLSIGN_SIZE + 16];
    Plate name = *plate;
    const int figures[] = {row->rating, row->wins, row->missions};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        snprintf(text, sizeof text, "%d", figures[i]);
        write_figure(plate, COLUMNS[i], TEXT_BIG, text);
    }
    snprintf(text, sizeof text, "%d.  %s", rank, row->callsign);
    name.box.width -= 190 * plate->overlay->scale;
    write_line(&name, TEXT_BIG, rank == 1 ? HUD_AMBER : HUD_WHITE, text);
    plate->y = name.y;
}

void interval_draw_league(Overlay *overlay, Rect area, const Pod *pod) {
    static const char *const HEADINGS[] = {"Rating", "Wins", "Flown"};
    GameId game = pod->lobby.plan.setup.game;
    const LeagueLeaders *leaders = &pod->leaders[game];
    if (leaders->count == 0)
        return;
    Plate plate = begin_plate(overlay, area, EDGE * overlay->scale, RESULT_WIDTH,
                              (float)(82 + ROW * leaders->count));
    write_line(&plate, TEXT_LARGE, HUD_AMBER, "THE LEAGUE");
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        write_figure(&plate, COLUMNS[i], TEXT_MEDIUM, HEADINGS[i]);
    write_line(&plate, TEXT_MEDIUM, HUD_WHITE, game_of(game)->words->title);
    for (int i = 0, rank = 1; i < leaders->count; i++) {
        rank = i > 0 && leaders->rows[i].rating == leaders->rows[i - 1].rating ? rank : i + 1;
        write_leader(&plate, &leaders->rows[i], rank);
    }
    overlay_end(overlay);
}

void interval_draw_pause(Overlay *overlay, Rect area, const Lobby *lobby) {
    if (!lobby->is_paused)
        return;
    Point middle = box_point(box_of(area), 0.5f, 0.4f);
    float scale = overlay->scale;
    char words[32] = "The operator will resume it";
    if (lobby->countdown_s != NONE)
        snprintf(words, sizeof words, "It goes on in %d", lobby->countdown_s);
    overlay_begin(overlay, area);
    overlay_fill(overlay,
                 (Box){middle.x - 190 * scale, middle.y - 46 * scale, 380 * scale, 92 * scale},
                 CAPTION_PLATE);
    overlay_text(overlay, (Point){middle.x, middle.y - 16 * scale},
                 hud_text(TEXT_LARGE, HUD_AMBER, ALIGN_CENTER), "MISSION PAUSED");
    overlay_text(overlay, (Point){middle.x, middle.y + 22 * scale},
                 hud_text(TEXT_BIG, HUD_WHITE, ALIGN_CENTER), "%s", words);
    overlay_end(overlay);
}

static void write_start(Plate *plate, const Lobby *lobby) {
    char text[64] = "Waiting for pilots";
    if (lobby->phase == PHASE_LOADING || lobby->phase == PHASE_MISSION)
        str_copy(text, sizeof text, "Starting");
    else if (lobby->countdown_s != NONE)
        snprintf(text, sizeof text, "Starts in %d", lobby->countdown_s);
    else if (lobby->pilots > 0)
        str_copy(text, sizeof text, "Getting ready");
    write_line(plate, TEXT_BIG, HUD_GREEN, text);
}

void interval_draw_next(Overlay *overlay, Rect area, const Pod *pod, const char *title) {
    const Lobby *lobby = &pod->lobby;
    const Plan *plan = &lobby->plan;
    const GameWords *words = game_of(plan->setup.game)->words;
    int rows = int_min(lobby->pilots, NEXT_ROWS);
    Plate plate =
        begin_plate(overlay, area, (float)area.width - (EDGE + NEXT_WIDTH) * overlay->scale,
                    NEXT_WIDTH, (float)(134 + ROW * rows));
    write_line(&plate, TEXT_LARGE, HUD_AMBER, "UP NEXT");
    write_line(&plate, TEXT_BIG, HUD_WHITE, title);
    write_line(&plate, TEXT_MEDIUM, HUD_WHITE,
               plan_has_scenario(plan) ? words->title : words->contests[plan->setup.rules]);
    write_start(&plate, lobby);
    int row = 0;
    FOR_EACH(const Member, member, pod->members, MAX_SEATS) {
        char more[32];
        if (!member_flies(member) || ++row > rows)
            continue;
        snprintf(more, sizeof more, "and %d more", lobby->pilots - rows + 1);
        write_line(&plate, TEXT_BIG, member->is_ready ? HUD_GREEN : HUD_WHITE,
                   row == rows && lobby->pilots > rows ? more : member->callsign);
    }
    overlay_end(overlay);
}

void interval_draw_waiting(Overlay *overlay, Rect area, const char *host, const char *cause) {
    float scale = overlay->scale;
    Plate plate = begin_plate(overlay, area, (float)area.width - (EDGE + NEXT_WIDTH) * scale,
                              NEXT_WIDTH, *cause ? 190 : 80);
    write_line(&plate, TEXT_BIG, HUD_AMBER, "Waiting for the bay");
    write_line(&plate, TEXT_MEDIUM, HUD_WHITE, host);
    overlay_paragraph(overlay, (Point){plate.box.x + INSET * scale, plate.y},
                      (TextStyle){.size = TEXT_SMALL, .color = HUD_WHITE, .align = ALIGN_LEFT},
                      (NEXT_WIDTH - 2 * INSET) * scale, 7, cause);
    overlay_end(overlay);
}
