// `play_lines CONTENT...`: writes each of the cockpit's lines to NAME.wav as the game plays it,
// over the engine and both alarms. It prints each line's name and text.
#include <stdio.h>

#include "app/devices/speaker.h"
#include "audio/games.h"
#include "audio/wav.h"

enum { TICK_FRAMES = MIX_RATE / TICKS_PER_SECOND };

static bool play(const SoundBank *bank, int line, const char *path, Error *error) {
    Mixer mixer = {.volumes = {1, 1, 1, 1}};
    Soundscape scape = {.bank = bank, .speech = speech_start(&bank->cockpit_voice)};
    SoundTick tick = {.scape = &scape, .mixer = &mixer};
    Wav wav;
    if (!wav_open(&wav, path, error))
        return false;
    speech_ask(&scape.speech, line);
    speech_step(&scape.speech, &mixer);
    sound_play(&tick, SOUND_MECH_ENGINE, NULL, 1);
    sound_play(&tick, SOUND_ALARM_HEAT, NULL, 1);
    sound_play(&tick, SOUND_ALARM_DAMAGE, NULL, 1);
    while (mixer.speech.note.clip) {
        int16_t samples[2 * TICK_FRAMES];
        mixer_render(&mixer, samples, TICK_FRAMES);
        if (!wav_append(&wav, samples, TICK_FRAMES, error))
            return false;
    }
    return wav_finish(&wav, error);
}

int main(int count, char **arguments) {
    static Arena arena;
    static Mounts mounts;
    static SoundBank bank;
    Error error;
    bool ok = true;
    for (int i = 1; ok && i < count; i++)
        ok = mounts_add(&mounts, (MountSource){.path = arguments[i]}, &arena, &error);
    ok = ok && speaker_load_bank(&mounts, &arena, &bank, &error);
    for (int i = 0; ok && i < bank.cockpit_voice.count; i++) {
        const VoiceLine *line = &bank.cockpit_voice.lines[i];
        printf("%s %s\n", line->name, line->text);
        ok = play(&bank, i, arena_format(&arena, "%s.wav", line->name), &error);
    }
    if (!ok)
        log_line("%s", error.text);
    return ok ? 0 : 1;
}
