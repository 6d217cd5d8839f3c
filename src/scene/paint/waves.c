// Noise for painting. It is looked up, as working it out for each texel would hold up a launch.
#include "scene/paint/painters.h"

#include "base/random.h"

enum { SIDE = 256, PERIODS = 5, LEAST_PERIOD = 4 };

static float tables[PERIODS][SIDE * SIDE];
static bool are_prepared;

// The wider waves need fewer samples.
static int side_of(int table) {
    return table == PERIODS - 1 ? SIDE : SIDE / 2;
}

void waves_prepare(void) {
    for (int table = 0; !are_prepared && table < PERIODS; table++) {
        int side = side_of(table);
        int period = LEAST_PERIOD << table;
        float step = (float)period / (float)side;
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++)
                tables[table][y * side + x] =
                    noise_tiled((float)x * step, (float)y * step, period, table);
    }
    are_prepared = true;
}

static uint32_t scramble(int x, int y, int seed) {
    uint32_t bits =
        (uint32_t)x * 0x9E3779B1u + (uint32_t)y * 0x85EBCA77u + (uint32_t)seed * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return bits ^ bits >> 15;
}

// A seed only moves the table.
float wave(float u, float v, int period, int seed) {
    int table = (period > 4) + (period > 8) + (period > 16) + (period > 32);
    int side = side_of(table);
    float x = (u + 64) * (float)side;
    float y = (v + 64) * (float)side;
    int columns[] = {((int)x + 37 * seed) & (side - 1), ((int)x + 37 * seed + 1) & (side - 1)};
    const float *low = &tables[table][(((int)y + 59 * seed) & (side - 1)) * side];
    const float *high = &tables[table][(((int)y + 59 * seed + 1) & (side - 1)) * side];
    float across = x - (float)(int)x;
    return real_lerp(real_lerp(low[columns[0]], low[columns[1]], across),
                     real_lerp(high[columns[0]], high[columns[1]], across), y - (float)(int)y);
}

float waves(float u, float v, int period, int seed) {
    float sum = 0;
    for (int finer = 1; period * finer <= 64; finer *= 2)
        sum += wave(u, v, period * finer, seed + finer) / (float)finer;
    return sum;
}

float speckle(float u, float v, int across, int down, int seed) {
    return (float)(scramble((int)(u * (float)across), (int)(v * (float)down), seed) >> 8) /
           (1 << 24);
}

// Points keep off the rims of their cells, so the four nearest cells are enough.
Scatter scatter_at(float u, float v, int cells, int seed) {
    Scatter found = {.nearest = 9, .second = 9};
    float x = (u + 1) * (float)cells;
    float y = (v + 1) * (float)cells;
    for (int i = 0; i < 4; i++) {
        int column = (int)(x - 0.5f) + (i & 1);
        int row = (int)(y - 0.5f) + (i >> 1);
        uint32_t bits = scramble(column % cells, row % cells, seed);
        float dx = x - (float)column - 0.15f - (float)(bits & 255) / 365;
        float dy = y - (float)row - 0.15f - (float)(bits >> 8 & 255) / 365;
        float distance = sqrtf(dx * dx + dy * dy);
        found.second = real_min(found.second, real_max(distance, found.nearest));
        if (distance < found.nearest)
            found = (Scatter){.nearest = distance,
                              .second = found.second,
                              .chance = (float)(bits >> 16) / 65536,
                              .rise = dy};
    }
    return found;
}
