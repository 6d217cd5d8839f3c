#include "app/shell/understudy.h"

#include "os/os.h"

#define OVERDUE_S 0.05
#define TURN_S 0.01

static void stand_by(void *context) {
    Understudy *understudy = context;
    for (; !understudy->must_stop; os_sleep(TURN_S)) {
        if (SDL_TryLockMutex(understudy->lock) != 0)
            continue;
        if (os_clock_s() - understudy->done_s > OVERDUE_S)
            understudy->work(understudy->context);
        SDL_UnlockMutex(understudy->lock);
    }
}

bool understudy_start(Understudy *understudy, void (*work)(void *context), void *context,
                      Error *error) {
    *understudy = (Understudy){
        .work = work, .context = context, .lock = SDL_CreateMutex(), .done_s = os_clock_s()};
    SDL_LockMutex(understudy->lock);
    understudy->thread = os_thread_start(stand_by, understudy, error);
    return understudy->thread;
}

void understudy_stop(Understudy *understudy) {
    understudy->must_stop = true;
    os_thread_join(understudy->thread);
    SDL_UnlockMutex(understudy->lock);
    SDL_DestroyMutex(understudy->lock);
}

void understudy_note_done(Understudy *understudy) {
    understudy->done_s = os_clock_s();
}

void understudy_allow(Understudy *understudy) {
    SDL_UnlockMutex(understudy->lock);
}

void understudy_forbid(Understudy *understudy) {
    SDL_LockMutex(understudy->lock);
}
