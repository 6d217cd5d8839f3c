// scene/vtv/viewpoint.h: the cameras of the hover game, as scene/games.h has them.
#pragma once

#include "scene/viewpoint.h"

Viewpoint vtv_viewpoint_find(const View *view, ViewChoice choice, float aspect);
Camera vtv_viewpoint_circle(const View *view, float circle_deg, float aspect);
