#include "sim/collide.h"

#include "sim/span.h"

#define STEEPEST_GRADIENT 0.6197f // About 32 degrees.
#define EDGE_MARGIN_M 20.0f
#define STEP_OVER_M 1.0f
#define ROUNDING_M 0.05f

static void clip_to_slab(Span *span, float start, float rate, float half_width) {
    span_clip(span, start, rate, -half_width, half_width);
}

// Whether a line passes well clear of a rectangle, seen along the third axis. It needs no division.
static bool passes_clear(float offset_a, float offset_b, float rate_a, float rate_b, float half_a,
                         float half_b) {
    return fabsf(offset_a * rate_b - offset_b * rate_a) >
           half_a * fabsf(rate_b) + half_b * fabsf(rate_a) + ROUNDING_M;
}

float collide_ray_box(Vec3 center, Vec3 half_size, Ray ray, float reach_m) {
    Vec3 offset = vec3_sub(center, ray.from);
    Vec3 rate = ray.direction;
    if (passes_clear(offset.x, offset.y, rate.x, rate.y, half_size.x, half_size.y) ||
        passes_clear(offset.y, offset.z, rate.y, rate.z, half_size.y, half_size.z))
        return reach_m;
    Span span = {0, reach_m};
    clip_to_slab(&span, ray.from.x - center.x, ray.direction.x, half_size.x);
    clip_to_slab(&span, ray.from.y - center.y, ray.direction.y, half_size.y);
    clip_to_slab(&span, ray.from.z - center.z, ray.direction.z, half_size.z);
    return span.enter <= span.leave ? span.enter : reach_m;
}

float collide_ray_body(Vec3 position, Body body, Ray ray, float reach_m) {
    Vec3 offset = vec3_sub(ray.from, position);
    Vec3 level = vec3_flat(ray.direction);
    float rate = vec3_length(level);
    Vec3 forward = vec3_unit(level);
    Vec3 local = vec3_into_frame(offset, forward);
    if (fabsf(local.x) > body.radius_m)
        return reach_m;
    Span span = {0, reach_m};
    clip_to_slab(&span, local.y, rate, sqrtf(body.radius_m * body.radius_m - local.x * local.x));
    clip_to_slab(&span, offset.z - body.height_m / 2, ray.direction.z, body.height_m / 2);
    return span.enter <= span.leave ? span.enter : reach_m;
}

static Vec3 into_shape(const Map *map, const Solid *solid, Vec3 point) {
    const Prop *prop = &map->props[solid->prop];
    return vec3_scale(vec3_into_frame(vec3_sub(point, prop->position), solid->forward),
                      1 / prop->scale);
}

// Of a body that steps over what is lower than `clearance_m`.
static Column column_in_shape(const Map *map, const Solid *solid, Vec3 position, Body body,
                              float clearance_m) {
    float scale = map->props[solid->prop].scale;
    return (Column){.foot = into_shape(map, solid, vec3_raise(position, clearance_m)),
                    .radius = body.radius_m / scale,
                    .height = (body.height_m - clearance_m) / scale};
}

static float ray_shape(const Map *map, const Solid *solid, Ray ray, float reach_m) {
    float scale = map->props[solid->prop].scale;
    float reach = reach_m / scale;
    float distance = shape_ray(solid->shape, into_shape(map, solid, ray.from),
                               vec3_into_frame(ray.direction, solid->forward), reach);
    return distance < reach ? real_min(distance * scale, reach_m) : reach_m;
}

static float ray_solid(const Map *map, const Solid *solid, Ray ray, float reach_m) {
    if (solid->shape)
        return ray_shape(map, solid, ray, reach_m);
    if (solid->is_round)
        return collide_ray_body(vec3_raise(solid->center, -solid->half_size.z),
                                (Body){solid->half_size.x, 2 * solid->half_size.z}, ray, reach_m);
    Ray local = {vec3_into_frame(vec3_sub(ray.from, solid->center), solid->forward),
                 vec3_into_frame(ray.direction, solid->forward)};
    return collide_ray_box((Vec3){0}, solid->half_size, local, reach_m);
}

