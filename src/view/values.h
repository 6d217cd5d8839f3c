// view/values.h: a View's values by their published names, such as `speed` or `ppc1.temperature`.
//
//     ViewValue value;
//     view_value_find(catalog, vehicle, "ppc1.temperature", &value, error);  // Once, at load.
//     double kelvin = view_value_number(value, view);  // For any pilot who has that vehicle.
//
// They are the names that scripts print, which docs/scripts.md lists.
#pragma once

#include "view/view.h"

typedef struct {
    Attribute attribute; // Within a View, for the first pilot,
    size_t pilot_stride; // and how much farther on for each next one.
    int subsystem;       // That it tells of, or NONE.
} ViewValue;

enum { VALUE_TEXT_SIZE = 600 };
#define NOT_A_VALUE "'%.60s' is not a value; write PILOT.NAME or world.NAME"

// The world's values that are no field's.
enum {
    WORLD_TIME,
    WORLD_HASH,
    WORLD_TICK,
    WORLD_OVER,
    WORLD_KILLS,
    WORLD_WRECKS,
    WORLD_CRUSHED,
    WORLD_LEADER,
    WORLD_COUNTS
};
extern const char *const WORLD_COUNT_NAMES[WORLD_COUNTS];

bool view_value_find(const Catalog *catalog, int vehicle, const char *name, ViewValue *out,
                     Error *error);
double view_value_number(ViewValue value, const View *view);

// As a script's `print` shows it.
void view_value_text(ViewValue value, const View *view, char out[VALUE_TEXT_SIZE]);

// The same for any field's value. `callsign` is that of the pilot whom it names, if it names one.
void value_format(const Field *field, double number, const char *callsign,
                  char out[VALUE_TEXT_SIZE]);

// The subsystems whose bits are set, sorted and with commas between them; or "none".
void value_format_set(Names subsystems, uint64_t bits, char out[VALUE_TEXT_SIZE]);
