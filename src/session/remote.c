#include "session/remote.h"

#include "base/str.h"
#include "game/mission_view.h"

static void update(Session *session, double now_s) {
    pod_update(((RemoteSession *)session)->pod, now_s);
}

static void skip_to(Session *session MAYBE_UNUSED, double now_s MAYBE_UNUSED) {
}

static bool take_result(Session *session, SessionResult *out) {
    RemoteSession *remote = (RemoteSession *)session;
    Pod *pod = remote->pod;
    *out = (SessionResult){.pilot = pod->prediction.pilot, .bay_mission = pod->flight_id};
    if (!pod_take_outcome(pod, &out->outcome))
        return false;
    remote->has_finished |= !out->outcome.is_unfinished;
    return true;
}

bool remote_session_is_between_missions(const RemoteSession *remote) {
    return remote->pod->phase == POD_LOBBY || remote->pod->phase == POD_DEBRIEF;
}

static SessionEvent begin(RemoteSession *remote) {
    remote->is_entering = false;
    remote->session.is_running = true;
    remote->session.pilot = remote->pod->prediction.pilot;
    return SESSION_BEGAN;
}

static SessionEvent take_event(Session *session) {
    RemoteSession *remote = (RemoteSession *)session;
    PodPhase phase = remote->pod->phase;
    bool was_running = session->is_running;
    if (remote->has_finished) {
        if (!was_running) // It was away at the end, and has only now been sent the last world.
            return begin(remote);
        remote->has_finished = session->is_running = false;
        return SESSION_FINISHED;
    }
    if (remote->is_entering && phase == POD_FLYING)
        return begin(remote);
    bool is_newly_loading = phase == POD_LOADING && !remote->has_asked_for_mission;
    remote->has_asked_for_mission = phase == POD_LOADING;
    if (!is_newly_loading && !remote_session_is_between_missions(remote))
        return SESSION_NO_EVENT;
    remote->is_entering = session->is_running = false;
    if (is_newly_loading)
        return SESSION_NEEDS_MISSION;
    return was_running ? SESSION_INTERRUPTED : SESSION_NO_EVENT;
}

static bool wants_input(const Session *session) {
    return session->is_running && pod_wants_tick(((const RemoteSession *)session)->pod);
}

static void submit(Session *session, const PilotInput *input) {
    pod_tick(((RemoteSession *)session)->pod, input);
}

static void flush(Session *session) {
    pod_flush(((RemoteSession *)session)->pod);
}

static void view(const Session *session, int pilot, View *out) {
    if (session->is_running)
        pod_view(((const RemoteSession *)session)->pod, pilot, out);
    else
        mission_view(session->mission, pilot, out);
}

static void stop_clock(Session *session) {
    pod_say(((RemoteSession *)session)->pod, MESSAGE_ORDER, "stop");
}

static void leave(Session *session) {
    pod_leave(((RemoteSession *)session)->pod);
}

static const SessionKind REMOTE = {.update = update,
                                   .skip_to = skip_to,
                                   .take_result = take_result,
                                   .take_event = take_event,
                                   .wants_input = wants_input,
                                   .submit = submit,
                                   .flush = flush,
                                   .view = view,
                                   .view_tick = session_view_mission,
                                   .stop_clock = stop_clock,
                                   .leave = leave};

// The host's first ticks may come along with the world, before the session has begun.
static void tell_step(void *context, const Step *step) {
    RemoteSession *remote = context;
    remote->session.pilot = remote->pod->prediction.pilot;
    session_tell_step(&remote->session, step);
}

bool remote_session_open(RemoteSession *remote, const PodDesc *desc, Transport *transport,
                         double now_s, Error *error) {
    PodDesc own = *desc;
    own.mission_stepped = tell_step;
    own.context = remote;
    remote_session_close(remote);
    remote->session.kind = &REMOTE;
    remote->pod = pod_open(&own, transport, now_s);
    return remote->pod || FAIL(error, "out of memory");
}

void remote_session_close(RemoteSession *remote) {
    pod_close(remote->pod);
    *remote = (RemoteSession){.session = remote->session};
    remote->session.is_running = false;
}

void remote_session_enter(RemoteSession *remote, Mission *mission, const Join *player) {
    remote->session.mission = mission;
    remote->is_entering = true;
    remote->has_asked_for_mission = false;
    pod_enter(remote->pod, mission, player);
}

static void order_number(Pod *pod, const char *name, int before, int now) {
    char order[CHAT_SIZE] = "";
    str_append(order, sizeof order, "%s %d", name, now);
    if (before != now)
        pod_say(pod, MESSAGE_ORDER, order);
}

static void order_word(Pod *pod, const char *name, const char *before, const char *now) {
    Arena scratch = {0};
    if (!str_same(before, now))
        pod_say(pod, MESSAGE_ORDER,
                arena_format(&scratch, "%s %s", name, text_quote(now, &scratch)));
    arena_free(&scratch);
}

void remote_session_change_plan(RemoteSession *remote, const Plan *before, const Plan *now) {
    Pod *pod = remote->pod;
    order_word(pod, "difficulty", difficulty_name(before->setup.difficulty),
               difficulty_name(now->setup.difficulty));
    order_word(pod, "mission", plan_has_scenario(before) ? before->setup.mission : "none",
               plan_has_scenario(now) ? now->setup.mission : "none");
    if (plan_has_scenario(now))
        return;
    Plan left = *before; // As the host has it by now.
    plan_drop_scenario(&left);
    before = &left;
    bool is_same_game = before->setup.game == now->setup.game;
    order_word(pod, "game", GAME_NAMES[before->setup.game], GAME_NAMES[now->setup.game]);
    order_word(pod, "map", is_same_game ? before->map : "", now->map);
    order_word(pod, "rules", plan_rules_name(before), plan_rules_name(now));
    order_word(pod, "light", DAYLIGHT_NAMES[before->setup.light], DAYLIGHT_NAMES[now->setup.light]);
    order_number(pod, "teams", before->setup.teams, now->setup.teams);
    order_number(pod, "bots", before->bots, now->bots);
    order_number(pod, "skill", before->skill, now->skill);
    order_number(pod, "time", (int)before->setup.time_s, (int)now->setup.time_s);
}
