// scene/lights.h: one frame's lights besides the sun, and its hot air. Those that matter most are
// kept.
#pragma once

#include "scene/model.h"
#include "scene/pose.h"

typedef struct {
    GfxWorld *world; // Which gets them.
    float darkness;  // See look_darkness.
    int limit;       // 0 where there are only searchlights.
    GfxLight items[GFX_MAX_LIGHTS + 1];
    float weights[GFX_MAX_LIGHTS + 1]; // The heaviest is first.
    int count;
} Lights;

// The world must have its camera and its time.
void lights_begin(Lights *lights, GfxWorld *world, const Look *look, int limit);
void lights_add(Lights *lights, GfxLight light);

// They are on after dark, and in a tunnel.
void lights_add_lamps(Lights *lights, const Model *model, const Transform *place, float scale,
                      bool is_in_tunnel);
void lights_add_shimmer(Lights *lights, GfxShimmer shimmer);
void lights_end(Lights *lights);

// About 1, and wavering as a fire does.
float lights_flicker(const Lights *lights, uint32_t seed);
