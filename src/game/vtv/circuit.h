// game/vtv/circuit.h: every course and cup that is mounted, for the pages that choose among them.
#pragma once

#include "game/vtv/cup.h"

typedef struct {
    Course *courses; // With no racing lines.
    Cup *cups;       // In the order of their numbers.
    int course_count, cup_count;
} Circuit;

// It leaves out what cannot be loaded: `podbay check-content` says why.
Circuit circuit_list(const Mounts *mounts, Arena *arena);

// By name, or NULL.
const Course *circuit_course(const Circuit *circuit, const char *name);
const Cup *circuit_cup(const Circuit *circuit, const char *name);

// Whether a mod has replaced the game's own copy of the course, of the vehicle, of its hull or of
// the race's tuning. A time that is flown then cannot be compared with others.
bool circuit_is_altered(const Mounts *mounts, const char *course, const VehicleCard *vehicle);

// The first of a cup's courses that a vehicle cannot fly, or NULL.
const Course *circuit_obstacle(const Circuit *circuit, const Cup *cup, const VtvDef *def);
