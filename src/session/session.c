#include "session/session.h"

#include "game/mission_view.h"

static void tell_result(Session *session, const SessionClient *client) {
    SessionResult result;
    if (session->kind->take_result(session, &result))
        client->on_result(client->context, &result);
}

static void tell_news(Session *session, const SessionClient *client) {
    tell_result(session, client);
    SessionEvent event;
    while (client->on_event && (event = session->kind->take_event(session)) != SESSION_NO_EVENT)
        client->on_event(client->context, session, event);
}

void session_tell_step(const Session *session, const Step *step) {
    const SessionClient *client = session->client;
    if (client && client->on_step)
        client->on_step(client->context, step, int_max(session->pilot, 0));
}

void session_run(Session *session, double now_s, const SessionClient *client) {
    const SessionKind *kind = session->kind;
    session->client = client;
    kind->update(session, now_s);
    tell_news(session, client);
    while (kind->wants_input(session)) {
        PilotInput input = {0};
        if (client->read_input)
            client->read_input(client->context, &input);
        kind->submit(session, &input);
        if (client->after_tick)
            client->after_tick(client->context, &input);
    }
    tell_news(session, client);
    kind->flush(session);
    session->client = NULL;
}

void session_skip_to(Session *session, double now_s) {
    session->kind->skip_to(session, now_s);
}

void session_view(const Session *session, int pilot, View *out) {
    session->kind->view(session, pilot, out);
}

void session_view_tick(const Session *session, int pilot, View *out) {
    session->kind->view_tick(session, pilot, out);
}

void session_view_mission(const Session *session, int pilot, View *out) {
    mission_view(session->mission, pilot, out);
}

void session_stop_clock(Session *session) {
    session->kind->stop_clock(session);
}

void session_leave(Session *session, const SessionClient *client) {
    session->kind->leave(session);
    session->is_running = false;
    tell_result(session, client);
}
