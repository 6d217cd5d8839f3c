// reports/json.h: a few helpers round cJSON.
#pragma once

#include <cjson/cJSON.h>

#include "base/arena.h"

// These free the tree. The text has no line ending, and that of the second has no breaks.
const char *json_finish(cJSON *json, Arena *arena);
const char *json_finish_line(cJSON *json, Arena *arena);

// Adds an empty object to an array, and gives it.
cJSON *json_add_item(cJSON *array);

// These are far quicker than cJSON's own. They copy neither the name nor the text, so both must
// outlast the tree. A text of NULL is null.
void json_add_int(cJSON *object, const char *name, int value);
void json_add_flag(cJSON *object, const char *name, bool value);
void json_add_text(cJSON *object, const char *name, const char *text);

// Parses only the outer `depth` levels: arrays and objects within those come out as null. So do
// those that are members of the name `skipped`, which may be NULL. Gives NULL unless it is JSON.
cJSON *json_parse_outline(Bytes text, int depth, const char *skipped);
