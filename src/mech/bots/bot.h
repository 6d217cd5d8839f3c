// mech/bots/bot.h: a pilot that is a program. It reads the world as its instruments would show it,
// and works the same controls as anyone else.
//
// It knows its own mech, where the contacts on its radar are and how they move, whom its team
// targets, the armour of the one on its target screen, how a mech in sight is turned, where hits
// come from, and the map.
#pragma once

#include "mech/state.h"
#include "sim/nav.h"

typedef enum {
    TACTIC_FIGHT,
    TACTIC_HIDE,      // Make for cover, and crouch there to cool or to recharge.
    TACTIC_SHIFT,     // Find a line of fire round what hides the enemy, without closing in.
    TACTIC_SNIPE,     // Crouch in the open, as a small target that cannot be toppled.
    TACTIC_FALL_BACK, // Get away from an enemy who is winning.
    TACTIC_COUNT,
} Tactic;

// A bot's memory. It is no part of the world, but a snapshot must keep it too.
typedef struct {
    int32_t skill;     // From 1; 0 is not a bot.
    Flag ignores_heat; // It fires however hot it is, and leaves valves, flush and routing alone.
    Random random;
    int32_t axes[AXIS_COUNT];
    uint32_t groups[GROUP_COUNT]; // For each fire button, a bit for each of the mech's weapons.

    int32_t enemy;
    int32_t enemy_ticks; // Since it chose them.
    int32_t seen_ticks;  // How long they have been in sight and in range; 0 if they are not.
    int32_t lost_ticks;  // How long they have not been.
    int32_t plan_ticks;  // Until it thinks again about whom to fight and which way to go.

    int32_t tactic;
    int32_t tactic_ticks; // Until it gives this one up; in a fight, until it may try another.
    Vec3 post;            // The place that its tactic is taking it to.
    Flag has_post;
    float view_m;  // How far it has been able to see round it, of late.
    float range_m; // That it wants to fight from.

    Vec3 waypoint;
    Flag has_strayed; // From its team or its duty, which the waypoint then leads back to.
    int32_t duty;     // The kind that its plan was made for.
    int32_t patrol;   // The spawn point that it makes for when it senses no one.
    int32_t circling; // 1 keeps the enemy on the right, -1 on the left.
    float weave;      // From -1 to 1: how it is swerving from its course just now.
    int32_t weave_ticks;
    Flag backs_off;      // It is too near, and goes backward if there is room.
    int32_t dodge_ticks; // Since missiles came, it keeps up its speed for so much longer.
    Flag is_guarding;    // It has turned a shoulder to the enemy, between volleys.

    float expected_kmh, expected_turn_deg_s; // The enemy's, as they have been of late.
    float unease;       // From 0, when the enemy has held a steady course, to 1.
    float aim_error[2]; // Across and up, from -1 to 1.
    int32_t aim_zone;   // Or NONE for the chest.

    int32_t stuck_ticks, backing_ticks;
    Vec3 anchor;         // Where it has been standing about,
    int32_t still_ticks; // and for how long.
    float way_on_deg;    // The course that it then takes.
    Flag is_way_on_backward;
} MechBot;

extern const FieldTable MECH_BOT_FIELDS;

void mech_bot_start(MechBot *bot, int skill, uint32_t seed, int pilot);

// Call once a tick. It moves its axes at most 15 times a second.
void mech_bot_think(MechBot *bot, const Battle *battle, int pilot, Nav *nav, PilotInput *out);
