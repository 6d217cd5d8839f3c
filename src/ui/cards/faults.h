// ui/cards/faults.h: the words for a cockpit board's dead lamps, in as many lines as there is room
// for.
#pragma once

#include "rio/driver.h"

enum { MOST_FAULT_LINES = 12 };

typedef struct {
    char lines[MOST_FAULT_LINES][80]; // If there are more, the last says how many.
    int count;
} FaultLines;

FaultLines fault_lines(const RioFaults *faults);
