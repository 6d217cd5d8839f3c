#include "app/desktop/speaker.h"

#include "os/os.h"

static void SDLCALL fill(void *context, Uint8 *stream, int size) {
    mixer_render(context, (int16_t *)(void *)stream, size / (2 * (int)sizeof(int16_t)));
}

bool speaker_load(Speaker *speaker, const Mounts *mounts, Error *error) {
    SDL_LockAudioDevice(speaker->device);
    memset(speaker->mixer.voices, 0, sizeof speaker->mixer.voices);
    SDL_UnlockAudioDevice(speaker->device);
    arena_free(&speaker->arena);
    return sound_bank_load(mounts, &speaker->arena, &speaker->bank, error);
}

void speaker_open(Speaker *speaker) {
#ifdef __linux__
    // With no sound card, ALSA's library would complain at length on standard error.
    if (!SDL_getenv("SDL_AUDIODRIVER") && os_path_kind("/dev/snd") == PATH_MISSING)
        SDL_SetHint(SDL_HINT_AUDIODRIVER, "pulseaudio");
#endif
    SDL_AudioSpec wanted = {MIX_RATE,        AUDIO_S16SYS,     2,
                            .samples = 1024, .callback = fill, .userdata = &speaker->mixer};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    SDL_PauseAudioDevice(speaker->device, 0);
}

void speaker_close(Speaker *speaker) {
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    speaker->device = 0;
    arena_free(&speaker->arena);
}

// The ear hears the square of a percentage as even steps.
void speaker_set_volumes(Speaker *speaker, const Settings *settings) {
    SDL_LockAudioDevice(speaker->device);
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        float share = (float)(settings->volume * settings->volumes[bus]) / 10000;
        speaker->mixer.volumes[bus] = share * share;
    }
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_play(Speaker *speaker, Sound sound) {
    SDL_LockAudioDevice(speaker->device);
    mixer_play(&speaker->mixer,
               (Note){&speaker->bank.stock[sound], BUS_COCKPIT, .gain = 1, .pitch = 1});
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_follow(Speaker *speaker, const Moment *moment) {
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    soundscape_follow(&speaker->scape, moment, &speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_rest(Speaker *speaker) {
    SDL_LockAudioDevice(speaker->device);
    mixer_end_loops(&speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
}
