#include "app/devices/microphone.h"

#include "os/os.h"

enum { BROWSER_BUFFER_FRAMES = 512 }; // It takes only a power of two.
enum { FRAME_BYTES = TALK_FRAME_SAMPLES * sizeof(int16_t), MOST_FRAMES_WAITING = 8 };

bool microphone_open(Microphone *microphone) {
    SDL_AudioSpec wanted = {.freq = TALK_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples =
                                OS_IS_BROWSER ? BROWSER_BUFFER_FRAMES : TALK_FRAME_SAMPLES / 4};
    microphone->device = SDL_OpenAudioDevice(NULL, SDL_TRUE, &wanted, NULL, 0);
    if (microphone->device)
        SDL_PauseAudioDevice(microphone->device, 0);
    return microphone->device;
}

void microphone_close(Microphone *microphone) {
    if (microphone->device)
        SDL_CloseAudioDevice(microphone->device);
    microphone->device = 0;
    mouthpiece_finish(&microphone->mouthpiece);
}

// What piled up while the game was held up is thrown away: the button may have been let go.
bool microphone_take_frame(Microphone *microphone, bool is_last, TalkFrame *out) {
    int16_t samples[TALK_FRAME_SAMPLES] = {0};
    if (!microphone->device)
        return false;
    if (SDL_GetQueuedAudioSize(microphone->device) > MOST_FRAMES_WAITING * FRAME_BYTES)
        SDL_ClearQueuedAudio(microphone->device);
    return (is_last || SDL_GetQueuedAudioSize(microphone->device) >= FRAME_BYTES) &&
           SDL_DequeueAudio(microphone->device, samples, FRAME_BYTES) > 0 &&
           mouthpiece_encode(&microphone->mouthpiece, samples, out);
}
