#include "scene/vtv/canal_mesh.h"

#include "base/random.h"
#include "gfx/color.h"

enum { CHUNK_ROWS = 6, FINE_CHUNK_ROWS = 16, OPEN_GROUND_STATIONS = 16 };
#define OPEN_GROUND_M 300.0f // A canal wider than this is built of much larger pieces.
#define PANEL_TILE_M 12.0f
#define KERB_M 5.0f

float canal_sunshine(const Course *course, const Look *look, Vec3 spot) {
    Slice slice = course_slice(course, spot.y);
    Vec3 sun = vec3_into_frame(look->sun, slice.forward);
    float to_wall_m = slice.half_width_m + 4 - (sun.x < 0 ? -spot.x : spot.x);
    float clears_m = spot.z - slice_rim_m(&slice) +
                     real_max(to_wall_m, 0) * sun.z / real_max(fabsf(sun.x), 0.01f);
    if (slice.roof_m > 0 && spot.z < slice.center.z + slice.roof_m + 0.5f)
        return 0;
    return real_fraction(clears_m, slice.wall_m - 6, slice.wall_m + 6);
}

bool canal_is_roofed(const Course *course, Vec3 spot) {
    Slice slice = course_slice(course, spot.y);
    return slice.roof_m > 0 && spot.z - slice_rim_m(&slice) < slice.roof_m + 0.5f;
}

// In a tunnel it lies in pools, one under each lamp.
float canal_lamplight(const Course *course, const Look *look, Vec3 spot) {
    Slice slice = course_slice(course, spot.y);
    float height_m = spot.z - slice_rim_m(&slice);
    float lamp_deg = 360 * (spot.y / STATION_M - 0.5f) / TUNNEL_LAMP_STATIONS;
    if (canal_is_roofed(course, spot))
        return (0.46f + 0.24f * cos_deg(lamp_deg)) *
               (1 - 0.35f * real_min(fabsf(spot.x) / slice.half_width_m, 1)) *
               real_lerp(1, 0.55f, real_fraction(height_m, 0, slice.roof_m)) *
               real_fraction(height_m, -PIT_DEPTH_M / 2, -1);
    return (0.36f + 0.13f * cos_deg(6 * spot.y)) * real_fraction(height_m, 34, 4) *
           real_fraction(height_m, -PIT_DEPTH_M / 2, -1) * look_darkness(look);
}

// A fine world has its walls' shadows from the shadow maps.
static void bake_shade(const CanalBuilder *builder, Vec3 spot, GfxMeshVertex *vertex) {
    const Course *course = builder->course;
    Slice slice = course_slice(course, spot.y);
    float height_m = spot.z - slice_rim_m(&slice);
    float depth = real_fraction(height_m, -PIT_DEPTH_M / 2, -1);
    bool is_roofed = canal_is_roofed(course, spot);
    bool is_in_corner = fabsf(height_m) < 0.5f && fabsf(fabsf(spot.x) - slice.half_width_m) < 0.5f;
    vertex->openness =
        (uint8_t)color_byte(depth * depth * (is_roofed ? 0.07f : 1) * (is_in_corner ? 0.55f : 1));
    vertex->sunshine = (uint8_t)color_byte(
        builder->ground->is_fine ? (float)!is_roofed : canal_sunshine(course, builder->look, spot));
    vertex->lamplight = (uint8_t)color_byte(canal_lamplight(course, builder->look, spot));
}

void canal_add_quad(CanalBuilder *builder, SurfaceKind kind, uint32_t color, const Vec3 spots[4]) {
    const Look *look = builder->look;
    Vec3 points[4];
    for (int i = 0; i < 4; i++)
        points[i] = course_point(builder->course, spots[i]);
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(points[2], points[0]), vec3_sub(points[3], points[1])));
    bool is_level = fabsf(normal.z) > 0.9f;
    bool faces_along = fabsf(spots[0].y - spots[2].y) < fabsf(spots[0].x - spots[2].x);
    float tile_m = kind == SURFACE_GROUND ? GROUND_TILE_M
                                          : (kind == SURFACE_CLIFF ? look->strata_m : PANEL_TILE_M);
    GfxMeshVertex vertices[4];
    for (int i = 0; i < 4; i++) {
        Vec3 spot = spots[i];
        float mottle =
            kind == SURFACE_GROUND ? noise_at(points[i].x / 60, points[i].y / 60, 3, 40) : 0;
        uint32_t soil =
            color_mix(look->ground[0], look->ground[1], real_fraction(mottle, -0.5f, 0.5f));
        vertices[i] = (GfxMeshVertex){
            .position = points[i],
            .normal = normal,
            .color = kind == SURFACE_GROUND ? color_light(soil, color_rgb(color)) : color,
            .uv = {(is_level || faces_along ? spot.x : spot.y) / tile_m,
                   (is_level && kind != SURFACE_CLIFF
                        ? spot.y
                        : (kind == SURFACE_CLIFF ? -spot.z : spot.z)) /
                       tile_m},
            .edges_m = {GFX_NO_EDGE_M, GFX_NO_EDGE_M, GFX_NO_EDGE_M, GFX_NO_EDGE_M},
            .openness = UINT8_MAX};
        if (kind != SURFACE_LAMP && kind != SURFACE_SIGN)
            bake_shade(builder, spot, &vertices[i]);
    }
    if (builder->ground->is_fine &&
        (kind == SURFACE_GROUND || (kind == SURFACE_CLIFF && fabsf(normal.z) < 0.75f)))
        kind = SURFACE_TERRAIN;
    ground_add_triangle(builder->ground, kind, vertices);
    ground_add_triangle(builder->ground, kind,
                        (GfxMeshVertex[]){vertices[0], vertices[2], vertices[3]});
}

