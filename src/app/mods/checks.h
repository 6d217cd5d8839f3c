// app/mods/checks.h: loading one resource by itself, with all that it needs, to see if it can be.
//
// What loads but is not right goes to content_warn.
#pragma once

#include "res/content.h"

typedef struct {
    Content content; // New for each check.

    // The zones of all the vehicles so far. A model that none of them has may use any.
    Arena *lasting;
    const char **zones;
    int zone_count;
} CheckContext;

typedef struct {
    const char *type;
    bool (*run)(CheckContext *check, const char *name, Error *error);
    const char *users; // The types, with spaces round each, that a changed one may break.
} Check;

// In the order in which to run them.
enum { CHECK_COUNT = 18 };
extern const Check CHECKS[CHECK_COUNT];

// What a mission on a map of either game loads besides: the stock effects, looks and models.
bool check_mission(const Mounts *mounts, int game, const char *map, Error *error);
