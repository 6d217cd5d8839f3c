// Doing what a trigger says.
#include <string.h>

#include "game/scenario/director.h"
#include "mech/damage.h"
#include "mech/spawn.h"

#define LINE_PAUSE_S 0.9f
#define SECONDS_PER_LETTER 0.074f

int deed_line_ticks(const char *text) {
    return real_round((LINE_PAUSE_S + SECONDS_PER_LETTER * (float)strlen(text)) * TICKS_PER_SECOND);
}

// In a full queue, it takes the place of the last.
static void say(Progress *progress, int index) {
    progress->line_count = int_min(progress->line_count + 1, MAX_QUEUED_LINES);
    progress->lines[progress->line_count - 1] = index;
}

static void hush(Progress *progress) {
    progress->line_count = progress->line_ticks = 0;
    memset(progress->lines, 0, sizeof progress->lines);
}

static void set_value(const MechUnit *unit, PilotValue value, float number) {
    const Field *field = value.attribute.field;
    if (!field || mech_def_is_machine(unit->def))
        return;
    void *place = (char *)unit->mech + value.attribute.offset;
    if (field->type == FIELD_REAL)
        *(float *)place = number;
    else if (*(int32_t *)place != NONE) // What takes no power stays without a generator.
        *(int32_t *)place = (int32_t)number;
}

static void harm(const MechUnit *unit, uint64_t zones, uint64_t subsystems, float level) {
    for (int i = 0; i < unit->def->zone_count && unit->pilot->is_alive; i++)
        if (zones >> i & 1)
            mech_damage_harm_zone(unit, i, level);
    for (int i = 0; i < unit->def->subsystem_count && unit->pilot->is_alive; i++)
        if (subsystems >> i & 1)
            mech_damage_harm_subsystem(unit, i, level);
}

static void repair(const MechUnit *unit) {
    if (!mech_def_is_machine(unit->def)) {
        mech_spawn_repair(unit);
        return;
    }
    unit->mech->zones->level = 0;
    unit->mech->subsystems->level = 0;
}

static void do_to_living(const Director *director, const Deed *deed, int pilot) {
    MechUnit unit = mech_unit_at(director->step, pilot);
    int vehicle = unit.pilot->vehicle;
    EventLog *events = director->step->events;
    if (deed->kind == DO_HARM && director->sim->tick == 0) // It came so: nothing is seen to break.
        director->step->events = NULL;
    if (deed->kind == DO_SET)
        set_value(&unit, deed->values[vehicle], deed->number);
    else if (deed->kind == DO_HARM)
        harm(&unit, deed->zones[vehicle], deed->subsystems[vehicle], deed->number);
    else if (deed->kind == DO_REPAIR)
        repair(&unit);
    else if (deed->kind == DO_DESTROY)
        harm(&unit, 0, unit.def->vitals, 1);
    director->step->events = events;
}

// Orders, its side, the state of its weapons and its removal hold for one that is still to come,
// too.
static void do_to_pilot(const Director *director, int index, int who) {
    const Deed *deed = &director->scenario->deeds[index];
    Pilot *pilot = &director->sim->pilots[who];
    if (deed->kind == DO_BRING && pilot->posting == POSTING_RESERVE) {
        place_bring(director, who, deed->status);
    } else if (deed->kind == DO_REMOVE) {
        pilot->posting = POSTING_GONE;
        pilot->is_alive = pilot->is_present = false;
    } else if (deed->kind == DO_TURN) {
        pilot->team = deed->status;
    } else if (deed->kind == DO_WEAPONS) {
        pilot->fire_order = deed->status;
    } else if (deed->kind == DO_ORDER && !pilot->is_player) {
        duty_order(director, who, index);
    } else if (pilot->is_alive) {
        do_to_living(director, deed, who);
    }
}

void deed_do(const Director *director, int index) {
    const Deed *deed = &director->scenario->deeds[index];
    PilotSet pilots =
        who_alive(director->sim, deed->who) | who_in_reserve(director->sim, deed->who);
    if (deed->kind == DO_SAY)
        say(director->progress, index);
    else if (deed->kind == DO_HUSH)
        hush(director->progress);
    else if (deed->kind == DO_POINT)
        director->progress->pointer = deed->pointer ? index + 1 : 0;
    else if (deed->kind == DO_OBJECTIVE)
        objective_set_status(director, deed->index, (ObjectiveStatus)deed->status);
    else if (deed->kind == DO_END)
        director_end(director, (OutcomeKind)deed->status, ENDING_TRIGGER, index);
    FOR_EACH_PILOT(pilot, pilots)
        do_to_pilot(director, index, pilot);
}
