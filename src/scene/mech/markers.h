// scene/mech/markers.h: nav points, the hill and the beacon, as lights on the ground.
#pragma once

#include "scene/particles.h"
#include "view/view.h"

void markers_show(const View *view, Particles *particles);
