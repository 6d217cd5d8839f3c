#include "res/kraken.h"

typedef int KrakenDecompress(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size);

typedef int OodleDecompress(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size,
                            int is_fuzz_safe, int checks_crc, int verbosity, void *window,
                            size_t window_size, void *callback, void *context, void *memory,
                            size_t memory_size, int thread_phase);

bool kraken_open(Kraken *kraken, const char *library, Error *error) {
    void *handle = os_library_open(library, error);
    if (!handle)
        return false;
    kraken->kraken_decompress = os_library_function(handle, "Kraken_Decompress");
    kraken->oodle_decompress = os_library_function(handle, "OodleLZ_Decompress");
    return kraken_is_open(kraken) ||
           FAIL(error, "%s: it exports neither Kraken_Decompress nor OodleLZ_Decompress", library);
}

int kraken_unpack(const Kraken *kraken, Bytes packed, uint8_t *out, size_t size) {
    if (kraken->kraken_decompress)
        return ((KrakenDecompress *)kraken->kraken_decompress)(packed.data, packed.size, out, size);
    return ((OodleDecompress *)kraken->oodle_decompress)(packed.data, packed.size, out, size, 1, 0,
                                                         0, NULL, 0, NULL, NULL, NULL, 0, 3);
}
