// The meshes of what stands in a canal: pillars, blocks, islands, steps, portals and the goals.
#include "scene/vtv/canal_mesh.h"

#include "gfx/color.h"

#define STRIPE_M 4.0f

// An upright face from one spot to another, whose front is on the right of that line.
static void add_upright(CanalBuilder *builder, SurfaceKind kind, uint32_t color, Vec3 from, Vec3 to,
                        float low_m, float high_m) {
    canal_add_quad(builder, kind, color,
                   (Vec3[]){{from.x, from.y, low_m},
                            {to.x, to.y, low_m},
                            {to.x, to.y, high_m},
                            {from.x, from.y, high_m}});
}

// They warn of what can be hit, so where it is dark they are lit from within.
static SurfaceKind stripes_kind(const CanalBuilder *builder, Vec3 spot, float height_m) {
    bool is_dark = look_darkness(builder->look) > 0.3f ||
                   canal_is_roofed(builder->course, (Vec3){spot.x, spot.y, height_m});
    return is_dark || !builder->ground->is_fine ? SURFACE_SIGN : SURFACE_PAINTED;
}

static void add_stripes(CanalBuilder *builder, const uint32_t colors[2], Vec3 from, Vec3 to,
                        float low_m, float high_m) {
    int count = int_clamp((int)(vec3_distance(from, to) / STRIPE_M), 1, 64);
    for (int i = 0; i < count; i++)
        add_upright(builder, stripes_kind(builder, from, low_m), colors[i % 2],
                    vec3_lerp(from, to, (float)i / (float)count),
                    vec3_lerp(from, to, (float)(i + 1) / (float)count), low_m, high_m);
}

static const uint32_t HAZARD[] = {HAZARD_YELLOW, HAZARD_BLACK};

static float headroom_m(const Slice *slice) {
    return slice->roof_m > 0 ? slice->roof_m : real_max(slice->wall_m, DOOR_HEIGHT_M);
}

static void add_pillar(CanalBuilder *builder, const Obstacle *it) {
    enum { SIDES = 10 };
    Slice slice = course_slice(builder->course, it->along_m);
    Vec3 center = {it->across_m, it->along_m, 0};
    float floor_m = slice.center.z;
    for (int i = 0; i < SIDES; i++) {
        Vec3 from =
            vec3_along(center, vec3_from_heading(360.0f * (float)i / SIDES), it->half_width_m);
        Vec3 to = vec3_along(center, vec3_from_heading(360.0f * (float)(i + 1) / SIDES),
                             it->half_width_m);
        add_upright(builder, SURFACE_BUILT, builder->look->wall, from, to, floor_m - 3,
                    floor_m + 1.5f);
        add_upright(builder, stripes_kind(builder, from, floor_m), HAZARD[i % 2], from, to,
                    floor_m + 1.5f, floor_m + 5);
        add_upright(builder, slice.is_built ? SURFACE_BUILT : SURFACE_CLIFF,
                    slice.is_built ? builder->look->wall : 0xFFFFFFFF, from, to, floor_m + 5,
                    floor_m + headroom_m(&slice) + 1);
    }
}

// A box with a striped band round its top.
static void add_box(CanalBuilder *builder, Vec3 center, Vec3 half, const uint32_t stripes[2]) {
    Vec3 corners[4];
    float top_m = center.z + half.z;
    float band_m = real_min(2.2f, 2 * half.z);
    for (int i = 0; i < 4; i++)
        corners[i] = (Vec3){center.x + (i == 1 || i == 2 ? half.x : -half.x),
                            center.y + (i >= 2 ? half.y : -half.y), top_m};
    canal_add_quad(builder, SURFACE_BUILT, builder->look->wall, corners);
    canal_add_quad(
        builder, SURFACE_BUILT, builder->look->wall,
        (Vec3[]){vec3_raise(corners[3], -2 * half.z), vec3_raise(corners[2], -2 * half.z),
                 vec3_raise(corners[1], -2 * half.z), vec3_raise(corners[0], -2 * half.z)});
    for (int i = 0; i < 4; i++) {
        Vec3 from = corners[i];
        Vec3 to = corners[(i + 1) % 4];
        add_stripes(builder, stripes, from, to, top_m - band_m, top_m);
        if (band_m < 2 * half.z)
            add_upright(builder, SURFACE_BUILT, builder->look->wall, from, to, center.z - half.z,
                        top_m - band_m);
    }
}

