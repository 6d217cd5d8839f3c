// scene/vtv/guides.h: what a lesson paints on a course: the racing line, and gates at its markers.
#pragma once

#include "gfx/batch.h"
#include "view/view.h"

void guides_add(const View *view, Batch *veils);
