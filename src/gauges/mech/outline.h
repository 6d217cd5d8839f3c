// gauges/mech/outline.h: a mech's zones laid flat, for the damage displays and the HUD.
#pragma once

#include "gfx/gfx.h"
#include "view/catalog.h"

typedef struct {
    int zone;
    Rect area;
} OutlinePiece;

typedef enum {
    OUTLINE_OWN,    // The front armour, with the mech's left on the left.
    OUTLINE_REAR,   // The back armour, the same way round.
    OUTLINE_FACING, // The front armour, as seen by one who faces it.
} OutlineSide;

// Fits the mech in `area`. Draw the pieces in order: nearer ones come later.
void outline_mech(const VehicleSpec *spec, OutlineSide side, Rect area,
                  OutlinePiece out[MECH_ZONES]);
