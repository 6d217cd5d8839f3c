#include "mech/lance.h"

#define HOLD_RADIUS_M 50.0f

PilotSet lance_mates(const SimState *sim, int pilot) {
    PilotSet mates = 0;
    for (int mate = 0; sim->pilots[pilot].is_player && mate < sim->progress.lance_count; mate++)
        if (!sim->pilots[mate].is_player && sim->pilots[mate].is_alive)
            mates |= pilot_bit(mate);
    return mates;
}

void lance_order(const MechUnit *unit, DutyKind kind) {
    MechStep *step = unit->step;
    int target = unit->mech->target;
    if (kind == DUTY_STRIKE &&
        (target == NONE || !pilots_are_enemies(step->sim, unit->index, target)))
        return;
    PilotSet mates = lance_mates(step->sim, unit->index);
    for (int mate = 0; mate < step->sim->progress.lance_count; mate++)
        if (mates & pilot_bit(mate))
            step->sim->pilots[mate].duty =
                (Duty){.kind = (int32_t)kind,
                       .pilot = kind == DUTY_STRIKE ? target : unit->index,
                       .place = battle_position(&step->battle, mate),
                       .radius_m = HOLD_RADIUS_M};
    mech_step_event(step, (Event){.kind = EVENT_ORDER,
                                  .pilot = unit->index,
                                  .other = kind == DUTY_STRIKE ? target : NONE,
                                  .part = (int)kind});
}
