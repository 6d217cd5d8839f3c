// scene/mech/scars.h: the marks that a battle's events leave on the ground and on walls.
#pragma once

#include "scene/marks.h"
#include "view/view.h"

void scars_add(const View *view, const Event *event, Marks *marks);
