// app/shell/understudy.h: a thread that does the main thread's urgent work while that is held up.
//
// The system can hold the main thread for seconds: while a window is dragged, or a frame waits to
// be shown. Put such calls between understudy_allow and understudy_forbid. Only then does the work
// run, and only once it is overdue, so it needs no other locking.
#pragma once

#include <SDL_mutex.h>
#include <stdatomic.h>

#include "os/system.h"

typedef struct {
    void (*work)(void *context);
    void *context;
    SDL_mutex *lock; // The main thread has it, except while it allows the work.
    OsThread *thread;
    double done_s; // When the main thread last did the work itself.
    atomic_bool must_stop;
} Understudy;

// The Understudy must stay where it is. Stop it whether or not this succeeds.
bool understudy_start(Understudy *understudy, void (*work)(void *context), void *context,
                      Error *error);
void understudy_stop(Understudy *understudy);

void understudy_note_done(Understudy *understudy);
void understudy_allow(Understudy *understudy);
void understudy_forbid(Understudy *understudy);
