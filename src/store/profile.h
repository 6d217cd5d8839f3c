// store/profile.h: what is saved with a pilot besides presets: the last set-up, the hints that
// have been learned, and a record.
#pragma once

#include "net/messages.h"
#include "store/racing.h"

// The set-up of one game.
typedef struct {
    char map[RESOURCE_MAX_NAME], vehicle[RESOURCE_MAX_NAME];
    int32_t rules, teams, mode, bots, time_s;
    int32_t learned; // A bit for each of the coach's lessons.
} GamePlan;

// One pilot's part in one mission, so far.
typedef struct {
    int32_t bay_mission; // The host's mark of it; 0 for a mission alone.
    int32_t pilot;       // The place in it.
    int32_t kills, shots, hits;
    bool has_won;
} Flight;

// A flight in a bay that is already in the record, so that one who leaves and returns counts once.
typedef struct {
    int32_t mark, kills, shots, hits;
} CountedFlight;

enum { RECENT_FLIGHTS = 4 }; // Windows that share a callsign may each be in one.

typedef struct {
    int32_t missions, wins, kills;
    int32_t shots, hits;                  // Of mechs' weapons.
    CountedFlight recent[RECENT_FLIGHTS]; // The newest is first.
} Record;

// `bay_mission` is left 0.
Flight flight_of(Outcome outcome, int pilot);

void record_add(Record *record, Flight flight);

typedef struct {
    char callsign[CALLSIGN_SIZE];
    int32_t game; // A GameId.
    GamePlan plans[GAME_COUNT];
    int32_t role, experience, light;
    int32_t skill;      // The bots'; 0 is a mix.
    int32_t difficulty; // Of the campaign, counting from the easiest.
    int32_t cup_class;
    Record record;

    // These are not saved.
    char mission[RESOURCE_MAX_NAME]; // That is to be flown in place of the set-up; or empty.
    char cup[RESOURCE_MAX_NAME];     // The same for a cup.
    char mission_vehicle[RESOURCE_MAX_NAME]; // Empty for the one that the mission advises.
} Profile;

extern const FieldTable PROFILE_FIELDS;

// A new pilot's.
Profile profile_usual(void);

// The mission that it describes, with no seed; and the other way round.
Plan profile_plan(const Profile *profile, const Mounts *mounts);
void profile_adopt_plan(Profile *profile, const Plan *plan);

// Of the cup that is chosen: as far as it has been flown, or else a new one.
CupRun profile_cup_run(const Profile *profile, const Racing *racing);

// Under rules that have roles. A pilot who has chosen none runs.
static inline int profile_role(const Profile *profile) {
    return profile->role == ROLE_NONE ? ROLE_RUNNER : profile->role;
}
