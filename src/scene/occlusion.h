// scene/occlusion.h: how much of the sky each point of a model sees past the model's other faces.
#pragma once

#include "scene/model.h"

typedef struct Occlusion Occlusion;

Occlusion *occlusion_build(const FaceList *list, Arena *arena);

// From 0 to 1.
float occlusion_openness(const Occlusion *occlusion, Vec3 point, Vec3 normal);
