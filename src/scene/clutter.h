// scene/clutter.h: tufts and pebbles round the eye, at the higher levels of detail. They are only
// drawn, and each follows from the square of ground that it is in.
#pragma once

#include "scene/figures.h"

// The look's models, in its order. NULL on failure.
Model *clutter_load(Content *content, const Look *look, Error *error);

void clutter_add(const Model *models, const Look *look, Figures *figures);
