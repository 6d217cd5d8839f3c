// scene/canopy.h: the cockpit's frame: a dark shell round the eye, with panes cut by stencil.
#pragma once

#include "gfx/batch.h"
#include "gfx/camera.h"
#include "res/content.h"

enum { PANE_MAX_CORNERS = 12 };

// Convex. Each corner is a direction from the eye.
typedef struct {
    Vec3 corners[PANE_MAX_CORNERS];
    int count;
} Pane;

typedef struct {
    uint32_t color, rim_color;
    Pane *panes;
    int pane_count;
} Canopy;

bool canopy_load(Content *content, const char *name, Canopy *out, Error *error);

// `camera` is at the origin, and turned only as far as the pilot's head is.
void canopy_draw(const Canopy *canopy, Gfx *gfx, Rect view, const Camera *camera, Batch *batch);
