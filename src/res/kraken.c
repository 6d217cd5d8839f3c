#include "res/kraken.h"

#ifdef _WIN32
#define WHERE_TO_GET_ONE "The game's folder has one, oo2core_*.dll"
#else
#define WHERE_TO_GET_ONE                                                                           \
    "The game's DLL does not load on Linux: build the free ooz decoder as a "                      \
    "shared library, such as libooz.so (see 'Packed entries' in podres.md)"
#endif

typedef int KrakenDecompress(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size);

typedef int OodleDecompress(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size,
                            int is_fuzz_safe, int checks_crc, int verbosity, void *window,
                            size_t window_size, void *callback, void *context, void *memory,
                            size_t memory_size, int thread_phase);

// Some builds of Ooz_Decompress take only four arguments, and do not see the rest.
static const struct {
    const char *name;
    bool takes_oodle_arguments;
} EXPORTS[] = {{"Kraken_Decompress", false},
               {"OodleLZ_Decompress", true},
               {"Ooz_Decompress", true},
               {"ooz_decompress", false},
               {"_Z17Kraken_DecompressPKhmPhm", false}};

bool kraken_open(Kraken *kraken, const char *library, Error *error) {
    void *handle = os_library_open(library, error);
    if (!handle)
        return FAIL(error, "%s. " WHERE_TO_GET_ONE, error->text);
    for (int i = 0; i < COUNT_OF(EXPORTS) && !kraken_is_open(kraken); i++)
        *kraken = (Kraken){.decompress = os_library_function(handle, EXPORTS[i].name),
                           .takes_oodle_arguments = EXPORTS[i].takes_oodle_arguments};
    return kraken_is_open(kraken) ||
           FAIL(error,
                "%s: it exports neither Kraken_Decompress nor OodleLZ_Decompress, "
                "Ooz_Decompress or ooz_decompress",
                library);
}

bool kraken_refuse_missing(Error *error) {
    return FAIL(error, "it is packed with Oodle Kraken; podres unpacks it if you name a decoder "
                       "with --oodle LIBRARY or PODRES_OODLE. " WHERE_TO_GET_ONE);
}

int kraken_unpack(const Kraken *kraken, Bytes packed, uint8_t *out, size_t size) {
    if (!kraken->takes_oodle_arguments)
        return ((KrakenDecompress *)kraken->decompress)(packed.data, packed.size, out, size);
    return ((OodleDecompress *)kraken->decompress)(packed.data, packed.size, out, size, 1, 0, 0,
                                                   NULL, 0, NULL, NULL, NULL, 0, 3);
}
