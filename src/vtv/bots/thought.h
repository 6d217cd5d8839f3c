// vtv/bots/thought.h: what the parts of a racing bot share while it thinks.
//
//     roles.c     which way to go, and whom to hunt
//     lanes.c     where across the canal to fly
//     steering.c  the stick and the sideslip that take it there
//     pace.c      the throttle, the brake, the height and the lift cut
//     gear.c      boosters, the chute and weapons
#pragma once

#include "sim/racing_line.h"
#include "vtv/bots/bot.h"

enum { THINK_TICKS = 4 }; // Between two thoughts.
#define NO_DANGER_S 100.0f
#define TURNING_M_S 55.0f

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

    // Each step leaves these for the ones after it.
    float most_m_s;  // That its role wants of it.
    float danger_s;  // Until an obstacle that it cannot avoid.
    float swerve_s;  // Until the first thing that it is moving over for.
    float error_deg; // From where its nose should be.
    float steering;  // From -1 to 1.
    float safe_m_s;  // For the bends ahead.
} VtvThought;

// How far ahead something is, on the way that the bot is going.
static inline float thought_ahead_m(const VtvThought *thought, float along_m) {
    return (along_m - thought->vtv->attitude.along_m) * (float)thought->bot->way;
}

// The other way round.
static inline float thought_along_m(const VtvThought *thought, float ahead_m) {
    return thought->vtv->attitude.along_m + ahead_m * (float)thought->bot->way;
}

// Whether it is still going the wrong way, and too fast to turn round. A goal zone slows it.
static inline bool vtv_bot_is_overshooting(const VtvThought *thought) {
    return thought->drift_m_s.y * (float)thought->bot->way < -TURNING_M_S &&
           !thought->vtv->is_in_goal;
}

// The path that it has chosen, so far ahead: the racing line, or its lane.
LinePoint vtv_bot_path(const VtvThought *thought, float ahead_m);

void vtv_bot_play_role(VtvThought *thought);
void vtv_bot_choose_lane(VtvThought *thought);
void vtv_bot_steer(VtvThought *thought);
void vtv_bot_set_pace(VtvThought *thought);
void vtv_bot_use_gear(const VtvThought *thought);

// The fastest that it may go now, to make every bend within this distance.
float vtv_bot_safe_speed(const VtvThought *thought, float horizon_m);

// Holds down or lets go of the button of a system, if it has one. Gives whether that is now down.
bool vtv_bot_hold(const VtvThought *thought, GearKind kind, bool is_down);
