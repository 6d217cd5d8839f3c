// scene/cabin.h: the cockpit round the pilot, as a model that is built from a canopy.
//
// It has walls with the panes cut out of them, a frame round each pane, the canopy's furniture, and
// its units on what is left of the walls. The eye is at its origin, and the panes a metre off.
#pragma once

#include "scene/canopy.h"
#include "scene/figures.h"
#include "scene/viewpoint.h"

// Zero all but the canopy. It is built when it is first shown.
typedef struct {
    Canopy canopy;
    bool is_built;
    Model ahead, aside; // The second shows only to a head that is turned, or in a wide view.
} Cabin;

// Adds it to the frame's list, with its lamps.
void cabin_show(Cabin *cabin, const Viewpoint *viewpoint, float sunshine, Figures *figures,
                Arena *arena);
