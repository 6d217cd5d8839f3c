// Reads content/sound/.
#include "audio/clip.h"

#include "audio/recording.h"
#include "audio/synth.h"
#include "base/str.h"

enum { MAX_LAYERS = 64, SEAM = CLIP_RATE / 20, TAIL = CLIP_RATE / 50 };
#define LONGEST_S 8.0f
#define SILENCE 1e-6f
#define QUIETEST_RECORDING 0.001f // Less is only the noise that editors add to silence.
#define HIGHEST_HZ 10000.0f

typedef struct {
    Arena *arena;
    Clip *clip;
    float drive;
    int layer_count;
} Loader;

static bool parse_sound(Line *line, void *context) {
    Loader *loader = context;
    Clip *clip = loader->clip;
    float length_s = 0;
    Option options[] = {
        required(option_real("length", &length_s, 0.02f, LONGEST_S)),
        option_flag("loop", &clip->loops),
        option_real("gain", &clip->gain, 0, 2),
        option_real("range", &clip->range_m, 1, 5000),
        option_real("vary", &clip->vary, 0, 0.5f),
        option_real("drive", &loader->drive, 0, 20),
    };
    if (clip->samples)
        return LINE_FAIL(line, "there is already a 'sound' line");
    if (!LINE_OPTIONS(line, options))
        return false;
    clip->count = int_max((int)(length_s * CLIP_RATE), clip->loops ? SEAM : TAIL);
    clip->samples = ARENA_NEW(loader->arena, float, clip->count + SEAM);
    return true;
}

static bool parse_layer(Line *line, void *context) {
    static const char *const WAVES[WAVE_KINDS] = {"sine", "saw", "square", "noise"};
    Loader *loader = context;
    Layer layer = {.gain = 1, .resonance = 1, .high_hz = 15, .sweep_s = 0.3f, .attack_s = 0.002f};
    int times = 1;
    float every_s = 0.1f;
    Option options[] = {
        option_reals("pitch", layer.pitch_hz, 2, 1, HIGHEST_HZ),
        option_real("gain", &layer.gain, 0, 100),
        option_reals("low", layer.low_hz, 2, 10, HIGHEST_HZ),
        option_real("resonance", &layer.resonance, 0.5f, 40),
        option_real("high", &layer.high_hz, 1, HIGHEST_HZ),
        option_real("sweep", &layer.sweep_s, 0.001f, 100),
        option_real("start", &layer.start_s, 0, LONGEST_S),
        option_real("attack", &layer.attack_s, 0.001f, LONGEST_S),
        option_real("hold", &layer.hold_s, 0, LONGEST_S),
        option_real("decay", &layer.decay_s, 0.001f, 100),
        option_reals("wobble", layer.wobble, 2, 0, 2000),
        option_reals("pulse", layer.pulse, 2, 0, 500),
        option_int("times", &times, 1, MAX_LAYERS),
        option_real("every", &every_s, 0.005f, LONGEST_S),
    };
    if (!loader->clip->samples)
        return LINE_FAIL(line, "a 'sound' line must come first");
    if (!line_choice(line, "wave", NAMES(WAVES), &layer.wave) || !LINE_OPTIONS(line, options))
        return false;
    if (layer.wave != WAVE_NOISE && layer.pitch_hz[0] == 0)
        return LINE_FAIL(line, "a %s wave needs a 'pitch'", WAVES[layer.wave]);
    if (layer.wobble[1] > 0.95f || layer.pulse[1] > 1)
        return LINE_FAIL(line, "a wobble's depth is at most 0.95, and a pulse's 1");
    for (; times > 0; times--) {
        if (++loader->layer_count > MAX_LAYERS)
            return LINE_FAIL(line, "more than %d layers, with their repeats", MAX_LAYERS);
        layer.seed = (uint32_t)loader->layer_count;
        synth_add(&layer, loader->clip->samples, loader->clip->count + SEAM);
        layer.start_s += every_s;
    }
    return true;
}

static float peak_of(const Clip *clip) {
    float peak = 0;
    for (int i = 0; i < clip->count; i++)
        peak = real_max(peak, fabsf(clip->samples[i]));
    return peak;
}

// A loop's overrun is faded into its start, and any other sound fades out: neither may click.
static bool finish(void *context, Error *error) {
    const Loader *loader = context;
    const Clip *clip = loader->clip;
    float *samples = clip->samples;
    if (!samples)
        return FAIL(error, "a sound needs a 'sound' line");
    for (int i = 0; clip->loops && i < SEAM; i++)
        samples[i] = real_lerp(samples[clip->count + i], samples[i], (float)i / SEAM);
    for (int i = 0; !clip->loops && i < TAIL; i++)
        samples[clip->count - 1 - i] *= (float)i / TAIL;
    float peak = peak_of(clip);
    if (peak < SILENCE)
        return FAIL(error, "the sound is silent");
    for (int i = 0; i < clip->count; i++)
        samples[i] = loader->drive > 0
                         ? tanhf(loader->drive * samples[i] / peak) / tanhf(loader->drive)
                         : samples[i] / peak;
    samples[clip->count] = clip->loops ? samples[0] : 0; // For the mixer to blend toward.
    return true;
}

// A silent one is allowed: it is how people switch a sound off.
bool clip_load_recording(Content *content, const Place *place, int longest_s, Clip *clip,
                         Error *error) {
    Bytes bytes;
    if (!cache_read(content->cache, place, &bytes, error))
        return false;
    if (!recording_decode(bytes, longest_s, content->arena, clip, error))
        return FAIL(error, "%s: %s", place->path, error->text);
    float peak = peak_of(clip);
    for (int i = 0; i < clip->count; i++)
        clip->samples[i] = peak < QUIETEST_RECORDING ? 0 : clip->samples[i] / peak;
    clip->samples[clip->count] = clip->loops ? clip->samples[0] : 0;
    return true;
}

static bool load_recording(Content *content, const char *name, const Place *place, Clip *clip,
                           Error *error) {
    static const Statement STATEMENTS[] = {{"sound", parse_sound}};
    static const Grammar GRAMMAR = {
        .type = "sound", .statements = STATEMENTS, .statement_count = COUNT_OF(STATEMENTS)};
    Content skimming = {.cache = content->cache, .arena = content->arena, .skips_unknown = true};
    Key recipe = {.type = "sound", .name = arena_format(content->arena, "%s.txt", name)};
    if (mounts_locate(&content->cache->mounts, recipe, 0, &(Place){0}) &&
        !content_parse(&skimming, &GRAMMAR, name, &(Loader){.arena = content->arena, .clip = clip},
                       error))
        return false;
    return clip_load_recording(content, place, RECORDING_LONGEST_S, clip, error);
}

bool clip_load(Content *content, const char *name, Clip *out, Error *error) {
    static const Statement STATEMENTS[] = {{"sound", parse_sound}, {"layer", parse_layer}};
    static const Grammar GRAMMAR = {.type = "sound",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (Clip){.gain = 0.5f, .range_m = 60};
    Place place;
    if (!content_find(content, "sound", name, &place, error))
        return false;
    if (!str_ends_with(place.key.name, ".txt"))
        return load_recording(content, name, &place, out, error);
    return content_parse(content, &GRAMMAR, name, &(Loader){.arena = content->arena, .clip = out},
                         error);
}
