// scene/games.h: what the 3D view does differently in each game.
//
// scene/mech and scene/vtv each fill in one table, and nothing else here asks which game it is.
#pragma once

#include "scene/clutter.h"
#include "scene/ground.h"
#include "scene/particles.h"
#include "scene/viewpoint.h"

typedef struct GameScene {
    // Gives the game's models and effects, which `add` gets back; or NULL on failure. `look` says
    // where the sun is, and the clutter is to be told of any water.
    void *(*load)(Content *content, const Catalog *catalog, const Look *look, Clutter *clutter,
                  Error *error);
    void (*build_ground)(GroundBuilder *builder, const Catalog *catalog);

    // Notes what an event leaves behind. With no event, it forgets all that but the marks.
    void (*remember)(void *art, const View *view, const Event *event, Marks *marks);

    // How much of the sun gets to the pilot's own cockpit.
    float (*cabin_sunshine)(const View *view, const Look *look, Vec3 eye);

    // All that stands or moves in one frame. `is_inside` leaves out the pilot's own vehicle.
    void (*add)(void *art, const View *view, bool is_inside, Figures *figures,
                Particles *particles);

    // Each is NULL in a game that has no thermal sight, or no trees.
    bool (*is_thermal)(const View *view);
    float (*ray_leaves)(const void *art, const View *view, Ray ray, float reach_m);

    // As the pilot sees it; and from outside, this far round from behind the vehicle.
    Viewpoint (*find_viewpoint)(const View *view, ViewChoice choice, float aspect);
    Camera (*circle)(const View *view, float circle_deg, float aspect);
} GameScene;

extern const GameScene MECH_SCENE, VTV_SCENE;

static inline const GameScene *game_scene(const Catalog *catalog) {
    static const GameScene *const GAMES[GAME_COUNT] = {
        [GAME_MECH] = &MECH_SCENE, [GAME_VTV] = &VTV_SCENE};
    return GAMES[catalog->setting.game];
}
