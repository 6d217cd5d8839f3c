#include "game/script_memory.h"

#include "base/str.h"

static const Field TEAM[] = {{AS_TEXT(TeamName, name)}};
static const FieldTable TEAM_FIELDS = FIELD_TABLE(TeamName, TEAM);

static const Field BINDER[] = {
    {AS_FLAG(BinderMemory, keys)},
    {AS_FLAG(BinderMemory, pushed)},
    {AS_REAL(BinderMemory, progress, -1e9, 1e9)},
    {AS_REAL(BinderMemory, lever, -1, 1)},
    {AS_FLAG(BinderMemory, lever_was_moving)},
    {AS_REAL(BinderMemory, sprung, -1, 1)},
    {AS_REAL(BinderMemory, placed, -1, 1)},
};
static const FieldTable BINDER_FIELDS = FIELD_TABLE(BinderMemory, BINDER);

static const Field MEMORY[] = {
    {AS_STRUCT(ScriptMemory, teams, TEAM_FIELDS)},
    {AS_INT(ScriptMemory, binder_count, 0, MAX_PILOTS)},
    {AS_LIST(ScriptMemory, binders, BINDER_FIELDS)},
};
const FieldTable SCRIPT_MEMORY_FIELDS = FIELD_TABLE(ScriptMemory, MEMORY);

bool script_memory_find_team(ScriptMemory *memory, const char *name, int *team, Error *error) {
    *team = 0;
    if (str_same(name, "none"))
        return true;
    int first_free = 0;
    for (int number = MAX_TEAMS; number >= 1; number--) {
        const char *known = memory->teams[number - 1].name;
        if (!*known)
            first_free = number;
        else if (str_same_folded(known, name))
            *team = number;
    }
    if (*team)
        return true;
    bool is_number = name[0] >= '1' && name[0] < '1' + MAX_TEAMS && !name[1];
    *team = is_number ? name[0] - '0' : first_free;
    if (*team == 0)
        return FAIL(error, "more than %d teams", MAX_TEAMS);
    char *slot = memory->teams[*team - 1].name;
    if (*slot)
        return FAIL(error, "team %d is already called '%s'", *team, slot);
    return (*name && str_copy(slot, CALLSIGN_SIZE, name)) ||
           FAIL(error, "a team's name is 1 to %d bytes", CALLSIGN_SIZE - 1);
}
