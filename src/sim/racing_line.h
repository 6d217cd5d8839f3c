// sim/racing_line.h: the quick way along a course: short, gently curved, and clear of all that is
// too tall to fly over. It is the same in both directions. Doors move, so it leaves them to the
// pilot.
#pragma once

#include "sim/course.h"

// Fills in each station's `line_m`. Until then the line is the middle of the canal.
void racing_line_find(Course *course);

typedef struct {
    float across_m;
    float slope; // What that gains in a metre along.
    float bend;  // Of the line itself, as a Slice's is of the canal's middle.
} LinePoint;

LinePoint racing_line_at(const Course *course, float along_m);