static int bucket_along(const Map *map, float metres) {
    float fraction = real_fraction(metres, -map->terrain.half_m, map->terrain.half_m);
    return int_min((int)(fraction * MAP_BUCKETS), MAP_BUCKETS - 1);
}

static float ray_solids(const Map *map, const Breakage *breakage, const Bucket *bucket, Ray ray,
                        float reach_m) {
    for (int i = 0; i < bucket->count; i++) {
        const Solid *solid = &map->solids[bucket->solids[i]];
        Vec3 offset = vec3_sub(solid->center, ray.from);
        if (fabsf(offset.x * ray.direction.y - offset.y * ray.direction.x) <= solid->reach_m &&
            real_max(fabsf(offset.x), fabsf(offset.y)) <= reach_m + solid->reach_m + ROUNDING_M &&
            !breakage_is_crushed(breakage, solid->prop))
            reach_m = ray_solid(map, solid, ray, reach_m);
    }
    return reach_m;
}

// The part of a ray that is over one row of buckets. The rows at the edges go on for ever.
static Span span_over_row(const Map *map, Ray ray, float reach_m, int row) {
    float side_m = 2 * map->terrain.half_m / MAP_BUCKETS;
    float south_m = side_m * (float)row - map->terrain.half_m;
    Span span = {0, reach_m};
    span_clip(&span, ray.from.y, ray.direction.y,
              row == 0 ? -2 * WORLD_LIMIT_M : south_m - ROUNDING_M,
              row == MAP_BUCKETS - 1 ? 2 * WORLD_LIMIT_M : south_m + side_m + ROUNDING_M);
    return span;
}

// A solid that is in several buckets is tried again, to the same effect.
float collide_ray_map(const Map *map, const Breakage *breakage, Ray ray, float reach_m) {
    Vec3 to = vec3_along(ray.from, ray.direction, reach_m);
    int south = bucket_along(map, real_min(ray.from.y, to.y));
    int north = bucket_along(map, real_max(ray.from.y, to.y));
    for (int row = 0; row <= north - south; row++) { // Nearest first, as a hit spares the rest.
        int y = ray.direction.y < 0 ? north - row : south + row;
        Span over = span_over_row(map, ray, reach_m, y);
        if (over.enter > over.leave)
            continue;
        int first = bucket_along(map, ray.from.x + ray.direction.x * over.enter);
        int last = bucket_along(map, ray.from.x + ray.direction.x * over.leave);
        for (int x = int_min(first, last); x <= int_max(first, last); x++)
            reach_m = ray_solids(map, breakage, &map->buckets[y * MAP_BUCKETS + x], ray, reach_m);
    }
    return terrain_ray(&map->terrain, ray.from, ray.direction, reach_m);
}

bool collide_can_see(const Map *map, const Breakage *breakage, Vec3 from, Vec3 to) {
    float distance = vec3_distance(from, to);
    return collide_ray_map(map, breakage, (Ray){from, vec3_unit(vec3_sub(to, from))}, distance) ==
           distance;
}

float collide_limit_m(const Map *map) {
    return map->terrain.half_m - EDGE_MARGIN_M;
}

bool collide_is_inside(const Map *map, Vec3 point) {
    return real_max(fabsf(point.x), fabsf(point.y)) <= collide_limit_m(map);
}

bool collide_is_steep(const Map *map, Vec3 point) {
    return terrain_is_steeper(&map->terrain, point, STEEPEST_GRADIENT);
}

static void add_to_buckets(Map *map, Vec3 at, float reach_m, int index, bool is_bush,
                           Arena *arena) {
    reach_m += MAP_MAX_BODY_RADIUS_M;
    for (int y = bucket_along(map, at.y - reach_m); y <= bucket_along(map, at.y + reach_m); y++) {
        for (int x = bucket_along(map, at.x - reach_m); x <= bucket_along(map, at.x + reach_m);
             x++) {
            Bucket *bucket = &map->buckets[y * MAP_BUCKETS + x];
            if (is_bush)
                *ARENA_PUSH(arena, bucket->bushes, bucket->bush_count) = index;
            else
                *ARENA_PUSH(arena, bucket->solids, bucket->count) = index;
        }
    }
}

