// scene/look.h: a map's sky, light and ground colours.
#pragma once

#include "gfx/world.h"
#include "res/content.h"
#include "sim/terrain.h"

enum { LOOK_MAX_STRATA = 12, LOOK_MAX_CLUTTER = 4 };

// The ground's texture.
typedef enum {
    SOIL_DUST,
    SOIL_RIPPLES,
    SOIL_GRASS,
    SOIL_PAVING,
    SOIL_GRAVEL,
    SOIL_ASPHALT,
    SOIL_ICE,
    SOIL_KINDS
} Soil;

typedef enum { WEATHER_SNOW, WEATHER_ASH, WEATHER_RAIN, WEATHER_DUST, WEATHER_KINDS } Weather;

typedef struct {
    uint32_t color;
    Patch patch;
} Stain;

typedef struct {
    uint32_t zenith, horizon, haze, clouds, mountains;
    int cloud_count, star_count;
    float mountain_deg;
    float fog_m[2];
    float mist_top_m, mist_depth_m; // See GfxAtmosphere.
    int weather;
    float weather_amount; // From 0 to 1.

    Vec3 sun; // Toward it.
    uint32_t sunlight, ambient, fill;
    float shadow; // How dark, from 0 to 1.

    uint32_t ground[2]; // Mottled together.
    uint32_t slope;
    int soil;
    uint32_t water; // Or 0 for none.
    float water_m;  // Its height.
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

// From 0 by day to 1 at night.
float look_darkness(const Look *look);

// What the atmosphere's lights do to a surface, as red, green and blue. `sunshine` is 0 in shade.
Vec3 look_light(const Look *look, Vec3 normal, float sunshine);
