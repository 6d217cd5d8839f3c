// Finding what can never happen in a mission: an objective that nothing can finish, a trigger that
// cannot fire, a force that never comes.
//
// It works outward from the start, and gives the benefit of the doubt: a condition could hold
// unless it waits for something that nothing brings about.
#include "game/scenario/forces.h"
#include "sim/nav.h"

typedef struct {
    const Defs *defs;
    const Scenario *scenario;
    Nav nav;
    PilotSet present; // Who could ever be on the field.
    bool could_fire[MAX_TRIGGERS];
    bool could_become[MAX_OBJECTIVES][OBJECTIVE_STATUSES];
    bool could_win;
} Audit;

static const MechDef *def_of(const Audit *audit, int pilot) {
    return &audit->defs->mech.mechs[audit->scenario->members[pilot].vehicle];
}

static bool could_hold(const Audit *audit, const Condition *condition) {
    if (condition->is_negated || condition->kind == TEST_QUIET ||
        condition->kind == TEST_WORLD_VALUE)
        return true;
    if (condition->kind == TEST_TIME || condition->kind == TEST_WAIT)
        return condition->number < audit->scenario->card.time_s;
    if (condition->kind == TEST_OBJECTIVE)
        return audit->could_become[condition->index][condition->status];
    PilotSet present = condition->who.pilots & audit->present;
    if (condition->kind == TEST_DESTROYED && condition->number == 0)
        return present == condition->who.pilots;
    return present != 0;
}

static bool could_fire(const Audit *audit, int index) {
    const Trigger *trigger = &audit->scenario->triggers[index];
    FOR_EACH(const Condition, condition, trigger->conditions, trigger->condition_count)
        if (!could_hold(audit, condition))
            return false;
    return (!trigger->follows || audit->could_fire[index - 1]) &&
           (float)trigger->hold_ticks * TICK_S < audit->scenario->card.time_s;
}

static bool can_walk_to(const Audit *audit, int pilot, const NavPoint *nav) {
    return !forces_of(audit->defs)->is_on_open_field ||
           def_of(audit, pilot)->machine.kind == MACHINE_AIRCRAFT ||
           nav_can_reach(&audit->nav, audit->scenario->members[pilot].place.position, nav->position,
                         nav->radius_m);
}

// Whether an order that could be given leads this pilot there, or makes it follow another.
static bool is_sent_to(const Audit *audit, int pilot, const NavPoint *goal) {
    const Scenario *scenario = audit->scenario;
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        for (int d = 0; audit->could_fire[i] && d < trigger->deed_count; d++) {
            const Deed *deed = &scenario->deeds[trigger->first_deed + d];
            if (deed->kind != DO_ORDER || !(deed->who.pilots & pilot_bit(pilot)))
                continue;
            if (deed->status == DUTY_FOLLOW)
                return true;
            FOR_EACH(const int, nav, deed->route, deed->route_count)
                if (vec3_flat_distance(scenario->navs[*nav].position, goal->position) <=
                    goal->radius_m)
                    return true;
        }
    }
    return pilot < scenario->lance_count;
}

static const char *find_escort_fault(const Audit *audit, const Objective *objective, int needed) {
    const NavPoint *nav = &audit->scenario->navs[objective->nav];
    int mobile = 0;
    int sent = 0;
    int able = 0;
    FOR_EACH_PILOT(pilot, objective->who.pilots & audit->present) {
        bool is_mobile = def_of(audit, pilot)->top_kmh > 0;
        bool is_sent = is_mobile && is_sent_to(audit, pilot, nav);
        mobile += is_mobile;
        sent += is_sent;
        able += is_sent && can_walk_to(audit, pilot, nav);
    }
    if (mobile < needed)
        return "what is to be escorted cannot move";
    if (sent < needed)
        return "no order sends its force to its nav point";
    return able < needed ? "its force has no way to its nav point" : NULL;
}

// Why an open objective could not finish by itself; or NULL if it could.
static const char *find_fault(const Audit *audit, const Objective *objective) {
    int all = pilots_count(objective->who.pilots);
    int needed = objective->count > 0 ? objective->count : all;
    if (objective->goal == GOAL_TASK)
        return "no trigger that can fire has a 'done' line for it";
    if (needed > all)
        return "its count is more than its force has";
    if (objective->goal != GOAL_PROTECT &&
        pilots_count(objective->who.pilots & audit->present) < needed)
        return "no trigger that can fire brings its force in";
    if (objective->goal == GOAL_ESCORT)
        return find_escort_fault(audit, objective, needed);
    if (objective->hold_s >= audit->scenario->card.time_s)
        return "it takes longer than the mission's time";
    if (objective->nav != NONE && !can_walk_to(audit, 0, &audit->scenario->navs[objective->nav]))
        return "there is no way to its nav point";
    return NULL;
}

