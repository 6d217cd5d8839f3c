// scene/pose.h: where a model and each of its joints are in the world.
#pragma once

#include "scene/model.h"

// Takes a point of the model at rest into the world.
typedef struct {
    Vec3 right, forward, up, origin;
} Transform;

static inline Vec3 transform_direction(const Transform *t, Vec3 v) {
    return vec3_along(vec3_along(vec3_scale(t->right, v.x), t->forward, v.y), t->up, v.z);
}

static inline Vec3 transform_point(const Transform *t, Vec3 point) {
    return vec3_add(t->origin, transform_direction(t, point));
}

Transform transform_placed(Vec3 position, float heading_deg);

typedef struct {
    Transform root; // For faces on no joint.
    Transform joints[MODEL_MAX_JOINTS];
} Pose;
