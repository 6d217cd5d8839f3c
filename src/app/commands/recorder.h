// app/commands/recorder.h: writes what one pilot hears to a WAV file, tick by tick, with no audio
// device.
#pragma once

#include "audio/soundscape.h"
#include "audio/wav.h"

// Zero all but the first two.
typedef struct {
    const Mounts *mounts;
    Arena *arena;
    SoundBank *bank; // Loaded by the first recording.
    Soundscape scape;
    Mixer mixer;
    Wav wav;
    bool is_on, has_failed;
    Error failure; // Of a write that came after the recording began.
} Recorder;

// It ends any earlier recording.
bool recorder_start(Recorder *recorder, const View *view, const char *path, Error *error);

// With the View after each step.
void recorder_follow(Recorder *recorder, const View *view);
void recorder_stop(Recorder *recorder);
