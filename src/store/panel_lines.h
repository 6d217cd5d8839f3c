// store/panel_lines.h: how a pilot's file keeps each mech's valves, routing and groups.
//
//     valve MECH LOOP 1..4
//     route MECH SUBSYSTEM a..d
//     auto MECH SUBSYSTEM
//     group MECH WEAPON BUTTON on|off
//
// They go by name, so they outlast changes to a mech.
#pragma once

#include "mech/defs.h"
#include "sim/panel_settings.h"
#include "store/user_file.h"

typedef struct {
    int kind;
    const char *mech, *subsystem;
    int place; // The loop, from 1, or the index into GROUP_BUTTONS.
    int value;
} PanelLine;

// Whether a line that has not been read yet begins as one of these.
bool panel_line_is_next(const Line *line);
bool panel_line_read(Line *line, PanelLine *out);

// False, and no change, if it is for another mech or names what this one lacks.
bool panel_line_apply(const PanelLine *line, const MechDef *def, PanelSettings *settings);

// A line for each thing that is not as the mech was built.
void panel_lines_add(UserFile *file, const MechDef *def, const PanelSettings *settings);
