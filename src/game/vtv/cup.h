// game/vtv/cup.h: a cup: a few races against the same rivals, with points for each place.
//
// A Cup is content, from content/cup/. A CupRun is one pilot's way through it, and is kept in the
// pilot's file. In both, entrant 0 is the pilot and the rivals follow in the order of the file.
#pragma once

#include "game/mission.h"
#include "game/plan.h"

enum { CUP_MOST_RACES = 8, CUP_MOST_ENTRANTS = 8, CUP_CLASSES = BOT_SKILLS };

// A class's rivals have its number, plus 1, as their skill.
extern const char *const CUP_CLASS_NAMES[CUP_CLASSES];

typedef struct {
    const char *course;
    int light; // Daylight
    float time_s;
} CupRace;

typedef struct {
    const char *name, *vehicle, *about;
} CupRival;

typedef struct {
    const char *name, *title, *about;
    int number; // Its place in the menu.
    CupRace races[CUP_MOST_RACES];
    CupRival rivals[CUP_MOST_ENTRANTS - 1];
    int race_count, rival_count;
} Cup;

bool cup_load(Content *content, const char *name, Cup *out, Error *error);

typedef struct {
    char cup[RESOURCE_MAX_NAME], vehicle[RESOURCE_MAX_NAME];
    int class_index;
    int race_count;                                // That have been flown.
    int places[CUP_MOST_RACES][CUP_MOST_ENTRANTS]; // From 1; or 0 for one who was not in that race.
} CupRun;

static inline bool cup_is_over(const Cup *cup, const CupRun *run) {
    return run->race_count >= cup->race_count;
}

// The race that is next, or else the last, with no bots and no seed.
Plan cup_plan(const Cup *cup, const CupRun *run);

// Whether every rival has a vehicle that can fly the loaded course.
bool cup_check_rivals(const Cup *cup, const Defs *defs, Error *error);

// After the pilot has joined, and after that check.
void cup_add_rivals(const Cup *cup, int class_index, Mission *mission);

// Takes the places from the ranking at the end of the next race.
void cup_count_race(CupRun *run, const SimState *sim);

int cup_points_for(int place);

typedef struct {
    int entrant, points;
} CupStanding;

// Best first. Of equals, the better in the last race is first. Gives their number.
int cup_standings(const Cup *cup, const CupRun *run, CupStanding out[CUP_MOST_ENTRANTS]);

// The pilot's: from 1. The first three have the medals.
int cup_own_place(const Cup *cup, const CupRun *run, int *points);

static inline Medal cup_medal_for(int place) {
    return (Medal)int_max(MEDALS - place, MEDAL_NONE);
}
