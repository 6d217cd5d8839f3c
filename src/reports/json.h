// reports/json.h: a JSON tree as text.
#pragma once

#include <cjson/cJSON.h>

#include "base/arena.h"

// Frees the tree. The text has no line ending.
const char *json_finish(cJSON *json, Arena *arena);
