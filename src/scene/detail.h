// scene/detail.h: how much the 3D view draws.
#pragma once

#include "base/common.h"

// The first two are for drawing without a GPU.
typedef enum { DETAIL_LOWEST = -1, DETAIL_LOW, DETAIL_MEDIUM, DETAIL_HIGH } DetailLevel;

typedef struct {
    int most_pixels; // A larger view is drawn at a half or a third of its size, and stretched.
    float reach;     // How much farther off a model keeps its fine shape and its shadow.
    float overdraw;  // How many times over particles may cover the view.
    int ground_cuts; // Each cell of the terrain is drawn as this many squared.
    float clutter_m; // How far tufts and pebbles show.
    bool
        has_trimmings; // Larger textures, clouds, and the shapes of a model that are marked `fine`.
    int weather;       // How many flakes or drops there may be.

    // Where the device has shaders, a level with shadow maps is a fine world: see gfx/world.h.
    int shadow_size;
    float shadow_m;
    int lights;
} Detail;

const Detail *detail_at(DetailLevel level);

// Picks the level by itself. It starts from what suits the renderer, and gives up a level whenever
// frames are too slow for a while. It never goes back up, so it cannot flicker between two.
typedef struct {
    DetailLevel level;
    float slow_s;
} Governor;

#define SLOW_FRAME_S (1.0f / 30)

Governor governor_start(bool is_software);

// `frame_s` is the time that a frame took to make, without any wait for the next.
void governor_count(Governor *governor, float frame_s);
