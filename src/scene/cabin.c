#include "scene/cabin.h"

#include "gfx/color.h"
#include "scene/faces.h"

enum { MOST_FACES = 40000, MOST_HUNG = 160 };
#define WALL_M 1.16f
#define UNIT_M 1.08f   // To the back of a unit.
#define FRAME_M 0.045f // How wide a pane's frame is.
#define AHEAD_DEG 50.0f

typedef struct {
    Vec3 corners[3 + 2 * PANE_MAX_CORNERS];
    int count;
} Polygon;

// Where a unit is, and how far it reaches to each side and up and down.
typedef struct {
    Transform place;
    float half_width_m, half_height_m;
} Hung;

typedef struct {
    Cabin *cabin;
    const Canopy *canopy;
    Arena *arena;
    Hung hung[MOST_HUNG];
    int hung_count;
} Builder;

static void keep(const Builder *builder, const Face *face) {
    bool is_ahead = false;
    for (int i = 0; i < 3; i++)
        is_ahead |= vec3_unit(vec3_lerp(face->corners[i], face->corners[(i + 1) % 3], 0.5f)).y >
                        cos_deg(AHEAD_DEG + 4) ||
                    vec3_unit(face->corners[i]).y > cos_deg(AHEAD_DEG + 4);
    FaceList *list = &(is_ahead ? &builder->cabin->ahead : &builder->cabin->aside)->levels[0];
    if (list->count < MOST_FACES)
        *ARENA_PUSH(builder->arena, list->faces, list->count) = *face;
}

// Of the plane through the eye and one edge. It points into the pane.
static Vec3 inward_of(const Pane *pane, int edge) {
    Vec3 middle = {0};
    for (int i = 0; i < pane->count; i++)
        middle = vec3_add(middle, pane->corners[i]);
    Vec3 normal =
        vec3_unit(vec3_cross(pane->corners[edge], pane->corners[(edge + 1) % pane->count]));
    return vec3_dot(normal, middle) < 0 ? vec3_scale(normal, -1) : normal;
}

// The part of it that is on the side of a plane through the eye that its normal points to.
static Polygon clip(const Polygon *polygon, Vec3 normal) {
    Polygon kept = {0};
    for (int i = 0; i < polygon->count && kept.count + 2 <= COUNT_OF(kept.corners); i++) {
        Vec3 from = polygon->corners[i];
        Vec3 to = polygon->corners[(i + 1) % polygon->count];
        float heights[] = {vec3_dot(from, normal), vec3_dot(to, normal)};
        if (heights[0] >= 0)
            kept.corners[kept.count++] = from;
        if ((heights[0] >= 0) != (heights[1] >= 0))
            kept.corners[kept.count++] =
                vec3_lerp(from, to, heights[0] / (heights[0] - heights[1]));
    }
    return kept;
}

// Pieces grow by a hair, so that no crack shows between them.
static void keep_piece(const Builder *builder, const Face *face, Polygon piece) {
    Vec3 middle = {0};
    for (int i = 0; i < piece.count; i++)
        middle = vec3_along(middle, piece.corners[i], 1 / (float)piece.count);
    for (int i = 0; i < piece.count; i++)
        piece.corners[i] =
            vec3_along(piece.corners[i], vec3_unit(vec3_sub(piece.corners[i], middle)), 0.0006f);
    for (int i = 2; i < piece.count; i++) {
        Face part =
            face_piece(face, (Vec3[]){piece.corners[0], piece.corners[i - 1], piece.corners[i]});
        keep(builder, &part);
    }
}

