// vtv/bots/bot.h: a racing pilot that is a program. It flies in whichever control mode it is
// given, and works the same controls as anyone else.
#pragma once

#include "vtv/state.h"

// A bot's memory. It is no part of the world, but a snapshot must keep it too.
typedef struct {
    int32_t skill; // From 1; 0 is not a bot.
    Random random;
    int32_t axes[AXIS_COUNT];
    int32_t way;     // Along the course. In football it need not be toward a goal.
    int32_t mark;    // The pilot whom its role is about, or NONE;
    int32_t quarry;  // and the same once that is near enough to shoot at or ram.
    float lane_m;    // Across the course.
    Flag is_on_line; // It follows the racing line, and not that lane.
    float taste;     // Where it likes to fly, from -1 to 1, so that bots do not form a train.
    int32_t stuck_ticks, backing_ticks;
} VtvBot;

extern const FieldTable VTV_BOT_FIELDS;

void vtv_bot_start(VtvBot *bot, int skill, uint32_t seed, int pilot);

// Call once a tick. It moves its axes 15 times a second.
void vtv_bot_think(VtvBot *bot, const Race *race, int pilot, PilotInput *out);
