// scene/sky.h: a dome round the eye: gradient, sun, clouds and far mountains.
#pragma once

#include "scene/textures.h"

typedef struct {
    GfxBuffer buffer;
    GfxDraw layers[5];
    int layer_count;
} Sky;

void sky_build(Sky *sky, Textures *textures);

// Fills what nothing else has been drawn on. It sets its own camera.
void sky_draw(const Sky *sky, Gfx *gfx, const Camera *camera);
