// app/commands/race_tables.h: the hover game's balance tables, for `podbay duels`.
#pragma once

#include "app/cli/commands.h"

bool race_table_racing(Program *program, Error *error);
bool race_table_trials(Program *program, Error *error);
bool race_table_football(Program *program, Error *error);
