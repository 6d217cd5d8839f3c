#include "web/tablet_picture.h"

void tablet_picture_take(const Planes *planes, Plane plane, uint8_t out[PICTURE_SIZE]) {
    const PlaneInfo info = PLANES[plane];
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            *out++ = (uint8_t)((planes->pixels[y][x] & info.mask) >> info.shift);
}

static int count_alike(const uint8_t *a, const uint8_t *b, int most) {
    int count = 0;
    while (count < most && a[count] == b[count])
        count++;
    return count;
}

static void write_run(Writer *out, RunKind kind, int length) {
    uint32_t number = (uint32_t)length << 2 | kind;
    for (; number >= 0x80; number >>= 7)
        write_bytes(out, &(uint8_t){(uint8_t)(number | 0x80)}, 1);
    write_bytes(out, &(uint8_t){(uint8_t)number}, 1);
}

// It takes whichever kind of run reaches farthest.
void tablet_picture_write(const uint8_t before[PICTURE_SIZE], const uint8_t now[PICTURE_SIZE],
                          Writer *out) {
    for (int at = 0; at < PICTURE_SIZE;) {
        int left = PICTURE_SIZE - at;
        int kept = count_alike(now + at, before + at, left);
        if (kept == left)
            return;
        int above = at < SCREEN_WIDTH ? 0 : count_alike(now + at, now + at - SCREEN_WIDTH, left);
        int plain = 1 + count_alike(now + at, now + at + 1, left - 1);
        int length = int_max(int_max(kept, above), plain);
        RunKind kind = length == kept ? RUN_KEPT : (length == above ? RUN_ABOVE : RUN_PLAIN);
        write_run(out, kind, length);
        if (kind == RUN_PLAIN)
            write_bytes(out, now + at, 1);
        at += length;
    }
}
