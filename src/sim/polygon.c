#include "sim/polygon.h"

// Laid flat, so that the outline runs anticlockwise.
typedef struct {
    double x, y;
    int before, after; // Among those that are left.
} Corner;

static double turn(const Corner *a, const Corner *b, const Corner *c) {
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static double along(Vec3 point, int axis) {
    return (double)(const float[]){point.x, point.y, point.z}[axis % 3];
}

// Seen along the axis from which it has the most area.
static Corner *lay_flat(const Vec3 *points, int count, Arena *arena) {
    int best = 0;
    double best_area = 0;
    for (int axis = 0; axis < 3; axis++) {
        double area = 0;
        for (int i = 0; i < count; i++) {
            Vec3 a = points[i];
            Vec3 b = points[(i + 1) % count];
            area += (along(a, axis + 1) - along(b, axis + 1)) *
                    (along(a, axis + 2) + along(b, axis + 2));
        }
        if (fabs(area) > fabs(best_area)) {
            best = axis;
            best_area = area;
        }
    }
    Corner *corners = ARENA_NEW(arena, Corner, count);
    for (int i = 0; i < count; i++)
        corners[i] = (Corner){.x = along(points[i], best + 1) * (best_area < 0 ? -1 : 1),
                              .y = along(points[i], best + 2),
                              .before = (i + count - 1) % count,
                              .after = (i + 1) % count};
    return corners;
}

static bool is_same_place(const Corner *a, const Corner *b) {
    return a->x == b->x && a->y == b->y;
}

// A corner with no width is one, as cutting it off changes nothing.
static bool is_ear(const Corner *corners, int tip, int64_t *effort) {
    const Corner *b = &corners[tip];
    const Corner *a = &corners[b->before];
    const Corner *c = &corners[b->after];
    --*effort;
    if (turn(a, b, c) <= 0)
        return turn(a, b, c) == 0;
    for (const Corner *it = &corners[c->after]; it != a; it = &corners[it->after]) {
        --*effort;
        if (turn(a, b, it) >= 0 && turn(b, c, it) >= 0 && turn(c, a, it) >= 0 &&
            !is_same_place(it, a) && !is_same_place(it, b) && !is_same_place(it, c))
            return false;
    }
    return true;
}

Ear *polygon_cut(const Vec3 *points, int count, int64_t *effort, Arena *arena) {
    Corner *corners = lay_flat(points, count, arena);
    Ear *ears = ARENA_NEW(arena, Ear, count - 2);
    int tip = 1;
    for (int left = count; left >= 3; left--) {
        for (int tries = 0; tries<left && * effort> 0 && !is_ear(corners, tip, effort); tries++)
            tip = corners[tip].after;
        if (*effort <= 0)
            return NULL;
        const Corner *it = &corners[tip];
        ears[count - left] = (Ear){{it->before, tip, it->after}};
        corners[it->before].after = it->after;
        corners[it->after].before = it->before;
        tip = it->after;
    }
    return ears;
}
