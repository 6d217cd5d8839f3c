// tv/games.h: what the cameras and the map do differently in each game.
//
// tv/mech and tv/vtv each fill in one table, and nothing else here asks which game it is.
#pragma once

#include "desktop/chart.h"

// A vehicle as a camera sees it.
typedef struct {
    Vec3 center;
    float size_m;      // Its height or its length, whichever is more.
    float heading_deg; // That it faces, or flies.
    Vec3 velocity_m_s;
} Subject;

// The corners of a level box round some points.
typedef struct {
    Vec3 low, high;
} Extent;

static inline Extent extent_with(Extent extent, Vec3 point) {
    return (Extent){
        .low = {real_min(extent.low.x, point.x), real_min(extent.low.y, point.y), 0},
        .high = {real_max(extent.high.x, point.x), real_max(extent.high.y, point.y), 0}};
}

// In each, `pilot` is the one whom the camera is near.
typedef struct {
    Subject (*subject)(const View *view, int pilot);

    // Where it will be if it goes on as it is.
    Vec3 (*foresee)(const View *view, int pilot, float seconds);

    // How far a ray gets before it meets the ground, a wall or anything that stands there.
    float (*clear_m)(const View *view, int pilot, Ray ray, float reach_m);

    // The nearest point that is above the ground, and within the canal if there is one.
    Vec3 (*confine)(const View *view, int pilot, Vec3 eye);

    // Whether a lens there would be in something, or so near as to see into it.
    bool (*is_walled)(const View *view, int pilot, Vec3 eye);

    // A place for a camera that stands still. Each `attempt` gives another.
    Vec3 (*tripod)(const View *view, int pilot, int attempt);

    // What draws the director to a pilot, beyond the blows that are given and taken.
    float (*appeal)(const View *view, int pilot);
    float rival_m; // Farther than this, another is no part of the picture.

    // The first sets the square that the chart shows, which has all of the tracks in it. It is
    // called outside overlay_begin and overlay_end.
    void (*prepare_map)(const Catalog *catalog, Extent tracks, MapChart *chart, Gfx *gfx);
    void (*draw_map)(const View *view, const MapChart *chart, Overlay *overlay, Box box);

    const char *lone_death; // As in "Bolt blew up".
} GameTv;

extern const GameTv MECH_TV, VTV_TV;

static inline const GameTv *game_tv(const Catalog *catalog) {
    static const GameTv *const GAMES[GAME_COUNT] = {[GAME_MECH] = &MECH_TV, [GAME_VTV] = &VTV_TV};
    return GAMES[catalog->setting.game];
}

static inline Subject subject_of(const View *view, int pilot) {
    return game_tv(view->catalog)->subject(view, pilot);
}
