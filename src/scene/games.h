// scene/games.h: what the 3D view does differently in each game.
//
// scene/mech and scene/vtv each fill in one table, and nothing else here asks which game it is.
#pragma once

#include "scene/figures.h"
#include "scene/ground.h"
#include "scene/particles.h"
#include "scene/viewpoint.h"

typedef struct {
    // Gives the game's models and effects, which `add` gets back; or NULL on failure. `look` says
    // where the sun is.
    void *(*load)(Content *content, const Catalog *catalog, const Look *look, Error *error);
    void (*build_ground)(Ground *ground, Gfx *gfx, const Catalog *catalog, const Look *look,
                         const Detail *detail, Arena *arena);

    // All that stands or moves in one frame. `is_inside` leaves out the pilot's own vehicle.
    void (*add)(void *art, const View *view, bool is_inside, Figures *figures,
                Particles *particles);

    // Each is NULL in a game that has no searchlights, no thermal sight, or no trees.
    void (*add_lamps)(const View *view, Vec3 eye, Lamps *lamps);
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
