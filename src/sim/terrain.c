#include "sim/terrain.h"

#include "base/random.h"
#include "sim/fields.h"

Vec3 terrain_corner(const Terrain *terrain, int column, int row) {
    int at = int_clamp(row, 0, terrain->cells) * (terrain->cells + 1) +
             int_clamp(column, 0, terrain->cells);
    return (Vec3){(float)column * terrain->cell_m - terrain->half_m,
                  (float)row * terrain->cell_m - terrain->half_m, terrain->heights[at]};
}

// The triangle under a point: the point's height, and the rise across one cell each way.
typedef struct {
    float height, rise_east, rise_north;
} Facet;

static inline Facet facet_at(const Terrain *terrain, float u, float v) {
    u = real_clamp(u, 0, (float)terrain->cells);
    v = real_clamp(v, 0, (float)terrain->cells);
    int column = int_min((int)u, terrain->cells - 1);
    int row = int_min((int)v, terrain->cells - 1);
    u -= (float)column;
    v -= (float)row;
    const float *south = &terrain->heights[row * (terrain->cells + 1) + column];
    const float *north = south + terrain->cells + 1;
    float east_rise = u > v ? south[1] - south[0] : north[1] - north[0];
    float north_rise = u > v ? north[1] - south[1] : north[0] - south[0];
    return (Facet){.height = south[0] + u * east_rise + v * north_rise,
                   .rise_east = east_rise,
                   .rise_north = north_rise};
}

static float in_cells(const Terrain *terrain, float metres) {
    return (metres + terrain->half_m) / terrain->cell_m;
}

float terrain_height(const Terrain *terrain, Vec3 point) {
    return facet_at(terrain, in_cells(terrain, point.x), in_cells(terrain, point.y)).height;
}

Vec3 terrain_normal(const Terrain *terrain, Vec3 point) {
    Facet facet = facet_at(terrain, in_cells(terrain, point.x), in_cells(terrain, point.y));
    return vec3_unit((Vec3){-facet.rise_east, -facet.rise_north, terrain->cell_m});
}

bool terrain_is_steeper(const Terrain *terrain, Vec3 point, float gradient) {
    Facet facet = facet_at(terrain, in_cells(terrain, point.x), in_cells(terrain, point.y));
    float most_m = gradient * terrain->cell_m;
    return facet.rise_east * facet.rise_east + facet.rise_north * facet.rise_north >
           most_m * most_m;
}

Vec3 terrain_drop(const Terrain *terrain, Vec3 point) {
    return (Vec3){point.x, point.y, terrain_height(terrain, point)};
}

// Where along a ray it next crosses one family of parallel triangle edges, and how often.
typedef struct {
    float next_m, every_m;
} Crossing;

static Crossing first_crossing(float start, float per_metre) {
    if (fabsf(per_metre) < 1e-7f)
        return (Crossing){.next_m = 1e9f, .every_m = 0};
    float every_m = 1 / fabsf(per_metre);
    return (Crossing){.next_m =
                          (per_metre > 0 ? 1 - real_cycle(start) : real_cycle(start)) * every_m,
                      .every_m = every_m};
}

// Between one triangle edge and the next, the ray's height above the ground changes linearly.
float terrain_ray(const Terrain *terrain, Vec3 from, Vec3 direction, float reach_m) {
    float u = in_cells(terrain, from.x);
    float v = in_cells(terrain, from.y);
    float du = direction.x / terrain->cell_m;
    float dv = direction.y / terrain->cell_m;
    Crossing edges[] = {first_crossing(u, du), first_crossing(v, dv),
                        first_crossing(u - v, du - dv)};

    float travelled = 0;
    float clearance = from.z - facet_at(terrain, u, v).height;
    if (clearance < 0)
        return 0;
    while (travelled < reach_m) {
        Crossing *edge = &edges[edges[1].next_m < edges[0].next_m];
        if (edges[2].next_m < edge->next_m)
            edge = &edges[2];
        float next = real_min(edge->next_m, reach_m);
        edge->next_m += edge->every_m;

        float z = from.z + direction.z * next;
        float next_clearance = z - facet_at(terrain, u + du * next, v + dv * next).height;
        if (next_clearance < 0)
            return real_lerp(travelled, next, clearance / (clearance - next_clearance));
        if (z > terrain->highest_m && direction.z >= 0)
            break;
        travelled = next;
        clearance = next_clearance;
    }
    return reach_m;
}

bool patch_read(Line *line, Patch *out) {
    const float unset = 2 * WORLD_LIMIT_M;
    *out = (Patch){.to = {unset}, .edge_m = 20};
    Option options[] = {
        required(option_reals("at", out->from, 2, -WORLD_LIMIT_M, WORLD_LIMIT_M)),
        option_reals("to", out->to, 2, -WORLD_LIMIT_M, WORLD_LIMIT_M),
        required(option_real("radius", &out->radius_m, 0, WORLD_LIMIT_M)),
        option_real("edge", &out->edge_m, 1, WORLD_LIMIT_M),
        option_real("rough", &out->rough_m, 0, 1000),
    };
    if (!LINE_OPTIONS(line, options))
        return false;
    if (out->to[0] == unset) {
        out->to[0] = out->from[0];
        out->to[1] = out->from[1];
    }
    return true;
}

float patch_roughness(Vec3 point, float rough_m) {
    return rough_m > 0 ? rough_m * noise_at(point.x / 90, point.y / 90, 3, 77) : 0;
}

float patch_weight(const Patch *patch, Vec3 point) {
    Vec3 axis = {patch->to[0] - patch->from[0], patch->to[1] - patch->from[1], 0};
    Vec3 offset = {point.x - patch->from[0], point.y - patch->from[1], 0};
    float along = real_clamp(vec3_dot(offset, axis) / real_max(vec3_dot(axis, axis), 1e-6f), 0, 1);
    float outside = vec3_length(vec3_along(offset, axis, -along)) - patch->radius_m;
    if (outside > patch->edge_m + 3 * patch->rough_m)
        return 0;
    outside += patch_roughness(point, patch->rough_m);
    return real_smooth(real_fraction(outside, patch->edge_m, 0));
}
