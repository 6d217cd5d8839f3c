// reports/archive.h: the results folder, which is to get a score sheet for every mission.
//
//     archive_open and archive_recover   once, at the start
//     archive_draft                      as often as you like, while a mission runs
//     archive_save                       when it ends or is left, and before its Defs go
//
// A sheet is written in the subfolder .unfinished, and then moved to a name that is free, so any
// number of programs can share the folder. While the mission runs, a thread renews the draft there,
// and a lock beside it shows that its program lives. What a dead one left is recovered.
#pragma once

#include "game/outcome.h"
#include "os/job.h"
#include "os/lock.h"

enum { DRAFT_EVERY_TICKS = 8 * TICKS_PER_SECOND };

// It must not move while it is open. A zeroed one is closed.
typedef struct {
    char folder[OS_MAX_PATH];
    Error failure; // Of the last sheet that did not reach the folder; or empty.

    // Of the mission that is running.
    char draft[OS_MAX_PATH]; // Its path, without an extension; or empty.
    OsLock lock;
    int next_draft_tick;
    OsJob job;
    struct DraftCopy *copy; // The job's own.
    bool has_complained;
} Archive;

// It must be closed. With no folder it is the user's results/. False if a sheet could not be
// written there now; the archive is open all the same.
bool archive_open(Archive *archive, const char *folder, Error *error);
void archive_close(Archive *archive);

// Closes one that was only a trial, and removes its draft, and its folder if that is then empty.
void archive_remove(Archive *archive);

// Gives one recovered page's path, until there are no more.
bool archive_recover(const Archive *archive, char path[OS_MAX_PATH]);

// It never waits for the disk. False, once in a mission, if a draft could not be written.
bool archive_draft(Archive *archive, Outcome outcome, Error *error);

// Makes DATE-TIME-MAP.html and .json, and gives the first one's path. If the folder refuses them it
// is false, and they go to the user's results/ instead; if that fails too, the path is empty.
bool archive_save(Archive *archive, Outcome outcome, char path[OS_MAX_PATH], Error *error);

// For the exit status: false if any sheet did not reach the folder. It may be closed.
bool archive_has_all(const Archive *archive, Error *error);
