// game/games.h: what the rest of the program asks of a game, whichever of the two it is.
#pragma once

#include "controls/binder.h"
#include "game/world.h"

typedef struct {
    const char *map_type; // Of its maps' resources.
    const char *usual_map, *usual_vehicle;
    float usual_time_s;
    int usual_bots;
    Names rules, modes;
    int team_rules; // The one of its rules that has teams.
    const FieldTable *world_fields, *vehicle_fields;

    // These load into a Defs. The second gives how many vehicles there are, or NONE.
    bool (*load_map)(Content *content, const char *name, Defs *defs, Error *error);
    int (*load_vehicles)(Content *content, Defs *defs, Error *error);
    VehicleCard (*card)(const Defs *defs, int vehicle);

    void (*start)(World *world, const WorldSetup *setup);
    void (*step)(World *world, const Defs *defs, const TickInput *input, EventLog *events);
    bool (*validate)(const World *world, const Defs *defs, Error *error);

    // Why the world would ignore a join, or why it would be of no use.
    bool (*check_join)(const World *world, const Defs *defs, const Join *join, Error *error);

    // An attribute lies within a vehicle's state. `subsystem_at` gives its owner, or NONE.
    bool (*find_attribute)(const Defs *defs, int vehicle, const char *name, Attribute *out,
                           Error *error);
    int (*subsystem_at)(Attribute attribute);
    const void *(*vehicle_state)(const World *world, int pilot);

    void (*lamps)(const World *world, const Defs *defs, int pilot, uint8_t lamps[BUTTON_COUNT]);

    // A bit for each subsystem that a button fires. While configuring, the table being edited.
    uint64_t (*fired_by)(const World *world, const Defs *defs, int pilot, int button);
    BinderVehicle (*describe)(const World *world, const Defs *defs, int pilot);

    const struct ViewFiller *view; // game/view_filler.h
} Game;

extern const Game MECH_GAME, VTV_GAME;

static inline const Game *game_of(GameId id) {
    return id == GAME_MECH ? &MECH_GAME : &VTV_GAME;
}

// What a map's manifest is called. Each game has a `range`, so a course's is "vtv/" and its name.
const char *game_manifest_name(GameId game, const char *map, Arena *arena);

// Finds a word in either game's rules or modes: no word is in both. With a `*game` of NONE it sets
// that too, and otherwise refuses the other game's words.
bool game_choose_rules(const char *word, int *game, int *rules, Error *error);
bool game_choose_mode(const char *word, int *game, int *mode, Error *error);

// The same for a map, which is the mech game's if both have it.
bool game_choose_map(const Mounts *mounts, const char *map, int *game, Error *error);
