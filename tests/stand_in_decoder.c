// Stands in for a Kraken decoder. Its "stream" is pairs of bytes: a count, and a byte to repeat.
// They may be the data of one packed block, which then must be all that it is given.
#include <stddef.h>
#include <stdint.h>
#include <string.h>

int expand_pairs(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size) {
    if (packed_size > 5 && packed[0] == 0x8C) {
        size_t header = packed[1] & 0x80 ? 8 : 5;
        if (packed_size != header + packed[4] + 1)
            return -1;
        packed += header;
        packed_size -= header;
    }
    size_t written = 0;
    for (size_t at = 0; at + 1 < packed_size; at += 2) {
        if (packed[at] > size - written)
            return -1;
        memset(out + written, packed[at + 1], packed[at]);
        written += packed[at];
    }
    return (int)written;
}

#if defined(EXPORT_LOWER)
#define Kraken_Decompress ooz_decompress
#elif defined(EXPORT_MANGLED)
#define Kraken_Decompress _Z17Kraken_DecompressPKhmPhm
#elif defined(EXPORT_OOZ)
#define OodleLZ_Decompress Ooz_Decompress
#endif

#if defined(EXPORT_KRAKEN) || defined(EXPORT_LOWER) || defined(EXPORT_MANGLED)
int Kraken_Decompress(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size) {
    memset(out + size, 0xEE, 64); // As the real one may.
    return expand_pairs(packed, packed_size, out, size);
}
#endif

#if defined(EXPORT_OODLE) || defined(EXPORT_OOZ)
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
