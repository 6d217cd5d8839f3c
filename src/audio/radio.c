#include "audio/radio.h"

#include <string.h>

#include "audio/radio_lines.h"

enum { MOST_SAMPLES = 16 * CLIP_RATE }; // No line is on the air for longer.
#define GAIN 2.0f

Radio *radio_open(const Mounts *mounts, Arena *arena) {
    Radio *radio = ARENA_NEW(arena, Radio, 1);
    radio->mounts = *mounts;
    FOR_EACH(Clip, clip, radio->clips, COUNT_OF(radio->clips))
        clip->samples = ARENA_NEW(arena, float, MOST_SAMPLES + 1);
    return radio;
}

void radio_play(Radio *radio, const TasksView *tasks, Mixer *mixer) {
    Arena scratch = {0};
    Content content = {.cache = cache_open(&radio->mounts, &scratch), .arena = &scratch};
    Clip loaded;
    Error unheard;
    mixer_hush(mixer);
    if (tasks->line_number > 0 &&
        clip_load(&content, radio_name(tasks->speaker, tasks->line).text, &loaded, &unheard)) {
        Clip *clip = &radio->clips[radio->next];
        radio->next = !radio->next;
        *clip = (Clip){.samples = clip->samples,
                       .count = int_min(loaded.count, MOST_SAMPLES),
                       .gain = loaded.gain,
                       .range_m = loaded.range_m};
        memcpy(clip->samples, loaded.samples, (size_t)(clip->count + 1) * sizeof *clip->samples);
        mixer_speak(mixer, clip, GAIN);
    }
    arena_free(&scratch);
}