// Keeps what of a face is not seen through the first so many panes.
static void keep_outside(const Builder *builder, const Face *face, int pane_count) {
    enum { MOST_PIECES = 64 };
    Polygon pieces[MOST_PIECES] = {
        {.corners = {face->corners[0], face->corners[1], face->corners[2]}, .count = 3}};
    int count = 1;
    FOR_EACH(const Pane, pane, builder->canopy->panes, pane_count) {
        for (int i = count - 1; i >= 0; i--) {
            Polygon rest = pieces[i];
            int first_new = count;
            for (int edge = 0; edge < pane->count && rest.count >= 3; edge++) {
                Vec3 inward = inward_of(pane, edge);
                Polygon outside = clip(&rest, vec3_scale(inward, -1));
                if (outside.count >= 3 && count < MOST_PIECES)
                    pieces[count++] = outside;
                rest = clip(&rest, inward);
            }
            if (rest.count < 3) // The pane takes none of it, so it stays whole.
                count = first_new;
            else
                pieces[i] = pieces[--count];
        }
    }
    FOR_EACH(const Polygon, piece, pieces, count)
        keep_piece(builder, face, *piece);
}

// Whichever way its corners go, it faces the side of `toward`.
static void add_quad(const Builder *builder, Skin skin, const Vec3 corners[4], Vec3 toward,
                     int pane_count) {
    Arena scratch = {0};
    FaceList faces = {0};
    Vec3 normal = vec3_cross(vec3_sub(corners[2], corners[0]), vec3_sub(corners[3], corners[1]));
    bool is_backward = vec3_dot(normal, toward) < 0;
    faces_add_plate(&faces, skin,
                    is_backward ? (Vec3[]){corners[3], corners[2], corners[1], corners[0]}
                                : corners,
                    NULL, 4, &scratch);
    FOR_EACH(const Face, face, faces.faces, faces.count)
        keep_outside(builder, face, pane_count);
    arena_free(&scratch);
}

static Skin skin_of(uint32_t color, Finish finish, float tile_m) {
    return (Skin){.color = color, .finish = finish, .tile_m = tile_m, .joint = NONE, .zone = NONE};
}

// A canopy's colours are as they look in the shade, so its paint is lighter.
static uint32_t paint_for(uint32_t color) {
    return color_make(vec3_along(rgb_grey(0.1f), color_rgb(color), 1.3f), 1);
}

static void add_walls(const Builder *builder) {
    static const float RINGS_DEG[] = {-90, -58, -32, -11, 11, 32, 58, 90};
    const float step_deg = 22.5f;
    Skin skin = skin_of(paint_for(builder->canopy->color), FINISH_ARMOR, 1.9f);
    for (int ring = 0; ring + 1 < COUNT_OF(RINGS_DEG); ring++) {
        for (int i = 0; i < 16; i++) {
            Vec3 corners[4];
            for (int k = 0; k < 4; k++)
                corners[k] =
                    vec3_scale(vec3_from_angles(step_deg * ((float)(i + (k == 1 || k == 2)) + 0.5f),
                                                RINGS_DEG[ring + k / 2]),
                               WALL_M);
            add_quad(builder, skin, corners, vec3_scale(vec3_add(corners[0], corners[2]), -1),
                     builder->canopy->pane_count);
        }
    }
}

// A corner of a pane, moved outward by `width_m` from both its edges.
static Vec3 mitre(const Pane *pane, int corner, float width_m) {
    Vec3 before = inward_of(pane, (corner + pane->count - 1) % pane->count);
    Vec3 after = inward_of(pane, corner % pane->count);
    return vec3_along(pane->corners[corner % pane->count], vec3_add(before, after),
                      -width_m / real_max(1 + vec3_dot(before, after), 0.5f));
}

