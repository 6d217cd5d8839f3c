#include "tv/captions.h"

#include <stdio.h>

#include "base/str.h"
#include "gfx/color.h"
#include "tv/games.h"
#include "tv/shot.h"

// In scaled pixels, of which the picture is 480 tall.
enum {
    EDGE = 12,
    ROW = 25,
    TABLE_WIDTH = 190,
    NAME_WIDTH = 100,
    STANDINGS_ROWS = 8,
    FEED_LINES = 4
};
#define NAMED_SHARE 0.025f // Of the picture's height: a vehicle that looks smaller has no name.

float captions_scale(Rect area) {
    return real_min((float)area.height / 480, (float)area.width / 760);
}

static uint32_t bright(uint32_t color) {
    return color_mix(color, HUD_WHITE, 0.4f);
}

static TextStyle plain(TextSize size, uint32_t color, Align align) {
    return (TextStyle){.size = size, .color = color, .align = align};
}

void scoreboard_fill(Scoreboard *board, const View *view) {
    const SharedView *shared = &view->shared;
    board->team_count = shared->team_count;
    board->pilot_count = view_ranked_count(view);
    for (int i = 0; i < shared->team_count; i++) {
        ScoreRow *row = &board->teams[i];
        *row = (ScoreRow){.color = team_color(view, shared->teams[i].team), .pilot = NONE};
        snprintf(row->name, sizeof row->name, "TEAM %d", shared->teams[i].team);
        snprintf(row->score, sizeof row->score, "%d", shared->teams[i].score);
    }
    for (int i = 0; i < shared->pilot_count; i++) {
        const PilotView *pilot = &shared->pilots[i];
        ScoreRow *row = &board->pilots[pilot->rank - 1];
        float trial_s = shared->vtv.vtvs[i].trial_s;
        *row = (ScoreRow){.color = pilot_color(view, i),
                          .pilot = i,
                          .kills = pilot->kills,
                          .deaths = pilot->deaths};
        str_copy(row->name, sizeof row->name, pilot->callsign);
        if (shared->vtv.is_trial)
            str_copy(row->score, sizeof row->score, trial_s > 0 ? str_time(trial_s).text : "");
        else
            snprintf(row->score, sizeof row->score, "%d", pilot->score);
    }
}

static Box box_at(const Hud *hud, Point corner, float width, float height) {
    return (Box){corner.x, corner.y, width * hud->overlay->scale, height * hud->overlay->scale};
}

// A `rank` of 0 is a team's.
static void draw_row(const Hud *hud, float top, const ScoreRow *row, int rank, bool is_filmed) {
    Overlay *overlay = hud->overlay;
    uint32_t ink = is_filmed ? HUD_AMBER : HUD_WHITE;
    float middle = top + ROW / 2.0f;
    Point corner = hud_point(hud, 0, 0, EDGE, top);
    overlay_fill(overlay, box_at(hud, corner, TABLE_WIDTH, ROW - 1),
                 rank ? CAPTION_PLATE : color_mix(CAPTION_PLATE, row->color, 0.45f));
    overlay_fill(overlay, box_at(hud, corner, 5, ROW - 1), row->color);
    if (rank)
        overlay_text(overlay, hud_point(hud, 0, 0, EDGE + 26, middle),
                     plain(TEXT_MEDIUM, ink, ALIGN_RIGHT), "%d", rank);
    overlay_text_within(overlay, hud_point(hud, 0, 0, EDGE + (rank ? 31.0f : 12.0f), middle),
                        plain(TEXT_BIG, ink, ALIGN_LEFT), NAME_WIDTH * overlay->scale, row->name);
    overlay_text(overlay, hud_point(hud, 0, 0, EDGE + TABLE_WIDTH - 6, middle),
                 plain(TEXT_BIG, ink, ALIGN_RIGHT), "%s", row->score);
}

