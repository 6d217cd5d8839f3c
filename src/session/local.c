#include "session/local.h"

#include "game/mission_view.h"

static void step(LocalSession *local) {
    Mission *mission = local->session.mission;
    world_poses(&mission->world, &local->previous_tick);
    mission->bots_wait = local->bots_wait;
    mission_step(mission);
    local->ticks_due--;
}

static void skip_to(Session *session, double now_s) {
    LocalSession *local = (LocalSession *)session;
    local->last_s = now_s;
    local->has_clock = true;
}

static void update(Session *session, double now_s) {
    LocalSession *local = (LocalSession *)session;
    double elapsed_s = local->has_clock ? now_s - local->last_s : 0;
    skip_to(session, now_s);
    local->ticks_due = session->is_running ? pace_advance(&local->pace, elapsed_s) : 0;
    if (!local->is_flown && session->mission->defs.scenario) // Its story waits for a player.
        local->ticks_due = 0;
    while (!local->is_flown && local->ticks_due > 0)
        step(local);
}

static bool take_result(Session *session, SessionResult *out) {
    LocalSession *local = (LocalSession *)session;
    if (!local->has_result)
        return false;
    local->has_result = false;
    *out = (SessionResult){.outcome = mission_outcome(session->mission), .pilot = session->pilot};
    out->outcome.is_unfinished |= local->must_stop_clock; // So no one wins by it while ahead.
    return true;
}

static SessionEvent take_event(Session *session) {
    LocalSession *local = (LocalSession *)session;
    SessionEvent event = local->event;
    local->event = SESSION_NO_EVENT;
    return event;
}

static bool wants_input(const Session *session) {
    return session->is_running && ((const LocalSession *)session)->ticks_due > 0;
}

static void submit(Session *session, const PilotInput *input) {
    LocalSession *local = (LocalSession *)session;
    TickInput *tick = &session->mission->input;
    tick->pilots[session->pilot] = *input;
    if (local->must_stop_clock)
        tick->commands[tick->command_count++] = (Command){.kind = COMMAND_END};
    step(local);
    Step stepped = mission_last_step(session->mission);
    session_tell_step(session, &stepped);
    if (!sim_is_over(&session->mission->world.sim))
        return;
    session->is_running = false;
    local->has_result = true;
    local->event = SESSION_FINISHED;
}

static void flush(Session *session MAYBE_UNUSED) {
}

static void view(const Session *session, int pilot, View *out) {
    const LocalSession *local = (const LocalSession *)session;
    mission_view(session->mission, pilot, out);
    view_blend(out, &local->previous_tick, pace_blend(&local->pace));
}

static void stop_clock(Session *session) {
    ((LocalSession *)session)->must_stop_clock = true;
}

static void leave(Session *session) {
    LocalSession *local = (LocalSession *)session;
    local->has_result |= local->is_flown && session->is_running;
    local->event = SESSION_NO_EVENT;
}

static const SessionKind LOCAL = {.update = update,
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

Session *local_session_start(LocalSession *local, Mission *mission, const LocalSessionDesc *desc) {
    WorldSetup setup = desc->plan.setup;
    setup.start_varies = desc->is_flown;
    mission_restart(mission, &setup);
    int pilot = desc->player ? mission_join(mission, desc->player, 0) : NONE;
    if (desc->cup)
        cup_add_rivals(desc->cup, desc->cup_class, mission);
    else
        mission_add_bots(mission, desc->plan.bots, desc->plan.skill);
    for (int i = 0; i < desc->lead_ticks; i++)
        mission_step(mission);
    *local = (LocalSession){
        .session = {.kind = &LOCAL, .mission = mission, .pilot = pilot, .is_running = true},
        .is_flown = desc->is_flown && pilot != NONE,
        .event = SESSION_BEGAN};
    return &local->session;
}
