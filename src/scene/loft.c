#include "scene/loft.h"

#include "base/random.h"

enum { LEAST_ROUND_SIDES = 7 };
#define SMOOTH_JOIN 0.88f // The cosine of the sharpest bend that is rounded off, along a loft.

static int count_sides(const Loft *loft, bool is_coarse) {
    if (loft->sides)
        return is_coarse && loft->rough == 0 ? int_min(loft->sides, int_max(loft->sides / 2, 5))
                                             : loft->sides;
    for (int i = 0; !is_coarse && i < loft->ring_count; i++)
        if (loft->rings[i].bevel > 0)
            return 8;
    return 4;
}

// In the ring's own plane, anticlockwise.
static Vec3 outline_point(const Loft *loft, const Ring *ring, int side, int sides) {
    float x = ring->size[0] / 2;
    float y = ring->size[1] / 2;
    if (loft->sides) {
        float degrees = 360 * ((float)side + 0.5f) / (float)sides;
        return (Vec3){x * cos_deg(degrees), y * sin_deg(degrees), 0};
    }
    int corner = side * 4 / sides;
    float bevel = sides == 8 ? real_min(ring->bevel, real_min(x, y)) : 0;
    if ((side + corner) % 2)
        x -= bevel;
    else
        y -= bevel;
    return (Vec3){corner == 1 || corner == 2 ? -x : x, corner >= 2 ? -y : y, 0};
}

static void ring_corners(const Loft *loft, int index, int sides, Vec3 *out) {
    const Ring *ring = &loft->rings[index];
    Random random = random_stream((uint32_t)loft->seed, (uint32_t)index);
    float shake_m = loft->rough * real_min(ring->size[0], ring->size[1]) / 2;
    Vec3 along = vec3_cross(loft->axes[0], loft->axes[1]);
    for (int side = 0; side < sides; side++) {
        Vec3 point = outline_point(loft, ring, side, sides);
        point = vec3_scale(point, 1 + random_real(&random, -loft->rough, loft->rough));
        out[side] =
            vec3_along(vec3_along(ring->center, loft->axes[0], point.x), loft->axes[1], point.y);
        out[side] = vec3_along(out[side], along, random_real(&random, -shake_m, shake_m) / 2);
    }
}

typedef struct {
    Vec3 corners[LOFT_MAX_RINGS][LOFT_MAX_SIDES];
    int rings, sides;
    bool is_inside_out;
} Frame;

// Of the quad that lies before `ring`, from `side` to the next. Zero if there is none.
static Vec3 quad_normal(const Frame *frame, int ring, int side) {
    if (ring < 1 || ring >= frame->rings)
        return (Vec3){0};
    const Vec3 *back = frame->corners[ring - 1];
    const Vec3 *front = frame->corners[ring];
    int first = (side + frame->sides) % frame->sides;
    int next = (first + 1) % frame->sides;
    Vec3 area = vec3_cross(vec3_sub(front[next], back[first]), vec3_sub(front[first], back[next]));
    return vec3_scale(vec3_unit(area), frame->is_inside_out ? -1 : 1);
}

// At a corner of the band before `ring`, which it shares with the band before `other`.
static Vec3 round_normal(const Frame *frame, int ring, int other, int side) {
    Vec3 own =
        vec3_unit(vec3_add(quad_normal(frame, ring, side - 1), quad_normal(frame, ring, side)));
    Vec3 next = vec3_no_longer_than(
        vec3_add(quad_normal(frame, other, side - 1), quad_normal(frame, other, side)), 1);
    return vec3_dot(own, next) > SMOOTH_JOIN ? vec3_unit(vec3_add(own, next)) : own;
}

static void add_cap(const Frame *frame, int ring, Skin skin, Arena *arena, FaceList *out) {
    Vec3 corners[LOFT_MAX_SIDES];
    bool is_backward = (ring == 0) != frame->is_inside_out;
    for (int i = 0; i < frame->sides; i++)
        corners[i] = frame->corners[ring][is_backward ? frame->sides - 1 - i : i];
    faces_add_plate(out, skin, corners, NULL, frame->sides, arena);
}

void loft_build(const Loft *loft, bool is_coarse, Arena *arena, FaceList *out) {
    const Ring *last = &loft->rings[loft->ring_count - 1];
    Vec3 run = vec3_sub(last->center, loft->rings[0].center);
    bool is_round = loft->sides >= LEAST_ROUND_SIDES && loft->rough < 0.15f && !loft->is_faceted;
    Frame frame = {.rings = loft->ring_count,
                   .sides = count_sides(loft, is_coarse),
                   .is_inside_out = vec3_dot(vec3_cross(loft->axes[0], loft->axes[1]), run) < 0};
    for (int ring = 0; ring < frame.rings; ring++)
        ring_corners(loft, ring, frame.sides, frame.corners[ring]);
    add_cap(&frame, 0, loft->rings[0].skin, arena, out);
    for (int ring = 1; ring < frame.rings; ring++) {
        for (int side = 0; side < frame.sides; side++) {
            Vec3 corners[4];
            Vec3 normals[4];
            for (int i = 0; i < 4; i++) {
                int at = (side + ((i == 1 || i == 2) != frame.is_inside_out)) % frame.sides;
                corners[i] = frame.corners[i < 2 ? ring - 1 : ring][at];
                if (is_round)
                    normals[i] = round_normal(&frame, ring, i < 2 ? ring - 1 : ring + 1, at);
            }
            faces_add_plate(out, loft->rings[ring].skin, corners, is_round ? normals : NULL, 4,
                            arena);
        }
    }
    add_cap(&frame, frame.rings - 1, last->skin, arena, out);
}