void captions_draw_standings(const Hud *hud, int subject) {
    Scoreboard board = {0};
    scoreboard_fill(&board, hud->view);
    for (int i = 0; i < board.team_count; i++)
        draw_row(hud, (float)(EDGE + ROW * i), &board.teams[i], 0, false);
    int rows = int_min(board.pilot_count, STANDINGS_ROWS - board.team_count / 2);
    int subject_place = subject == NONE ? 0 : hud->view->shared.pilots[subject].rank - 1;
    int top = EDGE + ROW * board.team_count + (board.team_count > 0 ? 4 : 0);
    for (int row = 0; row < rows; row++) {
        bool gives_way =
            row == rows - 1 && subject_place > row && subject_place < board.pilot_count;
        int place = gives_way ? subject_place : row;
        draw_row(hud, (float)(top + ROW * row), &board.pilots[place], place + 1,
                 board.pilots[place].pilot == subject);
    }
}

void captions_draw_clock(const Hud *hud) {
    const SharedView *shared = &hud->view->shared;
    int seconds = view_clock_s(hud->view);
    overlay_text(hud->overlay, hud_point(hud, 0.5f, 0, 0, EDGE + 18),
                 hud_text(TEXT_LARGE, shared->end_tick && seconds <= 30 ? HUD_AMBER : HUD_WHITE,
                          ALIGN_CENTER),
                 "%s", str_clock(seconds).text);
    if (*shared->tasks.standing)
        overlay_text(hud->overlay, hud_point(hud, 0.5f, 0, 0, EDGE + 52),
                     hud_text(TEXT_BIG, HUD_WHITE, ALIGN_CENTER), "%s", shared->tasks.standing);
}

// From the right, so the last words come first. Gives where the words before them end.
static Point draw_words(const Hud *hud, Point end, uint32_t color, const char *words) {
    end.x -= overlay_text(hud->overlay, end, hud_text(TEXT_BIG, color, ALIGN_RIGHT), "%s", words) +
             7 * hud->overlay->scale;
    return end;
}

static Point draw_pilot(const Hud *hud, Point end, int pilot) {
    return draw_words(hud, end, bright(pilot_color(hud->view, pilot)),
                      view_callsign(hud->view, pilot));
}

// Gives whether the event is news.
static bool draw_news(const Hud *hud, const Event *event, int line) {
    Point end = hud_point(hud, 1, 1, -EDGE - 4, -EDGE - 12 - (float)(line * (ROW + 2)));
    bool is_death = event->kind == EVENT_KILL || event->kind == EVENT_EJECT;
    if (is_death && event->other != NONE) {
        end = draw_words(hud, draw_pilot(hud, end, event->pilot), HUD_WHITE, "destroyed");
        draw_pilot(hud, end, event->other);
        return true;
    }
    const char *deed = NULL;
    if (is_death)
        deed = event->kind == EVENT_EJECT ? "ejected" : game_tv(hud->view->catalog)->lone_death;
    else if (event->kind == EVENT_GOAL && event->amount > 0)
        deed = "scored";
    else if (event->kind == EVENT_TAKEN)
        deed = "took the prize";
    if (deed)
        draw_pilot(hud, draw_words(hud, end, HUD_WHITE, deed), event->pilot);
    return deed;
}

void captions_draw_feed(const Hud *hud) {
    const Event *event;
    int lines = 0;
    for (int back = 0;
         lines < FEED_LINES && (event = view_event(hud->view, back, VIEW_EVENT_S - 1)); back++)
        lines += draw_news(hud, event, lines);
}

