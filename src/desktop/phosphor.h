// desktop/phosphor.h: makes a screen's picture look like a tube: a halo round what is lit, scan
// lines, and a glass that glows a little in its middle.
#pragma once

#include "gfx/gfx.h"

// `pixels` holds `from`, of a picture of that size. `out` gets `to`, which must lie a pixel inside
// `from`, except at the picture's own edges.
void phosphor_apply(const uint32_t *pixels, Rect from, Rect to, int width, int height,
                    uint32_t *out);
