// vtv/drive.h: turns the helm into a velocity and a heading. Lift, turning and thrust share one
// power budget, in that order.
#pragma once

#include "vtv/step.h"

// How quickly the jets cancel a slide, as a share of it each second, while they have the grip.
#define SLIDE_DAMPING 4.0f

#define SIDESLIP_M_S 24.0f
#define GOAL_KEEPS_SPEED 0.965f // In each tick, of one who has just come into a goal zone.
#define GRAVITY_M_S2 14.0f      // Mars's own would leave it hanging in the air.
#define LOWEST_HOVER_M 2.0f     // Where the master mode rests, too.

void vtv_drive_step(const VtvUnit *unit);

// What full stick asks for at this speed, cruising in the basic mode.
float vtv_drive_turn_deg_s(const VtvDef *def, float speed_m_s);

// The highest step or block in its path that it can climb.
float vtv_drive_rise_ahead_m(const Race *race, int pilot, float along_m_s);
