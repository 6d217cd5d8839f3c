// A settings folder of its own for each test, and an arena that lasts as long.
#pragma once

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

#include "os/os.h"

static Arena arena;
static char home[32];

static inline const char *in_home(const char *name) {
    return arena_format(&arena, "%s/%s", home, name);
}

static inline const char *read_text(const char *path) {
    Bytes bytes;
    assert_ok(os_read_file(path, TEXT_MAX_FILE, &arena, &bytes, &error));
    return arena_text(&arena, bytes.data, bytes.size);
}

static inline void write_home_file(const char *name, const char *text) {
    assert_ok(os_replace_file(in_home(name), str_bytes(text), &error));
}

// The game's content, and a mod that has this as the mission `t`.
static inline const Mounts *with_mission(const char *text) {
    Mounts *mounts = ARENA_NEW(&arena, Mounts, 1);
    assert_ok(os_make_folder(in_home("mod/mission"), &error));
    write_home_file("mod/mission/t.txt", text);
    assert_ok(mounts_add(mounts, (MountSource){.path = CONTENT_FOLDER}, &arena, &error) &&
              mounts_add(mounts, (MountSource){.path = in_home("mod")}, &arena, &error));
    return mounts;
}

// As a power cut would. It must not have died of anything else.
static inline void kill_child(pid_t child) {
    int status;
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static inline int make_home(void **state MAYBE_UNUSED) {
    strcpy(home, "/tmp/podbay-test-XXXXXX");
    setenv("PODBAY_HOME", mkdtemp(home), 1);
    assert_ok(os_make_folder(in_home("pilots"), &error));
    return 0;
}

static inline int remove_entry(const char *path, const struct stat *status MAYBE_UNUSED,
                               int kind MAYBE_UNUSED, struct FTW *place MAYBE_UNUSED) {
    return remove(path);
}

static inline int remove_home(void **state MAYBE_UNUSED) {
    chmod(home, 0700);
    chmod(in_home("pilots"), 0700);
    arena_free(&arena);
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

#define IN_A_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)
