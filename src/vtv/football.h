// vtv/football.h: football's roles: who gets which, and which hits score. Under other rules no one
// has a role, and these do nothing.
#pragma once

#include "vtv/step.h"

// Of those who are present. ROLE_NONE counts them all.
int football_count(const Race *race, int team, Role role);

// By a team that has so many of each.
Role football_wanted_role(const int counts[ROLE_COUNT]);

// The team and role that a join gets if it names none.
Join football_fill_in(const Race *race, Join join);

// There are two teams, each with one runner. `join` must have its team.
bool football_check_join(const Race *race, const Join *join, Error *error);

// Of two enemies: a crusher's hit on the runner, or a blocker's on a threat.
bool football_is_hit(const Race *race, int attacker, int victim);

// Whether the other is a crusher who is near the blocker's own runner.
bool football_is_threat(const Race *race, int blocker, int other);

// A team whose runner has left gets another from among its own.
void football_replace_runners(VtvStep *step);

// At the end of the countdown, a team whose pilots all chose other roles is given a runner too.
void football_kick_off(VtvStep *step);

// Whether this pilot left as a runner, and the team now has another.
bool football_is_replaced_runner(const Race *race, int pilot);

// Puts back a pilot who left. A runner who was replaced becomes a crusher.
void football_return(const VtvUnit *unit);
