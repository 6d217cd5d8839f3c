// app/commands/tournament.h: many duels, fought on all cores, and what they add up to.
#pragma once

#include "app/cli/commands.h"
#include "game/duel.h"

typedef struct {
    const Program *program;
    int experience;
    Duel *duels;
    int count, fought;
} Tournament;

// `number` counts the duels between these two. Each seed is fought twice, with the sides swapped.
void tournament_add(Tournament *tournament, int number, Duelist first, Duelist second);

// Fights those that have been added since the last call.
bool tournament_fight(Tournament *tournament, const char *map, Error *error);

// Of one side. A draw is half a win.
typedef struct {
    double wins;
    int duels;
} Tally;

void tally_add(Tally *tally, const Duel *duel, int side);

// As one cell of a table.
void tally_print(Tally tally);

// How many duels there were, and how long they lasted. It puts them out of order.
void tournament_print_lengths(Tournament *tournament);
