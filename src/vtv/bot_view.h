// vtv/bot_view.h: what the parts of a racing bot share while it thinks.
#pragma once

#include "vtv/bot.h"

typedef struct {
    Racer *racer;
    const Race *race;
    int pilot;
    const Vtv *vtv;
    const VtvDef *def;
    Slice slice;
    float speed_m_s;
    Vec3 drift_m_s; // Its velocity in the course's frame.
    PilotInput *out;
} Outlook;

// How far ahead something is, on the way that the bot is going.
static inline float outlook_ahead_m(const Outlook *view, float along_m) {
    return (along_m - view->vtv->attitude.along_m) * (float)view->racer->way;
}

// bot_lanes.c: sets the lane, and gives the seconds until an obstacle that it cannot avoid, or a
// large number.
float racer_choose_lane(const Outlook *view);

// bot_tactics.c: sets the way and the quarry; and presses what is worth pressing.
void racer_choose_way(const Outlook *view);
void racer_use_gear(const Outlook *view, float safe_m_s, float danger_s);

// bot.c: the fastest that it may go now, to make every bend within this distance.
float racer_safe_speed(const Outlook *view, float horizon_m);
