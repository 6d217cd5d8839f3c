// audio/mixer.h: sounds placed round a listener, mixed to stereo. It never clips: a limiter turns
// the whole down for as long as it would.
#pragma once

#include "audio/clip.h"
#include "audio/earpiece.h"
#include "audio/music.h"
#include "base/random.h"

enum { MIX_RATE = 44100, MAX_VOICES = 48 };

typedef enum {
    BUS_EFFECTS,
    BUS_ENGINES,
    BUS_COCKPIT,
    BUS_VOICE,
    BUS_MUSIC,
    BUS_INTERCOM,
    BUS_COUNT
} Bus;

typedef struct {
    const Clip *clip;
    Bus bus;
    float gain, pitch; // Both are 1 as the clip is.
    bool is_placed;    // Otherwise it is in the cockpit.
    bool gives_way;    // To speech, more than other sounds do.
    Vec3 position, velocity;
    float delay_s;
    int key; // Tells a loop from the others of its clip, from one moment to the next.
} Note;

typedef struct {
    Note note;
    double place;            // In the clip.
    float gains[2], dull;    // Left and right, as they are now; and its filter's state.
    bool is_kept, is_ending; // Of a loop; but speech can be ending too.
} Voice;

typedef struct {
    Vec3 position, velocity, forward;
} Listener;

// Zeroed, and with its volumes set, it is ready. It has no lock: one thread at a time.
typedef struct {
    Listener listener;
    float volumes[BUS_COUNT];
    Voice voices[MAX_VOICES];
    Voice speech, cut_speech; // No other sound can take their places. The second is fading out.
    float ducking;            // How far other sounds have made way for speech, from 0 to 1.
    Bus speaking_bus;         // Of that speech.
    float squeeze;            // How far the limiter has turned it down, from 0 to 1.
    MusicPlayer music;        // On BUS_MUSIC.
    Earpiece *earpiece;       // On BUS_INTERCOM; or NULL, as for all that is recorded.
    Random random;
} Mixer;

// When every voice is taken, the faintest gives way. A loop must be played again before each
// mixer_end_loops, or it fades out.
void mixer_play(Mixer *mixer, Note note);
void mixer_end_loops(Mixer *mixer);

// On BUS_VOICE. Both cut off what was being said.
void mixer_speak(Mixer *mixer, const Clip *clip, float gain);
void mixer_hush(Mixer *mixer);

// At once, so that their clips can be freed.
void mixer_stop_all(Mixer *mixer);

// Left and right in turn.
void mixer_render(Mixer *mixer, int16_t *samples, int frames);
