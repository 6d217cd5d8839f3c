#include "sim/nav.h"

#include <stdlib.h>
#include <string.h>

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
    if (nav->cell_m <= 2 * WALKER.radius_m || breakage_is_crushed(&nav->fallen, solid->prop))
        return;
    int steps = (int)(solid->reach_m / SMALLEST_CELL_M) + 1;
    for (int row = -steps; row <= steps; row++) {
        for (int column = -steps; column <= steps; column++) {
            Vec3 point = vec3_along(vec3_flat(solid->center), (Vec3){(float)column, (float)row, 0},
                                    SMALLEST_CELL_M);
            int cell = cell_at(nav, point);
            nav->is_open[cell] =
                nav->is_open[cell] && collide_fits(map, &nav->fallen, point, WALKER);
        }
    }
}

// Looks anew at every cell that lies partly within `reach_m` of a point, east to west and north to
// south.
static void survey(Nav *nav, const Map *map, Vec3 center, float reach_m) {
    Vec3 corner = {reach_m, reach_m, 0};
    int first = cell_at(nav, vec3_sub(center, corner));
    int last = cell_at(nav, vec3_add(center, corner));
    for (int row = first / nav->side; row <= last / nav->side; row++) {
        for (int column = first % nav->side; column <= last % nav->side; column++) {
            int cell = row * nav->side + column;
            nav->is_open[cell] = collide_fits(map, &nav->fallen, cell_center(nav, cell), WALKER);
        }
    }
    FOR_EACH(const Solid, solid, map->solids, map->solid_count) {
        Vec3 offset = vec3_sub(solid->center, center);
        if (real_max(fabsf(offset.x), fabsf(offset.y)) <=
            reach_m + nav->cell_m + solid->reach_m + SMALLEST_CELL_M)
            close_round_solid(nav, map, solid);
    }
}

void nav_build(Nav *nav, const Map *map, const Breakage *breakage, Arena *arena) {
    float size_m = 2 * map->terrain.half_m;
    int side = int_min((int)(size_m / SMALLEST_CELL_M), MAX_SIDE);
    *nav = (Nav){.side = side,
                 .cell_m = size_m / (float)side,
                 .half_m = map->terrain.half_m,
                 .fallen = *breakage};
    nav->is_open = ARENA_NEW(arena, bool, (side * side));
    nav->nodes = ARENA_NEW(arena, NavNode, side * side);
    nav->heap = ARENA_NEW(arena, uint64_t, 8 * MAX_VISITS + 1);
    survey(nav, map, (Vec3){0}, nav->half_m);
}

void nav_follow_breakage(Nav *nav, const Map *map, const Breakage *breakage) {
    if (memcmp(nav->fallen.crushed, breakage->crushed, sizeof breakage->crushed) == 0)
        return;
    Breakage before = nav->fallen;
    nav->fallen = *breakage;
    FOR_EACH(const Solid, solid, map->solids, map->solid_count)
        if (breakage_is_crushed(&before, solid->prop) != breakage_is_crushed(breakage, solid->prop))
            survey(nav, map, solid->center, solid->reach_m + SMALLEST_CELL_M);
}

// A flood from the cells round the start, which may itself be too near a wall to count as open.
bool nav_can_reach(const Nav *nav, Vec3 from, Vec3 goal, float near_m) {
    Arena scratch = {0};
    bool *is_seen = ARENA_NEW(&scratch, bool, (nav->side * nav->side));
    int *queue = ARENA_NEW(&scratch, int, (nav->side * nav->side));
    int count = 1;
    queue[0] = cell_at(nav, from);
    is_seen[queue[0]] = true;
    bool has_arrived = false;
    for (int next = 0; next < count && !has_arrived; next++) {
        int cell = queue[next];
        has_arrived = vec3_flat_distance(cell_center(nav, cell), goal) <= near_m + nav->cell_m / 2;
        for (int way = 0; way < 9; way++) {
            int column = int_clamp(cell % nav->side + way % 3 - 1, 0, nav->side - 1);
            int row = int_clamp(cell / nav->side + way / 3 - 1, 0, nav->side - 1);
            int other = row * nav->side + column;
            bool is_diagonal = way % 2 == 0;
            if (nav->is_open[other] && !is_seen[other] && (!is_diagonal || next == 0)) {
                is_seen[other] = true;
                queue[count++] = other;
            }
        }
    }
    arena_free(&scratch);
    return has_arrived;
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
