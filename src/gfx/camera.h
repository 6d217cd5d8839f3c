// gfx/camera.h: a point of view, shared by the 3D view and the HUD that is drawn over it.
#pragma once

#include "gfx/gfx.h"

typedef struct {
    Vec3 eye, forward, right, up;
    float half_width, half_height; // Of the view, one metre ahead.
    float shift;                   // Moves the picture right, by this share of its half width.
} Camera;

Camera camera_make(Vec3 eye, float heading_deg, float pitch_deg, float half_height, float aspect);

// Positive lowers the left side.
Camera camera_roll(Camera camera, float degrees);

// So far to its right, ahead and up, in the world's axes.
Vec3 camera_direction(const Camera *camera, Vec3 local);

Matrix matrix_multiply(Matrix second, Matrix first);
Matrix camera_projection(const Camera *camera, float near_m, float far_m);
Matrix camera_view(const Camera *camera, Vec3 origin); // For points that are measured from there.

void camera_apply(const Camera *camera, Gfx *gfx, float near_m, float far_m);

// Whether any of a sphere may be in view.
bool camera_sees(const Camera *camera, Vec3 center, float radius_m);

// Gives x and y in pixels of `view`, and the distance ahead as z. Use them only if z is positive.
Vec3 camera_project(const Camera *camera, Rect view, Vec3 point);

// Makes vertex positions mean pixels of an area that fills the viewport.
void camera_apply_flat(Gfx *gfx, Rect area);
