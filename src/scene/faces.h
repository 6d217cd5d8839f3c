// scene/faces.h: adding faces to a model, with their normals, textures and edges.
#pragma once

#include "scene/model.h"

float face_area_m2(const Face *face);

// A list that grows in an arena takes up about three times its size. The copy has no room to spare,
// so nothing may be added to it.
FaceList faces_copy(FaceList list, Arena *arena);

// With its own `uv`, and nothing else but its corners and its skin. One with no area is dropped.
// Gives the face that was added, or NULL.
Face *faces_add_mapped(FaceList *list, Face face, Arena *arena);

// A flat plate of three or more corners, anticlockwise. Its texture is projected on it, and its
// paint wears at its edges. `normals` may be NULL; with them it is one side of something round, and
// has edges only between its first two corners and its last two.
void faces_add_plate(FaceList *list, Skin skin, const Vec3 *corners, const Vec3 *normals, int count,
                     Arena *arena);

// Pictures of a plant, each with two sides, standing on one foot and turned evenly about it.
typedef struct {
    Foliage picture;
    Vec3 foot;
    float size[2];
    float heading_deg, lean_deg;
    int count;
    Skin skin;
} Cards;

void faces_add_cards(FaceList *list, const Cards *cards, Arena *arena);

// A stencil, sprayed from `from` along a unit direction.
typedef struct {
    Decal picture;
    Vec3 from, direction;
    float size[2];
    Skin skin; // It takes the joint and the zone of the face that it lands on.
} Spray;

// False if it lands on none of the list's faces.
bool faces_add_decal(FaceList *list, const Spray *spray, Arena *arena);

// The triangle of a flat face that has these corners, with its texture and its edges in step.
Face face_piece(const Face *face, const Vec3 corners[3]);
