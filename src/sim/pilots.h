// sim/pilots.h: the state that both games share: the clock, the rules, the pilots and their scores.
#pragma once

#include "base/random.h"
#include "controls/mapper.h"
#include "sim/callsign.h"
#include "sim/duty.h"
#include "sim/map.h"
#include "sim/progress.h"

enum {
    MAX_PILOTS = 64,
    MAX_TEAMS = 8,
    MAX_VEHICLES = 256,
    BOT_SKILLS = 3,
    MAX_MISSION_S = 24 * 3600,
};

#define MAX_TOTAL 1e9f // Of a score, or of damage.

#define AS_PILOT(Struct, member) AS_INT(Struct, member, NONE, MAX_PILOTS - 1), .is_pilot = true

typedef enum { ROOKIE, STANDARD, VETERAN, EXPERT, EXPERIENCE_COUNT } Experience;
extern const char *const EXPERIENCE_NAMES[EXPERIENCE_COUNT];

// How a bot likes to fight. Others can read it, so it is part of the world.
typedef enum {
    TEMPERAMENT_NONE,
    TEMPERAMENT_BRAWLER,
    TEMPERAMENT_FLANKER,
    TEMPERAMENT_SNIPER,
    TEMPERAMENT_WARY,
    TEMPERAMENT_COUNT,
} Temperament;
extern const char *const TEMPERAMENT_NAMES[TEMPERAMENT_COUNT];

// Each in turn, but never none.
static inline Temperament temperament_in_turn(uint32_t turn) {
    return (Temperament)(1 + turn % (TEMPERAMENT_COUNT - 1));
}

// Where one of a mission's forces stands. Anyone else is always on the field.
typedef enum {
    POSTING_FIELD,
    POSTING_RESERVE,  // Until a trigger brings it in.
    POSTING_LEFT_OUT, // At this difficulty.
    POSTING_GONE,     // A trigger has taken it away.
    POSTINGS
} Posting;

// A bit for each pilot.
typedef uint64_t PilotSet;

static inline PilotSet pilot_bit(int pilot) {
    return (PilotSet)1 << pilot;
}

// A mission's order. FIRE_QUIET binds bots and machines, and leaves a person free.
typedef enum { FIRE_FREE, FIRE_HOLD, FIRE_QUIET, FIRE_ORDERS } FireOrder;

// The crew of a machine, such as a tank, is a pilot too.
typedef struct {
    char callsign[CALLSIGN_SIZE];
    Flag is_present; // A pilot who has left keeps the place and the score.
    int32_t vehicle;
    int32_t stream; // StreamKind
    int32_t experience;
    int32_t team; // From 1; 0 is none.
    int32_t temperament;
    Random random;

    Flag is_player;   // Of a mission's places: a person or a script has taken it.
    Flag is_unranked; // As are all of a mission's forces but the players' lance.
    int32_t posting;
    int32_t bot_skill; // Of the bot that the world asks for, for a pilot whom it brought; or 0.
    Duty duty;
    int32_t fire_order;

    Flag is_alive;
    int32_t respawn_ticks;
    int32_t score, kills, deaths;
    float score_fraction; // Toward the next points. It breaks a tie in the ranking.
    float damage_taken, damage_dealt;
    int32_t last_victim, last_kill_tick;

    ControlState controls;
} Pilot;

typedef struct {
    uint32_t seed;
    int32_t rules; // An index into the game's own list.
    int32_t tick;
    int32_t end_tick;   // 0 is no limit.
    int32_t team_count; // That newcomers are shared among; 0 if each is alone.
    Flag has_one_life;  // The dead do not drop in again by themselves.
    int32_t light;      // Daylight
    Breakage breakage;
    Progress progress;
    int32_t pilot_count;
    Pilot pilots[MAX_PILOTS];
} SimState;

extern const FieldTable PILOT_FIELDS, SIM_FIELDS;

typedef struct {
    float per_damage;
    int per_kill, per_death, per_team_kill;
} Scoring;

static inline bool sim_is_over(const SimState *sim) {
    return sim->end_tick > 0 && sim->tick >= sim->end_tick;
}

static inline bool sim_has_teams(const SimState *sim) {
    return sim->team_count > 0;
}

// Whether it comes from a mission's file.
static inline bool sim_has_scenario(const SimState *sim) {
    return sim->progress.lance_count > 0;
}

bool pilots_are_enemies(const SimState *sim, int a, int b);

// Of equals, the first; 0 if there are no teams.
int pilots_smaller_team(const SimState *sim);

// By callsign, in any letter case.
bool pilots_find(const SimState *sim, const char *callsign, int *pilot, Error *error);

void score_add(Pilot *pilot, int points);

// `attacker` may be NONE.
void score_damage(SimState *sim, const Scoring *scoring, int attacker, int victim, float amount);
void score_kill(SimState *sim, const Scoring *scoring, int attacker, int victim);
