// scene/paint/painters.h: the functions that paint the scene's textures, and the noise they use.
#pragma once

#include "gfx/color.h"
#include "scene/textures.h"

// Gives a texel from its place in the texture, 0 to 1 each way. On a wall `v` runs up.
typedef uint32_t Painter(float u, float v, const Look *look);

// land.c
Painter paint_soil, paint_cliff, paint_grain, paint_stone, paint_water, paint_clouds, paint_noise;

// machines.c
Painter paint_metal, paint_armor, paint_camo, paint_rust, paint_hazard, paint_switches,
    paint_switches_lit;

// buildings.c. A front has so many windows each way.
enum { FRONT_WINDOWS = 8 };
Painter paint_concrete, paint_brick, paint_flats, paint_flats_lit, paint_offices, paint_offices_lit,
    paint_ruin;

// foliage.c, decals.c and sprites.c. Sprites are premultiplied.
Painter paint_foliage, paint_decals, paint_sprites, paint_marks;

// waves.c. Call the first before the rest, on the thread that draws.
void waves_prepare(void);

// Smooth noise from about -1 to 1, with `period` features across: a power of two from 4 to 64.
float wave(float u, float v, int period, int seed);

// The sum of such noise from that period to 64, each half as strong as the last.
float waves(float u, float v, int period, int seed);

// The same all over one cell of a grid, from 0 to 1.
float speckle(float u, float v, int across, int down, int seed);

// Of points that are scattered one to a cell of a grid.
typedef struct {
    float nearest, second; // How far the two nearest are, in cells.
    float chance;          // The nearest one's own number, from 0 to 1.
    float rise;            // How far it lies below.
} Scatter;
Scatter scatter_at(float u, float v, int cells, int seed);

static inline uint32_t grey(float value) {
    return color_make(rgb_grey(value), 1);
}

static inline bool is_between(float x, float low, float high) {
    return x > low && x < high;
}
