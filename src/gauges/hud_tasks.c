// The part of the HUD that says what is to be done: objectives, the lance, and how it has ended.
#include "gauges/hud.h"

#include "base/str.h"

enum { ROW = 17, MOST_WIDTH = 300, HEALTH_WIDTH = 34 };
#define GREY 0xFFB0B8B8u

// One that is done stays in the list only while it is news.
static bool is_news(const View *view, int objective) {
    const Event *event;
    for (int back = 0; (event = view_event(view, back, HUD_MESSAGE_S)); back++)
        if (event->kind == EVENT_OBJECTIVE && event->part == objective)
            return true;
    return false;
}

static void draw_row(const Hud *hud, float right, float below, uint32_t color, const char *text) {
    float width = real_min(MOST_WIDTH * hud->overlay->scale, 0.42f * (float)hud->area.width);
    overlay_text_within(hud->overlay, hud_point(hud, 1, 0, right, below),
                        hud_text(TEXT_SMALL, color, ALIGN_RIGHT), width, text);
}

// Gives whether it is shown.
static bool draw_objective(const Hud *hud, int index, float below) {
    static const char *const PREFIXES[OBJECTIVE_STATUSES] = {"", "", "Done: ", "Failed: "};
    static const uint32_t COLORS[OBJECTIVE_STATUSES] = {0, HUD_WHITE, HUD_GREEN, HUD_RED};
    const ObjectiveView *objective = &hud->view->shared.tasks.objectives[index];
    bool is_open = objective->status == OBJECTIVE_OPEN;
    bool is_new = objective->status != OBJECTIVE_HIDDEN && is_news(hud->view, index);
    if (!is_open && !is_new)
        return false;
    char text[2 * TASK_TEXT_SIZE] = "";
    if (is_open && objective->needed > 0)
        str_append(text, sizeof text, "%d/%d  ", objective->count, objective->needed);
    str_append(text, sizeof text, "%s%s", PREFIXES[objective->status], objective->text);
    uint32_t color = is_open && objective->is_optional ? GREY : COLORS[objective->status];
    draw_row(hud, -14, below, is_open && is_new ? HUD_AMBER : color, text);
    return true;
}

static void draw_mate(const Hud *hud, int mate, float below) {
    static const char *const DOING[DUTY_KINDS] = {
        [DUTY_HUNT] = "hunting",     [DUTY_GO] = "moving",        [DUTY_RUN] = "moving",
        [DUTY_GUARD] = "guarding",   [DUTY_HOLD] = "holding",     [DUTY_FOLLOW] = "following",
        [DUTY_ATTACK] = "attacking", [DUTY_STRIKE] = "attacking", [DUTY_WAIT] = "waiting"};
    const PilotView *pilot = &hud->view->shared.pilots[mate];
    char text[2 * CALLSIGN_SIZE];
    str_copy(text, sizeof text, pilot->callsign);
    if (!pilot->is_alive || !pilot->is_player)
        str_append(text, sizeof text, ", %s", pilot->is_alive ? DOING[pilot->duty] : "down");
    draw_row(hud, -22 - HEALTH_WIDTH, below, pilot->is_alive ? HUD_FRIEND : GREY, text);
    float peril = pilot->is_alive ? hud->view->shared.mech.mechs[mate].peril : 1;
    Point from = hud_point(hud, 1, 0, -14 - HEALTH_WIDTH, below);
    hud_line(hud, from, hud_point(hud, 1, 0, -14, below), 4, 0xC0202020);
    overlay_line(hud->overlay, from, hud_point(hud, 1, 0, -14 - HEALTH_WIDTH * peril, below),
                 4 * hud->overlay->scale, hud_alarm_color(peril));
}

void hud_draw_tasks(const Hud *hud, float below) {
    const TasksView *tasks = &hud->view->shared.tasks;
    if (*tasks->standing)
        draw_row(hud, -14, below, HUD_AMBER, tasks->standing);
    for (int i = 0; i < tasks->objective_count; i++)
        below += draw_objective(hud, i, below) ? ROW : 0;
    below += ROW / 2.0f;
    for (int mate = 0; mate < tasks->lance_count; mate++) {
        if (mate == hud->view->cockpit.pilot)
            continue;
        draw_mate(hud, mate, below);
        below += ROW;
    }
}

bool hud_draw_outcome(const Hud *hud) {
    static const char *const WORDS[2][OUTCOME_KINDS] = {
        {"", "MISSION ACCOMPLISHED", "MISSION FAILED"}, {"", "LESSON PASSED", "LESSON FAILED"}};
    const TasksView *tasks = &hud->view->shared.tasks;
    if (tasks->outcome == OUTCOME_OPEN)
        return false;
    overlay_text(
        hud->overlay, hud_point(hud, 0.5f, 0.34f, 0, 0),
        hud_text(TEXT_LARGE, tasks->outcome == OUTCOME_WON ? HUD_GREEN : HUD_RED, ALIGN_CENTER),
        "%s", WORDS[tasks->is_lesson][tasks->outcome]);
    if (*tasks->ending)
        overlay_paragraph(hud->overlay, hud_point(hud, 0.5f, 0.34f, 0, 32),
                          hud_text(TEXT_MEDIUM, HUD_WHITE, ALIGN_CENTER),
                          0.8f * (float)hud->area.width, 2, tasks->ending);
    return true;
}
