#include "app/commands/recorder.h"

#include "app/devices/speaker.h"

enum { TICK_FRAMES = MIX_RATE / TICKS_PER_SECOND };

bool recorder_start(Recorder *recorder, const View *view, const char *path, Error *error) {
    recorder_stop(recorder);
    if (!recorder->bank) {
        recorder->bank = ARENA_NEW(recorder->arena, SoundBank, 1);
        if (!speaker_load_bank(recorder->mounts, recorder->arena, recorder->bank, error))
            return false;
    }
    recorder->scape = view->shared.tick == 0 ? soundscape_start(recorder->bank, view)
                                             : soundscape_resume(recorder->bank, view);
    recorder->mixer = (Mixer){.volumes = {1, 1, 1, 1}};
    recorder->is_on = wav_open(&recorder->wav, arena_string(recorder->arena, path), error);
    return recorder->is_on;
}

void recorder_follow(Recorder *recorder, const View *view) {
    if (!recorder->is_on)
        return;
    int16_t samples[2 * TICK_FRAMES];
    soundscape_follow(&recorder->scape, view, &recorder->mixer);
    mixer_render(&recorder->mixer, samples, TICK_FRAMES);
    if (!wav_append(&recorder->wav, samples, TICK_FRAMES, &recorder->failure)) {
        os_output_close(&recorder->wav.output);
        recorder->has_failed = true;
        recorder->is_on = false;
    }
}

void recorder_stop(Recorder *recorder) {
    if (recorder->is_on && !wav_finish(&recorder->wav, &recorder->failure))
        recorder->has_failed = true;
    recorder->is_on = false;
}
