// reports/recording.h: writes a mission's replay to a file while the mission runs.
//
//     Recording *recording = recording_open(path, own_pilot, error);
//     recording_add(recording, &step, error);    // After each step. It never waits for the disk.
//     recording_close(recording, &outcome, error);  // Before the mission is closed.
//
// A thread gathers the content that the replay carries, and appends a block every two seconds. If
// that fails, or the disk is nearly full, the recording stops, and what it has stays playable.
#pragma once

#include "game/outcome.h"

typedef struct Recording Recording;

// `own_pilot` is the one whose cockpit is kept at every tick. A host has NONE, and its steps must
// all have the same log of events. NULL on failure.
Recording *recording_open(const char *path, int own_pilot, Error *error);

// A tick that it already has is ignored. False once, when it has had to stop.
bool recording_add(Recording *recording, const Step *step, Error *error);

// For what outruns the clock: waits until all that is ready has been written. NULL does nothing.
void recording_wait(Recording *recording);

// Waits for the disk. With no outcome the replay is left as cut off. False if it has had to stop,
// and has yet to say so. Closing NULL does nothing.
bool recording_close(Recording *recording, const Outcome *outcome, Error *error);
