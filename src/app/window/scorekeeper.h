// app/window/scorekeeper.h: what a flight in the window leaves behind: a score sheet, its part in
// the pilot's record and career, and the words for the debrief. What goes wrong becomes a notice.
#pragma once

#include "reports/archive.h"
#include "session/session.h"
#include "store/user.h"
#include "ui/model.h"
#include "ui/notice.h"

typedef struct {
    Archive archive;
    Debrief debrief;
    bool was_cut_short; // The last mission.
} Scorekeeper;

// With no folder it is the user's. It recovers the sheets that a crash has left. A folder that
// cannot be written stops no one from flying, but it is known from the start.
void scorekeeper_open(Scorekeeper *keeper, const char *folder, Notice *notice);

// As often as you like while a mission runs, so that a crash loses little of it.
void scorekeeper_draft(Scorekeeper *keeper, Outcome outcome, Notice *notice);

// A host in this window saves the sheet itself, and then this only keeps the record.
void scorekeeper_settle(Scorekeeper *keeper, const SessionResult *result, bool saves_sheet,
                        User *user, Notice *notice);
