#include "app/network/after.h"

#include <string.h>

#include "base/str.h"
#include "os/os.h"
#include "os/system.h"
#include "replay/folder.h"

#define PATIENCE_S 10.0
#define LOOK_EVERY_S 0.02

// So that the program cannot take it for an option.
static const char *as_argument(const char *path, Arena *arena) {
    return arena_format(arena, "%s%s", *path == '-' ? "./" : "", path);
}

void after_open(AfterMission *after, Names command) {
    const char **words = ARENA_NEW(&after->arena, const char *, command.count);
    for (int i = 0; i < command.count; i++)
        words[i] = arena_string(&after->arena, names_at(command, i));
    after->command = NAMES_IN(words, command.count);
}

bool after_start(AfterMission *after, const char *sheet, Error *error) {
    int count = after->command.count;
    if (count == 0 || !str_ends_with(sheet, ".html"))
        return true;
    if (after->run_count == MOST_AFTER_RUNS)
        return FAIL(error, "%s is not run, as %d earlier runs of it have not ended",
                    names_at(after->command, 0), MOST_AFTER_RUNS);
    Arena scratch = {0};
    const char **arguments = ARENA_NEW(&scratch, const char *, count + 4);
    char replay[OS_MAX_PATH];
    for (int i = 0; i < count; i++)
        arguments[i] = names_at(after->command, i);
    const char *page = arguments[count++] = as_argument(sheet, &scratch);
    arguments[count++] =
        arena_format(&scratch, "%.*sjson", (int)(strlen(page) - strlen("html")), page);
    if (replay_beside(page, replay))
        arguments[count] = replay;
    bool ok = os_process_start(&after->runs[after->run_count], arguments, error) == PROCESS_STARTED;
    after->run_count += ok;
    arena_free(&scratch);
    return ok;
}

bool after_update(AfterMission *after, Error *error) {
    bool ok = true;
    for (int i = after->run_count - 1; i >= 0; i--) {
        ProcessEnd end = os_process_poll(&after->runs[i]);
        if (end != PROCESS_RUNS)
            after->runs[i] = after->runs[--after->run_count];
        if (end == PROCESS_ENDED_BADLY)
            ok =
                FAIL(error, "%s, which ran after the mission, failed", names_at(after->command, 0));
    }
    return ok;
}

bool after_finish(AfterMission *after, Error *error) {
    bool ok = true;
    for (double give_up_s = os_clock_s() + PATIENCE_S;
         after->run_count > 0 && os_clock_s() < give_up_s;) {
        os_sleep(LOOK_EVERY_S);
        ok &= after_update(after, error);
    }
    arena_free(&after->arena);
    *after = (AfterMission){0};
    return ok;
}
