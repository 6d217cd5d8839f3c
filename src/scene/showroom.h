// scene/showroom.h: one model by itself, on a map's bare ground. With a mech's legs it walks.
#pragma once

#include "scene/model.h"
#include "scene/scene.h"

typedef struct {
    Scene *scene;
    Model model;
    float scale;  // 1, unless a file's units make it too small or too large to see.
    float lift_m; // Of one that flies.
    const Catalog *catalog;
} Showroom;

// The catalog is of a mech map, whose first vehicle lends its zones and its gait. The Showroom must
// stay where it is.
bool showroom_load(Content *content, const Catalog *catalog, const char *model, Showroom *out,
                   Error *error);

// From so far round from its front, and above level. A `zoom` of 1 fits it in the view.
Viewpoint showroom_viewpoint(const Showroom *showroom, float round_deg, float above_deg, float zoom,
                             float aspect);
