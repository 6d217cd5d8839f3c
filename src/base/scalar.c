#include "base/scalar.h"

#include <string.h>

#define LN_2 0.6931471805599453

float wrap_deg(float degrees) {
    if (degrees > -180 && degrees <= 180)
        return degrees;
    float wrapped = degrees - 360 * (float)real_round(degrees / 360);
    if (wrapped <= -180)
        return wrapped + 360;
    return wrapped > 180 ? wrapped - 360 : wrapped;
}

// A Taylor series, for -90 to 90 degrees.
static float sin_near_zero(float degrees) {
    double x = (double)degrees * 0.017453292519943295;
    double xx = x * x;
    double tail = 1.0 / 362880 - xx * (1.0 / 39916800 - xx * (1.0 / 6227020800));
    return (float)(x * (1 - xx * (1.0 / 6 - xx * (1.0 / 120 - xx * (1.0 / 5040 - xx * tail)))));
}

float sin_deg(float degrees) {
    float x = wrap_deg(degrees);
    if (x > 90)
        return sin_near_zero(180 - x);
    return sin_near_zero(x < -90 ? -180 - x : x);
}

float cos_deg(float degrees) {
    return sin_near_zero(90 - fabsf(wrap_deg(degrees)));
}

// z + s z^3/3 + z^5/5 + s z^7/7 ...: atan for a sign s of -1, atanh for 1. Needs |z| < 0.42.
static double odd_series(double z, double sign) {
    static const double INVERSES[] = {1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9,
                                      1.0 / 7,  1.0 / 5,  1.0 / 3,  1.0};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(INVERSES); i++)
        sum = INVERSES[i] + sign * z * z * sum;
    return z * sum;
}

float atan2_deg(float y, float x) {
    double small = real_min(fabsf(x), fabsf(y));
    double large = real_max(fabsf(x), fabsf(y));
    if (large == 0)
        return 0;
    bool near_diagonal = small > large * 0.4142;
    double z = near_diagonal ? (small - large) / (small + large) : small / large;
    double angle = odd_series(z, -1) * 57.29577951308232 + (near_diagonal ? 45 : 0);
    if (fabsf(y) > fabsf(x))
        angle = 90 - angle;
    if (x < 0)
        angle = 180 - angle;
    return (float)(y < 0 ? -angle : angle);
}

float real_exp(float x) {
    x = real_clamp(x, -87, 88);
    int doublings = real_round(x * 1.442695f);
    double r = (double)x - doublings * LN_2;
    double tail = 1.0 / 24 + r * (1.0 / 120 + r * (1.0 / 720 + r * (1.0 / 5040)));
    uint32_t bits = (uint32_t)(doublings + 127) << 23;
    float scale;
    memcpy(&scale, &bits, sizeof scale);
    return (float)(1 + r * (1 + r * (0.5 + r * (1.0 / 6 + r * tail)))) * scale;
}

float real_log(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    int doublings = (int)(bits >> 23) - 127;
    bits = (bits & 0x7FFFFFu) | 0x3F800000u;
    float mantissa;
    memcpy(&mantissa, &bits, sizeof mantissa);
    double z = ((double)mantissa - 1) / ((double)mantissa + 1);
    return (float)(2 * odd_series(z, 1) + doublings * LN_2);
}
