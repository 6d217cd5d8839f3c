// app/menu/help.h: the table that F1 shows: every binding, with what it does.
#pragma once

#include "desktop/desktop.h"

typedef struct {
    char keys[48]; // Empty in a heading.
    char words[64];
} HelpRow;

typedef struct {
    HelpRow *items;
    int count;
    Arena *arena;
} HelpRows;

HelpRows help_rows(const View *view, const Bindings *bindings, Arena *arena);

// What does not fit goes on further sheets, which wrap round. Gives the one that it drew.
int help_draw(Overlay *overlay, const DesktopFrame *frame, int sheet);
