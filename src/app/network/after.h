// app/network/after.h: the command that a host runs after each mission, such as one that prints.
//
// It gets the paths of the sheet's page, its JSON and the replay as its last arguments. No shell
// sees them, and the host does not wait for it.
#pragma once

#include "base/arena.h"
#include "base/names.h"
#include "os/process.h"

enum { MOST_AFTER_RUNS = 16 };

// A zeroed one has no command.
typedef struct {
    Arena arena;
    Names command;
    OsProcess runs[MOST_AFTER_RUNS];
    int run_count;
} AfterMission;

void after_open(AfterMission *after, Names command); // It keeps a copy.
bool after_start(AfterMission *after, const char *sheet, Error *error);

// These are false if a run has failed. The second waits a while for those that go on, and closes
// it.
bool after_update(AfterMission *after, Error *error);
bool after_finish(AfterMission *after, Error *error);
