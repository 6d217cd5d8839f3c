#include "os/read_all.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 << 10 };

static bool too_large(const char *path, size_t limit, Error *error) {
    return FAIL(error, "%s: larger than the limit of %zu MiB", path, limit >> 20);
}

// The buffer grows outside the arena, which would keep each smaller copy too.
static bool fill(InputStream stream, size_t limit, uint8_t **data, size_t *size, Error *error) {
    for (size_t capacity = 0, got = 1; got > 0; *size += got) {
        if (*size > limit)
            return too_large(stream.path, limit, error);
        if (*size == capacity) {
            capacity = capacity + capacity / 2 + FIRST_CAPACITY;
            capacity = capacity > limit ? limit + 1 : capacity;
            uint8_t *larger = realloc(*data, capacity);
            if (!larger)
                return FAIL(error, "%s: there is not enough memory for more than %zu MiB of it",
                            stream.path, *size >> 20);
            *data = larger;
        }
        got = capacity - *size;
        if (!stream.read(stream.handle, stream.path, *data + *size, &got, error))
            return false;
    }
    return true;
}

bool os_read_all(InputStream stream, size_t limit, Arena *arena, Bytes *out, Error *error) {
    if (os_path_facts(stream.path).size > limit)
        return too_large(stream.path, limit, error);
    uint8_t *data = NULL;
    size_t size = 0;
    bool ok = fill(stream, limit, &data, &size, error);
    if (ok)
        *out = (Bytes){size ? (const uint8_t *)arena_text(arena, data, size) : NULL, size};
    free(data);
    return ok;
}
