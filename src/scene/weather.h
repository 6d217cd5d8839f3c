// scene/weather.h: snow, ash, rain or dust round the eye. It is only drawn.
#pragma once

#include "scene/detail.h"
#include "scene/particles.h"

// `velocity` is the eye's, against which flakes are streaks.
void weather_show(const Detail *detail, float time_s, Vec3 velocity, Particles *particles);
