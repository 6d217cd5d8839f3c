// rio/calibration.h: turns an axis's counts into a continuous value.
//
// The travel is fixed, and slides to take in the extremes that it sees. A median of three comes
// first, so that one bad reading neither shows nor moves it.
#pragma once

#include "controls/input.h"

// A zeroed one has seen nothing.
typedef struct {
    int readings[3], count;
    int offset;
} Calibration;

// From 0 to 1, or for the stick from -1. The first twentieth from rest is dead.
float calibration_take(Calibration *calibration, Axis axis, int counts);

// The counts that a new calibration takes to be this value.
int calibration_counts(Axis axis, float value);

// Its place in an analog reply.
int calibration_wire_axis(Axis axis);
