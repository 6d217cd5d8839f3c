// reports/archive.h: the results folder, which is to get a score sheet and a replay of every
// mission.
//
//     archive_open and archive_recover   once, at the start
//     archive_record                     after each step of a mission
//     archive_draft                      as often as you like, while it runs
//     archive_end_recording, and then    when it ends or is left, and before its Defs go
//     archive_save
//
// Both are written in the subfolder .unfinished, and then moved to a name that is free, so any
// number of programs can share the folder. While the mission runs, a thread renews the draft there,
// and a lock beside it shows that its program lives. What a dead one left is recovered.
#pragma once

#include "game/outcome.h"
#include "os/job.h"
#include "os/lock.h"
#include "reports/recording.h"

enum { DRAFT_EVERY_TICKS = 8 * TICKS_PER_SECOND };

// It must not move while it is open. A zeroed one is closed.
typedef struct {
    char folder[OS_MAX_PATH];
    Error failure;       // Of the last sheet that did not reach the folder; or empty.
    int replay_limit_mb; // After each mission, the oldest replays beyond it go. 0 is no limit.

    // Of the mission that is running.
    char draft[OS_MAX_PATH]; // Its path, without an extension; or empty.
    OsLock lock;
    int next_draft_tick;
    OsJob job;
    struct DraftCopy *copy; // The job's own.
    bool has_complained;
    Recording *recording;
    bool has_begun_recording; // Or has tried to.
} Archive;

// It must be closed. With no folder it is the user's results/. False if a sheet could not be
// written there now; the archive is open all the same.
bool archive_open(Archive *archive, const char *folder, int replay_limit_mb, Error *error);
void archive_close(Archive *archive);

// For a mission that is to leave nothing. The second also removes the folder, if that is then
// empty.
void archive_discard(Archive *archive);
void archive_remove(Archive *archive);

// For what outruns the clock, so that it skips no draft.
void archive_wait(Archive *archive);

// Gives the path of one recovered page, or of a replay that has none, until there are no more.
bool archive_recover(const Archive *archive, char path[OS_MAX_PATH]);
const char *archive_recovery_words(const char *path);

// It never waits for the disk. False, once in a mission, if a draft could not be written.
bool archive_draft(Archive *archive, Outcome outcome, Error *error);

// Between them these are false at most once in a mission: when its replay stops, or cannot begin.
// See reports/recording.h for `own_pilot`.
bool archive_record(Archive *archive, const Step *step, int own_pilot, Error *error);
bool archive_end_recording(Archive *archive, Outcome outcome, Error *error);

// Makes DATE-TIME-MAP.html, .json and .replay, and gives the first one's path. If the folder
// refuses them it is false, and they go to the user's results/ instead; if that fails too, the path
// is empty.
bool archive_save(Archive *archive, Outcome outcome, char path[OS_MAX_PATH], Error *error);

// For the exit status: false if any sheet did not reach the folder. It may be closed.
bool archive_has_all(const Archive *archive, Error *error);
