// gauges/radar.h: the map as the radar shows it beneath the contacts.
#pragma once

#include "gauges/gauge.h"

enum { CHART_SIDE = 320 };

typedef struct Chart {
    float half_m;
    uint8_t inks[CHART_SIDE][CHART_SIDE]; // South to north.
} Chart;

void chart_build(Chart *chart, const Map *map);