static void note_deeds(Audit *audit, const Trigger *trigger) {
    FOR_EACH(const Deed, deed, &audit->scenario->deeds[trigger->first_deed], trigger->deed_count) {
        if (deed->kind == DO_BRING)
            audit->present |= deed->who.pilots;
        if (deed->kind == DO_OBJECTIVE)
            audit->could_become[deed->index][deed->status] = true;
        audit->could_win |= deed->kind == DO_END && deed->status == OUTCOME_WON;
    }
}

// Gives whether it found anything new.
static bool look_further(Audit *audit) {
    const Scenario *scenario = audit->scenario;
    bool has_found = false;
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (audit->could_fire[i] || !could_fire(audit, i))
            continue;
        has_found = audit->could_fire[i] = true;
        if (scenario->triggers[i].deed_count > 0)
            note_deeds(audit, &scenario->triggers[i]);
    }
    for (int i = 0; i < scenario->objective_count; i++) {
        bool *could = audit->could_become[i];
        if (could[OBJECTIVE_OPEN] && !could[OBJECTIVE_DONE] &&
            !find_fault(audit, &scenario->objectives[i]))
            has_found = could[OBJECTIVE_DONE] = true;
    }
    return has_found;
}

static void report(const Content *content, const Audit *audit) {
    const Scenario *scenario = audit->scenario;
    bool has_a_way_to_win = audit->could_win;
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        has_a_way_to_win |= !objective->is_optional && objective->goal != GOAL_PROTECT;
        if (!audit->could_become[i][OBJECTIVE_DONE])
            content_warn(content, "%s:%d: nothing can finish the objective '%s': %s",
                         objective->where.path, objective->where.line, objective->name,
                         audit->could_become[i][OBJECTIVE_OPEN]
                             ? find_fault(audit, objective)
                             : "no trigger that can fire opens it");
    }
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        if (!audit->could_fire[i] && (!trigger->follows || audit->could_fire[i - 1]))
            content_warn(content, "%s:%d: this trigger waits for something that can never happen",
                         trigger->where.path, trigger->where.line);
    }
    FOR_EACH(const Force, force, scenario->forces, scenario->force_count) {
        if (force->members == 0 || force->members & audit->present)
            continue;
        Where where = scenario->members[pilots_next(force->members, 0)].where;
        content_warn(content, "%s:%d: no trigger that can fire brings in the force '%s'",
                     where.path, where.line, force->name);
    }
    if (!has_a_way_to_win)
        content_warn(content,
                     "%s:%d: nothing can win this mission: it needs an objective to achieve, or a "
                     "trigger with 'win'",
                     scenario->members->where.path, scenario->members->where.line);
}

void scenario_audit(const Content *content, const Defs *defs) {
    const Scenario *scenario = defs->scenario;
    Arena scratch = {0};
    Audit audit = {.defs = defs, .scenario = scenario};
    Breakage all_fallen = {0}; // A way that can be shot open is a way.
    for (int i = 0; i < defs->map.prop_count; i++)
        if (map_prop_armor(&defs->map, i) > 0)
            breakage_add(&all_fallen, i, 1);
    for (int i = 0; i < scenario->member_count; i++) {
        audit.present |= scenario->members[i].is_in_reserve ? 0 : pilot_bit(i);
        if (scenario->members[i].prop != NONE)
            breakage_add(&all_fallen, scenario->members[i].prop, 1);
    }
    if (forces_of(defs)->is_on_open_field)
        nav_build(&audit.nav, &defs->map, &all_fallen, &scratch);
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        audit.could_become[i][OBJECTIVE_HIDDEN] = objective->is_hidden_at_first;
        audit.could_become[i][OBJECTIVE_OPEN] = !objective->is_hidden_at_first;
        audit.could_become[i][OBJECTIVE_FAILED] =
            objective->who.pilots != 0 && objective->goal != GOAL_TASK;
    }
    while (look_further(&audit)) {
    }
    report(content, &audit);
    arena_free(&scratch);
}
