// scene/canopy.h: a cockpit as content describes it: its windows, and what it is furnished with.
#pragma once

#include "scene/model.h"

enum { PANE_MAX_CORNERS = 12, CANOPY_MAX_UNITS = 12 };

// Convex. Each corner is a direction from the eye.
typedef struct {
    Vec3 corners[PANE_MAX_CORNERS];
    int count;
} Pane;

typedef struct {
    uint32_t color, rim_color, light;
    Pane *panes;
    int pane_count;
    Model furniture;               // About the eye. It may be empty.
    Model units[CANOPY_MAX_UNITS]; // To be hung on the walls, wherever there is room.
    int unit_count;
} Canopy;

bool canopy_load(Content *content, const char *name, Canopy *out, Error *error);
