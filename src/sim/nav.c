#include "sim/nav.h"

#include <stdlib.h>

enum { MAX_SIDE = 192, STRAIGHT_COST = 10, DIAGONAL_COST = 14, MAX_VISITS = 6000, LOOK_AHEAD = 24 };
#define SMALLEST_CELL_M 8.0f

static const Body WALKER = {5.5f, 8}; // A mech, and room to spare.

typedef struct NavNode {
    uint32_t search; // The rest is stale unless this is the current search.
    int cost, previous;
    bool is_settled;
} NavNode;

static Vec3 cell_center(const Nav *nav, int cell) {
    int row = cell / nav->side;
    return (Vec3){((float)(cell % nav->side) + 0.5f) * nav->cell_m - nav->half_m,
                  ((float)row + 0.5f) * nav->cell_m - nav->half_m, 0};
}

static int cell_at(const Nav *nav, Vec3 point) {
    int column = int_clamp(real_floor((point.x + nav->half_m) / nav->cell_m), 0, nav->side - 1);
    int row = int_clamp(real_floor((point.y + nav->half_m) / nav->cell_m), 0, nav->side - 1);
    return row * nav->side + column;
}

// A prop may stand between the centres of wide cells.
static void close_round_solid(Nav *nav, const Map *map, const Solid *solid) {
    int steps = (int)(solid->reach_m / SMALLEST_CELL_M) + 1;
    for (int row = -steps; row <= steps; row++) {
        for (int column = -steps; column <= steps; column++) {
            Vec3 point = vec3_along(vec3_flat(solid->center), (Vec3){(float)column, (float)row, 0},
                                    SMALLEST_CELL_M);
            int cell = cell_at(nav, point);
            nav->is_open[cell] = nav->is_open[cell] && collide_fits(map, point, WALKER);
        }
    }
}

void nav_build(Nav *nav, const Map *map, Arena *arena) {
    float size_m = 2 * map->terrain.half_m;
    int side = int_min((int)(size_m / SMALLEST_CELL_M), MAX_SIDE);
    *nav = (Nav){.side = side, .cell_m = size_m / (float)side, .half_m = map->terrain.half_m};
    nav->is_open = ARENA_NEW(arena, bool, (side * side));
    nav->nodes = ARENA_NEW(arena, NavNode, side * side);
    nav->heap = ARENA_NEW(arena, uint64_t, 8 * MAX_VISITS + 1);
    for (int cell = 0; cell < side * side; cell++)
        nav->is_open[cell] = collide_fits(map, cell_center(nav, cell), WALKER);
    for (int i = 0; nav->cell_m > 2 * WALKER.radius_m && i < map->solid_count; i++)
        close_round_solid(nav, map, &map->solids[i]);
}

bool nav_is_clear(const Nav *nav, Vec3 from, Vec3 to) {
    int start = cell_at(nav, from);
    int steps = 1 + (int)(2 * vec3_flat_distance(to, from) / nav->cell_m);
    for (int i = 1; i <= steps; i++) {
        int cell = cell_at(nav, vec3_lerp(from, to, (float)i / (float)steps));
        if (cell != start && !nav->is_open[cell])
            return false;
    }
    return true;
}

static void heap_push(uint64_t *heap, int *count, uint64_t item) {
    int at = (*count)++;
    for (; at > 0 && heap[(at - 1) / 2] > item; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = item;
}

static uint64_t heap_pop(uint64_t *heap, int *count) {
    uint64_t least = heap[0];
    uint64_t last = heap[--*count];
    int at = 0;
    for (int child = 1; child < *count; at = child, child = 2 * child + 1) {
        child += child + 1 < *count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

static int estimate(const Nav *nav, int from, int to) {
    int across = abs(from % nav->side - to % nav->side);
    int along = abs(from / nav->side - to / nav->side);
    return STRAIGHT_COST * abs(across - along) + DIAGONAL_COST * int_min(across, along);
}

static void visit_neighbours(Nav *nav, int cell, int goal, int *heap_count) {
    for (int way = 0; way < 9; way++) {
        int dx = way % 3 - 1;
        int dy = way / 3 - 1;
        int column = cell % nav->side + dx;
        int row = cell / nav->side + dy;
        if (int_min(column, row) < 0 || int_max(column, row) >= nav->side)
            continue;
        int next = row * nav->side + column;
        bool is_passable = nav->is_open[next] && nav->is_open[next - dx] && nav->is_open[cell + dx];
        // From inside a closed area a way must still lead out, but at a price.
        if (!is_passable && nav->is_open[cell])
            continue;
        int cost = nav->nodes[cell].cost +
                   (dx && dy ? DIAGONAL_COST : STRAIGHT_COST) * (nav->is_open[next] ? 1 : 20);
        NavNode *node = &nav->nodes[next];
        if (node->search == nav->search && (node->is_settled || node->cost <= cost))
            continue;
        *node = (NavNode){.search = nav->search, .cost = cost, .previous = cell};
        // Overrating the estimate finds a slightly longer way in far fewer visits.
        int rank = cost + estimate(nav, next, goal) * 3 / 2;
        heap_push(nav->heap, heap_count, (uint64_t)rank << 32 | (uint64_t)next);
    }
}

// A*. Gives the cell that came nearest to the goal.
static int search(Nav *nav, int start, int goal) {
    nav->nodes[start] = (NavNode){.search = ++nav->search, .cost = 0, .previous = NONE};
    int heap_count = 0;
    heap_push(nav->heap, &heap_count, (uint64_t)start);
    int best = start;
    for (int visits = 0; heap_count > 0 && visits < MAX_VISITS; visits++) {
        int cell = (int)(uint32_t)heap_pop(nav->heap, &heap_count);
        if (nav->nodes[cell].is_settled)
            continue;
        nav->nodes[cell].is_settled = true;
        if (estimate(nav, cell, goal) < estimate(nav, best, goal))
            best = cell;
        if (estimate(nav, best, goal) <= 2 * STRAIGHT_COST)
            break;
        visit_neighbours(nav, cell, goal, &heap_count);
    }
    return best;
}

Vec3 nav_next_point(Nav *nav, Vec3 from, Vec3 goal) {
    if (nav_is_clear(nav, from, goal))
        return goal;
    int start = cell_at(nav, from);
    int cell = search(nav, start, cell_at(nav, goal));
    // Back along the way, to the farthest cell that is in plain reach.
    for (; cell != start && nav->nodes[cell].previous != start; cell = nav->nodes[cell].previous)
        if (estimate(nav, start, cell) <= LOOK_AHEAD * STRAIGHT_COST &&
            nav_is_clear(nav, from, cell_center(nav, cell)))
            break;
    return cell == start ? goal : cell_center(nav, cell);
}