// A seal, a bevel, a face and a side. No frame hides any of the main pane.
static void add_frame(const Builder *builder, int index) {
    static const struct {
        float width_m, distance;
    } PROFILE[] = {
        {0, 1.2f},    {0, 1.02f},      {0.005f, 1.01f}, {0.016f, 0.965f}, {FRAME_M - 0.01f, 0.965f},
        {FRAME_M, 1}, {FRAME_M, 1.25f}};
    const Canopy *canopy = builder->canopy;
    const Pane *pane = &canopy->panes[index];
    float setback = index == 0 ? 1 : 1.02f + 0.002f * (float)index; // So that no two faces fight.
    float narrowing = index == 0 ? 1 : 0.6f;
    for (int edge = 0; edge < pane->count; edge++) {
        for (int i = 0; i + 1 < COUNT_OF(PROFILE); i++) {
            Vec3 corners[4];
            for (int k = 0; k < 4; k++)
                corners[k] = vec3_scale(
                    mitre(pane, edge + (k == 1 || k == 2), narrowing * PROFILE[i + k / 2].width_m),
                    setback * PROFILE[i + k / 2].distance);
            Vec3 toward = vec3_along(vec3_scale(vec3_add(corners[0], corners[1]), -0.2f),
                                     inward_of(pane, edge), (float)int_clamp(3 - i, -1, 1));
            Skin skin = i < 2 ? skin_of(0xFF18181A, FINISH_PLAIN, 0)
                              : skin_of(paint_for(color_mix(canopy->color, canopy->rim_color,
                                                            i == 2 ? 1 : 0.6f)),
                                        FINISH_METAL, 0.5f);
            add_quad(builder, skin, corners, toward, index > 0);
        }
    }
}

static bool is_free(const Builder *builder, Vec3 point) {
    Vec3 way = vec3_unit(point);
    FOR_EACH(const Pane, pane, builder->canopy->panes, builder->canopy->pane_count) {
        bool is_inside = vec3_dot(way, pane->corners[0]) > -0.5f;
        for (int edge = 0; is_inside && edge < pane->count; edge++)
            is_inside = vec3_dot(inward_of(pane, edge), way) > -0.7f * FRAME_M;
        if (is_inside)
            return false;
    }
    FOR_EACH(const Hung, other, builder->hung, builder->hung_count) {
        Vec3 offset = vec3_sub(point, other->place.origin);
        if (vec3_dot(way, other->place.forward) > 0 &&
            fabsf(vec3_dot(offset, other->place.right)) < other->half_width_m + 0.012f &&
            fabsf(vec3_dot(offset, other->place.up)) < other->half_height_m + 0.012f)
            return false;
    }
    return true;
}

static void add_model(const Builder *builder, const Model *model, const Transform *place) {
    FOR_EACH(const Face, original, model->levels[0].faces, model->levels[0].count) {
        Face face = *original;
        face.normal = transform_direction(place, face.normal);
        face.skin.joint = NONE;
        for (int i = 0; i < 3; i++) {
            face.corners[i] = transform_point(place, face.corners[i]);
            face.normals[i] = transform_direction(place, face.normals[i]);
        }
        if (vec3_dot(face.normal, face.corners[0]) <
            0.3f) // No head moves far enough to see the rest.
            keep(builder, &face);
    }
}

// It faces the eye. Gives whether there was room.
static bool hang(Builder *builder, const Model *unit, float heading_deg, float pitch_deg) {
    Camera facing = camera_make((Vec3){0}, heading_deg, pitch_deg, 1, 1);
    Hung it = {.place = {.right = facing.right,
                         .forward = facing.forward,
                         .up = facing.up,
                         .origin = vec3_scale(facing.forward, UNIT_M)},
               .half_width_m = unit->spread_m,
               .half_height_m = unit->height_m};
    if (builder->hung_count == MOST_HUNG || !is_free(builder, it.place.origin))
        return false;
    for (int row = -2; row <= 2; row++)
        for (int column = -2; column <= 2; column++)
            if (!is_free(builder,
                         transform_point(&it.place, (Vec3){it.half_width_m * (float)column / 2, 0,
                                                           it.half_height_m * (float)row / 2})))
                return false;
    builder->hung[builder->hung_count++] = it;
    add_model(builder, unit, &it.place);
    return true;
}

