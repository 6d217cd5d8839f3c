#include "audio/recording.h"

#include <SDL_audio.h>
#include <string.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

#include "base/bytes.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 192000, MOST_CHANNELS = 8, VORBIS_MEMORY = 4 << 20 };
enum { RIFF_HEADER = 12, CHUNK_HEADER = 8 };
enum { PAGE_HEADER = 27, PAGE_CRC_AT = 22, PAGE_FLAGS_AT = 5, FLAG_LAST_PAGE = 4 };

typedef struct {
    SDL_AudioSpec spec;
    Bytes samples;
    int longest_s;
} Decoded;

static bool check_size(const Decoded *decoded, size_t frames, Error *error) {
    const SDL_AudioSpec *spec = &decoded->spec;
    if (spec->freq < LOWEST_RATE || spec->freq > HIGHEST_RATE || spec->channels > MOST_CHANNELS)
        return FAIL(error, "a recording has up to %d channels, at %d to %d samples a second",
                    MOST_CHANNELS, LOWEST_RATE, HIGHEST_RATE);
    return frames <= (size_t)spec->freq * (size_t)decoded->longest_s ||
           FAIL(error, "it is longer than the limit of %d s", decoded->longest_s);
}

// A program that writes to a pipe cannot know its length, and gives a huge one. SDL would allocate
// all of that.
static Bytes with_true_lengths(Bytes bytes, Arena *scratch) {
    uint8_t *copy = (uint8_t *)arena_text(scratch, bytes.data, bytes.size);
    size_t at = RIFF_HEADER;
    while (at + CHUNK_HEADER <= bytes.size) {
        size_t left = bytes.size - at - CHUNK_HEADER;
        size_t length = load_u32(copy + at + 4) < left ? load_u32(copy + at + 4) : left;
        store_u32(copy + at + 4, (uint32_t)length);
        at += CHUNK_HEADER + length + length % 2;
    }
    return (Bytes){copy, bytes.size};
}

static bool decode_wav(Bytes bytes, Arena *scratch, Decoded *out, Error *error) {
    if (bytes.size < RIFF_HEADER || memcmp(bytes.data, "RIFF", 4) != 0)
        return FAIL(error, "it is no WAV or Ogg Vorbis file; save it as one");
    bytes = with_true_lengths(bytes, scratch);
    Uint8 *samples;
    Uint32 size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1, &out->spec, &samples,
                        &size))
        return FAIL(error, "it cannot be read (%s); save it as 16-bit WAV", SDL_GetError());
    out->samples = (Bytes){(const uint8_t *)arena_text(scratch, samples, size), size};
    SDL_FreeWAV(samples);
    size_t frame_size = (size_t)out->spec.channels * SDL_AUDIO_BITSIZE(out->spec.format) / 8;
    return check_size(out, size / frame_size, error);
}

// It is worked out with its own place as zeros.
static uint32_t page_crc(const uint8_t *page, size_t size) {
    uint32_t crc = 0;
    for (size_t i = 0; i < size; i++) {
        crc ^= i >= PAGE_CRC_AT && i < PAGE_CRC_AT + 4 ? 0 : (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++)
            crc = crc << 1 ^ (crc >> 31 ? 0x04C11DB7U : 0);
    }
    return crc;
}

// stb_vorbis does not check the pages, and is not safe with a damaged header.
static bool has_whole_pages(Bytes bytes) {
    for (size_t at = 0; bytes.size - at >= PAGE_HEADER;) {
        const uint8_t *page = bytes.data + at;
        size_t segments = page[PAGE_HEADER - 1];
        size_t size = PAGE_HEADER + segments;
        for (size_t i = 0; i < segments && size <= bytes.size - at; i++)
            size += page[PAGE_HEADER + i];
        if (size > bytes.size - at || page_crc(page, size) != load_u32(page + PAGE_CRC_AT))
            return false;
        at += size;
        if (page[PAGE_FLAGS_AT] & FLAG_LAST_PAGE || at == bytes.size)
            return true;
    }
    return false;
}

static bool decode_ogg(Bytes bytes, Arena *scratch, Decoded *out, Error *error) {
    if (!has_whole_pages(bytes))
        return FAIL(error, "it is damaged or cut off; fetch it again");
    stb_vorbis_alloc memory = {arena_alloc(scratch, VORBIS_MEMORY, 1), VORBIS_MEMORY};
    stb_vorbis *vorbis = stb_vorbis_open_memory(bytes.data, (int)bytes.size, &(int){0}, &memory);
    if (!vorbis)
        return FAIL(error, "it is an Ogg file but not Vorbis; save it as Ogg Vorbis or WAV");
    // The decoder mixes the channels down, as it knows their order.
    out->spec = (SDL_AudioSpec){.freq = (int)stb_vorbis_get_info(vorbis).sample_rate,
                                .format = AUDIO_S16SYS,
                                .channels = 2};
    Writer samples = {.arena = scratch};
    short piece[4096];
    for (int frames = 1; frames > 0;) {
        frames = stb_vorbis_get_samples_short_interleaved(vorbis, 2, piece, COUNT_OF(piece));
        write_bytes(&samples, piece, (size_t)frames * 2 * sizeof *piece);
        if (!check_size(out, samples.size / (2 * sizeof *piece), error))
            return false;
    }
    out->samples = writer_bytes(&samples);
    return true;
}

static bool convert(const Decoded *decoded, Arena *scratch, Arena *arena, Clip *clip,
                    Error *error) {
    const SDL_AudioSpec *spec = &decoded->spec;
    SDL_AudioCVT job;
    if (decoded->samples.size == 0)
        return FAIL(error, "it has no samples");
    if (SDL_BuildAudioCVT(&job, spec->format, spec->channels, spec->freq, AUDIO_F32SYS, 1,
                          CLIP_RATE) < 0)
        return FAIL(error, "%s", SDL_GetError());
    job.len = (int)decoded->samples.size;
    job.buf = memcpy(arena_alloc(scratch, decoded->samples.size, (size_t)job.len_mult),
                     decoded->samples.data, decoded->samples.size);
    if (SDL_ConvertAudio(&job) < 0)
        return FAIL(error, "%s", SDL_GetError());
    clip->count = int_max(job.len_cvt / (int)sizeof(float), CLIP_RATE / 50);
    clip->samples = ARENA_NEW(arena, float, clip->count + 1);
    memcpy(clip->samples, job.buf, (size_t)job.len_cvt);
    for (int i = 0; i < clip->count; i++)
        if (!isfinite(clip->samples[i]))
            return FAIL(error, "it is damaged: a sample is no number");
    return true;
}

bool recording_decode(Bytes bytes, int longest_s, Arena *arena, Clip *clip, Error *error) {
    Arena scratch = {0};
    Decoded decoded = {.longest_s = longest_s};
    bool is_ogg = bytes.size >= 4 && memcmp(bytes.data, "OggS", 4) == 0;
    bool ok = (is_ogg ? decode_ogg : decode_wav)(bytes, &scratch, &decoded, error) &&
              convert(&decoded, &scratch, arena, clip, error);
    arena_free(&scratch);
    return ok;
}
