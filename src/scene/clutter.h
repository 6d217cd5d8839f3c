// scene/clutter.h: tufts and pebbles round the eye, at the higher levels of detail. They are only
// drawn, and each follows from the square of ground that it is in.
#pragma once

#include "scene/figures.h"

typedef struct Clutter Clutter;

// The look's models. NULL on failure.
Clutter *clutter_load(Content *content, const Look *look, Error *error);

// Nothing grows under the water of a model that stands there.
void clutter_avoid_water(Clutter *clutter, const Model *model, Transform place, float scale);

void clutter_add(Clutter *clutter, Figures *figures);
