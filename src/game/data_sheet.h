// game/data_sheet.h: a vehicle in a few figures, for one who is choosing. `Game.data_sheet` makes
// it.
#pragma once

#include "game/world.h"

enum { SHEET_FIGURES = 4, SHEET_MOST_EQUIPMENT = MECH_MAX_WEAPONS + PRESET_MAX_SYSTEMS };

// More is better.
typedef struct {
    const char *title;
    const char *unit; // With the space before it, if it takes one.
    float value;
} SheetFigure;

typedef struct {
    SheetFigure figures[SHEET_FIGURES];
    const char *equipment[SHEET_MOST_EQUIPMENT]; // Labels, such as "LASER 1".
    int equipment_count;
} DataSheet;

DataSheet mech_data_sheet(const Defs *defs, int vehicle);
DataSheet vtv_data_sheet(const Defs *defs, int vehicle);
