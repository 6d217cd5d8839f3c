// scene/land.h: a map's terrain as ground: its colours, its shade and its water.
#pragma once

#include "scene/ground.h"

void land_build(GroundBuilder *builder, const Map *map);

// 1 in the open, 0 in the shadow of the terrain.
float land_sunshine(const Terrain *terrain, const Look *look, Vec3 point);
