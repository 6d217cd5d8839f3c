// session/playback.h: a replay being played: at any speed, from any tick.
//
//     Playback playback;
//     Session *session = playback_start(&playback, replay);
//
// It takes no input and has no result. There is nothing to close.
#pragma once

#include "replay/read.h"
#include "session/pace.h"
#include "session/session.h"

typedef struct {
    Session session;
    float speed;    // These two the client may set at any time.
    bool is_paused; // It pauses by itself at the end.

    Replay *replay;
    int tick;
    Pace pace;
    bool has_clock;
    double last_s;
    int ticks_due;
    bool is_between_ticks; // It has played on since it last sought.
} Playback;

Session *playback_start(Playback *playback, Replay *replay);

// To exactly that tick, or to the nearest that the replay has in that direction.
void playback_seek(Playback *playback, int tick);

static inline bool playback_is_at_end(const Playback *playback) {
    return playback->tick >= replay_facts(playback->replay)->last_tick;
}