static float bush_radius_m(const Map *map, int prop) {
    return map->prop_defs[map->props[prop].def].bush_radius_m * map->props[prop].scale;
}

void collide_index_solids(Map *map, Arena *arena) {
    map->buckets = ARENA_NEW(arena, Bucket, MAP_BUCKETS * MAP_BUCKETS);
    for (int i = 0; i < map->solid_count; i++)
        add_to_buckets(map, map->solids[i].center, map->solids[i].reach_m, i, false, arena);
    for (int i = 0; i < map->prop_count; i++)
        if (bush_radius_m(map, i) > 0)
            add_to_buckets(map, map->props[i].position, bush_radius_m(map, i), i, true, arena);
}

static const Bucket *bucket_at(const Map *map, Vec3 position) {
    return &map->buckets[bucket_along(map, position.y) * MAP_BUCKETS +
                         bucket_along(map, position.x)];
}

// The shortest level move that takes a circle out of a solid; zero if it is clear already.
static Vec3 way_out_of_block(const Solid *solid, Vec3 position, float radius_m) {
    Vec3 local = vec3_flat(vec3_into_frame(vec3_sub(position, solid->center), solid->forward));
    Vec3 core = solid->is_round ? (Vec3){0} : solid->half_size;
    radius_m += solid->is_round ? solid->half_size.x : 0;
    Vec3 away = {local.x - real_clamp(local.x, -core.x, core.x),
                 local.y - real_clamp(local.y, -core.y, core.y), 0};
    float depth = radius_m - vec3_length(away);
    if (depth <= 0)
        return (Vec3){0};
    if (away.x == 0 && away.y == 0) { // Right inside: leave by the nearest side.
        float to_side = core.x - fabsf(local.x);
        float to_end = core.y - fabsf(local.y);
        away = to_side < to_end ? (Vec3){local.x, 0, 0} : (Vec3){0, local.y, 0};
        depth += real_min(to_side, to_end);
    }
    return vec3_from_frame(vec3_scale(vec3_unit(away), depth), solid->forward);
}

static Vec3 way_out(const Map *map, const Solid *solid, Vec3 position, Body body,
                    float clearance_m) {
    if (!solid->shape)
        return way_out_of_block(solid, position, body.radius_m);
    Vec3 move =
        shape_way_out(solid->shape, column_in_shape(map, solid, position, body, clearance_m));
    return vec3_from_frame(vec3_scale(move, map->props[solid->prop].scale), solid->forward);
}

// Whether it is whole, and at the height of a body that steps over what is lower than
// `clearance_m`.
static bool is_in_the_way(const Solid *solid, const Breakage *breakage, Vec3 position, Body body,
                          float clearance_m) {
    return solid->center.z + solid->half_size.z > position.z + clearance_m &&
           solid->center.z - solid->half_size.z < position.z + body.height_m &&
           !breakage_is_crushed(breakage, solid->prop);
}

static Vec3 push_out_of_solids(const Map *map, const Breakage *breakage, Vec3 position, Body body) {
    const Bucket *bucket = bucket_at(map, position);
    for (int i = 0; i < bucket->count; i++) {
        const Solid *solid = &map->solids[bucket->solids[i]];
        if (is_in_the_way(solid, breakage, position, body, STEP_OVER_M))
            position = vec3_add(position, way_out(map, solid, position, body, STEP_OVER_M));
    }
    return position;
}

int collide_find_breakable(const Map *map, const Breakage *breakage, Vec3 position, Body body) {
    const Bucket *bucket = bucket_at(map, position);
    for (int i = 0; i < bucket->count; i++) {
        const Solid *solid = &map->solids[bucket->solids[i]];
        if (map_prop_armor(map, solid->prop) > 0 &&
            is_in_the_way(solid, breakage, position, body, 0) &&
            vec3_length(way_out(map, solid, position, body, 0)) > 0)
            return solid->prop;
    }
    for (int i = 0; i < bucket->bush_count; i++) {
        int prop = bucket->bushes[i];
        if (!breakage_is_crushed(breakage, prop) &&
            vec3_distance(map->props[prop].position, position) <
                body.radius_m + bush_radius_m(map, prop))
            return prop;
    }
    return NONE;
}

