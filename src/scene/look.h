// scene/look.h: a map's sky, light and ground colours.
#pragma once

#include "gfx/gfx.h"
#include "res/content.h"
#include "sim/terrain.h"

enum { LOOK_MAX_STRATA = 12, LOOK_MAX_CLUTTER = 4 };

// The ground's texture.
typedef enum { SOIL_DUST, SOIL_RIPPLES, SOIL_GRASS, SOIL_PAVING, SOIL_KINDS } Soil;

typedef struct {
    uint32_t color;
    Patch patch;
} Stain;

typedef struct {
    uint32_t zenith, horizon, haze, clouds, mountains;
    int cloud_count, star_count;
    float mountain_deg;
    float fog_m[2];

    Vec3 sun; // Toward it.
    uint32_t sunlight, ambient, fill;
    float shadow; // How dark, from 0 to 1.

    uint32_t ground[2]; // Mottled together.
    uint32_t slope;
    int soil;
    struct {
        const char *model;
        float share; // Of the places where it could be.
    } clutter[LOOK_MAX_CLUTTER];
    int clutter_count;
    uint32_t strata[LOOK_MAX_STRATA]; // The cliffs' bands, from the bottom.
    int strata_count;
    float strata_m;              // How high they reach before they repeat.
    uint32_t wall, stripe, lamp; // Of a canal's works.
    Stain *stains;
    int stain_count;
} Look;

bool look_load(Content *content, const char *name, Look *out, Error *error);

GfxAtmosphere look_atmosphere(const Look *look);

// What the atmosphere's lights do to a surface, as red, green and blue. `sunshine` is 0 in shade.
Vec3 look_light(const Look *look, Vec3 normal, float sunshine);
