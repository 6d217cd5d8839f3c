// sim/collide.h: rays and walking bodies against a map.
//
// A ray has a unit direction. Each ray test gives the distance to what it hits, or all of
// `reach_m`. Crushed props are not there; with no `breakage`, all are whole.
#pragma once

#include "sim/map.h"

// An upright cylinder, standing on its position.
typedef struct {
    float radius_m, height_m;
} Body;

typedef struct {
    Vec3 from, direction;
} Ray;

float collide_ray_map(const Map *map, const Breakage *breakage, Ray ray, float reach_m);
float collide_ray_box(Vec3 center, Vec3 half_size, Ray ray, float reach_m);
float collide_ray_body(Vec3 position, Body body, Ray ray, float reach_m);

// Whether nothing on the map lies between two points.
bool collide_can_see(const Map *map, const Breakage *breakage, Vec3 from, Vec3 to);

// How far east, west, north or south anything may go.
float collide_limit_m(const Map *map);
bool collide_is_inside(const Map *map, Vec3 point);
bool collide_is_steep(const Map *map, Vec3 point);

bool collide_touches_prop(const Map *map, const Breakage *breakage, Vec3 position, Body body);

// One of those that it touches, on the map as it was built; or NONE.
int collide_find_prop(const Map *map, Vec3 position, Body body);

// For a solid that has a shape. A body that is shut inside it touches it too.
bool collide_touches_shape(const Map *map, const Solid *solid, Vec3 position, Body body);

// A prop that the body touches and that can be broken, or NONE.
int collide_find_breakable(const Map *map, const Breakage *breakage, Vec3 position, Body body);

// Whether a body could stand here, clear of props and steep ground.
bool collide_fits(const Map *map, const Breakage *breakage, Vec3 position, Body body);

// Where a body gets to by a short level step. It slides along what blocks it. z is left alone.
Vec3 collide_walk(const Map *map, const Breakage *breakage, Vec3 position, Body body, Vec3 step);

// For loaders, once every prop is placed.
void collide_index_solids(Map *map, Arena *arena);
