#include "scene/faces.h"

#include "base/random.h"
#include "scene/paint/painters.h"

#define DECAL_LIFT_M 0.02f

static Vec3 area_of(const Vec3 *corners) {
    return vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
}

float face_area_m2(const Face *face) {
    return vec3_length(area_of(face->corners)) / 2;
}

FaceList faces_copy(FaceList list, Arena *arena) {
    FaceList copy = {.faces = ARENA_NEW(arena, Face, list.count), .count = list.count};
    for (int i = 0; i < list.count; i++)
        copy.faces[i] = list.faces[i];
    return copy;
}

Face *faces_add_mapped(FaceList *list, Face face, Arena *arena) {
    Vec3 area = area_of(face.corners);
    if (vec3_length(area) < 1e-7f)
        return NULL;
    face.normal = vec3_unit(area);
    for (int i = 0; i < 3; i++) {
        face.normals[i] = face.normal;
        face.colors[i] = face.skin.color;
        for (int side = 0; side < 4; side++)
            face.edges_m[i][side] = GFX_NO_EDGE_M;
    }
    Face *added = ARENA_PUSH(arena, list->faces, list->count);
    *added = face;
    return added;
}

typedef struct {
    Skin skin;
    const Vec3 *corners;
    int count;
    Vec3 normal, middle;
    Vec3 axes[2];    // A point's products with these
    float starts[2]; // and these added are its place in the texture.
} Plate;

// A whole number of windows each way, from some place in the texture.
static void fit_windows(Plate *plate, float tile_m) {
    Random random = random_stream(random_seed_at(plate->middle), 0);
    plate->axes[0] = vec3_unit(vec3_cross((Vec3){0, 0, 1}, plate->normal));
    plate->axes[1] = (Vec3){0, 0, 1};
    for (int i = 0; i < 2; i++) {
        float low = INFINITY;
        float high = -INFINITY;
        FOR_EACH(const Vec3, corner, plate->corners, plate->count) {
            low = real_min(low, vec3_dot(*corner, plate->axes[i]));
            high = real_max(high, vec3_dot(*corner, plate->axes[i]));
        }
        float windows = (float)int_max(real_round((high - low) * FRONT_WINDOWS / tile_m), 1);
        float scale = windows / (FRONT_WINDOWS * real_max(high - low, 0.01f));
        plate->axes[i] = vec3_scale(plate->axes[i], scale);
        plate->starts[i] =
            (float)random_below(&random, FRONT_WINDOWS) / FRONT_WINDOWS - low * scale;
    }
}

// The texture is projected along whichever axis the plate looks most nearly down.
static void lay_texture(Plate *plate) {
    Vec3 n = {fabsf(plate->normal.x), fabsf(plate->normal.y), fabsf(plate->normal.z)};
    bool is_level = n.z > n.x && n.z > n.y;
    if (is_level && finish_is_front(plate->skin.finish))
        plate->skin.finish = FINISH_CONCRETE;
    float tile_m =
        plate->skin.tile_m > 0 ? plate->skin.tile_m : FINISHES[plate->skin.finish].tile_m;
    plate->axes[0] = is_level || n.y > n.x ? (Vec3){1 / tile_m, 0, 0} : (Vec3){0, 1 / tile_m, 0};
    plate->axes[1] = is_level ? (Vec3){0, 1 / tile_m, 0} : (Vec3){0, 0, 1 / tile_m};
    if (finish_is_front(plate->skin.finish))
        fit_windows(plate, tile_m);
}

static float distance_to_side(const Plate *plate, int side, Vec3 point) {
    Vec3 from = plate->corners[side];
    Vec3 along = vec3_sub(plate->corners[(side + 1) % plate->count], from);
    float length_m = vec3_length(along);
    return length_m < 1e-4f ? GFX_NO_EDGE_M
                            : vec3_length(vec3_cross(along, vec3_sub(point, from))) / length_m;
}

// `picks` are corners of the plate, or NONE for its middle. It has the edges from `first_side` on
// whose bits are set.
static Face *add_triangle(FaceList *list, const Plate *plate, const int picks[3], int first_side,
                          unsigned sides, Arena *arena) {
    Face face = {.skin = plate->skin};
    for (int i = 0; i < 3; i++) {
        face.corners[i] = picks[i] == NONE ? plate->middle : plate->corners[picks[i]];
        for (int k = 0; k < 2; k++)
            face.uv[i][k] = vec3_dot(face.corners[i], plate->axes[k]) + plate->starts[k];
    }
    Face *added = faces_add_mapped(list, face, arena);
    for (int i = 0; added && i < 3; i++) {
        if (vec3_dot(added->normal, plate->normal) > 0.97f) // So that its triangles share corners.
            added->normals[i] = plate->normal;
        for (int side = 0; side < 4 && FINISHES[plate->skin.finish].wear > 0; side++)
            if (sides >> side & 1)
                added->edges_m[i][side] =
                    distance_to_side(plate, first_side + side, face.corners[i]);
    }
    return added;
}

