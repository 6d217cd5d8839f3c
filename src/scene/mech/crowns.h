// scene/mech/crowns.h: the leaves of a map's trees, which stop no shot but do hide things.
#pragma once

#include "scene/model.h"
#include "sim/collide.h"

// An upright drum round the thick of a model's leaves. It has no radius if there are none.
typedef struct {
    float bottom_m;
    Body body;
} Crown;

Crown crown_of(const Model *model);

// `crowns` is by the map's kinds of prop. One that the ray starts in does not count.
float crowns_ray(const Crown *crowns, const Map *map, const Breakage *breakage, Ray ray,
                 float reach_m);
