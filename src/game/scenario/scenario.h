// game/scenario/scenario.h: a mission's file, as loaded. docs/content/missions.md has its lines.
//
// Users call it a mission. Here a Mission is any world being played, so the file is a Scenario.
//
//     card.c, load*.c   read it; audit.c finds what can never happen in it
//     director.c        runs it within each step, and keeps its state in SimState.progress
//     forces.h          is what each game must do for it
//     places.c          hands the lance's places to players and back to bots
//     view.c            fills the View's share of it
//
// Every member of its forces has a pilot's place from the start, in the order of the file, so its
// names resolve at load to sets of pilots. Nothing here changes in play.
#pragma once

#include "game/scenario/card.h"
#include "game/values.h"
#include "view/tasks.h"

enum { LANCE_TEAM = 1, ENEMY_TEAM = 2 };
enum { MAX_NAV_POINTS = 64, MAX_ROUTE = 16, MAX_PARAGRAPHS = 4 };

// Some of a mission's pilots.
typedef struct {
    PilotSet pilots;
    bool are_players; // Only those of them whose places people have taken.
} Who;

typedef struct {
    const char *name;
    Vec3 position;
    float radius_m;
    bool is_hidden; // From the briefing's map.
} NavPoint;

typedef struct {
    const char *name;
    PilotSet members;
    int team;
    bool is_in_reserve;
} Force;

// A player's place, a mech or a machine.
typedef struct {
    const char *name; // Its callsign.
    int vehicle;
    Spawn place;
    int team;
    int skill, temperament;
    int least_difficulty, most_difficulty; // At which it takes part.
    bool is_in_reserve;
    int prop; // A building's, or NONE.
    Where where;

    // Of a player's place. What is NONE is the player's own choice.
    bool is_vehicle_fixed;
    int experience, mode;
} ForceMember;

typedef enum {
    GOAL_REACH,
    GOAL_DESTROY,
    GOAL_ESCORT,
    GOAL_PROTECT,
    GOAL_HOLD,
    GOAL_TASK, // Only a trigger can finish it.
    GOAL_KINDS
} GoalKind;

typedef struct {
    const char *name, *text;
    int goal;
    Who who;   // It may be no one.
    int nav;   // Or NONE.
    int count; // Of `who`; 0 is all.
    float hold_s;
    bool is_optional, is_hidden_at_first, is_unmarked;
    bool is_urgent; // A bot in a player's place does not stop to fight on the way.
    Where where;
} Objective;

typedef enum {
    TEST_TIME,
    TEST_WAIT,
    TEST_QUIET,
    TEST_OBJECTIVE,
    TEST_DESTROYED,
    TEST_EVENT,
    TEST_INSIDE,
    TEST_NEAR,
    TEST_GROUPED,
    TEST_SELECTED,
    TEST_PILOT_VALUE,
    TEST_WORLD_VALUE,
} TestKind;

// Each kind uses only some of the members. Those that are by vehicle have a gap, of no field or no
// bits, for a vehicle that lacks the part.
typedef struct {
    TestKind kind;
    bool is_negated;
    Who who, other;
    bool has_other, needs_all;
    int index; // Of an objective, a nav point, a kind of event or a button.
    int status, weapon, relation;
    double number, tolerance;
    const PilotValue *values; // By vehicle.
    const uint64_t *parts;    // By vehicle: a bit for each zone, or for each subsystem. Or NULL.
    WorldValue world_value;
} Condition;

typedef enum {
    DO_SAY,
    DO_HUSH,
    DO_POINT,
    DO_BRING,
    DO_REMOVE,
    DO_TURN,
    DO_ORDER,
    DO_WEAPONS,
    DO_OBJECTIVE,
    DO_SET,
    DO_HARM,
    DO_REPAIR,
    DO_DESTROY,
    DO_END,
} DeedKind;

// What a trigger does: one line of its block.
typedef struct {
    DeedKind kind;
    Who who, other;
    const char *speaker, *text;
    int index;  // Of an objective.
    int status; // An ObjectiveStatus, DutyKind, FireOrder or OutcomeKind; a team; or whether to
                // drop.
    float number;
    int route[MAX_ROUTE], route_count;
    bool loops;
    const PilotValue *values;           // By vehicle.
    const uint64_t *zones, *subsystems; // By vehicle.
    const PointerView *pointer;         // NULL points at nothing.
} Deed;

typedef struct {
    Condition *conditions;
    int condition_count;
    int first_deed, deed_count;
    bool follows; // It is looked at only once the one before it has fired.
    int hold_ticks, times;
    int again_ticks; // After so long it may fire again; 0 is never.
    Where where;
} Trigger;

typedef struct Scenario {
    ScenarioCard card;
    const char *briefing[MAX_PARAGRAPHS];
    const char *epilogue; // For the debrief, if it is won.
    NavPoint *navs;
    Force *forces;
    ForceMember *members; // By pilot. The lance's come first.
    Objective *objectives;
    Trigger *triggers;
    Deed *deeds;
    int paragraph_count, nav_count, force_count, member_count, lance_count;
    int objective_count, trigger_count, deed_count;
} Scenario;

// After the map and the vehicles. It adds its machines and props to them.
bool scenario_load(Content *content, const ScenarioCard *card, Defs *defs, Error *error);

// Tells content_warn of each objective that nothing can finish, and of the like.
void scenario_audit(const Content *content, const Defs *defs);

// world.h has the functions that call these. The first fills an empty world.
void scenario_start(World *world, const Defs *defs);
void scenario_take_command(World *world, const Defs *defs, const Command *command);
void scenario_step(World *world, const Defs *defs, EventLog *events, uint64_t earlier_events);
bool scenario_validate(const World *world, const Defs *defs, Error *error);

// The first of the lance's places that a bot is flying, and that is not among `kept`; or NONE.
int scenario_free_place(const SimState *sim, PilotSet kept);

// Flashes the buttons that a trigger points at.
void scenario_light_lamps(const World *world, const Defs *defs, uint8_t lamps[BUTTON_COUNT]);

void scenario_fill_view(const World *world, const Defs *defs, TasksView *out);

// The square of the map that holds all that a briefing shows: the lance, and the nav points that
// are not hidden.
void scenario_frame(const Defs *defs, Vec3 *center, float *half_m);

// Why it was won or lost. Empty while it is open.
void scenario_tell_ending(const World *world, const Defs *defs, char out[TASK_TEXT_SIZE]);

// Of a mission or a lesson, or else of the map.
static inline const char *defs_title(const Defs *defs) {
    return defs->scenario ? defs->scenario->card.title : defs->place.title;
}
