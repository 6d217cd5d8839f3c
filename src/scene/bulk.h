// scene/bulk.h: leaving out the faces that lie inside the body of a building.
//
// A row of windows is a box through the whole building. Its floor and roof are wide, and cost time
// to draw, though no more than a thin ledge of them shows.
#pragma once

#include "scene/model.h"

void bulk_drop_buried(const Bulk *bulk, FaceList *list);