// A band of a wall between two lines, each a spot at either end.
static void add_band(CanalBuilder *builder, const Wall *wall, SurfaceKind kind, uint32_t color,
                     const Vec3 low[2], const Vec3 high[2]) {
    int first = wall->side > 0;
    canal_add_quad(builder, kind, color,
                   (Vec3[]){low[first], low[!first], high[!first], high[first]});
}

static void add_upright(CanalBuilder *builder, const Wall *wall, SurfaceKind kind, uint32_t color,
                        float from_m, float to_m) {
    add_band(builder, wall, kind, color,
             (Vec3[]){vec3_raise(wall->feet[0], from_m), vec3_raise(wall->feet[1], from_m)},
             (Vec3[]){vec3_raise(wall->feet[0], to_m), vec3_raise(wall->feet[1], to_m)});
}

// Rock leans back and is rough. A built wall stands straight.
static void add_upper_wall(CanalBuilder *builder, const Wall *wall) {
    static const struct {
        float up, back_m, rough_m;
    } COURSES[] = {{0, 0, 0}, {0.3f, 2.5f, 2.5f}, {0.7f, 5, 4}, {1, 9, 5}, {1.04f, 24, 0}};
    Vec3 low[2];
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        Vec3 high[2];
        for (int end = 0; end < 2; end++) {
            Vec3 foot = wall->feet[end];
            float across = wall->side * 9 + (float)i * 1.7f;
            float back_m =
                COURSES[i].back_m + COURSES[i].rough_m * noise_at(foot.y / 23, across, 2, 3);
            float ridge = 1 + 0.3f * noise_at(foot.y / 70, wall->side * 9, 3, 8);
            if (wall->is_built) {
                back_m = i + 1 < COUNT_OF(COURSES) ? 0 : back_m;
                ridge = 1;
            }
            high[end] =
                (Vec3){foot.x + wall->side * real_clamp(back_m, 0, wall->depth_m[end]), foot.y,
                       foot.z + KERB_M +
                           COURSES[i].up * real_max(wall->height_m[end] - KERB_M, 0.5f) * ridge};
        }
        uint32_t panel =
            color_scale(builder->look->wall, wall->number % 6 == 0 ? 0.6f : (i == 3 ? 0.82f : 1));
        if (i > 0)
            add_band(builder, wall, wall->is_built ? SURFACE_BUILT : SURFACE_CLIFF,
                     wall->is_built ? panel : 0xFFFFFFFF, low, high);
        low[0] = high[0];
        low[1] = high[1];
    }
}

// Its foot is striped, and brighter on the outside of a bend. The stripes give the sense of speed.
void canal_add_wall(CanalBuilder *builder, const Wall *wall) {
    const Look *look = builder->look;
    bool is_odd = wall->number % 2;
    if (wall->is_outside_of_bend)
        add_upright(builder, wall, SURFACE_PAINTED, is_odd ? look->stripe : 0xFFD8D4CC, 0,
                    KERB_M - 0.6f);
    else
        add_upright(builder, wall, SURFACE_BUILT, color_scale(look->wall, is_odd ? 1 : 0.72f), 0,
                    KERB_M - 0.6f);
    add_upright(builder, wall, SURFACE_LAMP, wall->number % 3 ? HAZARD_BLACK : look->lamp,
                KERB_M - 0.6f, KERB_M);
    if (!wall->is_roofed)
        add_upper_wall(builder, wall);
    else
        add_upright(builder, wall, wall->is_built ? SURFACE_BUILT : SURFACE_CLIFF,
                    wall->is_built ? color_scale(look->wall, wall->number % 3 ? 1 : 0.55f)
                                   : 0xFFFFFFFF,
                    KERB_M, wall->height_m[0]);
}

// A strip of floor or roof between two shares of the half width.
static void add_strip(CanalBuilder *builder, const Slice ends[2], const float along_m[2],
                      const float shares[2], float up_m, SurfaceKind kind, uint32_t color) {
    Vec3 spots[4];
    for (int i = 0; i < 4; i++) {
        int end = i / 2;
        bool is_second = (i == 1 || i == 2) == (up_m == 0); // A roof faces down.
        spots[i] = (Vec3){shares[is_second] * ends[end].half_width_m, along_m[end],
                          ends[end].center.z + up_m};
    }
    canal_add_quad(builder, kind, color, spots);
}

