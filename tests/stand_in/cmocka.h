// As much of cmocka's interface as is used by the tests that are built for Windows or a browser.
// The first failure ends them.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#define fail_msg(...) (printf(__VA_ARGS__), printf(" (%s:%d)\n", __FILE__, __LINE__), exit(1))
#define assert_true(condition) ((condition) ? (void)0 : fail_msg("%s", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_int_equal(a, b) assert_true((long long)(a) == (long long)(b))

typedef int Fixture(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    Fixture *set_up, *tear_down; // Or NULL.
};

#define cmocka_unit_test_setup_teardown(function, set_up, tear_down)                               \
    { #function, function, set_up, tear_down }
#define cmocka_unit_test(function) cmocka_unit_test_setup_teardown(function, NULL, NULL)
#define cmocka_run_group_tests(tests, set_up, tear_down)                                           \
    run_tests(tests, sizeof(tests) / sizeof *(tests), set_up, tear_down)

static inline void run_fixture(Fixture *fixture, void **state) {
    assert_true(!fixture || fixture(state) == 0);
}

static inline int run_tests(const struct CMUnitTest *tests, size_t count, Fixture *set_up,
                            Fixture *tear_down) {
    void *state = NULL;
    run_fixture(set_up, &state);
    for (size_t i = 0; i < count; i++) {
        run_fixture(tests[i].set_up, &state);
        tests[i].run(&state);
        run_fixture(tests[i].tear_down, &state);
        printf("ok %s\n", tests[i].name);
    }
    run_fixture(tear_down, &state);
    return 0;
}
