// sim/shape.h: a mesh as something to hit and to walk round, triangle by triangle.
//
// Everything here is in the mesh's own frame and units. Both sides of a triangle are solid.
#pragma once

#include "sim/mesh.h"

typedef struct {
    Vec3 low, high;
} Bounds;

typedef struct {
    Bounds bounds;
    struct ShapeFace *faces;
    struct ShapeNode *nodes; // A tree of boxes over the faces.
    int node_count;
} Shape;

Shape *shape_build(const Mesh *mesh, Arena *arena);

// How far a ray with a unit direction goes before it hits, or all of `reach`.
float shape_ray(const Shape *shape, Vec3 from, Vec3 direction, float reach);

// An upright cylinder, from its foot up.
typedef struct {
    Vec3 foot;
    float radius, height;
} Column;

bool shape_touches(const Shape *shape, Column column);

// Whether the shape lies above a point and all round it, as it does inside a house.
bool shape_encloses(const Shape *shape, Vec3 point);

// A level move that takes a column clear of the shape; zero if it is clear already.
Vec3 shape_way_out(const Shape *shape, Column column);
