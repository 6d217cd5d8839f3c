#include "res/deflate.h"

#include <stb/stb_image.h>
#include <stdlib.h>

enum { QUALITY = 5 }; // The quickest.

// stb_image_write has it, but does not declare it.
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *packed_size, int quality);

void deflate_bytes(Bytes bytes, Writer *out) {
    int size = 0;
    unsigned char *packed =
        stbi_zlib_compress((unsigned char *)bytes.data, (int)bytes.size, &size, QUALITY);
    write_bytes(out, packed, (size_t)size);
    free(packed);
}

bool inflate_bytes(Bytes packed, uint8_t *out, size_t size) {
    return stbi_zlib_decode_buffer((char *)out, (int)size, (const char *)packed.data,
                                   (int)packed.size) == (int)size;
}
