// scene/viewpoint.h: where the main view looks from.
#pragma once

#include "game/moment.h"
#include "gfx/camera.h"

// The pilot's choices that are no part of the world.
typedef struct {
    bool is_chasing, looks_behind, hides_canopy;
} ViewChoice;

typedef struct {
    Camera camera;
    Camera head;    // The same view from within the cockpit's own frame.
    bool is_inside; // Of the pilot's own vehicle, which is then not drawn.
    bool has_canopy;
} Viewpoint;

Viewpoint viewpoint_find(const Moment *moment, ViewChoice choice, float aspect);
