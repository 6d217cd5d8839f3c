// game/values.h: the published attributes by name, as scripts and gauges see them.
#pragma once

#include "game/games.h"
#include "view/values.h"

// An attribute of a pilot or of the pilot's vehicle. Find it once, then read it for any pilot who
// has that kind of vehicle.
typedef struct {
    Attribute attribute;
    bool is_of_vehicle;
} PilotValue;

bool value_find(const Defs *defs, int vehicle, const char *name, PilotValue *out, Error *error);
double value_number(PilotValue value, const World *world, int pilot);

// As `print` shows it.
void value_text(PilotValue value, const World *world, int pilot, char out[VALUE_TEXT_SIZE]);

// One of `world.`, but for its hash.
typedef struct {
    Attribute attribute; // Within a World. It has no field if it is worked out,
    int computed;        // and then this says which it is.
} WorldValue;

bool world_value_find(const Defs *defs, const char *name, WorldValue *out, Error *error);
double world_value_number(WorldValue value, const World *world);

typedef struct {
    char text[VALUE_TEXT_SIZE];
    const Field *field; // NULL for a value that is worked out.
} Answer;

// Looks up and formats a whole name, such as `world.time`, `a.lamp.0x18` or `a.ppc1.shots`.
bool value_query(const World *world, const Defs *defs, const char *name, Answer *out, Error *error);
