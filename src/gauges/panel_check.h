// gauges/panel_check.h: finding what a panel draws that could never appear, and what it leaves out.
#pragma once

#include "gauges/gauge.h"

// `where` is the line at fault, or has no path if the fault is that there is no line.
typedef void DefectReport(Where where, const char *defect, void *context);

// Reports a gauge whose mask nothing sets, unless it is dormant; a legend whose button is never
// live; and a subsystem with no gauge. `stream` is the vehicle's for the full panel.
void panel_check(const Panel *panel, const VehicleSpec *vehicle, const MappingStream *stream,
                 DefectReport *report, void *context);
