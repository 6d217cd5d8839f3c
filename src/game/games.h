// game/games.h: what the rest of the program asks of a game, whichever of the two it is.
//
// Code outside a game's own folders never tests which game it has. It looks the answer up:
//
//     const Game *game = game_of(defs->game);
//     printf("%s on %s\n", game->words->title, game->usual_map);
//     game->lamps(world, defs, pilot, lamps);
//
// To add something that differs by game, add a member here, and fill it in game/mech/table.c and
// game/vtv/table.c. A function is never NULL unless its comment says that it is optional.
#pragma once

#include "controls/binder.h"
#include "game/bots.h"
#include "game/data_sheet.h"
#include "game/words.h"
#include "game/world.h"

// A pilot's runs from goal to goal.
typedef struct {
    int count;
    float last_s, best_s;
    int mode;    // These two are of a trial: the highest control mode that it used,
    Medal medal; // and what its time has won.
} Runs;

// How a contact sheet shows a game.
typedef struct {
    float circle_deg; // Where round a vehicle the camera stands.
    int bots;         // In the picture of a map.
    bool runs_first;  // The mission runs for some seconds, to take the bots off their grid.
} Showcase;

typedef struct {
    const GameWords *words;
    const GameBots *bots;
    const struct GameForces *forces; // For missions from files: see game/scenario/forces.h.

    // What can be chosen, by the words of scripts and flags, and what is chosen if no one does.
    Names rules, modes;
    int team_rules;             // The one of its rules that always has two teams.
    uint32_t rules_with_teams;  // A bit for each of the rest that may have some.
    uint32_t cooperative_rules; // A bit for each under which all who join are one team.
    uint32_t one_life_rules;    // A bit for each under which the dead wait for the rules.
    uint32_t trial_rules;       // A bit for each that is one run against the clock, with no bots.
    const char *usual_map, *usual_vehicle;
    float usual_time_s;
    int usual_bots;

    // What it has.
    float countdown_s;     // Before a mission that people fly; or 0. See WorldSetup.
    bool has_roles;        // Under its team rules. See game_uses_roles.
    bool has_damage_zones; // The chronicle totals the damage to each, and a score sheet draws it.
    bool has_runs;         // A score sheet ranks and draws them, in place of damage.
    bool saves_presets;    // Edits to the stick's presets are kept with the pilot.
    bool saves_panels;     // So are the valves, routing and groups of each vehicle.
    Showcase showcase;

    // Loading.
    const char *map_type;        // The type of its maps' resources: "map" or "course".
    const char *manifest_prefix; // See game_manifest_name.
    bool (*load_map)(Content *content, const char *name, Defs *defs, Error *error);
    int (*load_vehicles)(Content *content, Defs *defs, Error *error); // How many; NONE on failure.
    VehicleCard (*card)(const Defs *defs, int vehicle);
    DataSheet (*data_sheet)(const Defs *defs, int vehicle);

    // For checking content a file at a time. The second loads a vehicle as if it were the only one.
    // The third is optional: it tells content_warn of what is amiss in that vehicle.
    bool (*load_tuning)(Content *content, Defs *defs, Error *error);
    bool (*load_one_vehicle)(Content *content, const char *name, Defs *defs, Error *error);
    void (*warn_of_vehicle)(Content *content, const Defs *defs);

    // Stepping. world.h has the functions that call these.
    const FieldTable *world_fields;     // Of all that it uses of a World,
    const FieldTable *own_world_fields; // and of its own part of that.
    void (*start)(World *world, const WorldSetup *setup);
    void (*step)(World *world, const Defs *defs, const TickInput *input, EventLog *events);
    bool (*validate)(const World *world, const Defs *defs, Error *error);

    // Whether a vehicle can get round the loaded map. The error is a clause for the caller to
    // finish, such as "lepton cannot climb the 9 m step".
    bool (*check_vehicle)(const Defs *defs, int vehicle, Error *error);

    // Why the world would ignore a join, or why it would be of no use.
    bool (*check_join)(const World *world, const Defs *defs, const Join *join, Error *error);

    // The largest x or y that a join may ask for.
    float (*join_limit_m)(const Defs *defs);

    // Optional. What to tell a pilot who left and is about to return; or NULL if nothing changed.
    const char *(*return_notice)(const World *world, const Defs *defs, int pilot);

    // Published values. An attribute, such as `ppc1.temperature`, lies within a vehicle's state,
    // which `vehicle_fields` describes.
    const FieldTable *vehicle_fields;
    const void *(*vehicle_state)(const World *world, int pilot);
    bool (*find_attribute)(const Defs *defs, int vehicle, const char *name, Attribute *out,
                           Error *error);

    // How each of a pilot's buttons is lit.
    void (*lamps)(const World *world, const Defs *defs, int pilot, uint8_t lamps[BUTTON_COUNT]);

    // A bit for each subsystem that a button fires. While configuring, the table being edited.
    uint64_t (*fired_by)(const World *world, const Defs *defs, int pilot, int button);

    // What a desktop's bindings need to know of a pilot's vehicle just now.
    BinderVehicle (*describe)(const World *world, const Defs *defs, int pilot);

    // Fills a View from a world: see game/view_filler.h.
    const struct ViewFiller *view;

    // Optional. Whether something of a living pilot's vehicle is so hot that it needs attention.
    bool (*is_overheated)(const World *world, const Defs *defs, int pilot);

    // How many wrecks lie on the map.
    int (*wreck_count)(const World *world);

    // The control mode that a pilot is in: an index into `modes`.
    int (*mode)(const World *world, int pilot);

    // All zero in a game without runs.
    Runs (*runs)(const World *world, int pilot);

    // Optional, for a game that has roles. Gives a Role.
    int (*role)(const World *world, int pilot);

    // Optional, for a game whose chronicle names the weapon of a kill. Gives the label of the
    // pilot's first such weapon, as in "LASER 1"; or NULL if the vehicle has none.
    const char *(*weapon_label)(const World *world, const Defs *defs, int pilot, int weapon);
} Game;

