// mech/load/fittings.h: the small subsystems that a mech has without its file saying so.
//
// They are on no loop and need no power. A file may declare one itself, by the same name.
#pragma once

#include "mech/defs.h"

// The gyro, torso, HUD, searchlight and thermal sight. Calling it again adds nothing.
void fittings_add(MechDef *def, Arena *arena);

// Renames any fitting that has a name which the file is about to use.
void fittings_give_way(MechDef *def, const char *name, Arena *arena);

// The ammunition bin of a launcher, which is `srm1_bin` for `srm1`.
// Gives its index. It has no label yet.
int fittings_add_bin(MechDef *def, const MechSubsystemDef *launcher, const MechTuning *tuning,
                     Arena *arena);
