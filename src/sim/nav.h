// sim/nav.h: finding a way round cliffs and props, on a grid laid over the map.
#pragma once

#include "sim/collide.h"

// The grid, and room for one search at a time. A search's result depends only on its arguments.
typedef struct {
    int side;
    float cell_m, half_m;
    bool *is_open;
    struct NavNode *nodes;
    uint64_t *heap;
    uint32_t search;
} Nav;

void nav_build(Nav *nav, const Map *map, Arena *arena);

// Whether the straight way is open. The square that it starts in does not count.
bool nav_is_clear(const Nav *nav, Vec3 from, Vec3 to);

// The point to walk straight at next. If the goal cannot be reached, the way leads nearest to it.
Vec3 nav_next_point(Nav *nav, Vec3 from, Vec3 goal);
