#include "audio/wav.h"

#include "audio/mixer.h"
#include "base/bytes.h"

enum { HEADER_SIZE = 44, FRAME_SIZE = 4, PIECE = 1024 };

bool wav_open(Wav *wav, const char *path, Error *error) {
    wav->size = 0;
    return os_output_open(&wav->output, path, error);
}

bool wav_append(Wav *wav, const int16_t *samples, int frames, Error *error) {
    for (int done = 0; done < frames; done += PIECE) {
        uint8_t bytes[PIECE * FRAME_SIZE];
        size_t size = (size_t)int_min(frames - done, PIECE) * FRAME_SIZE;
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)((uint16_t)samples[2 * (size_t)done + i / 2] >> 8 * (i % 2));
        if (wav->size > INT32_MAX - HEADER_SIZE - size)
            return FAIL(error, "%s: a WAV file holds at most three hours", wav->output.file.path);
        if (!os_file_write(&wav->output.file, HEADER_SIZE + wav->size, (Bytes){bytes, size}, error))
            return false;
        wav->size += (uint32_t)size;
    }
    return true;
}

bool wav_finish(Wav *wav, Error *error) {
    Arena scratch = {0};
    Writer header = {.arena = &scratch};
    write_text(&header, "RIFF");
    write_u32(&header, HEADER_SIZE - 8 + wav->size);
    write_text(&header, "WAVEfmt ");
    write_u32(&header, 16);
    write_u32(&header, 1 | 2 << 16); // Plain samples, in two channels.
    write_u32(&header, MIX_RATE);
    write_u32(&header, MIX_RATE * FRAME_SIZE);
    write_u32(&header, FRAME_SIZE | 16 << 16);
    write_text(&header, "data");
    write_u32(&header, wav->size);
    bool ok = os_file_write(&wav->output.file, 0, writer_bytes(&header), error) &&
              os_file_extend(&wav->output.file, HEADER_SIZE + wav->size, error) &&
              os_output_commit(&wav->output, NULL, error);
    os_output_close(&wav->output);
    arena_free(&scratch);
    return ok;
}
