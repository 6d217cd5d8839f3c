// store/career.h: a pilot's medals and best scores, and the rank that they earn.
//
// In the pilot's file they are these lines. They go by name, so one whose mod has gone is kept.
//
//     lesson MISSION MEDAL SCORE SECONDS
//     campaign MISSION DIFFICULTY MEDAL SCORE SECONDS
//     cup CUP CLASS MEDAL POINTS
//     best RULES MAP SCORE
#pragma once

#include "game/outcome.h"
#include "game/scenario/card.h"
#include "store/racing.h"

typedef enum { FEAT_LESSON, FEAT_CAMPAIGN, FEAT_SCORE, FEAT_CUP, FEAT_KINDS } FeatKind;

// The best that a pilot has done at one thing. Its medal, score and time may be of different days.
typedef struct {
    int kind;
    char name[RESOURCE_MAX_NAME];  // Of the mission or the cup, or of a score's map.
    char rules[RESOURCE_MAX_NAME]; // Of a score.
    int difficulty;                // Of a mission of the campaign; or a cup's class.
    int medal, score, seconds;
} Feat;

enum { CAREER_MOST_FEATS = 512 }; // Any more stay in the file, and are not shown.

typedef struct {
    int count;
    Feat feats[CAREER_MOST_FEATS]; // The one that was last bettered is last.
    Racing racing;
} Career;

// With nothing done yet, to look for. A lesson has no difficulty.
Feat feat_of_mission(const ScenarioCard *card, int difficulty);

// The same for a cup; and what a whole run of one has won, which is false with no medal.
Feat feat_of_cup(const char *cup, int class_index);
bool feat_of_cup_run(const Cup *cup, const CupRun *run, Feat *out);

// False if a flight leaves none: it was unfinished, a trial, or a mission that was not won.
bool feat_of_flight(Outcome outcome, int pilot, Feat *out);

// Keeps the better of each figure. Gives the feat as it now stands.
Feat career_add(Career *career, const Feat *feat);

// The same thing as it was done before, or NULL.
const Feat *career_find(const Career *career, const Feat *like);

// The best medal for a mission, and of equal ones that at the hardest difficulty; or NULL.
const Feat *career_best_medal(const Career *career, const ScenarioCard *card);

// In any class.
Medal career_cup_medal(const Career *career, const char *cup);

// The mission that must be won before this one can be flown from the menu; or NULL.
const ScenarioCard *career_obstacle(const Career *career, const ScenarioCards *cards, int index);

typedef struct {
    const char *title, *next_title; // The highest has no next.
    int merit, least_merit, next_merit;
} Rank;

// `wins` are those of the pilot's record.
Rank career_rank(const Career *career, int wins);

// Whether a line that has not been read yet begins as one of these.
bool feat_line_is_next(const Line *line);
bool feat_line_read(Line *line, Feat *out);

// In place of the file's lines for the same thing.
void feat_line_put(UserFile *file, const Feat *feat);
