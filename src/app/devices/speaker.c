#include "app/devices/speaker.h"

#include "base/str.h"
#include "game/mission_view.h"
#include "os/os.h"

#define RETRY_S 2.0

// A page mixes between its frames, so a buffer must outlast one.
enum { BROWSER_BUFFER_FRAMES = 2048 };

static void SDLCALL fill(void *context, Uint8 *stream, int size) {
    mixer_render(context, (int16_t *)(void *)stream, size / (2 * (int)sizeof(int16_t)));
}

// With no device the mixer is still fed, for the subtitles, but no other thread reads it.
static void lock_mixer(const Speaker *speaker) {
    if (speaker->device)
        SDL_LockAudioDevice(speaker->device);
}

static void unlock_mixer(const Speaker *speaker) {
    if (speaker->device)
        SDL_UnlockAudioDevice(speaker->device);
}

bool speaker_load_bank(const Mounts *mounts, Arena *arena, SoundBank *out, Error *error) {
    Catalog weapons;
    return catalog_load_weapons(mounts, arena, &weapons, error) &&
           sound_bank_load(&weapons, arena, out, error);
}

bool speaker_load(Speaker *speaker, const Mounts *mounts, Error *error) {
    lock_mixer(speaker);
    mixer_stop_all(&speaker->mixer);
    unlock_mixer(speaker);
    arena_free(&speaker->arena);
    return speaker_load_bank(mounts, &speaker->arena, &speaker->bank, error) &&
           music_bank_load(mounts, &speaker->arena, &speaker->music, error);
}

static void close_device(Speaker *speaker) {
    microphone_close(&speaker->microphone);
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    speaker->device = 0;
    earpiece_clear(&speaker->earpiece);
}

void speaker_keep_open(Speaker *speaker) {
    if (speaker->device && SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_PLAYING)
        return;
    close_device(speaker);
    if (os_clock_s() < speaker->retry_s)
        return;
#ifdef __linux__
    // ALSA's library complains at length on standard error each time that it finds no card, and
    // would take the card from a sound server that is starting. So it gets one chance.
    bool is_hopeless = speaker->retry_s > 0 || os_path_kind("/dev/snd") == PATH_MISSING;
    SDL_SetHint(SDL_HINT_AUDIODRIVER,
                *speaker->driver ? speaker->driver : (is_hopeless ? "pulseaudio" : ""));
#endif
    SDL_AudioSpec wanted = {.freq = MIX_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples =
                                OS_IS_BROWSER ? BROWSER_BUFFER_FRAMES : SPEAKER_BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = &speaker->mixer};
    // Its connection to a server does not mend itself. Quitting when it has not started would stop
    // the events too.
    if (SDL_WasInit(SDL_INIT_AUDIO))
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mixer_stop_all(&speaker->mixer);
    speaker->mixer.earpiece = &speaker->earpiece;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device)
        str_copy(speaker->driver, sizeof speaker->driver, SDL_GetCurrentAudioDriver());
    SDL_PauseAudioDevice(speaker->device, 0);
    speaker->retry_s = os_clock_s() + RETRY_S;
}

void speaker_close(Speaker *speaker) {
    close_device(speaker);
    arena_free(&speaker->arena);
    arena_free(&speaker->replay_arena);
}

// The ear hears the square of a percentage as even steps.
void speaker_set_volumes(Speaker *speaker, const Settings *settings) {
    lock_mixer(speaker);
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        float share = (float)(settings->volume * settings->volumes[bus]) / 10000;
        speaker->mixer.volumes[bus] = share * share;
    }
    unlock_mixer(speaker);
}

void speaker_play(Speaker *speaker, Sound sound) {
    lock_mixer(speaker);
    mixer_play(
        &speaker->mixer,
        (Note){.clip = &speaker->bank.stock[sound], .bus = BUS_COCKPIT, .gain = 1, .pitch = 1});
    unlock_mixer(speaker);
}

void speaker_play_talk(Speaker *speaker, int seat, const TalkFrame *frame) {
    if (!speaker->device)
        return;
    lock_mixer(speaker);
    earpiece_take(&speaker->earpiece, seat, frame);
    unlock_mixer(speaker);
}

void speaker_play_music(Speaker *speaker, Music music) {
    lock_mixer(speaker);
    speaker->mixer.music.wanted = music_piece(&speaker->music, music);
    unlock_mixer(speaker);
}

void speaker_begin_replay(Speaker *speaker, const Catalog *catalog) {
    lock_mixer(speaker);
    mixer_stop_all(&speaker->mixer);
    unlock_mixer(speaker);
    arena_free(&speaker->replay_arena);
    speaker->replay_bank = speaker->bank;
    if (catalog->map && !sound_bank_load_weapons(catalog, &speaker->replay_arena,
                                                 &speaker->replay_bank, &(Error){""}))
        speaker->replay_bank = speaker->bank;
}

void speaker_hear_replay(void *context, const View *view, bool is_fresh, bool is_outside) {
    Speaker *speaker = context;
    if (is_fresh)
        speaker_resume(speaker, &speaker->replay_bank, view);
    speaker->scape.is_outside = is_outside;
    speaker_follow(speaker, view);
}

void speaker_resume(Speaker *speaker, const SoundBank *bank, const View *view) {
    lock_mixer(speaker);
    mixer_hush(&speaker->mixer);
    unlock_mixer(speaker);
    speaker->scape = soundscape_resume(bank, view);
}

void speaker_follow(Speaker *speaker, const View *view) {
    lock_mixer(speaker);
    soundscape_follow(&speaker->scape, view, &speaker->mixer);
    unlock_mixer(speaker);
}

void speaker_rest(Speaker *speaker) {
    lock_mixer(speaker);
    mixer_end_loops(&speaker->mixer);
    unlock_mixer(speaker);
}
