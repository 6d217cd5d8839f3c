// sim/progress.h: how far a mission from a file has come. game/scenario/ has what it means.
//
// Its lists have one item for each of the file's objectives and triggers. In a world that has no
// such file they are empty.
#pragma once

#include "sim/fields.h"

enum { MAX_OBJECTIVES = 16, MAX_TRIGGERS = 160, MAX_QUEUED_LINES = 8, MAX_LANCE = 4 };

typedef enum { OUTCOME_OPEN, OUTCOME_WON, OUTCOME_LOST, OUTCOME_KINDS } OutcomeKind;
extern const char *const OUTCOME_NAMES[OUTCOME_KINDS];

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDALS } Medal;
extern const char *const MEDAL_NAMES[MEDALS];

// The middle one is the usual, and so is zero.
typedef enum {
    DIFFICULTY_EASY = -1,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
} Difficulty;
enum { DIFFICULTIES = 3 };
extern const char *const DIFFICULTY_NAMES[DIFFICULTIES]; // From the easiest.

static inline const char *difficulty_name(int difficulty) {
    return DIFFICULTY_NAMES[difficulty - DIFFICULTY_EASY];
}

bool difficulty_read(Line *line, int *difficulty);

typedef enum {
    OBJECTIVE_HIDDEN, // Until a trigger opens it.
    OBJECTIVE_OPEN,
    OBJECTIVE_DONE,
    OBJECTIVE_FAILED,
    OBJECTIVE_STATUSES
} ObjectiveStatus;
extern const char *const OBJECTIVE_STATUS_NAMES[OBJECTIVE_STATUSES];

typedef struct {
    int32_t status;
    int32_t held_ticks;  // Of one that is to hold a place.
    uint32_t arrived[2]; // Of an escort: a bit for each pilot.
} ObjectiveState;

typedef struct {
    int32_t armed_tick; // When it began to be looked at.
    int32_t held_ticks; // For how long its conditions have held.
    int32_t count;      // How often they have.
    Flag has_fired;
} TriggerState;

// Why a mission ended as it did.
typedef enum {
    ENDING_NONE,
    ENDING_ALL_DONE,
    ENDING_FAILED,  // The objective `ended_by` did.
    ENDING_TRIGGER, // By the action `ended_by`.
    ENDING_DESTROYED,
    ENDING_TIME_UP,
    ENDING_KINDS
} Ending;

typedef struct {
    int32_t outcome, outcome_tick;
    int32_t ending, ended_by;
    int32_t difficulty;
    int32_t lance_count; // The first so many pilots are the players' places.
    int32_t pointer;     // The action that points at a control, plus 1; or 0.

    int32_t lines_begun; // In the whole mission.
    int32_t line_ticks;  // That are left of the first in the queue.
    int32_t line_count;
    int32_t lines[MAX_QUEUED_LINES]; // The actions that say them.

    int32_t objective_count;
    ObjectiveState objectives[MAX_OBJECTIVES];
    int32_t trigger_count;
    TriggerState triggers[MAX_TRIGGERS];
} Progress;

extern const FieldTable PROGRESS_FIELDS, OBJECTIVE_STATE_FIELDS;
