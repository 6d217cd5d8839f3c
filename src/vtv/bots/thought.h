// vtv/bots/thought.h: what the parts of a racing bot share while it thinks.
#pragma once

#include "vtv/bots/bot.h"

typedef struct {
    VtvBot *bot;
    const Race *race;
    int pilot;
    const Vtv *vtv;
    const VtvDef *def;
    Slice slice;
    float speed_m_s;
    Vec3 drift_m_s; // Its velocity in the course's frame.
    PilotInput *out;
} VtvThought;

// How far ahead something is, on the way that the bot is going.
static inline float thought_ahead_m(const VtvThought *thought, float along_m) {
    return (along_m - thought->vtv->attitude.along_m) * (float)thought->bot->way;
}

// lanes.c: sets the lane, and gives the seconds until an obstacle that it cannot avoid, or a
// large number.
float vtv_bot_choose_lane(const VtvThought *thought);

// tactics.c: sets the way and the quarry; and presses what is worth pressing.
void vtv_bot_choose_way(const VtvThought *thought);
void vtv_bot_use_gear(const VtvThought *thought, float safe_m_s, float danger_s);

// bot.c: the fastest that it may go now, to make every bend within this distance.
float vtv_bot_safe_speed(const VtvThought *thought, float horizon_m);
