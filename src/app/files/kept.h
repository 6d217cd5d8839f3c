// app/files/kept.h: a text file that the program keeps for the user, who may also edit it.
//
// To read one: kept_read, and then kept_report.
// To change one: kept_begin_change, kept_remove and kept_add, and then kept_finish_change. Other
// copies of the program wait meanwhile, so none undoes another's change.
//
// It starts with `version 1`. A change touches only the lines that it means to: comments, lines
// that this version does not know and lines that it cannot read all stay, byte for byte.
#pragma once

#include "base/arena.h"
#include "base/line.h"
#include "os/lock.h"

enum { KEPT_FAULTS_TOLD = 5 };

typedef struct {
    Bytes text;
    bool is_bad;
} KeptLine;

typedef struct {
    Arena *arena;
    const char *path; // NULL if the user has no folder.
    KeptLine *lines;
    int count;
    const char *faults[KEPT_FAULTS_TOLD]; // Of the first bad lines.
    int fault_count;
    const char *obstacle; // Why it must not be written, or NULL.
    OsLock lock;
} Kept;

// `name` is within the user's folder. `read` sees each line that has words, and must change
// nothing when it fails. A missing file is empty.
void kept_read(Kept *kept, const char *name, LineHandler *read, void *context, Arena *arena);

// Logs what could not be read, and puts words for the screen in `news`; or leaves that alone.
void kept_report(const Kept *kept, Error *news);

// Reads it as it is now. Whatever goes wrong is the error of kept_finish_change.
void kept_begin_change(Kept *kept, const char *name, LineHandler *read, void *context,
                       Arena *arena);

// Removes each good line for which `matches` is true.
void kept_remove(Kept *kept, LineHandler *matches, void *context);

// At the end, or above the first bad line. A later line wins, so what the user mends then counts.
void kept_add(Kept *kept, const char *line);

// By atomic replace.
bool kept_finish_change(Kept *kept, Error *error);

// The path of a name in the user's folder, or NULL if there is none.
const char *kept_path(const char *name, Arena *arena, Error *error);
