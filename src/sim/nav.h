// sim/nav.h: finding a way round cliffs and props, on a grid laid over the map.
#pragma once

#include "sim/collide.h"

// The grid, and room for one search at a time. A search's result depends only on its arguments.
typedef struct {
    int side;
    float cell_m, half_m;
    bool *is_open;
    Breakage fallen; // That `is_open` allows for. Its dents are not kept.
    struct NavNode *nodes;
    uint64_t *heap;
    uint32_t search;
} Nav;

void nav_build(Nav *nav, const Map *map, const Breakage *breakage, Arena *arena);

// Opens the way through props that have fallen, and shuts it where they stand again. It costs
// little when nothing has changed.
void nav_follow_breakage(Nav *nav, const Map *map, const Breakage *breakage);

// Whether a walker could get to within `near_m` of a goal. It is slow, and is for checking content.
bool nav_can_reach(const Nav *nav, Vec3 from, Vec3 goal, float near_m);

// Whether the straight way is open. The square that it starts in does not count.
bool nav_is_clear(const Nav *nav, Vec3 from, Vec3 to);

// The point to walk straight at next. If the goal cannot be reached, the way leads nearest to it.
Vec3 nav_next_point(Nav *nav, Vec3 from, Vec3 goal);
