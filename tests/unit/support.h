// What the unit tests share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "game/mission.h"

#define TEST(name) static void name(void **state MAYBE_UNUSED)

// Unlike cmocka's own failures, this is known not to return.
static inline _Noreturn void give_up(const Error *error) {
    fail_msg("%s", error->text);
    abort();
}

// For a call that takes `&error`.
#define assert_ok(call)                                                                            \
    do {                                                                                           \
        Error error = {""};                                                                        \
        if (!(call))                                                                               \
            give_up(&error);                                                                       \
    } while (0)

#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *file,
                              int line) {
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%s:%d: %.9g is not within %g of %.9g", file, line, actual, tolerance, expected);
}

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' does not contain '%s'", text, part);
}

static inline Bytes bytes_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static inline const Mounts *game_content(void) {
    static Arena arena;
    static Mounts mounts;
    if (mounts.count == 0)
        assert_ok(mounts_add(&mounts, CONTENT_FOLDER, &arena, &error));
    return &mounts;
}

static inline Mission *open_mission(const char *map) {
    Error error;
    Mission *mission = mission_open(game_content(), map, &(WorldSetup){.seed = 1}, &error);
    if (!mission)
        give_up(&error);
    return mission;
}

static inline void run_ticks(Mission *mission, int ticks) {
    while (ticks-- > 0)
        mission_step(mission);
}
