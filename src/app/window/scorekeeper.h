// app/window/scorekeeper.h: what a flight in the window leaves behind: a score sheet, a replay, its
// part in the pilot's record and career, and the words for the debrief. What goes wrong becomes a
// notice.
#pragma once

#include "reports/archive.h"
#include "session/session.h"
#include "store/user.h"
#include "ui/model.h"
#include "ui/notice.h"

// What was saved of the trial in hand.
typedef struct {
    float seconds; // 0 until it is finished.
    float best_before_s;
    bool is_altered; // By a mod, so that nothing was saved.
    char ghost[OS_MAX_PATH];
} KeptTime;

typedef struct {
    Archive archive;
    KeptTime trial;
    Debrief debrief;
    bool was_cut_short; // The last mission.
} Scorekeeper;

// With no folder it is the user's. It recovers the sheets that a crash has left. A folder that
// cannot be written stops no one from flying, but it is known from the start.
void scorekeeper_open(Scorekeeper *keeper, const char *folder, int replay_limit_mb, Notice *notice);

// As often as you like while a mission runs, so that a crash loses little of it.
void scorekeeper_draft(Scorekeeper *keeper, Outcome outcome, Notice *notice);

// After each of its steps.
void scorekeeper_record(Scorekeeper *keeper, const Step *step, int pilot, Notice *notice);

// For the debrief, with the replay beside it. It may be empty.
void scorekeeper_note_sheet(Scorekeeper *keeper, const char *sheet);

typedef struct {
    const SessionResult *result;
    const Mounts *mounts;
    bool saves_sheet;   // A host in this window saves it itself.
    const Ghost *ghost; // Of a trial; or NULL.
    const Cup *cup;     // That it was the next race of; or NULL.
    CupRun cup_run;     // As that stood before.
} Settlement;

// Saves a trial's time and ghost as soon as it is over the line, ahead of the debrief. It does
// nothing before that, or a second time.
void scorekeeper_keep_time(Scorekeeper *keeper, const Settlement *settlement, User *user,
                           Notice *notice);

// A trial that is given up, alone, leaves nothing.
void scorekeeper_settle(Scorekeeper *keeper, const Settlement *settlement, User *user,
                        Notice *notice);
