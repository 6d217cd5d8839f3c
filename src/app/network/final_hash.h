// app/network/final_hash.h: the line that hosts and pods print when a mission ends, so that a
// script can see that they all had the same world.
#pragma once

#include "game/world.h"

typedef struct {
    char text[32];
} FinalHash;

FinalHash final_hash_line(const World *world);
