#include "sim/shape.h"

#include "sim/span.h"

enum { LEAF_FACES = 4, EVEN_SPLIT_DEPTH = 24, PUSHES = 4, COMPASS_POINTS = 8, SEARCH_RINGS = 64 };
#define SEAM 1e-4f // Each face is this share larger to a ray, so that none slips between two.

typedef struct ShapeFace {
    Vec3 corners[3];
} ShapeFace;

// The nodes are in the order of a walk down the tree, so a search needs no stack.
typedef struct ShapeNode {
    Bounds bounds;
    int first, count; // Its faces, if it is a leaf.
    int next;         // The node after all that it holds.
} ShapeNode;

static const Bounds NO_BOUNDS = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

static void widen(Bounds *bounds, Vec3 point) {
    Vec3 low = bounds->low;
    Vec3 high = bounds->high;
    *bounds =
        (Bounds){{real_min(low.x, point.x), real_min(low.y, point.y), real_min(low.z, point.z)},
                 {real_max(high.x, point.x), real_max(high.y, point.y), real_max(high.z, point.z)}};
}

static Vec3 middle_of(const ShapeFace *face) {
    return vec3_scale(vec3_add(face->corners[0], vec3_add(face->corners[1], face->corners[2])),
                      1.0f / 3);
}

// Puts first the faces in the lower half of the longest side. Gives how many those are.
static int split_faces(ShapeFace *faces, int count) {
    Bounds middles = NO_BOUNDS;
    for (int i = 0; i < count; i++)
        widen(&middles, middle_of(&faces[i]));
    Vec3 size = vec3_sub(middles.high, middles.low);
    Vec3 axis = size.y > size.x ? (Vec3){0, 1, 0} : (Vec3){1, 0, 0};
    if (size.z > real_max(size.x, size.y))
        axis = (Vec3){0, 0, 1};
    float half = vec3_dot(vec3_lerp(middles.low, middles.high, 0.5f), axis);
    int lower = 0;
    for (int i = 0; i < count; i++) {
        ShapeFace face = faces[i];
        if (vec3_dot(middle_of(&face), axis) < half) {
            faces[i] = faces[lower];
            faces[lower++] = face;
        }
    }
    return lower;
}

// NOLINTNEXTLINE(misc-no-recursion): below EVEN_SPLIT_DEPTH, each level halves the faces.
static void build_node(Shape *shape, int first, int count, int depth) {
    ShapeNode *node = &shape->nodes[shape->node_count++];
    *node = (ShapeNode){.bounds = NO_BOUNDS, .first = first};
    for (int i = 0; i < 3 * count; i++)
        widen(&node->bounds, shape->faces[first + i / 3].corners[i % 3]);
    if (count <= LEAF_FACES) {
        node->count = count;
    } else {
        int lower = split_faces(shape->faces + first, count);
        if (lower == 0 || lower == count || depth > EVEN_SPLIT_DEPTH)
            lower = count / 2;
        build_node(shape, first, lower, depth + 1);
        build_node(shape, first + lower, count - lower, depth + 1);
    }
    node->next = shape->node_count;
}

Shape *shape_build(const Mesh *mesh, Arena *arena) {
    Shape *shape = ARENA_NEW(arena, Shape, 1);
    shape->faces = ARENA_NEW(arena, ShapeFace, mesh->count);
    shape->nodes = ARENA_NEW(arena, ShapeNode, 2 * mesh->count);
    for (int i = 0; i < 3 * mesh->count; i++)
        shape->faces[i / 3].corners[i % 3] = mesh->triangles[i / 3].corners[i % 3];
    build_node(shape, 0, mesh->count, 0);
    shape->bounds = shape->nodes[0].bounds;
    return shape;
}

static bool ray_meets(const Bounds *box, Vec3 from, Vec3 direction, float reach, float margin) {
    Span span = {.enter = 0, .leave = reach};
    span_clip(&span, from.x, direction.x, box->low.x - margin, box->high.x + margin);
    span_clip(&span, from.y, direction.y, box->low.y - margin, box->high.y + margin);
    span_clip(&span, from.z, direction.z, box->low.z - margin, box->high.z + margin);
    return span.enter <= span.leave;
}

static float ray_face(const ShapeFace *face, Vec3 from, Vec3 direction, float reach) {
    Vec3 edge_a = vec3_sub(face->corners[1], face->corners[0]);
    Vec3 edge_b = vec3_sub(face->corners[2], face->corners[0]);
    Vec3 offset = vec3_sub(from, face->corners[0]);
    Vec3 across_b = vec3_cross(direction, edge_b);
    Vec3 across_a = vec3_cross(offset, edge_a);
    float facing = vec3_dot(edge_a, across_b);
    if (facing == 0)
        return reach;
    float along_a = vec3_dot(offset, across_b) / facing;
    float along_b = vec3_dot(direction, across_a) / facing;
    float distance = vec3_dot(edge_b, across_a) / facing;
    bool hits = along_a >= -SEAM && along_b >= -SEAM && along_a + along_b <= 1 + SEAM;
    return hits && distance >= 0 && distance < reach ? distance : reach;
}

float shape_ray(const Shape *shape, Vec3 from, Vec3 direction, float reach) {
    float margin = SEAM * vec3_distance(shape->bounds.low, shape->bounds.high);
    for (int at = 0; at < shape->node_count;) {
        const ShapeNode *node = &shape->nodes[at];
        bool meets = ray_meets(&node->bounds, from, direction, reach, margin);
        for (int i = 0; meets && i < node->count; i++)
            reach = ray_face(&shape->faces[node->first + i], from, direction, reach);
        at = meets ? at + 1 : node->next;
    }
    return reach;
}

