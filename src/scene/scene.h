// scene/scene.h: the 3D view of a mission.
#pragma once

#include "res/content.h"
#include "scene/detail.h"
#include "scene/viewpoint.h"

typedef struct Scene Scene;

// Loads the models, effects and look that these definitions name, into the content's arena. It
// needs no device yet. NULL on failure.
Scene *scene_load(Content *content, const Defs *defs, Error *error);

// Draws into an area of the frame, whose depth and stencil must be clear, and gives the number of
// triangles. Always use the same device.
int scene_draw(Scene *scene, Gfx *gfx, Rect view, const Moment *moment, const Viewpoint *viewpoint,
               const Detail *detail);

// Frees what it made on the device, if it was ever drawn.
void scene_release(Scene *scene);