void faces_add_plate(FaceList *list, Skin skin, const Vec3 *corners, const Vec3 *normals, int count,
                     Arena *arena) {
    Plate plate = {.skin = skin, .corners = corners, .count = count};
    for (int i = 0; i < count; i++) {
        plate.middle = vec3_along(plate.middle, corners[i], 1 / (float)count);
        if (i >= 2)
            plate.normal =
                vec3_add(plate.normal, area_of((Vec3[]){corners[0], corners[i - 1], corners[i]}));
    }
    plate.normal = vec3_unit(plate.normal);
    lay_texture(&plate);
    // A triangle knows of only four edges, so a plate with more is cut up from its middle.
    if (count > 4 && FINISHES[plate.skin.finish].wear > 0.5f) {
        for (int i = 0; i < count; i++)
            add_triangle(list, &plate, (int[]){NONE, i, (i + 1) % count}, i, 1, arena);
        return;
    }
    unsigned sides = count > 4 ? 0 : (normals ? 5 : (1u << count) - 1);
    for (int i = 2; i < count; i++) {
        const int picks[] = {0, i - 1, i};
        Face *added = add_triangle(list, &plate, picks, 0, sides, arena);
        for (int k = 0; added && normals && k < 3; k++)
            added->normals[k] = normals[picks[k]];
    }
}

// A plant is lit as a whole, and not card by card.
void faces_add_cards(FaceList *list, const Cards *cards, Arena *arena) {
    static const int CORNERS[4][3] = {{0, 1, 3}, {0, 3, 2}, {0, 3, 1}, {0, 2, 3}};
    float circle_deg = cards->lean_deg == 0 ? 180 : 360;
    for (int i = 0; i < 4 * cards->count; i++) {
        int number = i / 4;
        float heading_deg = cards->heading_deg + circle_deg * (float)number / (float)cards->count;
        bool is_pointed = cards->picture == FOLIAGE_PINE; // One triangle holds all of it.
        Face face = {.skin = cards->skin};
        face.skin.finish = FINISH_FOLIAGE;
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
        Face *added = faces_add_mapped(list, face, arena);
        for (int c = 0; added && c < 3; c++)
            added->normals[c] = vec3_unit(
                vec3_raise(vec3_no_longer_than(
                               vec3_scale(vec3_flat(face.corners[c]), 2 / cards->size[0]), 0.8f),
                           1));
    }
}

// How much each of a face's corners counts at a point of its plane.
static void find_weights(const Face *face, Vec3 point, float out[3]) {
    float whole = vec3_dot(area_of(face->corners), face->normal);
    for (int i = 0; i < 3; i++)
        out[i] = vec3_dot(area_of((Vec3[]){point, face->corners[(i + 1) % 3],
                                           face->corners[(i + 2) % 3]}),
                          face->normal) /
                 whole;
}

static const Face *find_landing(const FaceList *list, const Spray *spray, Vec3 *at) {
    const Face *nearest = NULL;
    float least_m = INFINITY;
    FOR_EACH(const Face, face, list->faces, list->count) {
        float facing = vec3_dot(face->normal, spray->direction);
        if (facing > -0.1f || face->skin.finish >= FINISH_FOLIAGE)
            continue;
        float weights[3];
        float distance_m = vec3_dot(vec3_sub(face->corners[0], spray->from), face->normal) / facing;
        Vec3 point = vec3_along(spray->from, spray->direction, distance_m);
        find_weights(face, point, weights);
        if (distance_m >= 0 && distance_m < least_m &&
            real_min(weights[0], real_min(weights[1], weights[2])) > -1e-4f) {
            nearest = face;
            least_m = distance_m;
            *at = point;
        }
    }
    return nearest;
}

// It stands upright, or on a level face has its top forward.
bool faces_add_decal(FaceList *list, const Spray *spray, Arena *arena) {
    static const int CORNERS[2][3] = {{0, 1, 3}, {0, 3, 2}};
    enum { HALF = DECAL_COLUMNS / 2 };
    Vec3 at = {0};
    const Face *landing = find_landing(list, spray, &at);
    if (!landing)
        return false;
    Vec3 normal = landing->normal;
    Vec3 right = vec3_unit(
        vec3_cross(fabsf(spray->direction.z) > 0.9f ? (Vec3){0, 1, 0} : (Vec3){0, 0, 1}, normal));
    int column = spray->picture == DECAL_NUMBER ? 0 : HALF + (int)spray->picture % HALF;
    int row = (int)spray->picture / HALF;
    Face face = {.skin = spray->skin};
    face.skin.finish = FINISH_DECAL;
    face.skin.is_number = spray->picture == DECAL_NUMBER;
    face.skin.joint = landing->skin.joint;
    face.skin.zone = landing->skin.zone;
    at = vec3_along(at, normal, DECAL_LIFT_M * real_clamp(spray->size[0], 0.1f, 8));
    for (int i = 0; i < 2; i++) {
        for (int c = 0; c < 3; c++) {
            float across = (float)(CORNERS[i][c] & 1);
            float up = (float)(CORNERS[i][c] >> 1);
            face.corners[c] = vec3_along(vec3_along(at, right, (across - 0.5f) * spray->size[0]),
                                         vec3_cross(normal, right), (up - 0.5f) * spray->size[1]);
            face.uv[c][0] = ((float)column + across) / DECAL_COLUMNS;
            face.uv[c][1] = ((float)row + up) / DECAL_ROWS;
        }
        faces_add_mapped(list, face, arena);
    }
    return true;
}

Face face_piece(const Face *face, const Vec3 corners[3]) {
    Face piece = *face;
    for (int c = 0; c < 3; c++) {
        float w[3];
        find_weights(face, corners[c], w);
        piece.corners[c] = corners[c];
        for (int i = 0; i < 2; i++)
            piece.uv[c][i] = w[0] * face->uv[0][i] + w[1] * face->uv[1][i] + w[2] * face->uv[2][i];
        for (int i = 0; i < 4; i++)
            piece.edges_m[c][i] = w[0] * face->edges_m[0][i] + w[1] * face->edges_m[1][i] +
                                  w[2] * face->edges_m[2][i];
    }
    return piece;
}