static void add_island_row(CanalBuilder *builder, const Obstacle *it, int station) {
    float first_m = real_max((float)station * STATION_M, it->along_m - it->half_length_m);
    float last_m = real_min((float)(station + 1) * STATION_M, it->along_m + it->half_length_m);
    for (int side = -1; side <= 1 && first_m < last_m; side += 2) {
        Wall wall = {.side = (float)side, .number = station};
        for (int end = 0; end < 2; end++) {
            float along_m = end ? last_m : first_m;
            Slice slice = course_slice(builder->course, along_m);
            float to_tip_m = it->half_length_m - fabsf(along_m - it->along_m);
            wall.depth_m[end] = it->half_width_m * real_fraction(to_tip_m, 0, it->taper_m);
            wall.feet[end] =
                (Vec3){it->across_m - wall.side * wall.depth_m[end], along_m, slice_rim_m(&slice)};
            wall.height_m[end] = headroom_m(&slice);
            wall.is_roofed = slice.roof_m > 0;
            wall.is_built = slice.is_built;
            wall.is_outside_of_bend |= to_tip_m < it->taper_m;
        }
        canal_add_wall(builder, &wall);
    }
}

// The riser of a step or a pit, or the wall over a tunnel's mouth. It stands where two stations
// meet.
static void add_face(CanalBuilder *builder, const Obstacle *it) {
    float joint_m = STATION_M * (float)real_round(it->along_m / STATION_M);
    float way = it->along_m > joint_m ? 1 : -1; // In which it is met.
    Slice slice = course_slice(builder->course, joint_m - way * 0.01f);
    Vec3 left = {-way * slice.half_width_m, joint_m - way * 0.01f, 0};
    Vec3 right = {-left.x, left.y, 0};
    if (it->top_m < SKY_HIGH_M) {
        float band_m = real_max(it->top_m - 2, slice.center.z);
        add_stripes(builder, HAZARD, left, right, band_m, it->top_m);
        add_upright(builder, slice.is_pit ? SURFACE_CLIFF : SURFACE_BUILT,
                    slice.is_pit ? 0xFFFFFFFF : builder->look->wall, left, right, slice.center.z,
                    band_m);
        return;
    }
    float top_m = real_max(slice_rim_m(&slice) + 1.15f * headroom_m(&slice), it->bottom_m + 10);
    add_stripes(builder, HAZARD, left, right, it->bottom_m, it->bottom_m + 1.6f);
    add_upright(builder, slice.is_built ? SURFACE_BUILT : SURFACE_CLIFF,
                slice.is_built ? builder->look->wall : 0xFFFFFFFF, left, right, it->bottom_m + 1.6f,
                top_m);
}

// Where two stations' walls do not meet, a bulkhead on each side closes the gap.
static void add_bulkheads(CanalBuilder *builder, int station) {
    const Slice *before = &builder->course->stations[station - 1].slice;
    const Slice *after = &builder->course->stations[station].slice;
    float rims_m[] = {slice_rim_m(before) + before->slope * STATION_M, slice_rim_m(after)};
    bool is_portal = before->roof_m != after->roof_m;
    if (fabsf(rims_m[0] - rims_m[1]) < 0.01f && before->is_built == after->is_built && !is_portal)
        return;
    float top_m = real_max(rims_m[0], rims_m[1]) + (is_portal ? 1.15f : 1) * after->wall_m;
    bool is_built = before->is_built || after->is_built || !is_portal;
    for (int i = 0; i < 4; i++) {
        float side = i % 2 ? 1 : -1;
        Vec3 ends[] = {{side * after->half_width_m, (float)station * STATION_M, 0},
                       {side * (after->half_width_m + 26), (float)station * STATION_M, 0}};
        add_upright(builder, is_built ? SURFACE_BUILT : SURFACE_CLIFF,
                    is_built ? builder->look->wall : 0xFFFFFFFF, ends[i / 2], ends[1 - i / 2],
                    real_min(rims_m[0], rims_m[1]), top_m);
    }
}

