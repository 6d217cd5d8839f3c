// Doing what a trigger says.
#include <string.h>

#include "game/scenario/forces.h"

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

void deed_set_value(const Deed *deed, int vehicle, void *state) {
    Attribute attribute = deed->values[vehicle].attribute;
    if (!attribute.field)
        return;
    void *place = (char *)state + attribute.offset;
    if (attribute.field->type == FIELD_REAL)
        *(float *)place = deed->number;
    else if (*(int32_t *)place != NONE) // What takes no power stays without a generator.
        *(int32_t *)place = (int32_t)deed->number;
}

// Orders, its side, the state of its weapons and its removal hold for one that is still to come,
// too.
static void do_to_pilot(const Director *director, int index, int who) {
    const Deed *deed = &director->scenario->deeds[index];
    Pilot *pilot = &director->sim->pilots[who];
    if (deed->kind == DO_BRING && pilot->posting == POSTING_RESERVE) {
        pilot->posting = POSTING_FIELD;
        pilot->is_present = true;
        forces_of(director->defs)->bring(director, who, deed->status);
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
        forces_of(director->defs)->change(director, deed, who);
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
