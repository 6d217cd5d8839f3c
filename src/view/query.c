#include "view/query.h"

#include <stdio.h>
#include <string.h>

#include "base/str.h"

bool view_find_pilot(const View *view, const char *callsign, int *pilot, Error *error) {
    const char *callsigns[MAX_PILOTS];
    for (*pilot = 0; *pilot < view->shared.pilot_count; ++*pilot) {
        callsigns[*pilot] = view_callsign(view, *pilot);
        if (str_same_folded(callsigns[*pilot], callsign))
            return true;
    }
    names_explain(&NAMES_IN(callsigns, view->shared.pilot_count), 1, "pilot", callsign, error);
    return false;
}

bool view_query_pilot(const View *view, const char *name, int *pilot, Error *error) {
    char owner[2 * CALLSIGN_SIZE];
    *pilot = NONE;
    if (!str_split(name, '.', owner, sizeof owner))
        return FAIL(error, NOT_A_VALUE, name);
    return str_same(owner, "world") || view_find_pilot(view, owner, pilot, error);
}

static bool answer_field(const View *view, const FieldTable *table, const void *state,
                         const char *name, char *out, Error *error) {
    Attribute attribute;
    if (!fields_find(table, 0, name, &attribute, error))
        return false;
    double number = attribute_number(attribute, state);
    bool names_pilot = attribute.field->is_pilot && number >= 0;
    value_format(attribute.field, number, names_pilot ? view_callsign(view, (int)number) : NULL,
                 out);
    return true;
}

static bool query_objective(const View *view, const char *name, char *out, Error *error) {
    const TasksView *tasks = &view->shared.tasks;
    int index;
    if (tasks->lance_count == 0)
        return FAIL(error, "only a mission has objectives");
    return names_choose(SPEC_NAMES(tasks->objectives, tasks->objective_count), "objective", name,
                        &index, error) &&
           answer_field(view, &OBJECTIVE_VIEW_FIELDS, &tasks->objectives[index], "status", out,
                        error);
}

static long long count_kills(const SharedView *shared) {
    long long kills = 0;
    FOR_EACH(const PilotView, pilot, shared->pilots, shared->pilot_count)
        kills += pilot->kills;
    return kills;
}

static bool query_world(const View *view, const char *name, char *out, Error *error) {
    const SharedView *shared = &view->shared;
    const long long counts[WORLD_COUNTS] = {[WORLD_TICK] = shared->tick,
                                            [WORLD_OVER] = view_is_over(view),
                                            [WORLD_KILLS] = count_kills(shared),
                                            [WORLD_WRECKS] = shared->mech.wreck_count,
                                            [WORLD_CRUSHED] = shared->breakage.crushed_count,
                                            [WORLD_LEADER] = shared->leading_team};
    Names lists[] = {NAMES(WORLD_COUNT_NAMES), fields_published(&TASKS_VIEW_FIELDS),
                     view->catalog->map ? fields_published(&CONTEST_VIEW_FIELDS) : (Names){0}};
    const char *objective = str_after(name, "objective.");
    int count = names_find(lists[0], name);
    if (count == WORLD_HASH)
        return FAIL(error, "a replay has what was seen, and no world to hash");
    if (objective)
        return query_objective(view, objective, out, error);
    if (names_find(lists[1], name) != NONE)
        return answer_field(view, &TASKS_VIEW_FIELDS, &shared->tasks, name, out, error);
    if (names_find(lists[2], name) != NONE)
        return answer_field(view, &CONTEST_VIEW_FIELDS, &shared->tasks.contest, name, out, error);
    if (count == NONE)
        names_explain(lists, COUNT_OF(lists), "world value", name, error);
    else if (count == WORLD_TIME)
        str_from_real(out, VALUE_TEXT_SIZE, (double)shared->tick / TICKS_PER_SECOND);
    else
        snprintf(out, VALUE_TEXT_SIZE, "%lld", counts[count]);
    return count != NONE;
}

static uint64_t fired_by(const CockpitView *cockpit, int button) {
    for (int group = 0; group < GROUP_COUNT; group++)
        if (GROUP_BUTTONS[group] == button)
            return subsystem_set(cockpit->groups[group]);
    return subsystem_set(cockpit->controls[button].fires);
}

bool view_query(const View *view, const char *name, char out[VALUE_TEXT_SIZE], Error *error) {
    const VehicleSpec *vehicle = view_own_vehicle(view);
    int pilot;
    if (!view_query_pilot(view, name, &pilot, error))
        return false;
    name = strchr(name, '.') + 1;
    if (pilot == NONE)
        return query_world(view, name, out, error);
    const char *lamp = str_after(name, "lamp.");
    const char *bound = str_after(name, "bound.");
    ViewValue value;
    int button;
    if (lamp || bound
            ? !button_parse(lamp ? lamp : bound, &button, error)
            : !view_value_find(view->catalog, view_pilot(view)->vehicle, name, &value, error))
        return false;
    if (lamp)
        snprintf(out, VALUE_TEXT_SIZE, "0x%02X", (unsigned)view->cockpit.controls[button].lamp);
    else if (bound)
        value_format_set(SPEC_NAMES(vehicle->subsystems, vehicle->subsystem_count),
                         fired_by(&view->cockpit, button), out);
    else
        view_value_text(value, view, out);
    return true;
}
