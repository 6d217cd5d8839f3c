// scene/scene.h: the 3D view of a mission.
//
//     Scene *scene = scene_load(&content, catalog, error);           // Once.
//     Viewpoint viewpoint = viewpoint_find(view, choice, aspect);    // In each frame.
//     scene_follow(scene, view);
//     scene_draw(scene, gfx, area, view, &viewpoint, detail_at(DETAIL_LOW));
//     scene_release(scene);                                          // Before the device closes.
#pragma once

#include "res/content.h"
#include "scene/detail.h"
#include "scene/viewpoint.h"

typedef struct Scene Scene;

// Loads the models, effects and look that the catalog names, into the content's arena. It
// needs no device yet. NULL on failure.
Scene *scene_load(Content *content, const Catalog *catalog, Error *error);

// The same with a table of the caller's own, and the art for it, so that it needs no `load`.
struct GameScene;
Scene *scene_load_with(Content *content, const Catalog *catalog, const struct GameScene *game,
                       void *art, Error *error);

// Notes the marks that a View's new events leave, and the limbs that fall. Give it the present View
// before drawing that, or an earlier one. It starts afresh when time goes back, or is told to.
void scene_follow(Scene *scene, const View *view);
void scene_forget(Scene *scene);

// Draws into an area of the frame, whose depth and stencil must be clear. Always use the same
// device.
void scene_draw(Scene *scene, Gfx *gfx, Rect area, const View *view, const Viewpoint *viewpoint,
                const Detail *detail);

// Whether the leaves of a tree lie between a vehicle and an eye. It needs no device.
bool scene_has_leaves_between(const Scene *scene, const View *view, Vec3 vehicle, Vec3 eye);

// Frees what it made on the device, if it was ever drawn.
void scene_release(Scene *scene);
