#include "view/view.h"

void view_blend(View *view, const Poses *previous, float blend) {
    const SharedView *shared = &view->shared;
    Poses *poses = &view->poses;
    *poses = (Poses){.mech_count = shared->mech.mech_count, .vtv_count = shared->vtv.vtv_count};
    for (int i = 0; i < poses->mech_count; i++)
        poses->mechs[i] = shared->mech.mechs[i].pose;
    for (int i = 0; i < poses->vtv_count; i++)
        poses->vtvs[i] = shared->vtv.vtvs[i].pose;
    view->lag_s = previous ? (1 - blend) * TICK_S : 0;
    if (previous)
        poses_blend(poses, previous, blend);
}

void shared_take_events(SharedView *shared, const EventLog *log, uint64_t first) {
    int since_tick = shared->tick - VIEW_EVENT_S * TICKS_PER_SECOND;
    int count = 0;
    while (first + (uint64_t)count < log->total && events_recent(log, count, since_tick))
        count++;
    shared->event_count = count;
    for (int back = 0; back < count; back++)
        shared->events[count - 1 - back] = *events_recent(log, back, since_tick);
}

float shared_peril(const SharedView *shared, int pilot) {
    return pilot < shared->vtv.vtv_count ? 1 - shared->vtv.vtvs[pilot].health
                                         : shared->mech.mechs[pilot].peril;
}

float view_time_s(const View *view) {
    return (float)view->shared.tick * TICK_S - view->lag_s;
}

int view_clock_s(const View *view) {
    const SharedView *shared = &view->shared;
    if (shared->end_tick == 0)
        return shared->tick / TICKS_PER_SECOND;
    int ticks = shared->end_tick - shared->tick - shared->countdown_ticks;
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

const Event *view_event(const View *view, int back, float seconds) {
    const SharedView *shared = &view->shared;
    if (back >= shared->event_count)
        return NULL;
    const Event *event = &shared->events[shared->event_count - 1 - back];
    return event->tick >= shared->tick - real_round(seconds * TICKS_PER_SECOND) ? event : NULL;
}

// A pod's world can fall back to before an event that it has shown, as when the host stops it.
float view_age_s(const View *view, const Event *event) {
    float since_s = (float)(view->shared.tick - event->tick) * TICK_S - view->lag_s;
    return real_max(since_s, 0) - (float)event->delay_ticks * TICK_S;
}

int view_first_new_event(const View *view, int seen_total) {
    const SharedView *shared = &view->shared;
    return shared->event_count -
           int_clamp(shared->event_total - seen_total, 0, shared->event_count);
}

int view_standings(const View *view, int rows, Standing out[MAX_PILOTS]) {
    rows = int_min(rows, view_ranked_count(view));
    for (int i = 0; i < view->shared.pilot_count; i++) {
        int rank = view->shared.pilots[i].rank;
        if (rank <= rows)
            out[rank - 1] = (Standing){.pilot = i, .rank = rank};
    }
    if (rows > 0 && view_pilot(view)->rank > rows &&
        view_pilot(view)->rank <= view_ranked_count(view))
        out[rows - 1] = (Standing){.pilot = view->cockpit.pilot, .rank = view_pilot(view)->rank};
    return rows;
}

const Caption *view_caption(const View *view, int source) {
    if (view->cockpit.controls[source].intercom != INTERCOM_NOTHING)
        return view_intercom_caption(view, source);
    int caption = view->cockpit.controls[source].caption;
    return caption > 0 ? &view->catalog->captions[caption - 1] : NULL;
}

uint8_t view_bulb(const View *view, int button) {
    return lamp_at_tick((uint8_t)view->cockpit.controls[button].lamp, view->shared.tick);
}

const char *const PALETTE_NAMES[] = {"standard", "colorblind"};

// The second set differs in lightness as well as in hue.
uint32_t team_color(const View *view, int team) {
    static const uint32_t COLORS[PALETTES][MAX_TEAMS] = {
        {0xFF2F7FE0, 0xFFE8541E, 0xFFF0D030, 0xFF1FB08A, 0xFFD050B0, 0xFFF0F0F0, 0xFF70D0F0,
         0xFF8CD030},
        {0xFF4058EF, 0xFFFFA010, 0xFFFFFFFF, 0xFFE83020, 0xFF58D0F7, 0xFF80B8A8, 0xFFC03890,
         0xFFF7D878}};
    return COLORS[view->palette][(team - 1) % MAX_TEAMS];
}

uint32_t pilot_color(const View *view, int pilot) {
    int team = view->shared.pilots[pilot].team;
    return team_color(view, view->shared.has_teams && team ? team : 1 + pilot);
}
