// app/files/kept.h: a text file that the program keeps for the user, who may also edit it.
//
// It starts with `version 1`. A rewrite changes only the lines that it means to: comments and
// lines that this version does not know survive. A damaged file is reported and set aside.
#pragma once

#include "base/arena.h"
#include "base/line.h"

typedef struct {
    Arena *arena;
    const char *path; // NULL if the user has no folder.
    const char **lines;
    int count;
    const char *aside; // Where it was put if it was damaged, or NULL.
    bool is_locked;    // It could be neither read nor set aside, so it must not be written.
} Kept;

// `name` is within the user's folder. `read` sees each line that has words. Gives false if the
// file was damaged: what `read` gathered is then to be dropped. A missing file is empty.
bool kept_open(Kept *kept, const char *name, LineHandler *read, void *context, Arena *arena);

// Words for the screen if it was set aside. Otherwise `news` is left alone.
void kept_tell(const Kept *kept, Error *news);

// Removes each line for which `matches` is true.
void kept_remove(Kept *kept, LineHandler *matches, void *context);
void kept_add(Kept *kept, const char *line);

// By atomic replace.
bool kept_save(const Kept *kept, Error *error);
