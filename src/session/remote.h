// session/remote.h: a pod in a bay: the host's missions one after another, with a lobby between.
//
// 1. remote_session_open, and then session_run in every frame.
// 2. At SESSION_NEEDS_MISSION, load `pod->plan` from `pod->mounts`. Then remote_session_enter, or
//    pod_fail if it cannot be loaded.
// 3. Once `pod->phase` is POD_GONE, or whenever you like: session_leave and remote_session_close.
//
// The lobby and the chat are the pod's: see net/pod.h.
#pragma once

#include "net/pod.h"
#include "session/session.h"

// A zeroed one is closed.
typedef struct {
    Session session;
    Pod *pod; // NULL while it is closed.

    bool has_asked_for_mission;
    bool is_entering;  // It has loaded a mission, and waits for that one's world.
    bool has_finished; // The result has been taken, and the event has not.
} RemoteSession;

// What the description points to must last until it is closed.
bool remote_session_open(RemoteSession *remote, const PodDesc *desc, Transport *transport,
                         double now_s, Error *error);

// The last tick of its last mission can still be viewed, as long as that stays loaded.
void remote_session_close(RemoteSession *remote);

// `player` is how the pilot would like to join. The host may change it.
void remote_session_enter(RemoteSession *remote, Mission *mission, const Join *player);

// Whether the bay is in its lobby, or has just finished a mission.
bool remote_session_is_between_missions(const RemoteSession *remote);

// The operator's: orders the host to make each change that there is between two plans.
void remote_session_change_plan(RemoteSession *remote, const Plan *before, const Plan *now);
