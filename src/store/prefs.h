// store/prefs.h: a struct of named values, as lines of a user's file: a name, and then its value.
#pragma once

#include "sim/fields.h"
#include "store/user_file.h"

// The table's fields are ints, words and texts. A name that it lacks is passed over.
// `name value`, `name=value` and `name = value` are all the same. A line that fails may have
// changed its field.
bool prefs_read_line(Line *line, const FieldTable *table, void *values);

// Reads just the value.
bool prefs_read_value(Line *line, const Field *field, void *values);

// Rewrites the lines of the fields that differ between `before` and `now`.
void prefs_update(UserFile *file, const FieldTable *table, const void *before, const void *now);
