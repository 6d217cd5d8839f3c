#include "audio/vtv/announcer.h"

// Scores rise all the time, so a lead is news only once the field has spread and it has lasted.
enum { SETTLING_TICKS = 10 * TICKS_PER_SECOND, LEAD_TICKS = 2 * TICKS_PER_SECOND };

static const char *const LINE_NAMES[SAY_COUNT] = {
    [SAY_GET_READY] = "get_ready",
    [SAY_GO] = "go",
    [SAY_GOAL] = "goal",
    [SAY_BEST_RUN] = "best_run",
    [SAY_OUR_GOAL] = "our_goal",
    [SAY_THEIR_GOAL] = "their_goal",
    [SAY_NEW_RUNNER] = "new_runner",
    [SAY_LEAD_TAKEN] = "lead_taken",
    [SAY_LEAD_LOST] = "lead_lost",
    [SAY_TEAM_AHEAD] = "team_ahead",
    [SAY_TEAM_BEHIND] = "team_behind",
    [SAY_ONE_MINUTE] = "one_minute",
    [SAY_THIRTY_SECONDS] = "thirty_seconds",
    [SAY_TEN_SECONDS] = "ten_seconds",
    [SAY_SPLIT_AHEAD] = "split_ahead",
    [SAY_SPLIT_BEHIND] = "split_behind",
    [SAY_FINISH] = "finish",
    [SAY_BRONZE] = "bronze",
    [SAY_SILVER] = "silver",
    [SAY_GOLD] = "gold",
};

bool announcer_load(Content *content, VoiceLines *out, Error *error) {
    return voice_lines_load(content, ANNOUNCER_VOICE, out, error) &&
           voice_lines_arrange(out, NAMES(LINE_NAMES), error);
}

static void follow_clock(const SharedView *shared, Speech *speech) {
    static const struct {
        Announcement line;
        int seconds;
    } MARKS[] = {{SAY_ONE_MINUTE, 60}, {SAY_THIRTY_SECONDS, 30}, {SAY_TEN_SECONDS, 10}};
    int since_start = shared->tick - shared->vtv.start_tick;
    speech_watch(speech, SAY_GET_READY, shared->countdown_ticks > 0);
    speech_watch(speech, SAY_GO,
                 shared->vtv.start_tick > 0 && since_start >= 0 && since_start < TICKS_PER_SECOND &&
                     !shared->vtv.is_trial);
    for (int i = 0; shared->end_tick > 0 && i < COUNT_OF(MARKS); i++) {
        int since_mark = MARKS[i].seconds * TICKS_PER_SECOND - (shared->end_tick - shared->tick);
        speech_watch(speech, (int)MARKS[i].line,
                     since_mark >= 0 && since_mark < 4 * TICKS_PER_SECOND &&
                         since_mark < since_start);
    }
}

static void follow_lead(Announcer *announcer, const View *view, Speech *speech) {
    const SharedView *shared = &view->shared;
    bool is_leading = shared->has_teams ? shared->leading_team == view_pilot(view)->team
                                        : view_pilot(view)->rank == 1;
    if (shared->pilot_count < 2 || shared->vtv.is_trial ||
        shared->tick < shared->vtv.start_tick + SETTLING_TICKS)
        return;
    announcer->other_ticks = is_leading == announcer->was_leading ? 0 : announcer->other_ticks + 1;
    if (announcer->other_ticks < LEAD_TICKS)
        return;
    int taken = shared->has_teams ? SAY_TEAM_AHEAD : SAY_LEAD_TAKEN;
    int lost = shared->has_teams ? SAY_TEAM_BEHIND : SAY_LEAD_LOST;
    *announcer = (Announcer){.was_leading = is_leading};
    speech_withdraw(speech, is_leading ? lost : taken);
    speech_ask(speech, is_leading ? taken : lost);
}

static int line_for_goal(const View *view, const Event *event) {
    const VtvCockpitView *own = &view->cockpit.vtv;
    bool is_own = event->pilot == view->cockpit.pilot;
    if (is_own && view->shared.vtv.is_trial)
        return SAY_FINISH + own->trial.medal;
    if (is_own && event->amount > 0)
        return view_own_vtv(view)->runs > 1 && own->last_run_s == own->best_run_s ? SAY_BEST_RUN
                                                                                  : SAY_GOAL;
    if (view->shared.vtv.vtvs[event->pilot].role != ROLE_RUNNER)
        return NONE;
    return view->cockpit.is_enemy[event->pilot] ? SAY_THEIR_GOAL : SAY_OUR_GOAL;
}

static int line_for(const View *view, const Event *event) {
    if (event->kind == EVENT_GOAL)
        return line_for_goal(view, event);
    if (event->kind == EVENT_NEW_RUNNER && !view->cockpit.is_enemy[event->pilot])
        return SAY_NEW_RUNNER;
    if (event->kind == EVENT_SPLIT && view->shared.vtv.ghost.seconds > 0)
        return view->cockpit.vtv.trial.split_gaps_s[event->part] < 0 ? SAY_SPLIT_AHEAD
                                                                     : SAY_SPLIT_BEHIND;
    return NONE;
}

// A lesson has its instructor instead.
void announcer_follow(Announcer *announcer, const View *view, int first_event, Speech *speech) {
    if (view->shared.tasks.lance_count > 0)
        return;
    follow_clock(&view->shared, speech);
    follow_lead(announcer, view, speech);
    for (int i = first_event; i < view->shared.event_count; i++) {
        int line = line_for(view, &view->shared.events[i]);
        if (line != NONE)
            speech_ask(speech, line);
    }
}
