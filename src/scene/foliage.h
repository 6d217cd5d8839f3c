// scene/foliage.h: the cut-out pictures that trees and grass are made of.
#pragma once

#include "base/common.h"

// They lie side by side in one texture.
typedef enum { FOLIAGE_LEAVES, FOLIAGE_PINE, FOLIAGE_FERN, FOLIAGE_GRASS, FOLIAGE_KINDS } Foliage;

// Grey, to be multiplied by a colour, and either opaque or clear. `v` is 0 at a plant's foot.
uint32_t foliage_texel(float u, float v);
