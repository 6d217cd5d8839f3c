// sim/terrain.h: the ground, as a square grid of heights centred on the origin.
//
// Each cell is two flat triangles, split from its south-west corner to its north-east.
#pragma once

#include "base/line.h"

typedef struct {
    int cells; // Along one side.
    float cell_m, half_m;
    float *heights; // (cells + 1) squared, west to east and then south to north.
    float highest_m;
} Terrain;

// A corner of the grid. Columns and rows beyond the edge repeat it.
Vec3 terrain_corner(const Terrain *terrain, int column, int row);

// These ignore the point's own height.
float terrain_height(const Terrain *terrain, Vec3 point);
Vec3 terrain_normal(const Terrain *terrain, Vec3 point);
bool terrain_is_steeper(const Terrain *terrain, Vec3 point, float gradient); // Rise over run.
Vec3 terrain_drop(const Terrain *terrain, Vec3 point);

// How far a ray with a unit direction gets: to the ground, or all of `reach_m`.
float terrain_ray(const Terrain *terrain, Vec3 from, Vec3 direction, float reach_m);

// A round or long piece of a map, with a soft and perhaps ragged edge.
typedef struct {
    float from[2], to[2];
    float radius_m, edge_m, rough_m;
} Patch;

// Reads the rest of the line: at X Y [to X Y] radius R [edge E] [rough R]
bool patch_read(Line *line, Patch *out);

// 1 inside, falling to 0 across the edge.
float patch_weight(const Patch *patch, Vec3 point);

// Noise in metres that makes edges ragged.
float patch_roughness(Vec3 point, float rough_m);
