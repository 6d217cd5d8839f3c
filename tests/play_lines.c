// `play_lines GAME CONTENT...`: writes each line of that game's voice to NAME.wav as it is played,
// over the engine and the alarms. It prints each line's name and text.
#include <stdio.h>

#include "app/devices/speaker.h"
#include "audio/games.h"
#include "audio/wav.h"

enum { TICK_FRAMES = MIX_RATE / TICKS_PER_SECOND };

static bool play(const SoundBank *bank, int game, int line, const char *path, Error *error) {
    Mixer mixer = {.volumes = {1, 1, 1, 1}};
    Soundscape scape = {.bank = bank, .speech = speech_start(&bank->voices[game])};
    SoundTick tick = {.scape = &scape, .mixer = &mixer};
    Wav wav;
    if (!wav_open(&wav, path, error))
        return false;
    speech_ask(&scape.speech, line);
    speech_step(&scape.speech, &mixer);
    sound_play(&tick, game == GAME_MECH ? SOUND_MECH_ENGINE : SOUND_VTV_ENGINE, NULL, 1);
    sound_play(&tick, game == GAME_MECH ? SOUND_ALARM_HEAT : SOUND_WIND, NULL, 1);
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
    Error error = {"usage: play_lines GAME CONTENT..."};
    int game = 0;
    bool ok = count > 1 && names_choose(NAMES(GAME_NAMES), "game", arguments[1], &game, &error);
    for (int i = 2; ok && i < count; i++)
        ok = mounts_add(&mounts, (MountSource){.path = arguments[i]}, &arena, &error);
    ok = ok && speaker_load_bank(&mounts, &arena, &bank, &error);
    for (int i = 0; ok && i < bank.voices[game].count; i++) {
        const VoiceLine *line = &bank.voices[game].lines[i];
        printf("%s %s\n", line->name, line->text);
        ok = play(&bank, game, i, arena_format(&arena, "%s.wav", line->name), &error);
    }
    if (!ok)
        log_line("%s", error.text);
    return ok ? 0 : 1;
}
