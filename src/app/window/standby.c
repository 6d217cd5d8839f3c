#include "app/window/standby.h"

#include "os/os.h"

#define OVERDUE_S 0.05
#define TURN_S 0.01

static void stand_by(void *context) {
    Standby *standby = context;
    for (; !standby->must_stop; os_sleep(TURN_S)) {
        if (SDL_TryLockMutex(standby->lock) != 0)
            continue;
        if (os_clock_s() - standby->done_s > OVERDUE_S)
            standby->work(standby->context);
        SDL_UnlockMutex(standby->lock);
    }
}

bool standby_start(Standby *standby, void (*work)(void *context), void *context, Error *error) {
    *standby = (Standby){
        .work = work, .context = context, .lock = SDL_CreateMutex(), .done_s = os_clock_s()};
    SDL_LockMutex(standby->lock);
    if (OS_IS_BROWSER) // Nothing holds a page's thread, as dragging a window does.
        return true;
    standby->thread = os_thread_start(stand_by, standby, error);
    return standby->thread;
}

void standby_stop(Standby *standby) {
    standby->must_stop = true;
    os_thread_join(standby->thread);
    standby_allow(standby);
    SDL_DestroyMutex(standby->lock);
}

void standby_note_done(Standby *standby) {
    standby->done_s = os_clock_s();
}

void standby_allow(Standby *standby) {
    if (!standby->is_allowed)
        SDL_UnlockMutex(standby->lock);
    standby->is_allowed = true;
}

void standby_forbid(Standby *standby) {
    if (standby->is_allowed)
        SDL_LockMutex(standby->lock);
    standby->is_allowed = false;
}
