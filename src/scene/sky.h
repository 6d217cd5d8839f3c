// scene/sky.h: a dome round the eye: gradient, sun, clouds and far mountains.
#pragma once

#include "gfx/camera.h"
#include "scene/look.h"

typedef struct {
    GfxBuffer buffer;
    int solid_count, blended_count, mountain_count; // In that order.
} Sky;

void sky_build(Sky *sky, Gfx *gfx, const Look *look);

// Fills what nothing else has been drawn on. It sets its own camera.
void sky_draw(const Sky *sky, Gfx *gfx, const Camera *camera);
