// game/world.h: the whole simulation: a flat World, and the pure function that steps it.
#pragma once

#include "mech/step.h"

// Everything that a world's indexes refer to.
typedef struct {
    Map map;
    MechDefs mech;
    uint64_t digest; // Of the content that they were read from.
    Daylight light;
    Store *store; // For loading what is only drawn or heard.
} Defs;

// Fails, and says so, for a game that bindings may name but this build does not have.
bool game_is_playable(GameId game, Error *error);

bool defs_load(const Mounts *mounts, const char *map, Daylight light, Arena *arena, Defs *out,
               Error *error);

// It holds no pointers, so assigning it copies it.
typedef struct {
    SimState sim;
    MechWorld mech;
} World;

extern const FieldTable WORLD_FIELDS;

typedef struct {
    uint32_t seed;
    int rules;    // MechRules
    float time_s; // 0 is no limit.
    int light;    // Daylight
    bool has_simple_damage;
} WorldSetup;

// Reads `on` or `off`.
bool setup_read_advanced_damage(Line *line, bool *has_simple_damage);

void world_start(World *world, const WorldSetup *setup);

// Does no I/O, reads no clock and allocates nothing. Once the time is up it does nothing at all.
void world_step(World *world, const Defs *defs, const TickInput *input, EventLog *events);

// The same on every build, given the same content and input.
uint64_t world_hash(const World *world);

// Checks everything that it reads. On failure the world is left unusable.
bool world_read(World *world, const Defs *defs, Reader *reader, Error *error);

static inline Battle world_battle(const World *world, const Defs *defs) {
    return (Battle){&world->sim, &world->mech, &defs->mech, &defs->map};
}
