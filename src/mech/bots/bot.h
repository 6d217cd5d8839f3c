// mech/bots/bot.h: a pilot that is a program. It reads the world as its instruments would show it,
// and works the same controls as anyone else.
#pragma once

#include "mech/state.h"
#include "sim/nav.h"

// A bot's memory. It is no part of the world, but a snapshot must keep it too.
typedef struct {
    int32_t skill;     // From 1; 0 is not a bot.
    Flag ignores_heat; // It holds its fire buttons down, and leaves the panel alone.
    int32_t held;      // A bit for each of GROUP_BUTTONS.
    Random random;
    int32_t axes[AXIS_COUNT];
    int32_t enemy;
    int32_t seen_ticks; // How long the enemy has been in sight.
    int32_t plan_ticks; // Until it thinks again about whom to fight and which way to go.
    Vec3 waypoint;
    int32_t patrol;     // The spawn point that it makes for when it senses no one.
    int32_t circling;   // 1 keeps the enemy on the right, -1 on the left.
    float aim_error[2]; // Degrees across and up.
    int32_t stuck_ticks, backing_ticks;
    Vec3 anchor;         // Where it has been standing about,
    int32_t still_ticks; // and for how long.
} MechBot;

extern const FieldTable MECH_BOT_FIELDS;

void mech_bot_start(MechBot *bot, int skill, uint32_t seed, int pilot);

// Call once a tick. It moves its axes at most 15 times a second.
void mech_bot_think(MechBot *bot, const Battle *battle, int pilot, Nav *nav, PilotInput *out);
