// sim/survey.h: the last step of loading a course: completing it, and refusing what cannot be
// flown.
#pragma once

#include "sim/course.h"

#define VTV_MAX_RADIUS_M 5.0f

// Gives steps and tunnel mouths their faces, stands blocks and ornaments on the floor, and lists
// each station's obstacles.
bool survey_course(Course *course, Arena *arena, Error *error);