// A beam right across, on two posts that stand back in the walls.
static void add_gantry(CanalBuilder *builder, float along_m, float height_m,
                       const uint32_t stripes[2]) {
    Slice slice = course_slice(builder->course, along_m);
    if (slice.roof_m > 0)
        return;
    float half_m = slice.half_width_m + 4;
    add_box(builder, (Vec3){0, along_m, slice.center.z + height_m + 2}, (Vec3){half_m, 3, 2},
            stripes);
    for (int side = -1; side <= 1; side += 2)
        add_box(builder,
                (Vec3){(float)side * (half_m - 2.1f), along_m, slice.center.z + height_m / 2},
                (Vec3){2, 3, height_m / 2}, stripes);
}

// A chequered line and gantry where a goal zone starts, and the wall where it ends.
static void add_goal(CanalBuilder *builder, bool is_far) {
    static const uint32_t CHEQUER[] = {0xFFF4F4F0, 0xFF18181C};
    const Course *course = builder->course;
    float line_m = is_far ? course->length_m - course->goal_m : course->goal_m;
    Slice slice = course_slice(course, line_m);
    int count = int_min((int)(slice.half_width_m / 2), 100);
    float square_m = 2 * slice.half_width_m / (float)count;
    for (int i = 0; i < 3 * count; i++) {
        int row = i / count;
        float x = square_m * (float)(i % count) - slice.half_width_m;
        float y = line_m + 4 * ((float)row - 1.5f);
        float z[] = {course_slice(course, y).center.z + 0.15f,
                     course_slice(course, y + 4).center.z + 0.15f};
        canal_add_quad(builder, SURFACE_BUILT, CHEQUER[(i % count + row) % 2],
                       (Vec3[]){{x, y, z[0]},
                                {x + square_m, y, z[0]},
                                {x + square_m, y + 4, z[1]},
                                {x, y + 4, z[1]}});
    }
    add_gantry(builder, line_m, DOOR_HEIGHT_M, CHEQUER);

    float end_m = is_far ? course->length_m : 0;
    slice = course_slice(course, end_m);
    Vec3 left = {(is_far ? -1.0f : 1.0f) * (slice.half_width_m + 26), end_m, 0};
    Vec3 right = {-left.x, end_m, 0};
    float floor_m = slice.center.z;
    add_upright(builder, SURFACE_BUILT, builder->look->wall, left, right, floor_m, floor_m + 4);
    add_stripes(builder, (uint32_t[]){builder->look->lamp, HAZARD_BLACK}, left, right, floor_m + 4,
                floor_m + 9);
    add_upright(builder, SURFACE_BUILT, color_scale(builder->look->wall, 0.8f), left, right,
                floor_m + 9, floor_m + real_max(1.1f * slice.wall_m, 12));
}

void canal_add_works(CanalBuilder *builder, int station) {
    const Course *course = builder->course;
    const Station *here = &course->stations[station];
    int goal = (int)(course->goal_m / STATION_M);
    if (station == goal || station == course->station_count - 1 - goal)
        add_goal(builder, station != goal);
    if (station > 0)
        add_bulkheads(builder, station);
    for (int i = 0; i < here->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[here->obstacles[i]];
        if (it->kind == OBSTACLE_ISLAND)
            add_island_row(builder, it, station);
        if (course_station(course, it->along_m) != here)
            continue;
        float half_m = (it->top_m - here->slice.center.z + 2) / 2;
        if (it->kind == OBSTACLE_PILLAR)
            add_pillar(builder, it);
        else if (it->kind == OBSTACLE_BLOCK)
            add_box(builder, (Vec3){it->across_m, it->along_m, it->top_m - half_m},
                    (Vec3){it->half_width_m, it->half_length_m, half_m}, HAZARD);
        else if (it->kind == OBSTACLE_DOOR)
            add_gantry(builder, it->along_m, DOOR_HEIGHT_M, HAZARD);
        else if (it->kind == OBSTACLE_FACE)
            add_face(builder, it);
    }
}
