#include "rio/emulator.h"

#include <string.h>

enum { BITS_PER_BYTE = 10 }; // With the start and stop bits.

void emulator_start(Emulator *emulator, int baud, uint32_t seed, double now_s) {
    *emulator = (Emulator){.byte_s = (double)BITS_PER_BYTE / baud,
                           .random = random_stream(seed, 0),
                           .leaving = RIO_NOTHING,
                           .left_s = now_s};
    rio_board_start(&emulator->board);
}

static int cross(Emulator *emulator, int byte) {
    float chance = random_real(&emulator->random, 0, 100);
    if (emulator->is_unplugged || chance < emulator->noise_percent / 2)
        return RIO_NOTHING;
    return chance < emulator->noise_percent ? byte ^ (1 + random_below(&emulator->random, 255))
                                            : byte;
}

static void arrive(Emulator *emulator, Bytes in, double now_s) {
    int taken = 0;
    for (; taken < emulator->arriving_count && emulator->arrived_s + emulator->byte_s <= now_s;
         taken++) {
        int byte = cross(emulator, emulator->arriving[taken]);
        if (byte != RIO_NOTHING)
            rio_board_receive(&emulator->board, (uint8_t)byte);
        emulator->arrived_s += emulator->byte_s;
    }
    emulator->arriving_count -= taken;
    memmove(emulator->arriving, emulator->arriving + taken, (size_t)emulator->arriving_count);
    if (emulator->arriving_count == 0)
        emulator->arrived_s = now_s;
    for (size_t i = 0; i < in.size && emulator->arriving_count < EMULATOR_BUFFER; i++)
        emulator->arriving[emulator->arriving_count++] = in.data[i];
}

int emulator_run(Emulator *emulator, Bytes in, uint8_t out[EMULATOR_BUFFER], double now_s) {
    int count = 0;
    arrive(emulator, in, now_s);
    while (count < EMULATOR_BUFFER) {
        if (emulator->leaving == RIO_NOTHING) {
            emulator->left_s = now_s;
        } else if (emulator->left_s + emulator->byte_s <= now_s) {
            int byte = cross(emulator, emulator->leaving);
            if (byte != RIO_NOTHING)
                out[count++] = (uint8_t)byte;
            emulator->left_s += emulator->byte_s;
        } else {
            break;
        }
        emulator->leaving = rio_board_transmit(&emulator->board, rio_milliseconds(now_s));
        if (emulator->leaving == RIO_NOTHING)
            break;
    }
    return count;
}
