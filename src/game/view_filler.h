// game/view_filler.h: each game's share in making a Catalog and filling a View.
//
// game/mission_view.c does what is common first, and hands over the rest zeroed.
#pragma once

#include "game/world.h"
#include "view/view.h"

typedef struct ViewFiller {
    // The map and the weapons.
    void (*describe)(const Defs *defs, Arena *arena, Catalog *out);
    void (*describe_vehicle)(const Defs *defs, int vehicle, VehicleSpec *out);

    void (*fill_poses)(const World *world, Poses *out);
    void (*fill_shared)(const World *world, const Defs *defs, SharedView *out);
    void (*fill_cockpit)(const World *world, const Defs *defs, int pilot, CockpitView *out);
} ViewFiller;

extern const ViewFiller MECH_VIEW_FILLER, VTV_VIEW_FILLER;

// Into a CockpitView, from either game's cockpit: the members that all three have.
#define COPY_LEVERS(out, cockpit)                                                                  \
    do {                                                                                           \
        (out)->throttle = (cockpit)->throttle;                                                     \
        (out)->left_pedal = (cockpit)->left_pedal;                                                 \
        (out)->right_pedal = (cockpit)->right_pedal;                                               \
        (out)->stick_x = (cockpit)->stick_x;                                                       \
        (out)->stick_y = (cockpit)->stick_y;                                                       \
        (out)->reverse = (cockpit)->reverse;                                                       \
        (out)->glance_up = (cockpit)->glance_up;                                                   \
        (out)->glance_back = (cockpit)->glance_back;                                               \
        (out)->glance_left = (cockpit)->glance_left;                                               \
        (out)->glance_right = (cockpit)->glance_right;                                             \
        (out)->has_plain_reticle = (cockpit)->has_plain_reticle;                                   \
    } while (0)
