#include "session/playback.h"

static void skip_to(Session *session, double now_s) {
    Playback *playback = (Playback *)session;
    playback->last_s = now_s;
    playback->has_clock = true;
}

static void update(Session *session, double now_s) {
    Playback *playback = (Playback *)session;
    double elapsed_s = playback->has_clock ? now_s - playback->last_s : 0;
    skip_to(session, now_s);
    playback->is_paused |= playback_is_at_end(playback);
    if (playback->is_paused || elapsed_s > LONGEST_FRAME_S)
        return;
    double played_s = fmin(elapsed_s * (double)playback->speed, LONGEST_FRAME_S);
    playback->ticks_due = pace_advance(&playback->pace, played_s);
}

static bool take_result(Session *session MAYBE_UNUSED, SessionResult *out MAYBE_UNUSED) {
    return false;
}

static SessionEvent take_event(Session *session MAYBE_UNUSED) {
    return SESSION_NO_EVENT;
}

static bool wants_input(const Session *session) {
    const Playback *playback = (const Playback *)session;
    return playback->ticks_due > 0 && !playback_is_at_end(playback);
}

static void submit(Session *session, const PilotInput *input MAYBE_UNUSED) {
    Playback *playback = (Playback *)session;
    playback->tick = replay_playable_tick(playback->replay, playback->tick + 1, 1);
    playback->ticks_due--;
    playback->is_between_ticks = true;
}

static void flush(Session *session) {
    ((Playback *)session)->ticks_due = 0;
}

static void view_tick(const Session *session, int pilot, View *out) {
    const Playback *playback = (const Playback *)session;
    replay_view(playback->replay, playback->tick, pilot, out);
}

// A picture that stands still is of a whole tick, so it is the same however it was reached.
static void view(const Session *session, int pilot, View *out) {
    const Playback *playback = (const Playback *)session;
    Poses previous;
    bool blends = playback->is_between_ticks && !playback->is_paused;
    if (blends) {
        replay_glance(playback->replay, playback->tick - 1, &out->shared);
        view_blend(out, NULL, 1);
        previous = out->poses;
    }
    view_tick(session, pilot, out);
    if (blends)
        view_blend(out, &previous, pace_blend(&playback->pace));
}

static void pause_it(Session *session) {
    ((Playback *)session)->is_paused = true;
}

static const SessionKind PLAYBACK = {.update = update,
                                     .skip_to = skip_to,
                                     .take_result = take_result,
                                     .take_event = take_event,
                                     .wants_input = wants_input,
                                     .submit = submit,
                                     .flush = flush,
                                     .view = view,
                                     .view_tick = view_tick,
                                     .stop_clock = pause_it,
                                     .leave = pause_it};

Session *playback_start(Playback *playback, Replay *replay) {
    *playback = (Playback){.session = {.kind = &PLAYBACK, .pilot = NONE, .is_running = true},
                           .speed = 1,
                           .replay = replay,
                           .tick = replay_facts(replay)->first_tick};
    return &playback->session;
}

void playback_seek(Playback *playback, int tick) {
    playback->tick = replay_playable_tick(playback->replay, tick, tick > playback->tick ? 1 : -1);
    playback->pace = (Pace){0};
    playback->ticks_due = 0;
    playback->is_between_ticks = false;
}
