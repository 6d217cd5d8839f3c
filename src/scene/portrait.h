// scene/portrait.h: a picture of one model, drawn without a device.
#pragma once

#include "gfx/image.h"
#include "scene/model.h"

// From ahead, to the left and above, filling the picture. `team` is its pilot's colour.
Image portrait_draw(const Model *model, int width, int height, uint32_t team, uint32_t background,
                    Arena *arena);