static Vec3 compass(int point) {
    return vec3_from_heading(360.0f * (float)point / COMPASS_POINTS);
}

bool shape_encloses(const Shape *shape, Vec3 point) {
    float reach = 2 * vec3_distance(shape->bounds.low, shape->bounds.high);
    for (int i = 0; i <= COMPASS_POINTS; i++)
        if (shape_ray(shape, point, i == 0 ? (Vec3){0, 0, 1} : compass(i), reach) == reach)
            return false;
    return true;
}

// A triangle that two planes have cut.
typedef struct {
    Vec3 corners[6];
    int count;
} Outline;

// Keeps what is above a height, or with `side` -1, below it.
static Outline cut_at(const Outline *whole, float height, float side) {
    Outline kept = {.count = 0};
    for (int i = 0; i < whole->count && kept.count + 2 <= COUNT_OF(kept.corners); i++) {
        Vec3 a = whole->corners[i];
        Vec3 b = whole->corners[(i + 1) % whole->count];
        bool keeps_a = side * (a.z - height) > 0;
        if (keeps_a)
            kept.corners[kept.count++] = a;
        if (keeps_a != (side * (b.z - height) > 0))
            kept.corners[kept.count++] = vec3_lerp(a, b, (height - a.z) / (b.z - a.z));
    }
    return kept;
}

// Seen from above: from the nearest point of a face within the column's height, to its axis.
// `nearest` stays as it is if that is shorter.
static void find_gap(const ShapeFace *face, Column column, Vec3 *nearest) {
    Outline outline = {.corners = {face->corners[0], face->corners[1], face->corners[2]},
                       .count = 3};
    outline = cut_at(&outline, column.foot.z, 1);
    outline = cut_at(&outline, column.foot.z + column.height, -1);
    int turns[2] = {0}; // Edges that have the axis on their left, and on their right.
    float area = 0;
    for (int i = 0; i < outline.count; i++) {
        Vec3 from = outline.corners[i];
        Vec3 edge = vec3_flat(vec3_sub(outline.corners[(i + 1) % outline.count], from));
        Vec3 offset = vec3_flat(vec3_sub(column.foot, from));
        float length = vec3_dot(edge, edge);
        float share = length > 0 ? real_clamp(vec3_dot(offset, edge) / length, 0, 1) : 0;
        Vec3 gap = vec3_along(offset, edge, -share);
        if (vec3_dot(gap, gap) < vec3_dot(*nearest, *nearest))
            *nearest = gap;
        float turn = vec3_cross(edge, offset).z;
        turns[0] += turn > 0;
        turns[1] += turn < 0;
        area += turn;
    }
    // A wall has no area from above, whatever rounding says of the sides.
    if ((turns[0] == 0 || turns[1] == 0) && fabsf(area) > 0.01f * column.radius * column.radius)
        *nearest = (Vec3){0};
}

// Its length is the column's radius if nothing is nearer.
static Vec3 nearest_gap(const Shape *shape, Column column) {
    Vec3 foot = column.foot;
    Vec3 nearest = {column.radius, 0, 0};
    for (int at = 0; at < shape->node_count;) {
        const ShapeNode *node = &shape->nodes[at];
        const Bounds *box = &node->bounds;
        Vec3 gap = {foot.x - real_clamp(foot.x, box->low.x, box->high.x),
                    foot.y - real_clamp(foot.y, box->low.y, box->high.y), 0};
        bool meets = box->high.z > foot.z && box->low.z < foot.z + column.height &&
                     vec3_dot(gap, gap) < vec3_dot(nearest, nearest);
        for (int i = 0; meets && i < node->count; i++)
            find_gap(&shape->faces[node->first + i], column, &nearest);
        at = meets ? at + 1 : node->next;
    }
    return nearest;
}

bool shape_touches(const Shape *shape, Column column) {
    return vec3_length(nearest_gap(shape, column)) < 0.999f * column.radius;
}

// For one that has come down on a roof, or has been put inside a wall.
static Vec3 find_open_ground(const Shape *shape, Column column) {
    Vec3 size = vec3_sub(shape->bounds.high, shape->bounds.low);
    float step =
        real_max(column.radius / 2, (real_max(size.x, size.y) + 2 * column.radius) / SEARCH_RINGS);
    for (int i = COMPASS_POINTS; i < COMPASS_POINTS * (SEARCH_RINGS + 2); i++) {
        int ring = i / COMPASS_POINTS;
        Vec3 move = vec3_scale(compass(i % COMPASS_POINTS), step * (float)ring);
        Column moved = {
            .foot = vec3_add(column.foot, move), .radius = column.radius, .height = column.height};
        if (!shape_touches(shape, moved) && !shape_encloses(shape, moved.foot))
            return move;
    }
    return (Vec3){0};
}

// In a corner, or a doorway that is too narrow, one push leads into the next face.
Vec3 shape_way_out(const Shape *shape, Column column) {
    Column moved = column;
    for (int push = 0; push < PUSHES; push++) {
        Vec3 gap = nearest_gap(shape, moved);
        float distance = vec3_length(gap);
        if (distance >= 0.999f * column.radius)
            break;
        if (distance < 0.01f * column.radius)
            return find_open_ground(shape, column);
        moved.foot = vec3_along(moved.foot, gap, column.radius / distance - 1);
    }
    return vec3_sub(moved.foot, column.foot);
}
