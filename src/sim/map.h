// sim/map.h: a place to play: ground, props and spawn points. It never changes once loaded.
#pragma once

#include "controls/bindings.h"
#include "res/content.h"
#include "sim/breakage.h"
#include "sim/shape.h"
#include "sim/terrain.h"

// An upright box or cylinder, or a mesh's shape within its box.
typedef struct {
    Vec3 center, half_size;
    Vec3 forward;
    bool is_round;
    float reach_m; // The farthest it extends from its centre, on the level.
    int prop;
    const Shape *shape; // Or NULL. It is in the prop's own frame.
} Solid;

typedef struct {
    const char *name;
    const char *model;
    Solid *solids; // In the prop's own frame.
    int solid_count;
    float reach_m;
    bool is_mesh;        // Its model is an OBJ or glTF file, which may be in any unit.
    float mesh_extent;   // If that is its shape.
    float armor;         // 0 for what cannot be broken.
    float bush_radius_m; // Of what has no solids, and is only trodden flat.
    const char *effect;  // That it shows all the time, or NULL,
    Vec3 effect_at;      // and where.
} PropDef;

typedef struct {
    int def;
    Vec3 position;
    float heading_deg, scale;
} Prop;

typedef struct {
    Vec3 position;
    float heading_deg;
} Spawn;

// A coarse grid over the map lists the solids near each square, for things up to this wide.
enum { MAP_BUCKETS = 48 };
#define MAP_MAX_BODY_RADIUS_M 8.0f

typedef struct {
    int *solids, *bushes; // Bushes are props.
    int count, bush_count;
} Bucket;

// The variants of a map, which are also the layers of its manifest.
typedef enum { LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT, DAYLIGHTS } Daylight;
extern const char *const DAYLIGHT_NAMES[DAYLIGHTS];

typedef struct {
    const char *name, *title, *about;
    const char *looks[DAYLIGHTS]; // NULL for a variant that it lacks; it has a day.
    GameId game;
    Terrain terrain;
    PropDef *prop_defs;
    Prop *props;
    Solid *solids;
    Spawn *spawns;
    int prop_def_count, prop_count, solid_count, spawn_count;
    Bucket *buckets; // MAP_BUCKETS squared.
} Map;

bool map_load(Content *content, const char *name, Map *out, Error *error);

// The rest of a `look NAME [dusk|night]` line.
bool map_read_look(Content *content, Line *line, const char *looks[DAYLIGHTS]);

// It grows with the prop's cross-section.
static inline float map_prop_armor(const Map *map, int index) {
    const Prop *prop = &map->props[index];
    return map->prop_defs[prop->def].armor * prop->scale * prop->scale;
}
