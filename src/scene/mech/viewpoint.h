// scene/mech/viewpoint.h: the cameras of the mech game, as scene/games.h has them.
#pragma once

#include "scene/viewpoint.h"

Viewpoint mech_viewpoint_find(const View *view, ViewChoice choice, float aspect);
Camera mech_viewpoint_circle(const View *view, float circle_deg, float aspect);
