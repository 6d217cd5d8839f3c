// game/scenario/forces.h: how a mission's file handles one game's vehicles. `Game.forces` points to
// it, and game/mech/forces.c and game/vtv/forces.c fill it in.
#pragma once

#include "game/scenario/director.h"

typedef struct GameForces {
    int rules;             // That its missions are played under.
    const char *member;    // The line that adds one to a force.
    bool is_on_open_field; // So it has lance-mates, machines, props, orders and one life each.

    // What the two numbers after `at` may be, and the place that they and a heading stand for.
    float (*limit_m)(const Defs *defs);
    bool (*locate)(const Defs *defs, const float at[2], float heading_deg, Spawn *out,
                   Error *error);

    // Whether a member can start where it is put.
    bool (*fits)(const Defs *defs, const ForceMember *member);

    Vec3 (*position)(const World *world, int pilot);

    // Makes the director's `step` ready, and then finishes what its deeds have begun.
    void (*begin_step)(Director *director);
    void (*end_step)(const Director *director);

    // Adds the next member to the world, in its place.
    void (*enlist)(const Director *director, const ForceMember *member, Join join);

    // Gives a place that has no pilot to a player. False if the join is not valid.
    bool (*seat)(const Director *director, const ForceMember *member, const Join *join);

    // Releases every control, as a place changes hands.
    void (*let_go)(const Director *director, int pilot);

    // Builds one of the reserve anew, as it comes on to the field.
    void (*bring)(const Director *director, int pilot, bool drops);

    // The deeds `set`, `harm`, `repair` and `destroy`, to one who is alive.
    void (*change)(const Director *director, const Deed *deed, int pilot);
} GameForces;

extern const GameForces MECH_GAME_FORCES, VTV_GAME_FORCES;

static inline const GameForces *forces_of(const Defs *defs) {
    return game_of(defs->game)->forces;
}
