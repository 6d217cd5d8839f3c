// app/window/standby.h: a thread that does the main thread's urgent work while that is held up.
//
// The system can hold the main thread for seconds: while a window is dragged, or a frame waits to
// be shown. Put such calls between standby_allow and standby_forbid. Only then does the work
// run, and only once it is overdue, so it needs no other locking.
#pragma once

#include <SDL_mutex.h>
#include <stdatomic.h>

#include "os/system.h"

typedef struct {
    void (*work)(void *context);
    void *context;
    SDL_mutex *lock; // The main thread has it, except while it allows the work.
    bool is_allowed;
    OsThread *thread;
    double done_s; // When the main thread last did the work itself.
    atomic_bool must_stop;
} Standby;

// The Standby must stay where it is. Stop it whether or not this succeeds.
bool standby_start(Standby *standby, void (*work)(void *context), void *context, Error *error);
void standby_stop(Standby *standby);

void standby_note_done(Standby *standby);
void standby_allow(Standby *standby);
void standby_forbid(Standby *standby);
