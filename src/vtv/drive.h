// vtv/drive.h: turns the helm into a velocity and a heading. Lift, turning and thrust share one
// power budget, in that order.
#pragma once

#include "vtv/step.h"

// How quickly the jets cancel a slide, as a share of it each second, while they have the grip.
#define SLIDE_DAMPING 4.0f

void vtv_drive_step(const VtvUnit *unit);

// What full stick asks for at this speed, cruising in the basic mode.
float vtv_drive_turn_deg_s(const VtvDef *def, float speed_m_s);