// From the front to the back, and from eye level up and down. The kinds take turns.
static void hang_units(Builder *builder, int kinds_tried) {
    const Canopy *canopy = builder->canopy;
    for (int column = 0; column < 84; column++) {
        for (int row = 0; row < 37; row++) {
            int sideways = (column + 1) / 2 * (column % 2 ? 3 : -3);
            int upward = (row + 1) / 2 * (row % 2 ? -3 : 3);
            for (int tried = 0; tried < int_min(kinds_tried, canopy->unit_count); tried++)
                if (hang(builder,
                         &canopy->units[(builder->hung_count + tried) % canopy->unit_count],
                         (float)sideways, (float)upward))
                    break;
        }
    }
}

static void build(Cabin *cabin, Arena *arena) {
    Builder builder = {.cabin = cabin, .canopy = &cabin->canopy, .arena = arena};
    Transform unmoved = transform_placed((Vec3){0}, 0);
    add_walls(&builder);
    for (int i = 0; i < cabin->canopy.pane_count; i++)
        add_frame(&builder, i);
    add_model(&builder, &cabin->canopy.furniture, &unmoved);
    hang_units(&builder, 2); // At first a small kind must not take all the room.
    hang_units(&builder, cabin->canopy.unit_count);
    cabin->is_built = true;
}

// The head looks through the cabin as the camera does through the world.
static Transform find_place(const Viewpoint *viewpoint) {
    const Camera *head = &viewpoint->head;
    const Camera *camera = &viewpoint->camera;
    Transform place = {
        .right = camera_direction(camera, (Vec3){head->right.x, head->forward.x, head->up.x}),
        .forward = camera_direction(camera, (Vec3){head->right.y, head->forward.y, head->up.y}),
        .up = camera_direction(camera, (Vec3){head->right.z, head->forward.z, head->up.z})};
    place.origin = vec3_sub(camera->eye, transform_direction(&place, head->eye));
    return place;
}

void cabin_show(Cabin *cabin, const Viewpoint *viewpoint, float sunshine, Figures *figures,
                Arena *arena) {
    const Camera *head = &viewpoint->head;
    GfxWorld *world = figures->world;
    Transform place = find_place(viewpoint);
    float turned_deg =
        atan2_deg(vec3_length((Vec3){head->forward.x, 0, head->forward.z}), head->forward.y);
    float corner_deg = atan2_deg(vec3_length((Vec3){head->half_width, head->half_height, 0}), 1);
    bool sees_all =
        world->is_fine || turned_deg + corner_deg + 60 * vec3_length(head->eye) > AHEAD_DEG;
    if (!cabin->is_built)
        build(cabin, arena);
    world->cabin_zoom = viewpoint->camera.half_height / head->half_height;
    world->cabin_light = color_rgb(cabin->canopy.light);
    for (int i = 0; i <= sees_all; i++) {
        Model *model = i ? &cabin->aside : &cabin->ahead;
        const ModelMeshes *meshes = mesh_store_parts(&figures->store, model);
        GfxPlacement *placements = figures_place(figures, &place, meshes->part_count, sunshine);
        if (!placements)
            continue;
        // With no shadow map the sun would shine through the roof.
        for (int part = 0; !world->is_fine && part < meshes->part_count; part++) {
            placements[part].sunshine *= 0.45f;
            placements[part].tint = rgb_grey(meshes->parts[part].glows ? 1 : 0.72f);
        }
        gfx_list_add(world->list, LAYER_CABIN, mesh_store_get(&figures->store, model, 0, false),
                     placements, meshes->part_count);
    }
    FOR_EACH(const ModelLamp, lamp, cabin->canopy.furniture.lamps,
             cabin->canopy.furniture.lamp_count)
        lights_add(figures->lights, (GfxLight){.from = transform_point(&place, lamp->at),
                                               .color = color_rgb(lamp->color),
                                               .reach_m = lamp->reach_m});
}
