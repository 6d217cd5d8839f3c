// game/data_sheet.h: a vehicle in a few figures, for one who is choosing. `Game.data_sheet` makes
// it.
#pragma once

#include "game/world.h"

enum { SHEET_FIGURES = 7, SHEET_MOST_EQUIPMENT = MECH_MAX_WEAPONS + PRESET_MAX_SYSTEMS };

// More is better.
typedef struct {
    const char *title;
    const char *unit; // With the space before it, if it takes one.
    float value;
} SheetFigure;

enum {
    SHEET_TABLES = 2,
    TABLE_ROWS = 1 + MECH_MAX_WEAPONS,
    TABLE_COLUMNS = 6,
    TABLE_CELL_SIZE = 48
};

// Its first row is the headings. One with no rows is not there.
typedef struct {
    int rows, columns;
    char cells[TABLE_ROWS][TABLE_COLUMNS][TABLE_CELL_SIZE];
} SheetTable;

typedef struct {
    SheetFigure figures[SHEET_FIGURES];
    int figure_count;
    const char *equipment[SHEET_MOST_EQUIPMENT]; // Labels, such as "LASER 1".
    int equipment_count;
    SheetTable tables[SHEET_TABLES];
} DataSheet;

DataSheet mech_data_sheet(const Defs *defs, int vehicle);
DataSheet vtv_data_sheet(const Defs *defs, int vehicle);
