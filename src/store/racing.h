// store/racing.h: a pilot's best trial times, and the cups that the pilot has begun.
//
// In the pilot's file they are these lines. Each PLACES is of one race: the pilot's place and then
// each rival's, as in 2-1-4-3.
//
//     trial COURSE VEHICLE MODE MEDAL SECONDS
//     cup_run CUP CLASS VEHICLE [PLACES]...
#pragma once

#include "game/outcome.h"
#include "game/vtv/cup.h"
#include "store/user_file.h"

typedef struct {
    char course[RESOURCE_MAX_NAME], vehicle[RESOURCE_MAX_NAME];
    int mode, medal;
    float seconds;
} BestTime;

enum {
    MOST_BEST_TIMES = 2048,
    MOST_CUP_RUNS = 32
}; // Any more stay in the file, and are not shown.

typedef struct {
    int time_count, run_count;
    BestTime times[MOST_BEST_TIMES];
    CupRun runs[MOST_CUP_RUNS]; // At most one of each cup.
} Racing;

// False unless it is a trial that the pilot finished.
bool best_time_of_flight(Outcome outcome, int pilot, BestTime *out);

// The fastest on a course; or NULL. A vehicle of NULL, or a mode of NONE, is any.
const BestTime *racing_fastest(const Racing *racing, const char *course, const char *vehicle,
                               int mode);

// The best medal on a course, in that vehicle or with NULL in any.
Medal racing_best_medal(const Racing *racing, const char *course, const char *vehicle);

// Or NULL.
const CupRun *racing_run(const Racing *racing, const char *cup);

// In memory only. It keeps the faster time.
void racing_add_time(Racing *racing, const BestTime *time);

// In memory only. A run with no races takes away that cup's.
void racing_set_run(Racing *racing, const CupRun *run);

// Whether a line that has not been read yet begins as one of these.
bool racing_entry_is_next(const Line *line);

// Adds it to `racing`, unless that is NULL.
bool racing_entry_read(Line *line, Racing *racing);

// The same two changes, to a file.
void racing_put_time(UserFile *file, const BestTime *time);
void racing_put_run(UserFile *file, const CupRun *run);
