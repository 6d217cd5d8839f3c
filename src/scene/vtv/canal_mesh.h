// scene/vtv/canal_mesh.h: what the parts of the canal's builder share.
#pragma once

#include "scene/vtv/canal.h"

#define HAZARD_YELLOW 0xFFF0C020u
#define HAZARD_BLACK 0xFF24221Eu

typedef struct {
    const Course *course;
    const Look *look;
    GroundBuilder *ground;
} CanalBuilder;

// The corners are spots, and go anticlockwise as seen from the front.
void canal_add_quad(CanalBuilder *builder, SurfaceKind kind, uint32_t color, const Vec3 spots[4]);

// One side of the canal or of an island, between two distances along.
typedef struct {
    Vec3 feet[2];     // Spots.
    float side;       // 1 if the solid is to the right.
    float depth_m[2]; // How far back it may lean.
    float height_m[2];
    bool is_roofed, is_built, is_outside_of_bend;
    int number; // Of its station.
} Wall;

void canal_add_wall(CanalBuilder *builder, const Wall *wall);

// canal_works.c: what stands in a station, and the goal's markings.
void canal_add_works(CanalBuilder *builder, int station);

// The floor's height, or at a pit its rim's.
static inline float slice_rim_m(const Slice *slice) {
    return slice->center.z + (slice->is_pit ? PIT_DEPTH_M : 0);
}