static void add_floor(CanalBuilder *builder, const Slice ends[2], const float along_m[2],
                      int number) {
    static const float EDGES[] = {-1, -0.93f, -0.5f, -0.018f, 0.018f, 0.5f, 0.93f, 1};
    const Look *look = builder->look;
    bool is_open = ends[0].half_width_m > OPEN_GROUND_M / 2;
    int strips = is_open ? 1 + (int)(ends[0].half_width_m / 80) : COUNT_OF(EDGES) - 1;
    for (int i = 0; i < strips; i++) {
        float even[] = {2 * (float)i / (float)strips - 1, 2 * (float)(i + 1) / (float)strips - 1};
        bool is_dash = !is_open && i == strips / 2 && number % 2;
        bool is_verge = !is_open && (i == 0 || i == strips - 1);
        uint32_t dust = color_scale(0xFFFFFFFF, is_verge ? 0.6f : (number / 2 % 2 ? 1 : 0.93f));
        if (ends[0].is_pit)
            add_strip(builder, ends, along_m, is_open ? even : &EDGES[i], 0, SURFACE_LAMP,
                      0xFF100604);
        else
            add_strip(builder, ends, along_m, is_open ? even : &EDGES[i], 0,
                      is_dash ? SURFACE_BUILT : SURFACE_GROUND, is_dash ? 0xFFD8D4C4 : dust);
    }
    for (int i = 0; ends[0].roof_m > 0 && i < 3; i++) {
        static const float BAYS[] = {-1, -0.12f, 0.12f, 1};
        bool is_lamp = i == 1 && number % TUNNEL_LAMP_STATIONS == 0;
        add_strip(builder, ends, along_m, &BAYS[i], ends[0].roof_m,
                  is_lamp ? SURFACE_LAMP : SURFACE_BUILT,
                  is_lamp ? color_mix(look->lamp, 0xFFFFFFFF, 0.5f)
                          : color_scale(look->wall, number % 3 ? 0.7f : 0.4f));
    }
}

static void add_row(CanalBuilder *builder, int first, int last) {
    const Station *stations = builder->course->stations;
    float along_m[] = {(float)first * STATION_M, (float)last * STATION_M};
    Slice ends[] = {stations[first].slice, stations[last].slice};
    float floor_m = ends[0].center.z + ends[0].slope * (along_m[1] - along_m[0]);
    if (fabsf(floor_m - ends[1].center.z) > 0.01f) // A step. Otherwise rows share their corners.
        ends[1].center.z = floor_m;
    ends[1].is_pit = ends[0].is_pit;
    add_floor(builder, ends, along_m, first);
    for (int side = -1; side <= 1; side += 2) {
        Wall wall = {.side = (float)side,
                     .depth_m = {100, 100},
                     .is_roofed = ends[0].roof_m > 0,
                     .is_built = ends[0].is_built,
                     .is_outside_of_bend = ends[0].bend * (float)side > 1.0f / 900,
                     .number = first};
        for (int end = 0; end < 2; end++) {
            wall.feet[end] =
                (Vec3){wall.side * ends[end].half_width_m, along_m[end], slice_rim_m(&ends[end])};
            wall.height_m[end] = wall.is_roofed ? ends[0].roof_m : ends[end].wall_m;
        }
        canal_add_wall(builder, &wall);
        if (ends[0].is_pit)
            add_upright(builder, &wall, SURFACE_CLIFF, 0xFFFFFFFF, -PIT_DEPTH_M, 0);
    }
    for (int station = first; station < last; station++)
        canal_add_works(builder, station);
}

// Open ground that is straight and level needs few rows.
static int row_end(const Course *course, int first) {
    const Slice *slice = &course->stations[first].slice;
    int last = first + 1;
    while (slice->half_width_m > OPEN_GROUND_M / 2 && last < first + OPEN_GROUND_STATIONS &&
           last < course->station_count - 1) {
        const Slice *next = &course->stations[last].slice;
        if (next->bend != 0 || slice->bend != 0 || next->center.z != slice->center.z ||
            next->roof_m != slice->roof_m)
            break;
        last++;
    }
    return last;
}

void canal_build(GroundBuilder *ground, const Course *course) {
    CanalBuilder builder = {.course = course, .look = ground->textures->look, .ground = ground};
    int chunk_rows = ground->is_fine ? FINE_CHUNK_ROWS : CHUNK_ROWS;
    ground->ground->casts_shadows = ground->is_fine;
    for (int first = 0, rows = 1; first < course->station_count - 1; rows++) {
        int last = row_end(course, first);
        add_row(&builder, first, last);
        first = last;
        if (rows % chunk_rows == 0 || first == course->station_count - 1)
            ground_end_chunk(ground);
    }
}
