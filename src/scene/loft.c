#include "scene/loft.h"

#include "base/random.h"

// How large a texture's tile is on each finish.
static const float TILE_M[FINISH_COUNT] = {3.2f, 14, 1, 1, 1};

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

// The texture is projected along whichever axis the face looks most nearly down.
static void map_texture(Face *face) {
    Vec3 n = {fabsf(face->normal.x), fabsf(face->normal.y), fabsf(face->normal.z)};
    bool is_level = n.z > n.x && n.z > n.y;
    for (int i = 0; i < 3; i++) {
        Vec3 point = vec3_scale(face->corners[i], 1 / TILE_M[face->finish]);
        face->uv[i][0] = is_level || n.y > n.x ? point.x : point.y;
        face->uv[i][1] = is_level ? point.y : point.z;
    }
}

typedef struct {
    Arena *arena;
    FaceList *list;
    bool is_inside_out;
} Builder;

void faces_add(FaceList *list, Face face, Arena *arena) {
    const Vec3 *corners = face.corners;
    Vec3 cross = vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
    if (vec3_length(cross) < 1e-6f)
        return;
    face.normal = vec3_unit(cross);
    if (face.finish != FINISH_FOLIAGE)
        map_texture(&face);
    *ARENA_PUSH(arena, list->faces, list->count) = face;
}

static void add_face(const Builder *builder, Face face, Vec3 a, Vec3 b, Vec3 c) {
    face.corners[0] = a;
    face.corners[1] = builder->is_inside_out ? c : b;
    face.corners[2] = builder->is_inside_out ? b : c;
    faces_add(builder->list, face, builder->arena);
}

void loft_build(const Loft *loft, bool is_coarse, Arena *arena, FaceList *out) {
    int sides = count_sides(loft, is_coarse);
    const Ring *last = &loft->rings[loft->ring_count - 1];
    Vec3 run = vec3_sub(last->center, loft->rings[0].center);
    Builder builder = {.arena = arena,
                       .list = out,
                       .is_inside_out =
                           vec3_dot(vec3_cross(loft->axes[0], loft->axes[1]), run) < 0};

    Vec3 corners[2][LOFT_MAX_SIDES] = {0};
    ring_corners(loft, 0, sides, corners[0]);
    for (int i = 2; i < sides; i++)
        add_face(&builder, loft->rings[0].skin, corners[0][0], corners[0][i], corners[0][i - 1]);
    for (int ring = 1; ring < loft->ring_count; ring++) {
        const Vec3 *back = corners[(ring - 1) % 2];
        Vec3 *front = corners[ring % 2];
        ring_corners(loft, ring, sides, front);
        for (int i = 0; i < sides; i++) {
            int next = (i + 1) % sides;
            add_face(&builder, loft->rings[ring].skin, back[i], back[next], front[next]);
            add_face(&builder, loft->rings[ring].skin, back[i], front[next], front[i]);
        }
    }
    const Vec3 *end = corners[(loft->ring_count - 1) % 2];
    for (int i = 2; i < sides; i++)
        add_face(&builder, last->skin, end[0], end[i - 1], end[i]);
}

void cards_build(const Cards *cards, Arena *arena, FaceList *out) {
    static const int CORNERS[4][3] = {{0, 1, 3}, {0, 3, 2}, {0, 3, 1}, {0, 2, 3}};
    float circle_deg = cards->lean_deg == 0 ? 180 : 360;
    for (int i = 0; i < 4 * cards->count; i++) {
        int number = i / 4;
        float heading_deg = cards->heading_deg + circle_deg * (float)number / (float)cards->count;
        bool is_pointed = cards->picture == FOLIAGE_PINE; // One triangle holds all of it.
        Face face = cards->skin;
        face.finish = FINISH_FOLIAGE;
        for (int c = 0; c < 3; c++) {
            float across = (float)(CORNERS[i % 4][c] & 1);
            float up = (float)(CORNERS[i % 4][c] >> 1);
            across = is_pointed && up > 0 ? 0.5f : across;
            face.corners[c] = vec3_along(
                vec3_along(cards->foot, vec3_from_heading(heading_deg - 90),
                           (across - 0.5f) * cards->size[0]),
                vec3_from_angles(heading_deg, 90 - cards->lean_deg), up * cards->size[1]);
            face.uv[c][0] = ((float)cards->picture + across) / FOLIAGE_KINDS;
            face.uv[c][1] = up;
        }
        faces_add(out, face, arena);
    }
}