bool collide_touches_shape(const Map *map, const Solid *solid, Vec3 position, Body body) {
    Column column = column_in_shape(map, solid, position, body, STEP_OVER_M);
    return shape_touches(solid->shape, column) || shape_encloses(solid->shape, column.foot);
}

static int find_standing_prop(const Map *map, const Breakage *breakage, Vec3 position, Body body) {
    const Bucket *bucket = bucket_at(map, position);
    position = terrain_drop(&map->terrain, position);
    for (int i = 0; i < bucket->count; i++) {
        const Solid *solid = &map->solids[bucket->solids[i]];
        if (breakage_is_crushed(breakage, solid->prop))
            continue;
        if (solid->shape ? collide_touches_shape(map, solid, position, body)
                         : is_in_the_way(solid, NULL, position, body, STEP_OVER_M) &&
                               vec3_length(way_out_of_block(solid, position, body.radius_m)) > 0)
            return solid->prop;
    }
    return NONE;
}

int collide_find_prop(const Map *map, Vec3 position, Body body) {
    return find_standing_prop(map, NULL, position, body);
}

bool collide_touches_prop(const Map *map, const Breakage *breakage, Vec3 position, Body body) {
    return find_standing_prop(map, breakage, position, body) != NONE;
}

bool collide_fits(const Map *map, const Breakage *breakage, Vec3 position, Body body) {
    static const Vec3 AROUND[] = {{0, 0, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    if (!collide_is_inside(map, position))
        return false;
    for (int i = 0; i < COUNT_OF(AROUND); i++)
        if (collide_is_steep(map, vec3_along(position, AROUND[i], body.radius_m)))
            return false;
    return !collide_touches_prop(map, breakage, position, body);
}

static bool ground_allows(const Map *map, Vec3 position, Body body, Vec3 step) {
    Vec3 to = vec3_add(position, step);
    if (collide_is_steep(map, position)) // Put on a cliff somehow: the only way is down.
        return terrain_height(&map->terrain, to) <= terrain_height(&map->terrain, position);
    return !collide_is_steep(map, to) &&
           !collide_is_steep(map, vec3_along(to, vec3_unit(step), body.radius_m));
}

// Between faces that are too close together to pass, though each pushed it clear of itself.
static bool is_wedged(const Map *map, const Breakage *breakage, Vec3 position, Body body) {
    const Bucket *bucket = bucket_at(map, position);
    body.radius_m -= ROUNDING_M;
    for (int i = 0; i < bucket->count; i++) {
        const Solid *solid = &map->solids[bucket->solids[i]];
        if (solid->shape && !breakage_is_crushed(breakage, solid->prop) &&
            shape_touches(solid->shape, column_in_shape(map, solid, position, body, STEP_OVER_M)))
            return true;
    }
    return false;
}

Vec3 collide_walk(const Map *map, const Breakage *breakage, Vec3 position, Body body, Vec3 step) {
    static const float SLIDES_DEG[] = {0, 20, -20, 45, -45, 70, -70};
    Vec3 to = position;
    for (int i = 0; i < COUNT_OF(SLIDES_DEG); i++) {
        Vec3 slide =
            i == 0 ? step : vec3_scale(vec3_turn(step, SLIDES_DEG[i]), cos_deg(SLIDES_DEG[i]));
        if (ground_allows(map, position, body, slide)) {
            to = vec3_add(position, slide);
            break;
        }
    }
    Vec3 free = to;
    to = push_out_of_solids(map, breakage, to, body);
    if (is_wedged(map, breakage, to, body) && !is_wedged(map, breakage, position, body))
        return position;
    bool was_pushed = to.x != free.x || to.y != free.y;
    if (was_pushed && collide_is_steep(map, to) && !collide_is_steep(map, position))
        return position;
    float limit_m = collide_limit_m(map);
    return (Vec3){real_clamp(to.x, -limit_m, limit_m), real_clamp(to.y, -limit_m, limit_m), to.z};
}
