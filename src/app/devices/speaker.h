// app/devices/speaker.h: the mixer, on the audio device's own thread. Having no device is no error.
#pragma once

#include <SDL.h>

#include "app/devices/microphone.h"
#include "audio/soundscape.h"
#include "store/settings.h"

enum { SPEAKER_BUFFER_FRAMES = 512 }; // The intercom's delay has two of these in it.

typedef struct {
    SDL_AudioDeviceID device; // 0 is none.
    char driver[32];          // That last had one.
    double retry_s;
    Arena arena; // Of the banks.
    SoundBank bank;
    MusicBank music;
    Soundscape scape;
    Mixer mixer;
    Earpiece earpiece;
    Microphone
        microphone; // It cannot outlast the device, since finding another restarts SDL's audio.
    Arena replay_arena;
    SoundBank replay_bank; // The same as `bank`, but for a replay's own weapons.
} Speaker;

// Every sound that a mission could make, for a Speaker or for anything else.
bool speaker_load_bank(const Mounts *mounts, Arena *arena, SoundBank *out, Error *error);

// Loads the sounds and the music, or loads them anew. Whatever is playing stops.
bool speaker_load(Speaker *speaker, const Mounts *mounts, Error *error);

// Call it in every frame: it opens a device, and another if that one goes. Load the sounds first.
// The Speaker must stay where it is.
void speaker_keep_open(Speaker *speaker);
void speaker_close(Speaker *speaker);

void speaker_set_volumes(Speaker *speaker, const Settings *settings);
void speaker_play(Speaker *speaker, Sound sound);

// Of the intercom. See audio/earpiece.h.
void speaker_play_talk(Speaker *speaker, int seat, const TalkFrame *frame);

// It may be called in every frame: a piece that is playing goes on, and any other fades out first.
void speaker_play_music(Speaker *speaker, Music music);

// For the sounds of this replay from now on. Whatever is playing stops, and the catalog of the last
// replay is no longer needed. A weapon whose sound is broken leaves the game's own in use.
void speaker_begin_replay(Speaker *speaker, const Catalog *catalog);

// A ViewerEar's, with the Speaker as its context.
void speaker_hear_replay(void *context, const View *view, bool is_fresh, bool is_outside);

// For listening on from another time, or from another seat.
void speaker_resume(Speaker *speaker, const SoundBank *bank, const View *view);

// After each step of a mission that is being flown, even with no device, as the subtitles come from
// it; and once that stands still.
void speaker_follow(Speaker *speaker, const View *view);
void speaker_rest(Speaker *speaker);
