// sim/breakage.h: what has happened to a map's props. It is state; the map itself never changes.
#pragma once

#include "sim/fields.h"

enum { MAX_PROPS = 4096, MAX_DENTS = 32 };

typedef struct {
    int32_t prop;
    float level;
} Dent;

// A zeroed one has every prop whole.
typedef struct {
    uint32_t crushed[MAX_PROPS / 32];
    int32_t crushed_count;
    int32_t dent_count;
    Dent dents[MAX_DENTS]; // The oldest is forgotten to make room.
} Breakage;

extern const FieldTable BREAKAGE_FIELDS;

// `breakage` may be NULL, for the map as it was built.
static inline bool breakage_is_crushed(const Breakage *breakage, int prop) {
    return breakage && breakage->crushed[prop / 32] >> prop % 32 & 1;
}

// From 0, whole, to 1, crushed.
float breakage_level(const Breakage *breakage, int prop);

// Raises a prop's level, and gives whether that crushed it.
bool breakage_add(Breakage *breakage, int prop, float level);
