#include "rio/calibration.h"

#include "rio/frame.h"

#define DEAD_BAND 0.05f

float calibration_take(Calibration *calibration, Axis axis, int counts) {
    int *last = calibration->readings;
    last[2] = last[1];
    last[1] = last[0];
    last[0] = counts;
    calibration->count = int_min(calibration->count + 1, 3);
    if (calibration->count < 3)
        return 0;
    int median = int_clamp(last[0], int_min(last[1], last[2]), int_max(last[1], last[2]));
    int lowest = axis >= AXIS_STICK_X ? -RIO_TRAVEL : 0;
    calibration->offset = int_clamp(calibration->offset, median - RIO_TRAVEL, median - lowest);
    float travel = (float)(median - calibration->offset) / RIO_TRAVEL;
    travel = axis == AXIS_THROTTLE ? 1 - travel : travel;
    float size = real_fraction(fabsf(travel), DEAD_BAND, 1);
    return travel < 0 ? -size : size;
}

int calibration_counts(Axis axis, float value) {
    float size = value == 0 ? 0 : real_lerp(DEAD_BAND, 1, fabsf(value));
    int counts = real_round(size * RIO_TRAVEL) * (value < 0 ? -1 : 1);
    return axis == AXIS_THROTTLE ? RIO_TRAVEL - counts : counts;
}

int calibration_wire_axis(Axis axis) {
    static const int PLACES[AXIS_COUNT] = {RIO_THROTTLE, RIO_LEFT_PEDAL, RIO_RIGHT_PEDAL,
                                           RIO_STICK_X, RIO_STICK_Y};
    return PLACES[axis];
}
