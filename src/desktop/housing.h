// desktop/housing.h: the desktop panel's metalwork: its plates, bezels, wells and screws.
#pragma once

#include "desktop/layout.h"
#include "gfx/overlay.h"

// All of it, under the screens and the buttons. It leaves the main view alone.
void housing_draw(Overlay *overlay, const Layout *layout);

// A rim of that width inside a box, lit from above. It stands out, or else is sunk.
void housing_bevel(Overlay *overlay, Box box, float width, uint32_t color, bool is_sunk);

// A dark recess.
void housing_well(Overlay *overlay, Box box);