void captions_draw_subject(const Hud *hud, int subject) {
    enum { WIDTH = 250, HEIGHT = 62, INSET = 14 };
    const View *view = hud->view;
    Overlay *overlay = hud->overlay;
    float peril = view->shared.pilots[subject].is_alive ? shared_peril(&view->shared, subject) : 1;
    Point corner = hud_point(hud, 0, 1, EDGE, -EDGE - HEIGHT);
    float inside = (WIDTH - 2 * INSET) * overlay->scale;
    overlay_fill(overlay, box_at(hud, corner, WIDTH, HEIGHT), CAPTION_PLATE);
    overlay_fill(overlay, box_at(hud, corner, 6, HEIGHT), pilot_color(view, subject));
    overlay_text_within(overlay, hud_point(hud, 0, 1, EDGE + INSET, -EDGE - 43),
                        plain(TEXT_LARGE, HUD_WHITE, ALIGN_LEFT), inside,
                        view_callsign(view, subject));
    overlay_text_within(overlay, hud_point(hud, 0, 1, EDGE + INSET, -EDGE - 14),
                        plain(TEXT_MEDIUM, HUD_WHITE, ALIGN_LEFT), inside / 2,
                        view_vehicle(view, subject)->title);
    Box health = box_at(hud, hud_point(hud, 0, 1, EDGE + WIDTH / 2.0f + 4, -EDGE - 18), 108, 8);
    overlay_fill(overlay, health, 0xFF30383C);
    health.width *= 1 - peril;
    overlay_fill(overlay, health, hud_alarm_color(peril));
}

static bool is_in_any(const Box *boxes, int count, Point point) {
    FOR_EACH(const Box, box, boxes, count)
        if (box_contains(*box, point))
            return true;
    return false;
}

// One that would be written over another is left out.
void captions_draw_names(const Hud *hud, int subject) {
    const View *view = hud->view;
    const Camera *camera = hud->camera;
    float scale = hud->overlay->scale;
    Box taken[MAX_PILOTS];
    int count = 0;
    for (int pilot = 0; pilot < view->shared.pilot_count; pilot++) {
        Subject body = subject_of(view, pilot);
        Vec3 top = vec3_raise(body.center, 0.55f * body.size_m);
        Vec3 seen = camera_project(camera, hud->area, top);
        Point at = {seen.x, seen.y - 10 * scale};
        if (pilot == subject || is_in_any(taken, count, at) ||
            !view->shared.pilots[pilot].is_alive || seen.z < 1 ||
            body.size_m < NAMED_SHARE * 2 * seen.z * camera->half_height ||
            !camera_sees(camera, top, 0) || !shot_can_see(view, camera->eye, pilot))
            continue;
        float width = overlay_text(
            hud->overlay, at, hud_text(TEXT_MEDIUM, bright(pilot_color(view, pilot)), ALIGN_CENTER),
            "%s", view_callsign(view, pilot));
        width += 60 * scale;
        taken[count++] = (Box){at.x - width / 2, at.y - 20 * scale, width, 40 * scale};
    }
}

void captions_draw_highlight(const Hud *hud, const Moment *moment) {
    const View *view = hud->view;
    Point at = hud_point(hud, 1, 1, -EDGE - 4, -EDGE - 16);
    TextStyle style = hud_text(TEXT_BIG, HUD_WHITE, ALIGN_RIGHT);
    overlay_text(hud->overlay, hud_point(hud, 0, 0, EDGE + 4, EDGE + 18),
                 hud_text(TEXT_LARGE, HUD_AMBER, ALIGN_LEFT), "HIGHLIGHTS");
    if (!moment)
        return;
    const char *pilot = view_callsign(view, moment->pilot);
    int team = view->shared.has_teams ? view->shared.pilots[moment->pilot].team : 0;
    if (moment->kind == MOMENT_KILL && moment->other != NONE)
        overlay_text(hud->overlay, at, style, "%s destroys %s", view_callsign(view, moment->other),
                     pilot);
    else if (moment->kind == MOMENT_KILL)
        overlay_text(hud->overlay, at, style, "The end of %s", pilot);
    else if (moment->kind == MOMENT_GOAL)
        overlay_text(hud->overlay, at, style,
                     view->shared.tasks.lance_count > 0 ? "%s's lance meets an objective"
                                                        : "%s scores",
                     pilot);
    else if (moment->kind == MOMENT_LEAD && team)
        overlay_text(hud->overlay, at, style, "Team %d takes the lead", team);
    else
        overlay_text(hud->overlay, at, style,
                     moment->kind == MOMENT_LEAD ? "%s takes the lead" : "A close call for %s",
                     pilot);
}
