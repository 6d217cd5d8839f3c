// session/session.h: any source of a mission: one flown alone, a bay's, or a replay.
//
// Open one with session/local.h, session/remote.h or session/playback.h. From then on they are all
// worked alike. In each frame:
//
//     session_run(session, now_s, &client);  // Time passes. It calls the client back.
//     session_view(session, pilot, &view);   // What to draw.
//
// A session reads no clock, and draws nothing. It plays on a Mission or a Replay that its client
// has loaded and still owns, so sessions can take turns on one map without loading it again.
#pragma once

#include "game/outcome.h"
#include "view/view.h"

typedef enum {
    SESSION_NO_EVENT,
    SESSION_NEEDS_MISSION, // A bay's next one must be loaded: see session/remote.h.
    SESSION_BEGAN,         // There is a new world to view.
    SESSION_FINISHED,      // It has taken its last step, and its result has been given.
    SESSION_INTERRUPTED,   // It has stopped with no result, as when a host has gone on without it.
} SessionEvent;

// How a flight came out, or how it stood when it was left.
typedef struct {
    Outcome outcome;
    int pilot;       // The client's own, or NONE for a watcher.
    int bay_mission; // The host's id of it; 0 for a mission alone.
} SessionResult;

typedef struct Session Session;
typedef struct SessionClient SessionClient;

// What a kind of session must do. Clients use the functions below instead.
typedef struct {
    void (*update)(Session *session, double now_s);
    void (*skip_to)(Session *session, double now_s);
    bool (*take_result)(Session *session, SessionResult *out);
    SessionEvent (*take_event)(Session *session);
    bool (*wants_input)(const Session *session);
    void (*submit)(Session *session, const PilotInput *input);
    void (*flush)(Session *session);
    void (*view)(const Session *session, int pilot, View *out);
    void (*view_tick)(const Session *session, int pilot, View *out);
    void (*stop_clock)(Session *session);
    void (*leave)(Session *session);
} SessionKind;

// The first member of each kind's own struct.
struct Session {
    const SessionKind *kind;
    Mission *mission;            // That it plays on, or last did. A replay has none.
    int pilot;                   // The client's own, or NONE.
    bool is_running;             // From SESSION_BEGAN until it finishes, is interrupted or is left.
    const SessionClient *client; // During session_run.
};

// For the kinds' own use.
void session_tell_step(const Session *session, const Step *step);
void session_view_mission(const Session *session, int pilot, View *out);

// Whoever flies in a session.
struct SessionClient {
    void *context;

    // For each tick. Both are optional.
    void (*read_input)(void *context, PilotInput *out);
    void (*after_tick)(void *context, const PilotInput *input);

    // Optional. For each tick of a flight as it truly came out, which in a bay is known only later.
    // The pilot is the client's own, or for a watcher the first.
    void (*on_step)(void *context, const Step *step, int pilot);

    // Once for each flight, however it ends. The result lasts only as long as the call.
    void (*on_result)(void *context, const SessionResult *result);

    // Without this, events wait for a client that has one.
    void (*on_event)(void *context, Session *session, SessionEvent event);
};

// Brings it up to this time: it takes input for each tick that is due, and tells what happens.
void session_run(Session *session, double now_s, const SessionClient *client);

// Makes the time until now not count, which is how to pause. A bay goes on regardless.
void session_skip_to(Session *session, double now_s);

// As any pilot sees it. The first is of this instant, between two ticks, for drawing. The second is
// of the newest tick, for what must follow every one, as sound does.
void session_view(const Session *session, int pilot, View *out);
void session_view_tick(const Session *session, int pilot, View *out);

// Ends the mission early, for everyone. In a bay only the operator may.
void session_stop_clock(Session *session);

// Takes the client out. A flight that has had no result gets one now, as unfinished.
void session_leave(Session *session, const SessionClient *client);