extern const char *const EXPERIENCE_TITLES[EXPERIENCE_COUNT];

extern const Game MECH_GAME, VTV_GAME;

static inline const Game *game_of(GameId id) {
    return id == GAME_MECH ? &MECH_GAME : &VTV_GAME;
}

// Whether a pilot chooses a role under these rules.
static inline bool game_uses_roles(const Game *game, int rules) {
    return game->has_roles && rules == game->team_rules;
}

static inline bool game_is_cooperative(const Game *game, int rules) {
    return game->cooperative_rules >> rules & 1;
}

static inline bool game_is_trial(const Game *game, int rules) {
    return game->trial_rules >> rules & 1;
}

static inline bool world_is_trial(const World *world) {
    return game_is_trial(game_of(world->game), world->sim.rules);
}

static inline bool game_may_have_teams(const Game *game, int rules) {
    return game->rules_with_teams >> rules & 1;
}

// How many teams a pilot can choose among in such a world; 0 if there is no choice.
int setup_team_count(const WorldSetup *setup);

// Reads a number of teams: 2 to MAX_TEAMS, or 0 for none.
bool setup_read_teams(Line *line, int *teams);

// Refuses a number of teams under rules that take none.
bool setup_check_teams(const WorldSetup *setup, Error *error);

// What a map's manifest is called. Each game has a `range`, so a course's is "vtv/" and its name.
const char *game_manifest_name(GameId game, const char *map, Arena *arena);

// Finds a word in either game's rules or modes: no word is in both. With a `*game` of NONE it sets
// that too, and otherwise refuses the other game's words.
bool game_choose_rules(const char *word, int *game, int *rules, Error *error);
bool game_choose_mode(const char *word, int *game, int *mode, Error *error);

// The same for a map, which is the mech game's if both have it.
bool game_choose_map(const Mounts *mounts, const char *map, int *game, Error *error);
