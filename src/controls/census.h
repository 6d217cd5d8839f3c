// controls/census.h: which modes a pilot can reach, and what each button does in them.
#pragma once

#include <stdio.h>

#include "controls/mapping.h"

// The bits of the mode mask that some run of presses sets.
uint32_t census_reachable_modes(const MappingStream *stream);

// A line for each of the 72 buttons: its address, and `inert` or its uses between tabs.
void census_print(const MappingStream *stream, FILE *out);
