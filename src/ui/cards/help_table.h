// ui/cards/help_table.h: the table that F1 shows: every binding, with what it does.
#pragma once

#include "controls/bindings.h"
#include "view/view.h"

enum { HELP_COLUMN_ROWS = 32 };

typedef struct {
    char keys[48]; // Empty in a heading.
    char words[64];
} HelpRow;

typedef struct {
    HelpRow *items;
    int count;
    Arena *arena;
} HelpRows;

HelpRows help_rows(const View *view, const Bindings *bindings, bool is_in_browser, Arena *arena);
