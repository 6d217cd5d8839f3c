// net/lineup.h: the teams and roles that a lobby's pilots would get if football began now.
//
// It follows the order of host_join_at_start and the rules of vtv/football.h.
#pragma once

#include "net/messages.h"

typedef struct {
    int teams[MAX_SEATS], roles[MAX_SEATS]; // By seat; 0 for a free seat or a watcher.
    int counts[3][ROLE_COUNT];              // By team and role.
    int runners[3];                         // The seat of each team's, or NONE.
} Lineup;

Lineup lineup_of(const Member members[MAX_SEATS]);
