// scene/vtv/canal.h: a course as ground: its floor, walls and works, and the light of its lamps.
#pragma once

#include "scene/ground.h"
#include "sim/course.h"

#define DOOR_HEIGHT_M 22.0f // In the open; more than any VTV can climb.

// All of it but the doors, which move. It is drawn as any other ground.
void canal_build(GroundBuilder *ground, const Course *course);

// A tunnel has a lamp in its roof at every so many stations.
enum { TUNNEL_LAMP_STATIONS = 3 };

bool canal_is_roofed(const Course *course, Vec3 spot);

// From 0 to 1: how much the canal's own lamps light a spot, by night and in tunnels.
float canal_lamplight(const Course *course, const Look *look, Vec3 spot);

// 1 in the open, 0 in a tunnel or in the shadow of a wall.
float canal_sunshine(const Course *course, const Look *look, Vec3 spot);
