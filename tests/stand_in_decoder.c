// Stands in for a Kraken decoder. Its "stream" is pairs of bytes: a count, and a byte to repeat.
#include <stddef.h>
#include <stdint.h>
#include <string.h>

int expand_pairs(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size) {
    size_t written = 0;
    for (size_t at = 0; at + 1 < packed_size; at += 2) {
        if (packed[at] > size - written)
            return -1;
        memset(out + written, packed[at + 1], packed[at]);
        written += packed[at];
    }
    return (int)written;
}

#ifdef EXPORT_KRAKEN
int Kraken_Decompress(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size) {
    memset(out + size, 0xEE, 64); // As the real one may.
    return expand_pairs(packed, packed_size, out, size);
}
#endif

#ifdef EXPORT_OODLE
int OodleLZ_Decompress(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size,
                       int is_fuzz_safe, int checks_crc, int verbosity, const void *window,
                       size_t window_size, const void *callback, const void *context,
                       const void *memory, size_t memory_size, int thread_phase) {
    if (is_fuzz_safe != 1 || checks_crc || verbosity || window || window_size || callback ||
        context || memory || memory_size || thread_phase != 3)
        return 0;
    return expand_pairs(packed, packed_size, out, size);
}
#endif
