// scene/vtv/canal.h: a course as a mesh, with its colours, light and shade baked in.
#pragma once

#include "scene/ground.h"
#include "sim/course.h"

#define DOOR_HEIGHT_M 22.0f // In the open; more than any VTV can climb.

// All of it but the doors, which move. It is drawn as any other ground.
void canal_build(Ground *ground, Gfx *gfx, const Course *course, const Look *look, Arena *arena);

// 1 in the open, 0 in a tunnel or in the shadow of a wall.
float canal_sunshine(const Course *course, const Look *look, Vec3 spot);
