// scene/viewpoint.h: where the main view looks from.
#pragma once

#include "gfx/camera.h"
#include "view/view.h"

// A 4:3 view is 60 degrees wide, like the radar's wedge. A wider one shows more at the sides.
#define VIEW_HALF_HEIGHT 0.433f

// Of a tracked head, from its place at rest.
typedef struct {
    Vec3 offset_m;                      // Right, forward and up.
    float yaw_deg, pitch_deg, roll_deg; // Left, up, and left side down.
} HeadPose;

// The pilot's choices that are no part of the world.
typedef struct {
    bool is_chasing, looks_behind, hides_canopy;
    float widening; // Added to 1, it multiplies the view's width.
    float calm;     // 1 takes all shake away.

    HeadPose head; // It counts only from inside the vehicle.

    // For showing a vehicle off, from this far round from behind it.
    bool is_circling;
    float circle_deg;
    float aside; // The share of the view, on the left, that a menu covers.

    const Camera *camera; // In place of all that: one that is no pilot's. Or NULL.
} ViewChoice;

typedef struct {
    Camera camera;
    Camera head;    // The same view from within the cockpit's own frame.
    Vec3 ahead;     // Where `camera` would look if the head were at rest; zero if it is.
    Vec3 velocity;  // Of the camera, where it is fast enough to blur the picture.
    bool is_inside; // Of the pilot's own vehicle, which is then not drawn.
    bool has_canopy;
    bool is_detached; // From the pilot, whose sights and guides it then does not have.
} Viewpoint;

Viewpoint viewpoint_find(const View *view, ViewChoice choice, float aspect);

// The widening that gives a mech's 4:3 view this angle.
float viewpoint_widening(float across_deg);

// How far to the left the pilot's head is turned.
float viewpoint_glance_deg(const View *view, ViewChoice choice);
