#include "mech/reactor.h"

#include "mech/damage.h"
#include "mech/heat.h"

// However many are in the red, it heats no faster than this many at their limits would heat it.
#define MOST_EXCESS 2.0f

// Each subsystem adds from 0, at the edge of the red, to 1 at its limit.
static float excess(const MechUnit *unit) {
    float total = 0;
    for (int i = 0; i < unit->def->subsystem_count; i++)
        if (unit->mech->subsystems[i].loop)
            total += real_fraction(heat_strain(&unit->step->battle, unit->index, i), RED_STRAIN, 1);
    return real_min(total, MOST_EXCESS);
}

static void risk_overload(const MechUnit *unit) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    if (random_real(&unit->pilot->random, 0, 1) < tuning->overload_per_s * TICK_S)
        mech_damage_from_inside(unit, mech_zone_holding(unit->def, unit->def->vitals),
                                tuning->overload_damage, HARM_OVERLOAD);
}

void reactor_step(const MechUnit *unit) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    Mech *mech = unit->mech;
    if (unit->pilot->experience != EXPERT || !unit->pilot->is_alive)
        return;
    float rise = mech->is_shut_down ? 0 : excess(unit) / tuning->reactor_build_s;
    mech->reactor_heat =
        real_clamp(mech->reactor_heat + (rise - 1 / tuning->reactor_cool_s) * TICK_S, 0, 1);
    if (mech->is_overridden || mech->reactor_heat <= tuning->reactor_restart)
        mech->is_shut_down = false;
    if (mech->reactor_heat == 1 && mech->is_overridden)
        risk_overload(unit);
    else if (mech->reactor_heat == 1)
        mech->is_shut_down = true;
}
