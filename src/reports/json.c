#include "reports/json.h"

const char *json_finish(cJSON *json, Arena *arena) {
    char *printed = cJSON_Print(json);
    const char *text = arena_string(arena, printed ? printed : "{}");
    cJSON_free(printed);
    cJSON_Delete(json);
    return text;
}
