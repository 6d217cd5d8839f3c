// game/world.h: the whole simulation: a flat World, and the pure function that steps it.
//
// 1. defs_load reads a map and a game's vehicles. They never change after that.
// 2. world_start makes a world that is empty, or has only a mission's forces.
// 3. world_step runs one tick from a TickInput (sim/tick.h), whose commands also let pilots join.
// Two worlds with the same Defs, setup and inputs have the same world_hash. Most code uses a
// Mission (game/mission.h), which does these steps and adds bots.
#pragma once

#include "mech/step.h"
#include "vtv/step.h"

// What is known of a map, whichever game it is of.
typedef struct {
    const char *name;          // Of its resource.
    const char *title, *about; // For menus.
    const char *const *looks;  // By Daylight; NULL for a light that it lacks.
} MapCard;

// What is known of a vehicle, whichever game it is of.
typedef struct {
    const char *name;             // Of its resource.
    const char *title, *about;    // For menus.
    const char *family;           // Of its hull; NULL in a game that has none.
    const char *model, *canopy;   // The resources that draw it from outside and inside.
    const MappingStream *streams; // By StreamKind.
    Names subsystems, zones;
    SystemSet unused; // Such as the bin of a launcher that a mod has replaced with a beam.
} VehicleCard;

// Everything that a world's indexes refer to. Only one game's part is loaded.
typedef struct {
    GameId game;
    MapCard place;
    VehicleCard *vehicles;           // Pilot.vehicle is an index into them.
    int vehicle_count;               // That a pilot can choose.
    int machine_count;               // A mission's, which come after those.
    const struct Scenario *scenario; // Or NULL: see game/scenario/scenario.h.

    // The mech game's.
    Map map;
    MechDefs mech;

    // The hover game's.
    Course course;
    VtvDefs vtv;

    uint64_t digest;         // Of the content that they were read from,
    const FileDigest *files; // and of each file of it.
    int file_count;
    Daylight light;
    ResourceCache *cache; // For loading what is only drawn or heard.
} Defs;

// One game's vehicles, with no map.
bool defs_load_vehicles(Content *content, GameId game, Defs *out, Error *error);

// Fills `vehicles` anew, once that many machines have been loaded.
void defs_make_cards(Defs *defs, int machine_count, Arena *arena);

// Says so if the name is a vehicle of the other game.
bool defs_find_vehicle(const Defs *defs, const char *name, int *vehicle, Error *error);

// It holds no pointers, so assigning it copies it.
typedef struct {
    SimState sim; // What both games have.
    union {       // Whichever `game` says.
        MechWorld mech;
        VtvWorld vtv;
    };
    GameId game;
} World;

typedef struct {
    uint32_t seed;          // Of all that is random in it.
    int rules;              // An index into Game.rules.
    float time_s;           // 0 is no limit.
    int light;              // Daylight
    bool has_simple_damage; // Harm to a mech's legs does not slow it.
    bool start_varies;      // With the seed. Otherwise the first pilot has the first spawn point.
    GameId game;
    float countdown_s; // Before a race starts. See Game.countdown_s.
    int teams;         // Under rules that may have them; 0 is each for themselves.

    // A mission's file, or empty. It has its own map, light and rules, and `time_s` can only
    // shorten it.
    char mission[RESOURCE_MAX_NAME];
    int difficulty;
} WorldSetup;

// `out` must start zeroed. All that it points to is in the arena. Of the set-up it uses the game,
// the light and the mission.
bool defs_load(const Mounts *mounts, const char *map, const WorldSetup *setup, Arena *arena,
               Defs *out, Error *error);

// Reads `on` or `off`.
bool setup_read_advanced_damage(Line *line, bool *has_simple_damage);

void world_start(World *world, const Defs *defs, const WorldSetup *asked);

// Does no I/O, reads no clock and allocates nothing. Once the time is up it does nothing at all.
void world_step(World *world, const Defs *defs, const TickInput *input, EventLog *events);

// How each of a pilot's buttons is lit.
void world_lamps(const World *world, const Defs *defs, int pilot, uint8_t lamps[BUTTON_COUNT]);

// The same on every build, given the same content and input.
uint64_t world_hash(const World *world);

// Checks everything that it reads. On failure the world is left unusable.
bool world_read(World *world, const Defs *defs, Reader *reader, Error *error);

static inline const VehicleCard *world_vehicle(const World *world, const Defs *defs, int pilot) {
    return &defs->vehicles[world->sim.pilots[pilot].vehicle];
}

static inline const MappingStream *world_stream(const World *world, const Defs *defs, int pilot) {
    return &world_vehicle(world, defs, pilot)->streams[world->sim.pilots[pilot].stream];
}

// Each is of use only in its own game.
static inline Battle world_battle(const World *world, const Defs *defs) {
    return (Battle){
        .sim = &world->sim, .world = &world->mech, .defs = &defs->mech, .map = &defs->map};
}

static inline Race world_race(const World *world, const Defs *defs) {
    return (Race){
        .sim = &world->sim, .world = &world->vtv, .defs = &defs->vtv, .course = &defs->course};
}
